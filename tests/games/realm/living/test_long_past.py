"""A season reads the people whom it changes, and keeps the records that it does not."""

from orxdesk.campaign import file
from orxdesk.features.families import storage as families
from orxdesk.features.families.actions import queries as lives
from orxdesk.features.fields import storage as fields
from orxdesk.games.realm import storage
from orxdesk.games.realm.rules import season
from orxdesk.rules.dice.source import RandomDice
from orxdesk.rules.referee import Referee


def test_ageing_reads_no_state_but_that_of_each_person_who_ages(do, monkeypatch):
    do("realm.generate", domains=12, sides=3, seed=4)
    with monkeypatch.context() as patch:
        patch.setattr(fields, "states", None)
        do("afg.create", name="Odo Thorne", age=80, scores={"physique": 1, "craft": 1, "spirit": 1, "hits": 1})
        do("age.winter", name="Odo Thorne", dice=[1])
        do("season.end", count=4)
    assert not do("show", name="Odo Thorne")["alive"]


def test_a_winter_in_which_no_ruler_dies_does_not_read_the_families(do, monkeypatch):
    do("realm.generate", domains=12, sides=3, seed=4)
    do("afg.create", name="Odo Thorne", age=80, scores={"physique": 1, "craft": 1, "spirit": 1, "hits": 0})
    do("season.end", count=2)
    with monkeypatch.context() as patch:
        patch.setattr(families, "load", None)
        do("season.end", dice=[1, 1])
    assert not do("show", name="Odo Thorne")["alive"]


def test_the_houses_winters_are_written_together(do, monkeypatch):
    do("realm.generate", domains=24, sides=8, seed=4)
    do("season.end", count=2)
    batches, store_many = [], fields.store_many
    monkeypatch.setattr(fields, "store_many", lambda db, old, new: (batches.append(len(new)), store_many(db, old, new)))
    do("season.end")
    assert len(batches) == 1
    assert batches[0] > 3


def test_a_season_leaves_sqlites_statements_prepared(do, campaign):
    do("realm.generate", domains=12, sides=3, seed=4)
    with campaign.edit("Season") as step:
        before = storage.load(step.db)
        season.close(after := before.copy(), Referee(RandomDice(1)))
        storage.store(step.db, before, after)
        assert file.query(step.db, "PRAGMA defer_foreign_keys") == [(0,)]


def test_a_year_reads_again_only_the_people_and_nobles_that_it_changes(do, campaign, figures):
    def odo():
        with campaign.read() as db:
            return lives.load(db).people[key], storage.load(db).nobles[key], len(storage.load(db).nobles)

    do("realm.generate", domains=12, sides=3, seed=4)
    figures(birth_chance=100, most_children=9, last_childbirth=99)
    key = do.show(do.show(do("list", kind="side")["items"][0]["id"])["ruler"])["id"]
    do("set", name=key, values={"state": "dead"})
    before = odo()
    do("season.end", count=4)
    after = odo()
    assert after[2] > before[2]
    assert after[0] is before[0]
    assert after[1] is before[1]


def test_one_state_is_the_same_as_it_is_among_all(do, campaign):
    do("afg.create", name="Odo Thorne", age=30)
    do("afg.create", name="Maud Thorne", age=30)
    do("set", name="Maud Thorne", values={"state": "dead"})
    with campaign.read() as db:
        everyone = fields.states(db)
        assert [each.dead for each in everyone.values()] == [False, True]
        assert {key: fields.state_of(db, key) for key in everyone} == everyone
        assert fields.state_of(db, max(everyone) + 1) is None


def test_an_ended_war_is_not_made_again_when_another_begins(do, campaign, strip):
    def first_war():
        with campaign.read() as db:
            return next(iter(storage.load(db).wars.values()))

    do("realm.treaty", a="Red", b="Blue", kind="war")
    do("realm.treaty", a="Red", b="Blue", kind="peace")
    ended = first_war()
    do("realm.treaty", a="Red", b="Blue", kind="war")
    assert ended.ended is not None
    assert first_war() is ended
    do("set", name=ended.id, values={"name": "The Old Quarrel"})
    assert first_war().name == "The Old Quarrel"
