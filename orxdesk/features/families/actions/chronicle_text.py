"""Winters and recoveries in words."""

from collections import Counter
from collections.abc import Sequence

from orxdesk.campaign.chronicle import Line, ShownDie, Tone, Weight
from orxdesk.campaign.sentence import say
from orxdesk.features.families.rules.family import Person
from orxdesk.features.families.rules.lurgie import Body
from orxdesk.features.families.rules.winter import PRIME, Affliction, Check
from orxdesk.rules.naming import Named
from orxdesk.text import listed, tr

_ONE_OF = {tr("Hits"): tr("Hit"), tr("Hit points"): tr("Hit point")}


def _points(n: int, score: str) -> str:
    return f"{n} {_ONE_OF.get(score, score) if n == 1 else score}"


def toll(afflictions: Sequence[Affliction]) -> str:
    """What the afflictions took, as a phrase such as "loses 1 Wisdom to nerves"."""
    lasting = Counter(each for each in afflictions if each.points and not each.serious)
    losses = [tr("{loss} to {cause}", loss=_points(n, a.score), cause=a.condition) for a, n in lasting.items()]
    parts = [tr("loses {losses}", losses=listed(losses))] if losses else []
    for each in (each for each in afflictions if each.serious):
        template = "falls seriously ill with {condition}, for {n} damage to {score}"
        illness = tr(template, condition=each.condition, n=each.points, score=each.score)
        medic = tr(" after a medic’s care") if each.halved else ""
        parts.append(illness + medic if each.points else tr("shakes off a serious lurgie"))
    return tr(", then ").join(parts) or tr("comes through unharmed")


def cause_of_death(check: Check) -> str:
    return tr("Died of {condition}.", condition=check.afflictions[-1].condition)


def onset_line(person: Person, onset: int) -> Line:
    sentence = say("Age will tell on {name} in each winter after {n}.", name=person, n=onset)
    return Line(sentence, dice=(ShownDie(6, onset - PRIME),), secret=True)


def check_line(person: Person, before: Body, check: Check) -> Line:
    """A check that leaves no mark is secret, since all it could tell the players is that the onset has passed."""
    template = "{name} {toll}." if person.age is None else "{name}, {age}, {toll}."
    sentence = say(template, name=person, age=person.age, toll=toll(check.afflictions))
    harmless, bedridden = check.after == before, check.after.frail and not check.fatal
    if check.fatal:
        sentence = sentence.then(say("{name} does not live to see the spring.", name=person.name))
    elif bedridden and not before.frail:
        sentence = sentence.then(say("{name} is bedridden.", name=person.name))
    verdict = tr("Dead") if check.fatal else tr("Bedridden") if bedridden and not harmless else ""
    dice = tuple(ShownDie(6, face) for face in check.faces)
    return Line(sentence, Tone.PLAIN if harmless else Tone.BAD, dice, verdict, secret=harmless)


def death_line(person: Person, check: Check) -> Line:
    """A death in a few words, for someone whose winters the chronicle does not follow."""
    causes = check.afflictions[-1].condition.split(tr(" or "))
    cause = causes[person.id % len(causes)]
    sentence = say("{name}, {age}, dies of {cause}.", name=person, age=person.age, cause=cause)
    return Line(sentence, Tone.BAD, weight=Weight.NOTABLE)


def recovery_line(person: Named, before: Body, after: Body) -> Line:
    gains = [_points(after.now[score] - before.now[score], after.table.labels[score]) for score in before.illness]
    template = "{name} recovers {gains}."
    if before.frail and not after.frail:
        template = "{name} recovers {gains}, and is out of bed."
    elif not after.illness:
        template = "{name} recovers {gains}, and is over the illness."
    return Line(say(template, name=person, gains=gains), Tone.GOOD)
