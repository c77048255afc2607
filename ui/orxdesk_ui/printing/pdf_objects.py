"""Plain Python values as pypdf's objects."""

from functools import cache
from io import BytesIO
from typing import IO, Any

from pypdf import PdfWriter, generic
from PySide6.QtCore import QRectF

from orxdesk_ui.printing.pen import PT


class _Name(generic.NameObject):
    """A PDF name whose bytes are cached. pypdf would escape it afresh at each of its thousands of uses."""

    def write_to_stream(self, stream: IO[Any], encryption_key: object = None) -> None:
        stream.write(_spelt(self))


@cache
def _spelt(name: str) -> bytes:
    generic.NameObject(name).write_to_stream(spelt := BytesIO())
    return spelt.getvalue()


def pdf_text(text: str) -> generic.ByteStringObject:
    """A PDF text string, in hexadecimal, which pypdf writes far faster than its own text."""
    plain = text.isascii() and text.isprintable()
    return generic.ByteStringObject(text.encode() if plain else f"\ufeff{text}".encode("utf-16-be"))


def pdf(value: object) -> Any:
    """Convert a value to pypdf's objects. A `str` is a name, such as "/Type"; other text needs `pdf_text`."""
    match value:
        case generic.PdfObject():
            return value
        case dict():
            return generic.DictionaryObject({pdf(key): pdf(each) for key, each in value.items()})
        case list():
            return generic.ArrayObject(map(pdf, value))
        case str():
            return _Name(value)
        case int():
            return generic.NumberObject(value)
        case float():
            return generic.FloatObject(round(value, 2))
    raise TypeError(f"A PDF cannot hold {value!r}")


def add_object(writer: PdfWriter, value: object) -> generic.IndirectObject:
    """Add a value to the PDF as an indirect object, and return the reference."""
    # pypdf has no public way to add an object.
    return writer._add_object(pdf(value))


def stream(writer: PdfWriter, data: bytes, entries: dict[str, object] | None = None) -> generic.IndirectObject:
    content = generic.DecodedStreamObject()
    content.set_data(data)
    content.update(pdf(entries or {}))
    return add_object(writer, content.flate_encode() if len(data) > 500 else content)


def corners(rect: QRectF, page_height: float) -> list[float]:
    """A rectangle as a PDF gives it: in points, measured upwards."""
    return [rect.left() / PT, page_height - rect.bottom() / PT, rect.right() / PT, page_height - rect.top() / PT]
