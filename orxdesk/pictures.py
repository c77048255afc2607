"""The one picture decoder, for the window, actions and importers. Pillow is imported when it is first needed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import SEEK_END, BytesIO
from itertools import product
from pathlib import Path

from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr

with lazy_imports():
    import PIL.PngImagePlugin
    from PIL import ExifTags, Image, ImageCms, ImageOps

LARGEST_PICTURE = 256 * 2**20
"""In bytes, of a file to be read."""
LARGEST_SIDE = 16_000
"""A picture to be read may have as many pixels as a square of this side."""
PORTRAIT_SIDE = 900
"""Enough for the printed frame at 600 dpi."""
SKETCH_SIDE = 800
NOTE_SIDE = 2_400
MAP_SIDE = 6_000
FULL_SIZE = 65_000
"""The longest side that a JPEG can have, for a picture that is not to be scaled down."""
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_SMALL_FILE = 2**20
_MEMORY_BLOCK = 64 * 2**20
"""Pillow's own blocks are 16 MB, and glibc may keep a freed one of under 32 MB from the system."""
_PNG_START, _JPEG_START, _JPEG_END = b"\x89PNG\r\n\x1a\n", b"\xff\xd8", b"\xff\xd9"
_PNG_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"pHYs", b"IDAT", b"IEND")
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_SCAN = b"\xff\xda"
# Frames, coding tables and scans; and the two fixed-length headers that say how colours are coded.
_JPEG_PIXEL_SEGMENT = re.compile(rb"\xff(?:[\xc0-\xcf\xda-\xdf]|\xe0\x00\x10JFIF\x00|\xee\x00\x0eAdobe)")


def read_picture(source: bytes | Path, side: int = NOTE_SIDE) -> bytes:
    """Any picture as a campaign keeps it: an upright PNG or JPEG of at most `side` pixels a side, with no metadata."""
    with _opened(source) as original:
        is_plain = original.getexif().get(ExifTags.Base.Orientation, 1) == 1 and not original.info.get("icc_profile")
        is_ready = is_plain and max(original.size) <= side and original.mode != "CMYK"
        if is_ready and original.format in ("PNG", "JPEG"):
            # Encoding it again would lose detail, and change its hash on each trip through an export.
            data = source if isinstance(source, bytes) else source.read_bytes()
            original.draft(None, (1, 1))  # A JPEG is still read to its end, which shows whether it is whole.
            original.load()
            if original.format == "JPEG" or len(data) <= _SMALL_FILE or _suits_png(original):
                return without_metadata(data)
        image = _pixels(original, side)
        wanted = "PNG" if _suits_png(image) else "JPEG"
        image.save(written := BytesIO(), wanted, quality=90)
        return written.getvalue()


def decode_picture(source: bytes | Path, side: int) -> "Image.Image":
    """The upright pixels, in RGB or RGBA, scaled down to at most `side` a side. Of an animation, the first frame."""
    with _opened(source) as original:
        return _pixels(original, side)


def picture_blocks(data: bytes, side: int) -> Iterator[tuple[int, int, "Image.Image"]]:
    """A stored picture in squares of `side`, as `decode_picture` gives pixels, each after its left and top.

    The whole is never converted, which for a large one would double the memory.
    """
    with _opened(data) as whole:
        for top, left in product(range(0, whole.height, side), range(0, whole.width, side)):
            box = left, top, min(left + side, whole.width), min(top + side, whole.height)
            yield left, top, _pixels(whole.crop(box), side)


def picture_size(source: bytes | Path) -> tuple[int, int]:
    """The width and height in the picture's header."""
    with _opened(source) as image:
        return image.size


def without_metadata(data: bytes) -> bytes:
    """The same pixels as a PNG or JPEG, with no text, EXIF, thumbnail or trailing data. Empty, if it is no picture.

    A PNG or JPEG is not decoded, so this is quick enough for every picture that players are shown.
    """
    if data.startswith(_PNG_START):
        return b"".join(_png_parts(data))
    if data.startswith(_JPEG_START):
        return b"".join(_jpeg_parts(data))
    try:
        return read_picture(data, MAP_SIDE)
    except Refusal:
        return b""


def picture_type(data: bytes) -> str:
    """Which of the two stored types this is: `png` or `jpeg`."""
    return "png" if data.startswith(_PNG_START) else "jpeg"


@contextmanager
def _opened(source: bytes | Path) -> Iterator["Image.Image"]:
    """Opens the header and checks the limits. A failure to decode, inside the block too, becomes a `Refusal`."""
    # Our own limit stands in for the first. Editors write text chunks of several megabytes.
    # They are set through `PIL`, since a lazy name does not pass an assignment on to its module.
    PIL.Image.MAX_IMAGE_PIXELS, PIL.PngImagePlugin.MAX_TEXT_CHUNK = None, PIL.PngImagePlugin.MAX_TEXT_MEMORY
    Image.core.set_block_size(_MEMORY_BLOCK)  # type: ignore[attr-defined]
    try:
        with BytesIO(source) if isinstance(source, bytes) else source.open("rb") as stream:
            if stream.seek(0, SEEK_END) > LARGEST_PICTURE:
                raise Refusal(tr("A picture can be {most} MB at most.", most=LARGEST_PICTURE // 2**20))
            image = Image.open(stream, formats=_FORMATS)
            if image.width * image.height > LARGEST_SIDE**2:
                too_large = "The picture is {width:,} × {height:,} pixels. It can be {most:,} × {most:,} at most."
                raise Refusal(tr(too_large, width=image.width, height=image.height, most=LARGEST_SIDE))
            yield image
    except PIL.UnidentifiedImageError:
        raise Refusal(tr("A picture must be a PNG, JPEG, WebP, GIF, BMP, TIFF or AVIF file.")) from None
    except MemoryError:
        raise Refusal(tr("There is not enough memory to read the picture.")) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        why = getattr(error, "strerror", None) or error
        raise Refusal(tr("The picture cannot be read: {why}.", why=why)) from None


def _pixels(image: "Image.Image", side: int) -> "Image.Image":
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white.
        image = image.convert("I").point(lambda grey: grey / 256).convert("L")
    if image.has_transparency_data and image.mode != "RGBA":
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "RGBA", "L", "CMYK"):
        image = image.convert("RGB")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    ImageOps.exif_transpose(image, in_place=True)
    mode = "RGBA" if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255) else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    # Converting copies even to the same mode, and a large map is half a gigabyte.
    image = image if image.mode == mode else image.convert(mode)
    image.info.clear()
    return image


def _suits_png(image: "Image.Image") -> bool:
    """Whether it has few colours, or can be seen through anywhere."""
    if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = _pixels(image, FULL_SIZE)
    return bool(image.getcolors(64)) or (image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255))


def _png_parts(data: bytes) -> Iterator[bytes]:
    yield _PNG_START
    start, kind = len(_PNG_START), b""
    while start < len(data) and kind != b"IEND":
        kind, end = data[start + 4 : start + 8], start + 12 + int.from_bytes(data[start : start + 4])
        if kind in _PNG_PIXEL_CHUNKS:
            yield data[start:end]
        start = end


def _jpeg_parts(data: bytes) -> Iterator[bytes]:
    yield _JPEG_START
    marker = _JPEG_MARKER.search(data)
    while marker and marker[0] != _JPEG_END:
        end = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        following = _JPEG_MARKER.search(data, end)
        if marker[0] == _JPEG_SCAN:
            end = following.start() if following else len(data)
        if _JPEG_PIXEL_SEGMENT.match(data, marker.start()):
            yield data[marker.start() : end]
        marker = following
    yield _JPEG_END
