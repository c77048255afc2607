"""The lives of the ruling houses, as lines of the chronicle."""

from orxdesk.campaign.chronicle import Line, Tone, Weight
from orxdesk.campaign.sentence import Sentence, say
from orxdesk.games.realm.actions.living.wording import one_of, pronouns, some
from orxdesk.games.realm.rules.living import events
from orxdesk.games.realm.rules.living.houses import named_house
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Law, Sex, Temper
from orxdesk.text import counted, tr

_REPUTES = {
    Temper.WARLIKE: (
        "who is happiest in the saddle",
        "who has always wanted a war",
        "a born soldier",
        "who sleeps in a tent from choice",
        "who quarrels easily",
        "who reads only of sieges",
        "who has never refused a challenge",
        "who drills the kitchen staff",
    ),
    Temper.GRASPING: (
        "who knows the rent of every field",
        "who counts other people’s acres",
        "known for a tight fist",
        "who would tax the rain",
        "who weighs every coin",
        "who never leaves a debt uncollected",
        "who has the candles counted",
        "who haggles with beggars",
    ),
    Temper.VENGEFUL: (
        "who forgets no slight",
        "who keeps a list of enemies",
        "slow to forgive",
        "who nurses old wrongs",
        "whose memory is long",
        "who answers every insult in the end",
        "who has forgiven nobody yet",
        "who remembers who laughed",
    ),
    Temper.CAUTIOUS: (
        "who does nothing in haste",
        "who trusts walls more than armies",
        "wary by nature",
        "who has every dish tasted",
        "who asks for a second opinion",
        "who keeps the granaries full",
        "who reads a treaty three times",
        "who sleeps in a different room each night",
    ),
    Temper.JUST: (
        "who is thought to be fair",
        "who hears every petition",
        "well liked by the commons",
        "whose word is good",
        "who once fined a cousin",
        "who cannot be bribed",
        "who pays tradesmen on the day",
        "who gives the same law to all",
    ),
    Temper.CRUEL: (
        "whom the servants fear",
        "of whom dark things are told",
        "who has had the gallows repaired",
        "who enjoys a trial",
        "whose cellars are never empty",
        "who has yet to pardon anyone",
        "at whose jokes everybody laughs",
        "whom the dogs avoid",
    ),
    Temper.IDLE: (
        "who would rather be hunting",
        "who rises at noon",
        "who leaves letters unopened",
        "who dozes in council",
        "who signs whatever is brought",
        "who cares most for hawks",
        "who is writing a long poem",
        "who has mislaid the seal twice",
    ),
}
_FOUNDINGS = {
    "old": ("{side} is ruled by {name}, {repute}.", "{name}, {repute}, rules {side}."),
    "raised": (
        "{side} finds a ruler in {name}, {repute}.",
        "The leading families of {side} swear to {name}, {repute}.",
        "{name}, {repute}, is acclaimed ruler of {side}.",
    ),
    "after_extinction": (
        "The lords of {side} turn to {name}, {repute}. So begins the rule of House {house}.",
        "After much bargaining {side} goes to {name}, {repute}, and House {house} is its ruling house.",
    ),
    "returned": ("{name} comes back from exile to rule {side}.", "{side} calls {name} home from exile."),
}
_DEATHS = (
    "{late} dies at {age}, having ruled {side} for {span}.",
    "{late}, ruler of {side} for {span}, is dead at {age}.",
    "{side} buries {late}, who ruled it for {span}.",
    "After {span} as ruler of {side}, {late} dies, aged {age}.",
)
_HEIRS = (
    "{Their} {relation} {heir}, {repute}, succeeds.",
    "The seat passes to {their} {relation} {heir}, {repute}.",
    "Next comes {their} {relation} {heir}, {repute}.",
)
_HEIRS_BY_LAW = {
    Law.ELECTION: ("The lords elect {their} {relation} {heir}, {repute}.",),
    Law.SENIORITY: ("{Their} {relation} {heir} succeeds as the eldest of the house.",),
}
_CHILD_HEIRS = (
    "{Their} {relation} {heir} is {young}, and {regent} governs as regent.",
    "The heir is {their} {relation} {heir}, who is {young}; {regent} takes the regency.",
)
_MERGERS = {
    "blood": ("The heir already rules {to}, so {side} is joined to it, with {domains}.",),
    "no_heir": ("{side} is at an end, and its liege, {to}, takes {domains}.",),
    "submission": (
        "{side} is too small to stand alone, and {ruler} yields {domains} to {to}.",
        "{ruler} sells {domains} to {to} for a pension, and {side} is at an end.",
        "{side} ends without a blow: {to} pays its debts, and takes {domains}.",
        "{to} swallows {side}. {ruler} gives up {domains}, and is given a place at court.",
    ),
}
_MATCHES = (
    "{one_of_side} marries {other_of_side}.",
    "{side} and {other_side} make a match between {one} and {other}.",
    "{other} comes from {other_side} to marry {one_of_side}.",
)


def _repute(someone: events.Someone) -> str:
    return tr(one_of(_REPUTES[someone.temper or Temper.CAUTIOUS], someone.id))


def _of_side(someone: events.Someone, side: Side) -> Sentence:
    """Such as "Ida Vale of Red", but not "Ida Vale of House Vale"."""
    is_plain = named_house(side) in someone.name.split()
    return say("{name}" if is_plain else "{name} of {side}", name=someone, side=side)


def line(event: object) -> Line | None:
    """The line for an event of a house, or None for any other."""
    match event:
        case events.HouseFounded(side, founder, how):
            fields = {"side": side, "name": founder, "house": founder.house, "repute": _repute(founder)}
            return Line(say(one_of(_FOUNDINGS[how], side.id), **fields), doer_id=founder.id, weight=Weight.MAJOR)
        case events.CadetHouseFounded(side, founder, elder):
            sentence = say(
                "With {name} begins House {house}, a cadet line of {elder}.",
                name=founder,
                house=founder.house,
                elder=elder,
            )
            return Line(sentence, doer_id=founder.id, also_about=(side.id,), weight=Weight.NOTABLE)
        case events.Married(one, other, side, None):
            return Line(
                say("{one} marries {other}.", one=_of_side(one, side), other=other),
                Tone.GOOD,
                also_about=(side.id,),
                weight=Weight.NOTABLE,
            )
        case events.Married(one, other, side, Side() as other_side, allied):
            placed = {"one_of_side": _of_side(one, side), "other_of_side": _of_side(other, other_side)}
            sentence = say(one_of(_MATCHES, one.id), one=one, other=other, side=side, other_side=other_side, **placed)
            if allied:
                sentence = sentence.then(
                    say(one_of(("The two sides are now allies.", "An alliance is part of the dowry."), other.id))
                )
            weight = Weight.MAJOR if allied else Weight.NOTABLE
            return Line(sentence, Tone.GOOD, also_about=(side.id, other_side.id), weight=weight)
        case events.Born(child, parents, side, first):
            template = (
                "A first child, {child}, is born to {parents}." if first else "A {what}, {child}, is born to {parents}."
            )
            sentence = say(
                template, child=child, parents=parents, what=tr("son" if child.sex is Sex.MALE else "daughter")
            )
            return Line(sentence, Tone.GOOD, also_about=(side.id,), weight=Weight.NOTABLE)
        case events.Enfeoffed(lord, domain, giver, relation, inherited):
            template = (
                "{giver} leaves {domain} to {their} {relation} {lord}."
                if inherited
                else "{giver} gives {domain} to {their} {relation} {lord}."
            )
            sentence = say(template, giver=giver, domain=domain, relation=relation, lord=lord, **pronouns(giver))
            return Line(sentence, also_about=(domain.side_id,), weight=Weight.NOTABLE)
        case events.RulerDied():
            return Line(_death(event), Tone.BAD, doer_id=event.heir.id if event.heir else None, weight=Weight.MAJOR)
        case events.RegencyBegan(side, ruler, regent):
            return Line(
                say("{regent} governs {side} as regent for {ruler}.", regent=regent, side=side, ruler=ruler),
                weight=Weight.MAJOR,
            )
        case events.CameOfAge(side, ruler):
            templates = (
                "{ruler}, {repute}, comes of age and takes up the rule of {side}.",
                "The regency of {side} ends, and {ruler} rules alone.",
            )
            return Line(
                say(one_of(templates, ruler.id), ruler=ruler, side=side, repute=_repute(ruler)), weight=Weight.MAJOR
            )
    return _line_of_inheritance(event)


def _death(event: events.RulerDied) -> Sentence:
    late, heir = event.late, event.heir
    span = counted(event.years, "a year", "{n} years") if event.years else tr("less than a year")
    template = "{late}, ruler of {side}, is dead." if late.age is None else one_of(_DEATHS, late.id)
    sentence = say(template, late=late, side=event.side, span=span, age=late.age)
    if heir is None:
        return sentence.then(say("There is no heir."))
    young = tr("only {n}", n=heir.age) if heir.age else tr("in the cradle")
    templates = _CHILD_HEIRS if event.regent else _HEIRS_BY_LAW.get(event.law, _HEIRS)
    fields = {"heir": heir, "relation": event.relation, "regent": event.regent, "young": young, "repute": _repute(heir)}
    sentence = sentence.then(say(one_of(templates, heir.id), **fields, **pronouns(late)))
    same_house = heir.house in ("", late.house)
    return sentence if same_house else sentence.then(say("So the rule passes to House {house}.", house=heir.house))


def _line_of_inheritance(event: object) -> Line | None:
    match event:
        case events.Partitioned(parent, side, heir, domains):
            templates = (
                "{parent} is divided, as its law requires: {heir} takes {domains}, as {side}.",
                "By the law of partition {heir} has {domains} out of {parent}, and rules them as {side}.",
            )
            sentence = say(one_of(templates, side.id), parent=parent, heir=heir, domains=some(domains), side=side)
        case events.Disputed(parent, side, pretender, heir, domains, war):
            templates = (
                "{pretender} will not kneel to {heir}, and takes {domains} out of {parent} as {side}. {war} begins.",
                "{pretender} claims {parent} against {heir}, and is proclaimed in {domains}, as {side}. {war} begins.",
            )
            people = {"pretender": pretender, "heir": heir}
            sentence = say(
                one_of(templates, side.id), parent=parent, domains=some(domains), side=side, war=war, **people
            )
        case events.Merged(side, to, domains, how, ruler):
            sentence = say(one_of(_MERGERS[how], side.id), side=side, to=to, domains=some(domains), ruler=ruler or side)
        case events.ClaimRaised(side, domain, through):
            template = "{name} has been passed over, and claims {domain} by blood."
            return Line(
                say(template, name=_of_side(through, side), domain=domain), also_about=(side.id,), weight=Weight.MAJOR
            )
        case _:
            return None
    return Line(sentence, also_about=tuple(domain.id for domain in domains), weight=Weight.GREAT)
