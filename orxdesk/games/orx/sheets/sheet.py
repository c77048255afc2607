"""The orc sheet."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection

from orxdesk.actions.things import Set
from orxdesk.campaign import settings
from orxdesk.campaign.entities import Entity
from orxdesk.games.orx import storage
from orxdesk.games.orx.actions.fields import RuleOnDescriptor, RuleOnLoot
from orxdesk.games.orx.actions.item_lists import LOOT
from orxdesk.games.orx.actions.orcs import Buy, GainLoot, Kill, RenameLoot, Spend
from orxdesk.games.orx.rules import glossary
from orxdesk.games.orx.rules.die_sizes import LADDER, format_size
from orxdesk.games.orx.rules.orc import Descriptor, Loot, Orc, Stat, StatDie
from orxdesk.games.orx.rules.state import OrxState
from orxdesk.sheets import blocks
from orxdesk.sheets.blocks import Offer, Value
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.sheets.sheet import Sheet, Standing, blank_entity, deeds, field, notes
from orxdesk.text import tr
from orxdesk.values import replace


def describe(db: Connection, entity: Entity) -> Sheet:
    state = storage.load(db)
    return _sheet(db, entity, state, state.orcs[entity.id])


def blank(db: Connection) -> Sheet:
    orc = Orc(0, "", {stat: StatDie(4, 4) for stat in Stat}, fate=0)
    return _sheet(db, blank_entity("orc"), storage.load(db).with_orc(orc), orc)


def standings(db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    orcs = storage.load(db).orcs
    return {key: Standing(_line(orcs[key]), orcs[key].alive) for key in ids}


def fate_offers(state: OrxState, orc: Orc) -> list[Offer]:
    """The ways to spend a point of Fate."""
    spend = partial(Spend, orc=orc.id)
    broke = spend(on="other", text="?").objection(state)
    heals = [stat for stat in Stat if orc.stats[stat].crippled]
    return [
        Offer(
            tr("A new Descriptor…"),
            lambda text: spend(on="descriptor", text=text),
            broke,
            prompt=tr("{orc}’s new Descriptor", orc=orc.name),
        ),
        *(restore_offer(state, orc, descriptor) for descriptor in orc.descriptors if descriptor.lost),
        *(checked_offer(state, tr("Heal {stat}", stat=stat.label), spend(on="heal", stat=stat)) for stat in heals),
        *(checked_offer(state, tr("Raise {stat}", stat=stat.label), spend(on="stat", stat=stat)) for stat in Stat),
        checked_offer(state, tr("An Equipment Break"), spend(on="equipment_break")),
        Offer(
            tr("Something else…"),
            lambda text: spend(on="other", text=text),
            broke,
            prompt=tr("What does {orc} spend it on?", orc=orc.name),
        ),
    ]


def restore_offer(state: OrxState, orc: Orc, lost: Descriptor) -> Offer:
    return checked_offer(
        state, tr("Buy back {text} for 1 Fate", text=lost.text), Spend(orc=orc.id, on="descriptor", text=lost.text)
    )


def buy_offer(state: OrxState, orc: Orc, loot: Loot, label: str) -> Offer:
    buy = partial(Buy, orc=orc.id, loot=loot.key)
    return Offer(
        label,
        lambda text: buy(text=text),
        buy(text="?").objection(state),
        prompt=tr("{orc}’s Descriptor for one roll", orc=orc.name),
    )


def loot_offer(orc: Orc) -> Offer:
    return Offer(
        tr("Add Loot…"), lambda text: GainLoot(orc=orc.id, text=text), prompt=tr("{orc}’s new Loot", orc=orc.name)
    )


def _sheet(db: Connection, entity: Entity, state: OrxState, orc: Orc) -> Sheet:
    filled = entity.id != 0
    descriptors = blocks.Items(
        title=tr("Descriptors"),
        note=tr("used this Scene"),
        hint=glossary.DESCRIPTOR,
        items=[_descriptor(state, orc, descriptor) for descriptor in orc.descriptors],
        offers=[
            Offer(
                tr("Add free…"),
                lambda text: RuleOnDescriptor(orc=orc.id, text=text),
                prompt=tr("{orc}’s new Descriptor", orc=orc.name),
            )
        ],
        lines=7,
        ticks=True,
        empty=tr("None. An orc starts with three, and Fate buys more."),
    )
    loot = blocks.Items(
        title=tr("Loot"),
        note=tr("value"),
        hint=glossary.LOOT,
        items=[_loot(state, orc, item) for item in orc.loot],
        offers=[loot_offer(orc)],
        item_list=blocks.ListRef(orc.id, LOOT),
        numbers=True,
        lines=7,
        empty=tr("None. Surviving a game session earns some."),
    )
    fate = blocks.Pips(
        title=tr("Fate"),
        note=tr("fill when gained, cross when spent"),
        hint=glossary.FATE,
        gained=field(entity, "fate", orc.fate),
        crossed=field(entity, "fate_spent", orc.fate_spent),
        figure=blocks.Figure(
            label=tr("Fate less Loot"),
            value=Value(orc.effective_fate if filled else None),
            hint=glossary.EFFECTIVE_FATE,
        ),
        offers=fate_offers(state, orc),
        menu=tr("Spend Fate"),
    )
    rows = [_stat(orc, stat) for stat in Stat]
    if not filled:
        rows = [replace(row, normal=Value(None), current=Value(None)) for row in rows]
    stats = blocks.Ladder(title=tr("Stats"), note=tr("Crippling Losses"), hint=glossary.STAT, sizes=LADDER, rows=rows)
    legacy = tr("died with {loot} Loot and {fate} Fate spent", loot=orc.loot_at_death, fate=orc.fate_spent)
    death = (
        [] if orc.alive else [blocks.Prose(title=tr("Death"), note=legacy, text=field(entity, "epitaph", orc.epitaph))]
    )
    badges = {tr("dead"): not orc.alive, tr("boost"): orc.boost, tr("Equipment Break"): orc.on_equipment_break}
    return Sheet(
        entity=entity,
        kicker=tr("An orc of {campaign}", campaign=settings.title(db)),
        badges=[badge for badge, applies in badges.items() if applies],
        blocks=[
            *death,
            stats,
            blocks.Columns(blocks=[descriptors, loot]),
            fate,
            deeds(db, entity),
            notes(entity),
            _reminders(state),
        ],
        offers=[
            Offer(tr("Take the boost away") if orc.boost else tr("Give a boost"), _set(orc, "boost", not orc.boost)),
            Offer(tr("Mark as dead"), Kill(orc=orc.id))
            if orc.alive
            else Offer(tr("Bring back to life"), _set(orc, "alive", True)),
        ],
    )


def _stat(orc: Orc, stat: Stat) -> blocks.LadderRow:
    die = orc.stats[stat]
    return blocks.LadderRow(
        name=stat.label,
        hint=glossary.STATS[stat],
        normal=Value(die.normal, lambda size: _set(orc, "normal", {stat.value: format_size(size or 0)})),
        current=Value(die.current, lambda size: _set(orc, "stats", {stat.value: format_size(size or 0)})),
        state=", ".join(die.conditions),
        marks=Value(die.crippled, lambda count: _set(orc, "crippled", {stat.value: count})),
    )


def _descriptor(state: OrxState, orc: Orc, descriptor: Descriptor) -> blocks.Item:
    rule = partial(RuleOnDescriptor, orc=orc.id, descriptor=descriptor.key)
    lasting = tr("Make it last") if descriptor.temporary else tr("Make it temporary")
    return blocks.Item(
        key=descriptor.key,
        text=Value(descriptor.text, lambda text: rule(text=text)),
        tag=tr("lost") if descriptor.lost else tr("one roll") if descriptor.temporary else "",
        struck=descriptor.lost,
        tick=Value(descriptor.used, lambda used: rule(used=used)),
        offers=[
            *([restore_offer(state, orc, descriptor)] if descriptor.lost else []),
            Offer(tr("Restore free") if descriptor.lost else tr("Mark as lost"), rule(lost=not descriptor.lost)),
            Offer(lasting, rule(temporary=not descriptor.temporary)),
        ],
        remove=rule(remove=True),
    )


def _loot(state: OrxState, orc: Orc, loot: Loot) -> blocks.Item:
    return blocks.Item(
        key=loot.key,
        text=Value(loot.text, lambda text: RenameLoot(orc=orc.id, loot=loot.key, text=text)),
        number=Value(loot.value, lambda value: RuleOnLoot(orc=orc.id, loot=loot.key, value=value)),
        offers=[buy_offer(state, orc, loot, tr("Buy a Descriptor for one roll…"))],
        remove=RuleOnLoot(orc=orc.id, loot=loot.key, value=0),
    )


def _reminders(state: OrxState) -> blocks.Reminders:
    rolling = tr("Pick a Stat. Each Descriptor adds a die; each borrowed die adds 1 Fate. The highest counts.")
    hurting = tr(
        "Lose, and the Stat drops a size for the Scene. Roll {faces}, and it stays down all night.",
        faces=state.house.crippling_faces,
    )
    dying = tr("At 0 the GM rolls the largest Fate die. Under your Fate less Loot, you are dead.")
    return blocks.Reminders(rules=[(tr("Rolling."), rolling), (tr("Hurting."), hurting), (tr("Dying."), dying)])


def _line(orc: Orc) -> str:
    if not orc.alive:
        return orc.epitaph
    sizes = " ".join(format_size(orc.size(stat)) for stat in Stat)
    return tr("{sizes} · Fate {fate} · Loot {loot}", sizes=sizes, fate=orc.fate, loot=orc.loot_value)


def _set(orc: Orc, name: str, value: object) -> Set:
    return Set(name=orc.id, values={name: value})
