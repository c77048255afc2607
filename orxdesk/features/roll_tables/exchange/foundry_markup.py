"""Foundry's text, which is HTML with inline rolls and links, as ours."""

import re
from collections.abc import Mapping
from itertools import groupby

from orxdesk.exchange.files.html_text import paragraphs
from orxdesk.refusal import Refusal
from orxdesk.rules.dice import notation
from orxdesk.rules.markup.plain_secrets import as_secret
from orxdesk.rules.markup.secrets import CALLOUT
from orxdesk.text import tr

_INSIDE = r"(?:[^\[\]]|\[[^\[\]]{0,200}\]){1,500}+"
_MARKUP = re.compile(
    rf"(?:\[\[(?P<roll>{_INSIDE})\]\]|[@&](?P<type>[A-Z][A-Za-z]{{1,30}})\[(?P<target>{_INSIDE})\])"
    r"(?:\{(?P<label>[^{}]{0,500})\})?"
)
_FLAVOUR = re.compile(r"\[[^\[\]]*\]|#.*")
_DIGITS = re.compile(r"(?:(?:d([468])\*1000\+)?d([468])\*100\+)?d([468])\*10\+d([468])")
_SETTING = re.compile(r"(\w+)[=:](\S+)")
_ID = re.compile(r"(?:^|\.)([A-Za-z0-9]{16})$")
_UNNAMED = {
    "RollTable": tr("another table"),
    "Actor": tr("a character"),
    "Item": tr("an item"),
    "JournalEntry": tr("a journal entry"),
    "JournalEntryPage": tr("a journal page"),
    "Scene": tr("a scene"),
}
_ABILITIES = {
    word.lower(): name
    for name in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
    for word in (name, name[:3])
}


def our_dice(formula: str) -> str | None:
    """A Foundry formula in our notation, or None if we have none for it, as for an actor's `@data`."""
    plain = "".join(_FLAVOUR.sub("", formula[:1000]).lower().split())
    bare = re.sub(r"(10+)\*(d[468])", r"\2*\1", re.sub(r"\b1d", "d", plain)).replace("(", "").replace(")", "")
    if (digits := _DIGITS.fullmatch(bare)) and len({*(sides := "".join(digits.groups("")))}) == 1:
        return f"d{sides}"
    # Foundry's d66 is one die of sixty-six sides.
    plain = re.sub("d([1-9][0-9]{0,4})", lambda die: notation.plain_die(int(die[1])), plain)
    plain = re.sub(r"(?<=[0-9])x(?![0-9o<>=])", "!", plain).replace("df", "dF")
    try:
        notation.parse(plain)
    except Refusal:
        return None
    # What is left of x is an explosion that ours would take for a product.
    return plain if "d" in plain and "x" not in plain else None


def document_type(uuid: str) -> str:
    """`Actor` for `Compendium.world.people.Actor.<id>`."""
    return ["", *uuid.split(".")][-2]


class Markup:
    """Converts the texts of one table, and remembers what it could not carry over."""

    def __init__(self, names: Mapping[str, str] | None = None) -> None:
        self._names = names or {}
        """Of the documents that the file names, by id."""
        self.unnamed_links: list[str] = []
        self.unrolled: list[str] = []

    def result(self, markup: str) -> str:
        """As one cell, in which a secret block is a `%%` comment."""
        runs = groupby(paragraphs(markup), key=lambda paragraph: paragraph.secret)
        texts = (("\n".join(self._converted(each.text, "[[/r {}]]") for each in run), secret) for secret, run in runs)
        return "\n".join(as_secret(text) if secret else text for text, secret in texts)

    def notes(self, markup: str) -> str:
        """As Markdown, in which a secret block is a callout."""
        texts = ((self._converted(text, "{}"), secret) for text, secret in paragraphs(markup))
        return "\n\n".join("\n> ".join([CALLOUT, *text.split("\n")]) if secret else text for text, secret in texts)

    def _converted(self, text: str, rolls: str) -> str:
        return _MARKUP.sub(lambda match: self._roll(match, rolls) if match["roll"] else self._link(match, rolls), text)

    def _roll(self, match: re.Match[str], rolls: str) -> str:
        label, inside = (match["label"] or "").strip(), match["roll"].strip()
        command, _, rest = inside.partition(" ") if inside.startswith("/") else ("/r", "", inside)
        is_plain_roll = re.fullmatch(r"/(r|\w*roll|gmr|br|sr|pr)", command)
        if dice := our_dice(rest):
            words = rolls.format(dice)
        elif command in ("/save", "/check", "/skill", "/tool", "/damage", "/healing", "/heal"):
            words = _described(rest, rolls)
        elif is_plain_roll and re.search(r"d[0-9]+[a-z]", rest):
            # In backticks, or its dice would be rolled without their modifier.
            self.unrolled.append(rest)
            words = f"`{rest}`"
        else:
            words = rest or command.lstrip("/")
        # Dice in a label are rolled as they stand.
        return f"{label} ({words})" if label and is_plain_roll and not re.search(r"d[0-9]", label) else label or words

    def _link(self, match: re.Match[str], rolls: str) -> str:
        label, kind = (match["label"] or "").strip(), match["type"]
        if kind in ("Check", "Damage", "Template"):
            return label or _described(re.sub(r"[|\[\]]", " ", match["target"]), rolls)
        target = re.sub(r"\s+\w+=(?:\"[^\"]*\"|\S+)", "", match["target"])
        if kind in ("UUID", "Embed"):
            target = re.split(r"#|(?<=\.\w{16}) ", target)[0]
        is_uuid, key = kind in ("UUID", "Embed", "Compendium"), _ID.search(target)
        name = self._names.get(key[1], "") if key else target.rpartition(".")[2] if is_uuid else target
        kind = document_type(target) if is_uuid else kind
        if kind == "RollTable" and (name or label):
            return f"[[{name or label}]]"
        if not (label or name):
            self.unnamed_links.append(target)
        return label or name or _UNNAMED.get(kind, tr("a linked entry"))


def _described(arguments: str, rolls: str) -> str:
    """A game system's own command, as `/save con dc=15` is "DC 15 Constitution" and `/damage 2d6 fire` is 2d6 fire."""
    settings = dict(_SETTING.findall(arguments))
    named = [value for key, value in settings.items() if key in ("formula", "ability", "skill", "type", "distance")]
    words = [*_SETTING.sub("", re.sub(r"\s*([-+*])\s*", r"\1", arguments)).split(), *named]
    spoken = [
        rolls.format(dice) if (dice := our_dice(word)) else _ABILITIES.get(word.lower(), word)
        for word in words
        if word not in ("average", "extended")
    ]
    return " ".join([*([f"DC {settings['dc']}"] if "dc" in settings else []), *spoken])
