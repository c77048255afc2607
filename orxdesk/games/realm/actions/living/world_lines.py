"""The living world's wars, treaties and new sides, as lines of the chronicle."""

from orxdesk.campaign.chronicle import Line, Tone, Weight
from orxdesk.campaign.sentence import Sentence, say, verbatim
from orxdesk.games.realm.actions.living.wording import one_of, some
from orxdesk.games.realm.rules.living import events
from orxdesk.games.realm.rules.politics import Aim
from orxdesk.text import counted, listed

_DECLARATIONS = (
    "{war} begins: {a} declares war on {b}.",
    "{war} begins, as {a} musters against {b}.",
    "{war} begins when the heralds of {a} defy {b}.",
    "{war} begins: {a} marches on {b}.",
)
_BY_AIM = {
    Aim.COALITION: ("{war} is sworn: {all} declare war on {b}.",),
    Aim.INDEPENDENCE: ("{war} begins: {a} renounces its homage to {b}.",),
}
_PEACES = (
    "{war} ends after {span}, with the Peace of {at}.",
    "{war} is over: after {span}, terms are sworn at {at}.",
    "{war}, which has lasted {span}, ends in the Treaty of {at}.",
)
_ALLIANCES = (
    "{a} and {b} make an alliance, for fear of {threat}.",
    "With an eye on {threat}, {a} and {b} swear to defend each other.",
    "{a} finds an ally against {threat} in {b}.",
    "The growth of {threat} drives {a} and {b} into an alliance.",
    "{a} and {b} exchange hostages, and promise each other help against {threat}.",
)
_SECESSIONS = (
    "{side} breaks from {parent}, taking {domains}. The people have had enough of {why}.",
    "Goaded by {why}, the people of {domains} cast off {parent}, and proclaim {side}.",
    "{parent} loses {domains} to a revolt against {why}. The rebels call their land {side}.",
)
_DEFECTIONS = (
    "Weary of {why}, {domain} turns out the officers of {parent}, and opens its gates to {side}.",
    "{domain} has had enough of {why}. It leaves {parent}, and puts itself under {side}.",
    "{domain} goes over from {parent} to {side}, blaming {why}.",
    "The elders of {domain}, tired of {why}, renounce {parent} and send their keys to {side}.",
    "Rather than go on bearing {why}, {domain} forsakes {parent} for {side}.",
    "Sick of {why}, {domain} leaves {parent}, and {side} gains it without a blow.",
    "Angered by {why}, {domain} hauls down the banner of {parent}, and raises that of {side}.",
)
_LETTINGS_GO = (
    "No army is sent.",
    "The court protests, and does no more.",
    "The rebels are declared outlaws, and left alone.",
    "Nobody can be found to march against them.",
    "A punishment is promised, and put off.",
    "The treasury cannot pay for a war, so there is none.",
)
_FALLS = (
    "{side} is no more{span}.",
    "That is the end of {side}{span}.",
    "{side} has lost its last domain, and passes from the map{span}.",
)
_EXILES = (
    "{name} goes into exile.",
    "{name} flees abroad.",
    "{name} is left with a title and nothing else.",
    "{name} lives on as the guest of others.",
    "{name} escapes by night, with the seal.",
    "{name} retires to a religious house.",
    "{name} is pensioned off by the victors.",
    "{name} takes ship, and is slow to write.",
    "{name} goes from court to court, asking for an army.",
    "{name} gets away with the family and some of the plate.",
    "{name} is let go on an oath never to return.",
)


def line(event: object) -> Line | None:
    """The line for an event of the living world's politics, or None for any other."""
    match event:
        case events.WarDeclared(war, a, b, others):
            sentence = say(one_of(_BY_AIM.get(war.aim, _DECLARATIONS), war.id), war=war, a=a, b=b, all=[a, *others])
            return Line(
                sentence.then(verbatim(war.cause)), Tone.BAD, also_about=_known(war.goal_id), weight=Weight.GREAT
            )
        case events.Joined(war, helpers, friend):
            template = (
                "{helpers} takes the field beside {friend}."
                if len(helpers) == 1
                else "{helpers} take the field beside {friend}."
            )
            return Line(say(template, helpers=helpers, friend=friend), also_about=(war.id,), weight=Weight.MAJOR)
        case events.Deserted(war, ally, friend):
            templates = (
                "{friend} calls on {ally}, which does not come. Their alliance is at an end.",
                "{ally} breaks its oath, and leaves {friend} to fight alone.",
            )
            return Line(
                say(one_of(templates, war.id), ally=ally, friend=friend),
                Tone.BAD,
                also_about=(war.id,),
                weight=Weight.MAJOR,
            )
        case events.PeaceMade(war, at):
            span = counted(max(1, round(((war.ended or 0) - war.began) / 4)), "a year", "{n} years")
            sentence = say(
                one_of(_PEACES, war.id) if at else "{war} peters out after {span}.", war=war, span=span, at=at
            )
            return Line(
                sentence.then(verbatim(war.outcome)), Tone.GOOD, also_about=tuple(war.side_ids), weight=Weight.GREAT
            )
        case events.AllianceMade(a, b, threat):
            template = one_of(_ALLIANCES, a.id, b.id) if threat else "{a} and {b} are allies."
            return Line(say(template, a=a, b=b, threat=threat), weight=Weight.MAJOR)
        case events.HomagePaid(vassal, liege):
            templates = (
                "Threatened with war, {vassal} does homage to {liege}.",
                "{vassal} buys its peace by becoming the vassal of {liege}.",
            )
            return Line(say(one_of(templates, vassal.id), vassal=vassal, liege=liege), weight=Weight.MAJOR)
        case events.Murmured(domain, side, why):
            template = (
                "{domain} is close to revolt against {side}, over {why}."
                if why
                else "{domain} is close to revolt against {side}."
            )
            return Line(say(template, domain=domain, side=side, why=listed(why)), weight=Weight.NOTABLE)
        case events.Seceded(domains=domains):
            return Line(_secession(event), also_about=tuple(domain.id for domain in domains), weight=Weight.GREAT)
        case events.Defected(domain, parent, side, why):
            template = one_of(_DEFECTIONS, domain.id, side.id) if why else "{domain} leaves {parent} for {side}."
            return Line(
                say(template, domain=domain, parent=parent, side=side, why=listed(why[-1:])), weight=Weight.MAJOR
            )
        case events.Fell(side, to, ruler, years, ended):
            span = counted(years, ", after a year", ", after {n} years") if years else ""
            sentence = say(one_of(_FALLS, side.id), side=side, span=span)
            if ended:
                sentence = sentence.then(
                    say("{wars} ends with it." if len(ended) == 1 else "Its wars end with it.", wars=ended)
                )
            if ruler:
                sentence = sentence.then(say(one_of(_EXILES, ruler.id), name=ruler))
            return Line(
                sentence,
                Tone.BAD,
                also_about=(*_known(to.id if to else None), *(war.id for war in ended)),
                weight=Weight.GREAT,
            )
        case events.SeatMoved(side, seat):
            return Line(say("{side} is now ruled from {seat}.", side=side, seat=seat), weight=Weight.NOTABLE)
    return None


def _known(key: int | None) -> tuple[int, ...]:
    return (key,) if key else ()


def _secession(event: events.Seceded) -> Sentence:
    if event.restored:
        template = "{side} is restored: a rising in {domains} throws off {parent}."
    elif event.lord:
        template = "{lord} throws off {parent}, and holds {domains} as {side}."
    elif not event.why:
        template = "{side} breaks from {parent}, with {domains}."
    elif len(event.domains) == 1:
        template = "Driven by {why}, {domains} breaks from {parent} as {side}."
    else:
        template = one_of(_SECESSIONS, event.side.id)
    names = {"side": event.side, "parent": event.parent, "lord": event.lord, "why": listed(event.why)}
    sentence = say(template, domains=some(event.domains), **names)
    return sentence.then(say("{war} begins." if event.war else one_of(_LETTINGS_GO, event.side.id), war=event.war))
