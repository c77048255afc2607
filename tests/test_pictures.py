import base64
import random
import struct
import zlib
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from orxdesk.campaign import entities
from orxdesk.pictures import LARGEST_PICTURE, picture_size, read_picture, without_metadata
from orxdesk.refusal import Refusal
from tests.pictures import SECRET, annotated_files, exif, picture_file


def opened(data):
    return Image.open(BytesIO(data))


def corners(data):
    """Whether the top left, top right and bottom left corners are light."""
    image = opened(data).convert("L")
    return [image.getpixel(at) > 128 for at in ((0, 0), (image.width - 1, 0), (0, image.height - 1))]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *((kind, "RGB") for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")),
        *(("PNG", mode) for mode in ("1", "L", "P", "LA", "RGBA")),
        ("JPEG", "CMYK"),
    ],
)
@pytest.mark.parametrize(("side", "size"), [(100, (40, 20)), (10, (10, 5))])
def test_any_picture_becomes_a_png_or_jpeg_that_fits(kind, mode, side, size):
    kept = read_picture(picture_file(kind, mode=mode), side)
    assert (opened(kept).format in ("PNG", "JPEG"), opened(kept).size) == (True, size)
    assert corners(kept) == [False, True, False]
    assert read_picture(kept, side) == kept


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG", "TIFF"])
def test_a_picture_is_turned_upright(kind):
    kept = read_picture(picture_file(kind, exif=exif(orientation=6)))
    assert (opened(kept).size, corners(kept), dict(opened(kept).getexif())) == ((20, 40), [False, False, True], {})


def test_transparency_and_deep_greys_keep_their_look():
    Image.new("RGBA", (8, 8), (255, 0, 0, 0)).save(clear := BytesIO(), "WEBP")
    Image.new("I;16", (8, 8), 100 * 256).save(grey := BytesIO(), "PNG")
    assert opened(read_picture(clear.getvalue())).getpixel((0, 0))[3] == 0
    assert opened(read_picture(grey.getvalue(), 4)).getpixel((0, 0)) == (100, 100, 100)


@pytest.mark.parametrize("profile", [ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), b"damaged"])
def test_a_colour_profile_is_applied_if_it_can_be_and_not_kept(profile):
    kept = read_picture(picture_file("JPEG", icc_profile=profile))
    assert (corners(kept), "icc_profile" in opened(kept).info) == ([False, True, False], False)


@pytest.mark.parametrize("name", annotated_files())
@pytest.mark.parametrize("clean", [read_picture, without_metadata, lambda data: read_picture(data, 10)])
def test_no_metadata_is_kept(name, clean):
    data = annotated_files()[name]
    assert (SECRET.encode() in data, SECRET.encode() in clean(data)) == (True, False)
    assert corners(clean(data)) == [False, True, False]


def test_stripping_a_photograph_changes_no_pixel():
    Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3)).save(
        file := BytesIO(), "JPEG", progressive=True, exif=exif()
    )
    assert opened(without_metadata(file.getvalue())).tobytes() == Image.open(file).tobytes()


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_battle_map_is_scaled_like_any_picture(kind):
    assert opened(read_picture(picture_file(kind, (12_000, 12_000), "L"))).size == (2_400, 2_400)


def test_what_is_past_a_limit_is_refused_from_its_header(tmp_path):
    def claiming(side):
        header = b"IHDR" + struct.pack(">II", side, side) + (data := picture_file("PNG"))[24:29]
        return data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]

    picture_size(claiming(16_000))
    with pytest.raises(Refusal, match=r"16,001 × 16,001 pixels\. It can be 16,000 × 16,000"):
        picture_size(claiming(16_001))
    with (tmp_path / "large.png").open("wb") as file:
        file.write(picture_file("PNG"))
        file.truncate(LARGEST_PICTURE + 1)
    with pytest.raises(Refusal, match="256 MB"):
        picture_size(tmp_path / "large.png")


@pytest.mark.parametrize("data", [b"", b"words", picture_file("PNG")[:50], picture_file("JPEG")[:-30]])
def test_what_is_no_whole_picture_is_refused(data):
    with pytest.raises(Refusal, match="picture"):
        read_picture(data)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", annotated_files())
def test_a_damaged_file_is_refused_or_gives_a_whole_picture(name):
    chance = random.Random(name)
    for _ in range(100):
        data = bytearray(annotated_files()[name])
        data[chance.randrange(10, len(data))] = chance.randrange(256)
        with suppress(Refusal):
            assert opened(read_picture(bytes(data), 100)).tobytes()


def test_an_action_takes_what_the_window_takes(campaign, do):
    note = do("note.create", name="Inn")["id"]
    do("portrait", name=note, picture=base64.b64encode(picture_file("WEBP", (1800, 900), exif=exif(6))).decode())
    with campaign.read() as db:
        assert opened(entities.picture_data(db, entities.get(db, note).portrait)).size == (450, 900)
