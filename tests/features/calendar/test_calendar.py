import pytest

from orxdesk.actions.secrecy import as_players
from orxdesk.campaign import chronicle, settings
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.schema import calendar as schema
from orxdesk.features.calendar.actions.timeline import timeline
from orxdesk_ui.entry import main
from orxdesk_ui.registry import REGISTRY
from tests.calendars import NAMES
from tests.exchange.carrying import bring
from tests.playing import Player, contents


def today(do):
    return do("calendar")["text"]


@pytest.fixture
def named(do):
    do("calendar.set", **NAMES)
    do("day.set", date={"year": 412, "month": "Thaw", "day": 29})


def test_a_campaign_that_names_nothing_stores_nothing(do, campaign):
    do("season.end")
    assert today(do) == "Summer, year 1"
    do("calendar.set", era="AR", seasons={"summer": "Highsun"})
    assert do("season.end", count=4)["told"][-1] == "Highsun, 2 AR begins."
    do("calendar.set", era="", seasons={"summer": ""})
    assert [contents(campaign)[table.name] for table in schema.TABLES] == [[]] * 6


def test_days_pass_and_what_falls_due_is_announced_once(do, named):
    do("calendar.set", weekday="Moonday")
    do("note.create", name="The wedding", date={"year": 412, "month": "Seedtime", "day": 3})
    do("note.create", name="The tithe", date={"year": 412, "month": "Seedtime", "day": 20})
    assert do("day.pass", count=2)["headline"] == (
        "2 days pass. It is Restday, 1 Seedtime, 412 AR (Sowing). Sowing falls on 1 Seedtime."
    )
    assert do("day.pass", count=2)["told"] == [
        "2 days pass. It is Sunday, 3 Seedtime, 412 AR.",
        "Reminder: The wedding.",
    ]
    assert do("day.pass")["day"] == 34
    assert do("season.end")["headline"] == "Highsun, 412 AR begins. Reminder: The tithe."
    assert today(do).endswith("1 Haymonth, 412 AR")
    do("undo")
    assert today(do) == "Restday, 4 Seedtime, 412 AR"


def test_the_season_turns_in_the_same_step_as_its_last_day_passes(do, named):
    do("clock.create", name="Doom", segments=8, each_season=1)
    assert do("day.pass", count=40, answers=[False])["day"] == 60
    assert do.refused("day.pass", answers=[False]).startswith("It stays")
    reply = do("day.pass", count=33)
    assert (reply["season"], reply["day"], do.show("Doom")["filled"]) == ("autumn", 2, 2)
    do("undo")
    assert (do("calendar")["today"], do.show("Doom")["filled"]) == ({"year": 412, "season": "spring", "day": 60}, 0)


def test_a_season_that_days_end_keeps_the_secrets_of_one_that_is_ended(sample_copy):
    def told_to_players(action, **given):
        with Campaign(sample_copy, REGISTRY) as campaign:
            do = Player(campaign)
            do("set", name="Aldmark army", values={"secret": True})
            do(action, **given)
            with as_players(campaign) as db:
                lines = chronicle.read(db, chronicle.Filter(topic="season"))
            do("undo")
        return [text for entry in lines if "days pass" not in (text := str(entry.line.sentence))]

    assert told_to_players("day.pass", count=180) == told_to_players("season.end", count=2)


def test_in_a_year_of_two_seasons_each_has_the_days_of_two(do):
    do("options", values={"realm.seasons": 2})
    do("day.pass", count=100)
    assert today(do) == "Day 101 of Summer, year 1"
    assert "Winter, year 1 begins." in do("day.pass", count=80)["told"]
    assert today(do) == "Day 1 of Winter, year 1"


def test_dates_keep_their_day_of_the_month_when_a_month_changes_length(do, named):
    do("day.set", date={"year": 412, "month": "Seedtime", "day": 5})
    do("note.create", name="Fair", date={"year": 413, "month": "Seedtime", "day": 10})
    before = today(do)
    do("calendar.set", months=[NAMES["months"][0] | {"days": 20}, *NAMES["months"][1:]])
    assert (today(do), do.show("Fair")["date"]["day"], do("calendar")["feasts"][0]["day"]) == (before, 30, 21)


@pytest.mark.parametrize(
    ("action", "given", "why"),
    [
        ("day.set", {"date": {"year": 1, "month": "Thaw", "day": 31}}, "Thaw has no day 31: it has 30."),
        ("day.set", {"date": {"year": 1, "month": "May"}}, "There is no month “May”."),
        ("day.set", {"date": {"year": 1}}, "either a “season” or a “month”"),
        ("calendar.set", {"weekdays": ["One", "one"]}, "Two weekdays are both called “One”."),
        ("calendar.set", {"weekday": "Friday"}, "There is no weekday “Friday”."),
    ],
)
def test_refusals(do, named, action, given, why):
    assert why in do.refused(action, **given)


def test_one_timeline_has_notes_game_nights_and_great_events_and_players_get_no_secret_of_it(do, campaign, named):
    do("note.create", name="The Sundering", date={"year": 12, "season": "winter"}, done=True)
    do("note.create", name="Zyzzyx rises", date={"year": 412, "season": "summer", "day": 3}, secret=True)
    do("day.pass")
    do("night.scene.add", night=do("night.create", name="The mill", game="odd")["id"], name="At the weir")
    do("night.play", name="At the weir")
    do("day.pass", count=3)
    do("clock.create", name="Doom", segments=1)
    do("clock.tick", name="Doom")
    do("chronicle.add", text="The clock on the wall is full.", weight="notable")
    do("table.roll", name=do("table.create", name="Omens", text="Ivo lays siege to Holt\nIvo lays siege to Fane")["id"])
    do("clock.tick", name=do("clock.create", name="Ivo lays siege to Holt", segments=4)["id"])
    assert [(item["text"], item.get("day")) for item in do("timeline")["items"]] == [
        ("The Sundering", None),
        ("The mill", 30),
        ("The clock Doom is full.", 33),
        ("Zyzzyx rises", 3),
        ("Sowing", 31),
    ]
    do("calendar.set", era="AR %%of Zyzzyx%%")
    with as_players(campaign) as db:
        assert [item.text for item in timeline(db)] == ["The Sundering", "The clock Doom is full.", "Sowing"]
        assert settings.today(db).year_name == "412 AR"


def test_the_vault_has_the_calendar_and_a_note_s_day_comes_back(do, campaign, named, tmp_path):
    do("note.create", name="Fair", date={"year": 413, "month": "Seedtime", "day": 10})
    assert main(["export", str(campaign.path), str(tmp_path / "vault"), "--as", "markdown"]) == 0
    page = (tmp_path / "vault" / "Calendar.md").read_text()
    assert "**Greening:** Thaw (30), Seedtime (30)" in page
    assert "## 413 AR\n\n- **10 Seedtime:** [[Fair]]" in page
    do("delete", name="Fair")
    bring(campaign, {"Fair.md": next((tmp_path / "vault").rglob("Fair.md")).read_text()})
    assert do.show("Fair")["date"] == {"year": 413, "season": "spring", "day": 40}
