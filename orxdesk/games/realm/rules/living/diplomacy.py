"""Alliances and homage among stewards, and who is drawn into whose war."""

from msgspec.structs import replace

from orxdesk.games.realm.rules import treaties, wars
from orxdesk.games.realm.rules.living import events, grievances, questions
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import GrudgeBasis, Matter, Stance, Temper, Treaty, War
from orxdesk.text import tr

_FAITHLESS = (Temper.GRASPING, Temper.IDLE, Temper.CRUEL)


def is_gms(world: World, a: int, b: int) -> bool:
    """Whether two sides stand as they do by the GM's word, as those made by hand are enemies."""
    treaty = world.realm.treaty(a, b)
    return treaty.by_gm if treaty else world.realm.hostile(a, b)


def may_agree(world: World, a: int, b: int) -> bool:
    """Whether two sides may make a treaty without the GM being asked."""
    return world.automatic(a) and world.automatic(b) and not is_gms(world, a, b)


def sign(world: World, a: int, b: int, kind: Stance, reason: str, years: int | None = None) -> None:
    """Put a stewards' treaty in force. Any but a war leaves the two at peace when its years run out."""
    if kind is not Stance.WAR:
        treaties.put(world.realm, Treaty(a, b, Stance.PEACE, world.now, by_gm=False))
    if kind is Stance.WAR or years:
        until = world.in_years(years) if years else None
        treaties.put(world.realm, Treaty(a, b, kind, world.now, until, by_gm=False, reason=reason))


def friends(world: World, side_id: int) -> list[int]:
    """Its allies, its liege and its vassals."""
    return sorted((each.other(side_id) for each in world.realm.bonds(side_id)), key=world.realm.place)


def may_ally(world: World, a: int, b: int) -> bool:
    realm = world.realm
    free = all(not realm.liege_of(key) and len(friends(world, key)) < world.figures.most_allies for key in (a, b))
    resentful = (each.against_id in (a, b) for each in realm.grudges if each.side_id in (a, b))
    return realm.living_diplomacy and realm.stance(a, b) is Stance.PEACE and free and not any(resentful)


def seek_alliances(world: World) -> None:
    """A side that has a much larger neighbour may ally with another that fears the same one."""
    realm = world.realm
    for side in world.landed():
        if not world.automatic(side.id) or not world.chance(world.figures.alliance_chance):
            continue
        threats = [key for key in world.borders(side.id) if not realm.friendly(key, side.id)]
        if (threat := max(threats, key=world.size, default=None)) is None:
            continue
        fearful = [key for key in world.borders(threat) if 2 * world.size(threat) >= 3 * world.size(key)]
        willing = [key for key in fearful if key != side.id and not realm.friendly(key, threat)]
        if side.id in fearful and (others := [key for key in willing if may_ally(world, side.id, key)]):
            other = realm.sides[max(others, key=world.size)]
            reason = tr("Both fear {threat}, which is larger than either.", threat=realm.sides[threat].name)
            if may_agree(world, side.id, other.id):
                make_alliance(world, side, other, reason, realm.sides[threat])
            else:
                questions.ask(world, Matter.TREATY, side.id, reason, other_id=other.id, stance=Stance.ALLIANCE)


def make_alliance(world: World, a: Side, b: Side, reason: str, threat: Side | None = None) -> None:
    sign(world, a.id, b.id, Stance.ALLIANCE, reason, world.figures.alliance_years)
    world.change(a.id, reason=tr("Alliance with {side}: {why}", side=b.name, why=reason))
    world.referee.note(events.AllianceMade(a, b, threat))


def may_take_homage(world: World, vassal_id: int, liege_id: int) -> bool:
    realm = world.realm
    unbound = not (realm.liege_of(vassal_id) or realm.liege_of(liege_id) or treaties.vassals(realm, vassal_id))
    dwarfed = world.size(liege_id) >= world.figures.vassal_odds * world.size(vassal_id)
    viable = world.size(vassal_id) > 1
    return realm.living_diplomacy and unbound and dwarfed and viable and may_agree(world, vassal_id, liege_id)


def call_friends(world: World, war: War) -> None:
    """The defender's friends and the attacker's vassals join a war, if they border the enemy. An ally may desert."""
    realm = world.realm
    for attacking in (False, True) if realm.living_diplomacy else ():
        leader, enemy = (realm.sides[realm.wars[war.id].camp(side)[0]] for side in (attacking, not attacking))
        called = [each.id for each in treaties.vassals(realm, leader.id)] if attacking else friends(world, leader.id)
        joined = []
        for key in called:
            war, friend = realm.wars[war.id], realm.sides[key]
            torn = any(realm.friendly(key, other) for other in wars.camp(realm, war, not attacking))
            if key in war.side_ids or torn or enemy.id not in world.borders(key):
                continue
            if not world.automatic(key) or (is_gms(world, key, enemy.id) and not realm.hostile(key, enemy.id)):
                reason = tr("{friend} is at war with {enemy}.", friend=leader.name, enemy=enemy.name)
                questions.ask(world, Matter.CALL_TO_ARMS, key, reason, other_id=leader.id, war_id=war.id)
            elif _deserts(world, friend, leader):
                sign(world, key, leader.id, Stance.PEACE, "")
                grievances.add_grudge(realm, leader.id, key, GrudgeBasis.DESERTED)
                why = tr(
                    "Deserts {side}: {name} will not pay for another’s war.",
                    side=leader.name,
                    name=world.leader(friend),
                )
                world.change(key, reason=why)
                world.referee.note(events.Deserted(war, friend, leader))
            else:
                join(world, war, key, attacking, tr("It is bound to {side}.", side=leader.name))
                joined.append(friend)
        if joined:
            world.referee.note(events.Joined(war, joined, leader))


def _deserts(world: World, friend: Side, leader: Side) -> bool:
    """Whether an ally fails to come. One that the GM has bound, or that swore within the year, always comes."""
    oath = world.realm.treaty(friend.id, leader.id)
    if oath is None or oath.kind is not Stance.ALLIANCE or oath.by_gm or world.now - (oath.since or 0) < 4:
        return False
    tired = friend.weariness >= world.figures.weariness_limit
    return tired or (world.temper(friend) in _FAITHLESS and world.chance(world.figures.desertion_chance))


def join(world: World, war: War, side_id: int, attacking: bool, reason: str) -> None:
    """Add a side to a camp, at war with the other's leader and with those of its helpers that it is free to fight."""
    realm, war = world.realm, world.realm.wars[war.id]
    leader, *others = wars.camp(realm, war, not attacking)
    free = [key for key in others if world.size(key) and not is_gms(world, side_id, key)]
    for enemy in (leader, *free):
        if realm.stance(side_id, enemy) is Stance.PEACE:
            sign(world, side_id, enemy, Stance.WAR, reason)
    realm.wars[war.id] = replace(war, helpers=tuple(sorted((*war.helpers, (side_id, attacking)))))
    world.change(side_id, reason=tr("Joins {war}: {why}", war=war.name, why=reason))
