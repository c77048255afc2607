"""The light and dark palettes. Every text colour has 4.5:1 contrast on every ground."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct
from PySide6.QtGui import QColor

from orxdesk.values import replace


class Colours(Struct, frozen=True):
    """A theme's colours, by the role that each plays."""

    dark: bool
    page: str
    chrome: str
    card: str
    field: str
    hover: str
    chosen: str
    line: str
    text: str
    muted: str
    ghost: str
    """For what is spent or out of reach, and never the only sign of it."""
    accent: str
    on_accent: str
    good: str
    bad: str
    own: str
    foe: str
    fate: str
    hurt: str
    on_die: str
    sea: str
    land: str
    ink: str


LIGHT = Colours(
    dark=False,
    page="#f3efe6",
    chrome="#faf8f3",
    card="#ffffff",
    field="#fbfaf6",
    hover="#f1ebe0",
    chosen="#f3e2d5",
    line="#d9d2c3",
    text="#24211c",
    muted="#666054",
    ghost="#958e80",
    accent="#9c3a26",
    on_accent="#ffffff",
    good="#2e6b27",
    bad="#b02f22",
    own="#8cc275",
    foe="#84b3e3",
    fate="#c79be3",
    hurt="#ee8a7c",
    on_die="#15171b",
    sea="#cfdde1",
    land="#f4eddc",
    ink="#33291c",
)
DARK = Colours(
    dark=True,
    page="#16181c",
    chrome="#1d2026",
    card="#242831",
    field="#16181c",
    hover="#2e333e",
    chosen="#3b3423",
    line="#383e4a",
    text="#ece9e2",
    muted="#a6abb6",
    ghost="#6f7685",
    accent="#e5ab4a",
    on_accent="#1a1508",
    good="#8fc57a",
    bad="#f08a7d",
    own="#8fc57a",
    foe="#80b1e2",
    fate="#c99ce3",
    hurt="#e8796c",
    on_die="#15171b",
    sea="#18242e",
    land="#25272b",
    ink="#f0e9da",
)
PAPER = replace(LIGHT, land="#ffffff", sea="#ffffff", ink="#000000")

_current = LIGHT


def colours() -> Colours:
    return _current


def use(chosen: Colours) -> None:
    global _current
    _current = chosen


@contextmanager
def using(chosen: Colours) -> Iterator[None]:
    """Paint in another theme's colours for the length of a block."""
    before = _current
    use(chosen)
    try:
        yield
    finally:
        use(before)


def colour(name: str, alpha: float = 1) -> QColor:
    """The current theme's colour of this name. Ask at paint time, so that a new theme needs only a repaint."""
    found = QColor.fromString(getattr(_current, name))
    if alpha != 1:
        found.setAlphaF(alpha)
    return found


def blend(ground: QColor, tint: QColor, share: float) -> QColor:
    """The colour that lies `share` of the way from `ground` to `tint`."""
    channels = zip((ground.red(), ground.green(), ground.blue()), (tint.red(), tint.green(), tint.blue()), strict=True)
    return QColor(*(round(a + (b - a) * share) for a, b in channels))
