"""Play that follows on from the sample, through the states and arguments that chance alone would seldom find."""

from typing import NamedTuple

from tests.calendars import NAMES
from tests.exchange.carrying import bring
from tests.long_runs.drawing import PNG
from tests.playing import Player
from tests.worlds import HEXES

ATTRIBUTES = dict.fromkeys(("dexterity", "strength", "toughness", "perception", "mind", "charisma"), 9) | {"spirit": 12}


class Stop(NamedTuple):
    """An action with arguments that succeed just after a step."""

    step: int
    name: str
    given: dict


def play_tour(campaign, after_each=lambda: None):
    player, stops = Player(campaign), []

    def do(action, /, **given):
        stops.append(Stop(campaign.landmark.id, action, given))
        reply = player(action, **given)
        after_each()
        return reply

    bring(campaign, {"vale.txt": HEXES})
    after_each()
    of_games = (_orx, _odd, _torg, _horses, _realm, _lives)
    for leg in (*of_games, _people, _players, _items, _own_games, _own_play, _maps, _calendar, _living, _orders):
        leg(do)
    return stops


def _players(do):
    do("player.create", name="Pia", plays=["Gash"])
    do("player.play", player="Pia", name="Holt")
    do("note.create", name="A plot", text="> [!secret] Poison.", secret=True)
    do("reveal", name="A plot", to=["Pia"])
    do("reveal", name="A plot", to=["Pia"], paragraph=1)


def _own_games(do):
    do("game.add", key="fen")
    do("game.change", key="fen", values={"title": "The Fen"})
    do("lookup.set", game="fen", key="edge", rows={"9-": 0, "10+": 1})
    do("kind.add", game="fen", key="eeler")
    do("field.add", kind="eeler", key="brawn", type="number", start="2d6")
    do("field.add", kind="eeler", key="hp", type="gauge", max="4 + lookup(edge, brawn)")
    do("field.add", kind="eeler", key="bag", type="list", columns=[{"key": "bulk", "type": "number"}])
    do("field.change", kind="eeler", key="brawn", values={"key": "heft"})
    do("section.change", kind="eeler", section="", title="Body")
    do("kind.change", key="eeler", values={"dead": "hp < 0"})
    do("roll.add", kind="eeler", key="heave", formula="d6 + heft")
    do("roll.change", kind="eeler", key="heave", values={"title": "Heave ho"})
    do("character.create", name="Sedge", kind="eeler", fields={"bag": ["An eel"]})
    do("field.add", kind="orc", key="grudge", type="text", secret=True)
    do("set", name="Gash", values={"fields": {"grudge": "The miller"}})
    do("game.add", key="spare")
    do("lookup.set", game="spare", key="spare", rows={"1": 1})
    do("kind.add", game="spare", key="spare")
    do("field.add", kind="spare", key="spare_check", type="check")
    do("roll.add", kind="spare", key="spare", formula="d6")
    do("roll.remove", kind="spare", key="spare")
    do("field.remove", kind="spare", key="spare_check")
    do("lookup.remove", game="spare", key="spare")
    do("kind.remove", key="spare")
    do("game.remove", key="spare")


def _own_play(do):
    do("game.install", key="cairn")
    do("character.create", name="Teasel", kind="cairn_adventurer")
    do("encounter.start", game="cairn", title="The thicket")
    do("encounter.add", name="Stoat", kind="cairn_monster", count=2)
    do("encounter.order", game="cairn")
    do("encounter.next", game="cairn")
    do("encounter.move", name="Stoat 2", by=-1)
    do("encounter.condition", name="Stoat 1", condition="Prone")
    do("sheet.odds", name="Teasel", roll="attack", target="Stoat 1")
    do("sheet.roll", name="Teasel", roll="attack", target="Stoat 1", inputs={"blow": "Enhanced"})
    do("encounter.place", name="Stoat 2", side="party")
    do("encounter.board", game="cairn")
    do("encounter.end", game="cairn")


def _maps(do):
    do("map.create", name="A speck", picture=PNG)
    do("map.reveal", map="A speck", brush=[[0, 0], [1, 1]], radius=1)
    do("map.hide", map="A speck", outline=[[0, 0], [1, 0], [0, 1]])
    do("map.pin", map="A speck", x=0, y=0, name="The middle")
    do("map.pin.change", map="A speck", number=1, new_number=2, to="Gash")
    do("map.picture", map="A speck", picture=PNG)
    do("map.pin.remove", map="A speck", number=2)


def _people(do):
    do("person.create", name="Wat")
    do("faction.create", name="The Ferrymen")
    do("person.line", line="Nan, a cook @The Ferrymen")
    do("relation.set", a="Wat", b="Nan", label="owes")
    do("web.filter", around="Wat", steps=1)
    do("web.arrange", around="Wat", places=[{"name": "Nan", "x": 300, "y": 0}])
    do("relation.reverse", a="Wat", b="Nan")
    do("relation.remove", a="Nan", b="Wat")


def _calendar(do):
    do("clock.create", name="The flood", segments=4, each_season=1, owner="Gash")
    do("clock.tick", name="The flood", by=2)
    do("table.cross", name="Marsh weather", row=1)
    do("table.reset", name="Marsh weather")
    do("calendar.set", **NAMES)
    do("day.pass", count=3)
    do("day.set", date={"year": 40, "month": "Thaw", "day": 29})


def _orx(do):
    do("orx.declare.descriptor", orc="Gash", descriptor="Eats Anything")
    do("orx.declare.borrow", orc="Gash", die="d10", back=True)
    do("orx.declare.complication", orc="Urk")
    do("orx.roll", dice=[1, 2, 2, 1])
    do("orx.roll.lose", orc="Gash", descriptor="Eats Anything")
    do("orx.roll.settle")
    do("orx.loot", orc="Mog", text="A hat", value=3)
    do("orx.loot.rename", orc="Mog", loot="A hat", text="A crown")
    do("orx.loot.set", orc="Mog", loot="A crown", value=4)
    do("orx.declare.stat", orc="Urk", stat="nasty")
    do("orx.declare.stat", orc="Mog", stat="grok", rival=True)
    do("orx.declare.steal", loot="A crown")
    do("orx.scene.end", overrule=True)
    do("orx.session.end")
    do("orx.session.start")
    do("orx.buy", orc="Mog", loot="A crown", text="Regal")
    do("orx.rolloff")
    do("orx.scene.start")
    do("orx.odds", orc="Urk", stat="brute", gm={"scene": ["d8"]})
    do("orx.conflict", orc="Urk", stat="brute", gm={"scene": ["d8"]}, dice=[7, 2])
    do("orx.declare.gm", tray="scene", die="d10")
    do("orx.declare.stat", orc="Urk", stat="nasty")
    do("orx.roll", dice=[8, 2])
    do("orx.roll.add", die="d20", dice=[2], overrule=True)
    do("set", name="Mog", values={"fate": 2})
    do("orx.tray", scene=["d6", "d6", "d12"], curses=1)
    do("orx.declare.gm", tray="scene", die="d6")
    do("orx.declare.stat", orc="Mog", stat="grok")
    do("orx.roll.win", orc="Mog")
    for orc in ("Gash", "Mog", "Urk"):
        do("orx.declare.stat", orc=orc)
        do("orx.queue.add")
    do("orx.queue.contest", place=2)
    do("orx.declare.clear")
    do("orx.queue.drop", place=2)
    do("orx.queue.take", place=2)
    do("orx.declare.gm", tray="scene", die="d12")
    do("orx.declare.stat", orc="Urk", stat="grok")
    do("orx.declare.join", orc="Mog")
    do("orx.declare.curse", orc="Urk", stat="grok")
    do("orx.declare.complication", orc="Gash")


def _odd(do):
    do("odd.weapon", name="Lemuel Smuts", text="whip (d4, Tangle 4+)")
    do("odd.gear", name="Lemuel Smuts", text="A wet map")
    do("odd.odds", attacker="Silt Hound 2", target="Odile Varnish")
    do("odd.attack", attacker="Silt Hound 2", target="Odile Varnish", dice=[5, 20])
    do("odd.tend", name="Odile Varnish")
    do("odd.brawl", attacker="Hester Quoin", target="Lemuel Smuts", move="takedown")
    do("odd.morale", side="foes", overrule=True)
    do("odd.dilemma.choose", dilemma="Shut the sluice", choice="first")
    do("set", name="Hester Quoin", values={"deprived": True})
    do("odd.deprivation", dice=[1])
    do("odd.encounter.end")
    do("odd.encounter.start")
    do("odd.encounter.add", text="Eel: 2 HP, bite (d4)")
    do("odd.dilemma.add", first="Quick", second="Quiet")


def _torg(do):
    do("torg.card.draw", name="Noor Haddad", card="Perfect Timing")
    do("torg.card.play", name="Noor Haddad", card="Perfect Timing")
    hand = do("show", name="Noor Haddad")["hand"]
    do("torg.card.trade", name="Noor Haddad", card=hand[0], to="The Magpie", overrule=True)
    do("torg.card.discard", name="Noor Haddad", card=hand[1])
    do("torg.card.reshuffle")
    do("torg.settle")
    do("torg.damage", name="The Magpie", blow="Wnd K 3")
    do("torg.gear", name="The Magpie", text="Sabre (melee weapons +6)")
    do("torg.table", table="damage")
    do("torg.table.correct", table="damage", row=3, cells={"rated": "K 9"})
    do("torg.table.restore", table="damage")
    do("torg.template", name="Pilgrim", attributes=ATTRIBUTES, tag_skill="dodge")
    do("torg.create", name="Brother Ash", template="Pilgrim")
    do("torg.act.end")
    do("torg.adventure.end")
    do("torg.create", name="The Jackal", template="Pilgrim", side="villains")
    do("torg.adventure.start")
    do("torg.scene.start")
    do("torg.odds", name="Brother Ash", skill="dodge", difficulty=10)
    do("torg.roll", name="Brother Ash", skill="dodge", difficulty=10)
    do("torg.possibility")
    do("torg.cancel", name="The Jackal")


def _horses(do):
    do("horse.create", name="Quince", type="courser", sex="mare", traits=[], breeder="Hester Quoin")
    do("horse.odds", mare="Quince", stallion="Hob")
    do("horse.breed", mare="Quince", stallion="Hob", dice=[1], overrule=True)
    do("horse.aid", horse="Quince")
    do("horse.hand_over", breeder="Hester Quoin", to="Lemuel Smuts")


def _realm(do):
    do("history.back", step=0)
    do("realm.scenario", scenario="quarrel")
    do("undo")
    do("undo")
    do("realm.erase", title="Vale")
    do("undo")
    do("realm.picture", picture=PNG)
    do("realm.reshape", domain="Garth", x=400, y=-60)
    do("realm.mark", text="The ford", x=0, y=0)
    do("realm.link", a="Holt", b="Corve")
    do("realm.past", year=5, season="summer")
    do("realm.owners", name="Holt")
    do("realm.wars")
    do("realm.standing")
    do("chronicle.weigh", line=1, weight="major")
    do("realm.ship", **{"from": "Holt", "to": "Corve", "what": "food"})
    do("realm.act_all", domains=["Holt", "Corve"], action="harvest")
    do("realm.rule.change", sort="troop", key="army", values={"hp": 9})
    do("realm.rule.reset", sort="troop", key="army")
    do("realm.rule.add", sort="resource", key="salt")
    do("realm.rule.uses", sort="resource", key="salt")
    do("realm.rule.remove", sort="resource", key="salt")
    do("realm.draft.start")
    do("realm.draft.discard")
    do("realm.rules.install", key="coin", draft=True)
    do("realm.draft.adopt")
    do("realm.rules.read", text='[realm]\nkey = "salt"\n[[resource]]\nkey = "salt"')
    do("realm.rule.allow", sort="action", key="quarry", keys=["county", "city"])
    do("realm.link", a="Holt", b="Corve", kind="river")
    do("realm.event", domain="Holt", event="bequest", overrule=True)
    do("set", name="Holt", values={"stock": {"stone": 2}, "projects": {"build_mill": 2, "build_keep": 4}})
    do("realm.project.abandon", domain="Holt", project="build_mill")
    do("realm.retype", old="city", new="county")
    do("undo")
    do("realm.act", domain="Holt", action="tallage", overrule=True)
    do("realm.adventure.effect", adventure="The postern key", effect="goods", amount=1)
    do("realm.adventure.start", name="Bandits", domain="Holt", action="trade", party=["Hester Quoin"])
    do("realm.steward", domains=["Holt"], temperament="warlord")
    do("realm.lift_siege", unit="Aldmark army")
    do("set", name="Aldmark army", values={"leader": "Odo of Aldmark"})
    do("realm.march", unit="Oxley army", to="Brenne")
    do("realm.odds", attacker="Oxley army", defender="Aldmark army")
    do("realm.battle", attacker="Oxley army", defender="Aldmark army", winner="Oxley army")
    do("realm.leader", leader="Odo of Aldmark", outcome="dead")
    do("realm.newcomer", name="Wystan", kind="afg", to="Corve", post="ruler")
    do("realm.ally", a="The Crown", b="The League")
    do("realm.treaty", a="The Crown", b="The League", kind="peace", seasons=2)


def _living(do):
    do("realm.create", name="Marchside", type="county", side="Marchers")
    do("realm.create", name="Farside", type="county", side="Marchers", links=["Marchside"])
    do("options", values={"realm.living": True})
    do("season.end", count=4)
    asked = [each for each in do("realm.questions")["items"] if each["side"] == "Marchers"]
    do("realm.answer", question=asked[0]["id"], yes=True)
    do("realm.secede", domain="Farside")
    do("realm.found_house", side="Marchers")


def _orders(do):
    do("realm.create", name="Inchmere", type="county", side="Islanders")
    do("set", name="Inchmere", values={"goods": 5, "food": 5, "arms": 5, "white_die": 2})
    do("realm.rebuild", domain="Inchmere")
    do("realm.act", domain="Inchmere", action="raise_army", armed=False)
    do("realm.equip", unit="Inchmere army")
    do("realm.link", a="Inchmere", b="Marchside")
    do("realm.move", unit="Inchmere army", to="Marchside", overrule=True)
    do("realm.occupy", unit="Inchmere army", action="pillage", overrule=True)
    do("season.end", overrule=True)
    do("player.create", name="Quill", plays=["Islanders"])
    harvest, fortify = ({"do": "realm.act", "domain": "Inchmere", "action": each} for each in ("harvest", "fortify"))
    do("realm.submit", side="Islanders", player="Quill", orders=[harvest], message="In haste")
    do("realm.sealed.strike", side="Islanders", order=1, reason="Floods")
    do("realm.sealed.add", side="Islanders", player="Quill", order=fortify)
    do("season.end", overrule=True)
    do("realm.submit", side="Islanders", orders=[fortify])
    do("realm.sealed.withdraw", side="Islanders")
    do("realm.submit", side="Islanders", player="Quill", orders=[harvest])


def _items(do):
    do("group.create", name="The company", members=["Hester Quoin"])
    do("group.join", name="Lemuel Smuts", group="The company")
    do("item.add", name="Hester Quoin", text="Candle x6")
    do("item.move", name="Hester Quoin", item="Candle", place=1)
    do("item.count", name="Hester Quoin", item="Candle", count=9)
    do("item.give", to="Lemuel Smuts", item="Candle", count=2, **{"from": "Hester Quoin"})
    do("item.stash", item="Candle", count=2, **{"from": "Hester Quoin"})
    do("item.rename", name="The company", item="Candle", text="Taper x2")
    do("library.keep", name="Hester Quoin", shelf="foe", overrule=True)
    do("library.add", text="pike (d8)")
    do("library.rename", entry="pike", text="halberd (d8)")
    do("library.use", entry="halberd", to="The company")
    do("library.use", entry="Hester Quoin", count=2)
    do("library.remove", entry="halberd")
    do("copy", name="Holt")


def _lives(do):
    do("family.tie", name="Gash", of="Mog", **{"as": "parent"})
    do("age.odds", name="Ysolde Thorne")
    do("age.winter", name="Piers Weyland")
    do("dynasty.item", name="Ivo Thorne", field="gear", text="A seal")
    do("set", name="Ivo Thorne", values={"scores": {"craft": 11}, "illness": {"craft": 1}})
    do("set", name="Hamon of Aldmark", values={"state": "dead"})
    do("family.succeed", after="Hamon of Aldmark", heir="Warin of Sallow")
    do("set", name="Wystan", values={"state": "dead"})
    do("family.new_heir", name="Wulfric", kind="osr", after="Wystan")
    do("night.random", game="orx")
    do("night.recap")
