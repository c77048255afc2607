"""Fonts, icons, word lists and the sample campaign."""

from pathlib import Path


def folder(name: str) -> Path:
    return Path(__file__).parent / name
