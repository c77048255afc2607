"""What a link, a roll or a tag in a note does when it is pointed at or clicked."""

import re
from functools import partial
from html import escape

from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget
from sqlalchemy import Connection

from orxdesk.actions.action import Reply
from orxdesk.actions.link_support import LinkSupport, TargetMaker
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.actions.secrecy import as_players
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.notes import links
from orxdesk.campaign.notes.links import Thing
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.clickables import Address, Box, Clickable, Roll, Tag
from orxdesk.rules.markup.links import Link, find_links, rewrite_links
from orxdesk.rules.markup.pictures import rewrite_pictures
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.markdown.clickables import chart_meant
from orxdesk_ui.widgets.menus import add_entry, popup_menu

with lazy_imports():
    from orxdesk.actions.chronicle import RollDice
    from orxdesk.actions.notes import Write
    from orxdesk.rules.markup.checkboxes import ticked
    from orxdesk.rules.markup.rendering import Markup
    from orxdesk.rules.markup.sections import part_of_note

_PREVIEW_LENGTH = 420
_PREVIEW_LINES = 12
_OPENED_SCHEMES = ("http", "https", "mailto")


def kind_label(registry: Registry, thing: Thing | Entity) -> str:
    """The title of a thing's kind, and whether it is secret: "Note, secret"."""
    return registry.kinds[thing.kind].title + (tr(", secret") if thing.secret else "")


def distinct_label(db: Connection, thing: Thing) -> str:
    """A thing's kind and, if another of that kind has its name, its id and first words."""
    what = kind_label(registry_of(db), thing)
    if sum(other.kind == thing.kind for other in links.namesakes(db, thing.name)) < 2:
        return what
    entity = entities.get(db, thing.id)
    words = " ".join((entity.summary or entity.notes[:200]).split())[:40] if entity else ""
    return " · ".join(filter(None, (f"{what} {thing.id}", words)))


def follow(desk: Desk, spot: Clickable, source_id: int | None, owner: QWidget, at: QPoint) -> None:
    """Act on a click. `source_id` is the entity whose notes were clicked, if any; `at` is where a menu opens."""
    match spot:
        case Roll(notation) if desk.save_fields():
            desk.run(RollDice(notation=notation, secret=notation not in _seen_by_players(desk, source_id)))
        case Box(number) if desk.save_fields() and (source := desk.read(entities.get, source_id or 0)):
            desk.run(Write(name=source.id, was=source.notes, text=ticked(source.notes, number)))
        case Tag(name):
            desk.search_wanted.emit(f"#{name}")
        case Address(url) if QUrl(url).scheme() in _OPENED_SCHEMES:
            QDesktopServices.openUrl(QUrl(url))
        case Address(url):
            desk.refuse(tr("Only web and mail addresses are opened, and “{address}” is neither.", address=url))
        case Link() if desk.save_fields():
            if target := desk.read(_target, spot, source_id):
                desk.entity_wanted.emit(target.id)
                if words := _passage(target, spot):
                    desk.passage_wanted.emit(target.id, words)
            elif desk.read(chart_meant, spot):
                desk.chart_wanted.emit(spot.name)
            else:
                _offer_targets(desk, spot, source_id, owner, at)


def follow_any(desk: Desk, text: str, owner: QWidget, at: QPoint) -> None:
    """Follow the link in a line of text, for the keyboard. If there are several, a menu asks which."""
    found = list(dict.fromkeys(link for _, link in find_links(text)))
    if not found:
        desk.say(tr("There is no link here."))
    elif len(found) == 1:
        follow(desk, found[0], None, owner, at)
    else:
        menu = popup_menu(owner)
        for link in found:
            add_entry(menu, tr("Go to {name}", name=link.name), partial(follow, desk, link, None, owner, at))
        menu.popup(at)


def preview(db: Connection, spot: Clickable, source_id: int | None) -> str:
    """The tooltip for a link, a roll, a tag, an address or a tick box."""
    match spot:
        case Roll(notation):
            return tip(tr("Roll {dice}", dice=notation))
        case Tag(name):
            return tip(tr("Find everything tagged {tag}", tag=name))
        case Address(url):
            return tip(url)
        case Box():
            return tip(tr("Tick it, or clear it"))
    if target := _target(db, spot, source_id):
        return preview_of(registry_of(db), target, spot.path(target.id))
    if chart := chart_meant(db, spot):
        return tip(f"{chart.name} · {tr('Built-in chart')}", chart.blurb)
    if links.namesakes(db, spot.name):
        return tip(tr("It is not clear which {name} is meant. Follow the link to choose.", name=spot.name))
    return tip(tr("Nothing is named {name} yet. Follow the link to make it.", name=spot.name))


def preview_of(registry: Registry, entity: Entity, path: str = "") -> str:
    """A tooltip with an entity's name, summary and the start of its notes, or of the part at `path`."""
    text = part_of_note(entity.notes, path) or entity.notes
    text = rewrite_pictures(text[: 10 * _PREVIEW_LENGTH], lambda _: "").strip()
    opening = "\n".join(text[:_PREVIEW_LENGTH].split("\n")[:_PREVIEW_LINES])
    if opening != text:
        opening = re.sub(r"\[\[[^\]]*$|\S{1,30}$", "", opening) + "…"
    markup = Markup(lambda _, label: label, lambda _: "")
    words = markup.html(re.sub(r"(?m)^#+ (.*)", r"**\1**", opening))
    summary = f"<p><i>{markup.line(entity.summary)}</i></p>" if entity.summary else ""
    title = f"<p><b>{escape(entity.name)}</b> · {escape(kind_label(registry, entity))}</p>"
    return f'<table width="{px(340)}"><tr><td>{title}{summary}{words}</td></tr></table>'


def _passage(target: Entity, link: Link) -> str:
    """Words by which to find the heading or the block that a link names."""
    if link.headings or not (path := link.path(target.id)):
        return "".join(link.headings[-1:])
    return max(re.findall(r"\w[\w ,']*", part_of_note(target.notes, path) or ""), key=len, default="").strip()


def _target(db: Connection, link: Link, source_id: int | None) -> Entity | None:
    plain = str(Link(link.name, pin=link.pin))
    target_id = links.targets(db, source_id, plain).get(link.key) if link.name else source_id
    return None if target_id is None else entities.get(db, target_id)


def _offer_targets(desk: Desk, link: Link, source_id: int | None, owner: QWidget, at: QPoint) -> None:
    menu = popup_menu(owner)
    for thing in desk.read(links.namesakes, link.name):
        words = "Link to {name} ({what})" if source_id else "Go to {name} ({what})"
        label = tr(words, name=thing.name, what=desk.read(distinct_label, thing))
        add_entry(menu, label, partial(_pin, desk, link, source_id, thing.id))
    menu.addSeparator()
    for title, maker in desk.registry.collect(LinkSupport, lambda support: support.makers.items()):
        label = tr("Make the {what} “{name}”", what=title.lower(), name=link.name)
        add_entry(menu, label, partial(_make, desk, link, source_id, maker))
    menu.popup(at)


def _make(desk: Desk, link: Link, source_id: int | None, maker: TargetMaker) -> None:
    def made(reply: Reply) -> None:
        if desk.read(_target, link, source_id) is None:
            _pin(desk, link, source_id, reply["id"])
        desk.entity_wanted.emit(reply["id"])

    # What only a secret has named is a secret itself.
    secret = all(link.key != seen.key for _, seen in find_links(_seen_by_players(desk, source_id)))
    desk.run(maker(link.name, secret), made)


def _seen_by_players(desk: Desk, source_id: int | None) -> str:
    with as_players(desk.campaign) as db:
        return source.notes if (source := entities.get(db, source_id or 0)) else ""


def _pin(desk: Desk, link: Link, source_id: int | None, target_id: int) -> None:
    if source_id is None:
        desk.entity_wanted.emit(target_id)
    elif source := desk.read(entities.get, source_id):
        text = rewrite_links(source.notes, lambda old: replace(old, pin=target_id) if old.key == link.key else old)
        desk.run(Write(name=source_id, was=source.notes, text=text))
