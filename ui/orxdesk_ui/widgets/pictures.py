"""Pictures in the window: a stored one as a QImage, and one from a file, a drop or the clipboard for an action."""

import base64
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QMimeData, QRectF, QSize, Qt
from PySide6.QtGui import (
    QImage,
    QImageWriter,
)
from PySide6.QtWidgets import QFileDialog, QWidget

from orxdesk.pictures import SUFFIXES, decode_picture, read_picture
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.background import waiting

if TYPE_CHECKING:
    from PIL.Image import Image


def stored_image(data: bytes | None, side: int) -> QImage:
    """A campaign's picture, scaled down to at most `side` pixels a side. It is null if there is none to show."""
    if not data:
        return QImage()
    try:
        return qt_image(decode_picture(data, side))
    except Refusal:
        return QImage()


def qt_image(pixels: "Image") -> QImage:
    """A copy of an RGB or RGBA picture of Pillow's."""
    has_alpha, formats = pixels.mode == "RGBA", QImage.Format
    given, kept = (
        (formats.Format_RGBA8888, formats.Format_ARGB32) if has_alpha else (formats.Format_RGB888, formats.Format_RGB32)
    )
    raw = pixels.tobytes()
    return QImage(raw, pixels.width, pixels.height, len(raw) // pixels.height, given).convertToFormat(kept)


def holds_a_picture(data: QMimeData | None) -> bool:
    return data is not None and (data.hasImage() or any(url.isLocalFile() for url in data.urls()[:1]))


def choose_picture(desk: Desk, parent: QWidget, title: str, side: int, folder: str = "") -> str | None:
    """Asks for a file, and gives its picture in base64."""
    path = choose_picture_file(parent, title, folder)
    return _encoded(desk, parent, path, side) if path else None


def choose_picture_file(parent: QWidget, title: str, folder: str = "") -> Path | None:
    files = tr("Pictures ({patterns})", patterns=" ".join(f"*{suffix}" for suffix in SUFFIXES))
    name = QFileDialog.getOpenFileName(parent, title, folder, files)[0]
    return Path(name) if name else None


def picture_in(desk: Desk, parent: QWidget, data: QMimeData, side: int) -> str | None:
    """The picture that was dropped or pasted, in base64."""
    if not data.hasImage():
        return _encoded(desk, parent, Path(data.urls()[0].toLocalFile()), side)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(QImage(data.imageData()))
    return _encoded(desk, parent, bytes(buffer.data().data()), side)


def _encoded(desk: Desk, parent: QWidget, source: bytes | Path, side: int) -> str | None:
    """A picture in base64, or None, after telling the GM why, if it cannot be read."""
    try:
        data = waiting.working(parent, tr("Reading the picture…"), lambda: read_picture(source, side))
    except Refusal as refusal:
        name = source.name if isinstance(source, Path) else tr("That")
        desk.refuse(tr("{file} cannot be read as a picture. {why}", file=name, why=refusal))
        return None
    return base64.b64encode(data).decode()


def cropped_to(size: QSize, frame: QRectF) -> QRectF:
    """The largest centred part of a picture of this size that has the shape of `frame`."""
    crop = QRectF(frame.topLeft(), frame.size().scaled(size.toSizeF(), Qt.AspectRatioMode.KeepAspectRatio))
    crop.moveCenter(QRectF(0, 0, size.width(), size.height()).center())
    return crop
