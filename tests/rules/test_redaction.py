import pytest
from hypothesis import given
from hypothesis import strategies as st

from orxdesk.rules.markup.indexer import Indexer
from orxdesk.rules.markup.redaction import hidden_spans, let_through, name_spans, redact
from orxdesk.rules.markup.secret_names import Name, NameSort, SecretNames
from orxdesk.rules.markup.spans import replaced

EEL = 'Osmund "the Eel" Drazkovic'
BLACKHAND = SecretNames([Name("Lord Blackhand")], [Name("Gash")])


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("Lord Blackhand rides out.", "… rides out."),
        ("Blackhand poisons the well", "… poisons the well"),
        ("fear BLACKHAND, blackhand and Bláckhand", "fear …, … and …"),
        ("Blackhand’s ring, the Blackhands' hall", "…’s ring, the …' hall"),
        ("lord\nblackhand", "…"),
        ("**Lord** Blackhand and Black*hand*", "**…** and …**"),
        ("Black\u00adhand, Blackha\u0301nd, Black&#104;and, Ｂｌａｃｋｈａｎｄ", "…, …, …, …"),
        ("the&nbsp;Blackhand", "…"),
        ("#lord-blackhand #LordBlackhand #lordblackhand #blackhand_plot #BlackhandKeep", "#… #… #… #…_plot #…"),
        ("[him](Lord%20Blackhand.md) `Blackhand`", "[him](Lord%….md) `…`"),
        ("the rest of a split secret %%", ""),
        ("Black%%x%%hand", "…"),
        ("Does he escape %%by boat%%? Yes %%a%% %%b%%, (%%c%% once %%d%%).", "Does he escape? Yes, (once)."),
        ("a %%b%% .5 and %%c%% ![[d]]", "a .5 and ![[d]]"),
        ("ring %%cursed%% of Blackhand", "ring of …"),
        ("[[Lord Blackhand|Blackhand]] and [[lord blackhand#Past]]", "… and …"),
        ("[[Lord Blackhand|the masked man]] meets [[Gash|Blackhand's foe]]", "the masked man meets [[Gash|…'s foe]]"),
        (r"[[Gash \%\%a spy\%\%]]", "[[Gash]]"),
        ("{+Blackhand+} is not Blackhand", "Blackhand is not …"),
        ("{+ %% Blackhand %% +}", " "),
    ],
)
def test_a_secret_name_goes_and_the_sentence_stays(typed, seen):
    assert redact(typed, BLACKHAND) == seen


@pytest.mark.parametrize(
    "text", ["The Lord is kind.", "Lord Grey has a black hand.", "Lord", "100% sure!", "{a} + {b}"]
)
def test_titles_and_ordinary_words_stay(text):
    assert redact(text, BLACKHAND) == text


@pytest.mark.parametrize(
    ("name", "sort", "gone", "kept"),
    [
        ("Night Riders", NameSort.PROPER, ["the night riders camp"], ["Night falls.", "at night. Riders came"]),
        ("The Quiet Ledger", NameSort.TITLE, ["the quiet ledger", "a Quiet Ledger man"], ["Quiet! The ledger is here"]),
        ("Cult of the Drowned Bell", NameSort.TITLE, ["the Drowned Bell"], ["He drowned. A bell rang for the cult"]),
        ("The Vexmoor affair", NameSort.TITLE, ["in vexmoor"], ["an affair"]),
        ("Rumours", NameSort.TITLE, ["Rumours", "see Rumours for more", "[[rumours]]"], ["Rumours fly", "no rumours"]),
        ("Captain Grey", NameSort.PERSON, ["Grey lies."], ["a grey sky", "The Captain waits"]),
        ("Black Tom", NameSort.PERSON, ["Tom lies."], ["Black clouds gather over the Black Forest"]),
        ("Maud Candle", NameSort.PERSON, ["Candle lies.", "Ask Candle"], ["candle wax", "at the Green Candle"]),
        (EEL, NameSort.PERSON, ["Eel paid him.", "# Eel's hideout", "Eel's men", "Eel Pays Up"], ["We ate eel pie."]),
        (EEL, NameSort.PERSON, ["The Drazkovician guard", "two Drazkovicites", "osmundish"], ["an almond"]),
        (EEL, NameSort.TITLE, ["Eel paid him."], ["We ate eel pie."]),
        ("Moriarty", NameSort.PERSON, ["a Moriartian plot"], ["a Martian plot"]),
        ("Mother Night", NameSort.PERSON, ["Night paid him.", "Then Night falls"], ["Night falls.", "at night"]),
        ("The Well", NameSort.TITLE, ["Ask at the Well.", "see The Well"], ["Draw from the well.", "The well is dry."]),
        ("What happened at Saltmere", NameSort.TITLE, ["so what happened at Saltmere?"], ["Saltmere is a town."]),
        ("Hesk poisoned the Duke", NameSort.TITLE, ["Hesk poisoned the duke."], ["Hesk waves."]),
        ("The drowned Vexmoor heir", NameSort.TITLE, ["in Vexmoor"], ["an heir"]),
        ("Ulric von Hesk III", NameSort.PERSON, ["ulric", "HESK"], ["Otto von Bram III"]),
        ("Dr. Mobius", NameSort.PERSON, ["Dr Möbius"], ["Dr. Watt"]),
        ("Will", NameSort.PERSON, ["ask Will"], ["it will rain"]),
        ("Gash", NameSort.PERSON, ["GASH", "gash"], ["the gashed door"]),
        ("Иван Чернорук", NameSort.PERSON, ["это чернорук"], ["это он"]),
        ("山田 太郎", NameSort.PERSON, ["山田さん", "山田太郎は"], ["山の田"]),
        ("흑룡", NameSort.PERSON, ["흑룡이 온다"], ["흑마"]),
        ("काला हाथ", NameSort.PERSON, ["वह काला हाथ है"], ["कल"]),
        ("The Duke unmasked", NameSort.PLAN, ["next: the duke unmasked"], ["The Duke waves"]),
        ("Scene 2", NameSort.PLAN, ["[[Scene 2]]"], ["Scene 2 begins."]),
    ],
)
def test_only_a_distinctive_part_gives_a_name_away(name, sort, gone, kept):
    names = SecretNames([Name(name, sort)])
    assert [text for text in gone if "…" not in redact(text, names)] == []
    assert [redact(text, names) for text in kept] == kept


@pytest.mark.parametrize(
    ("public", "sort", "seen"),
    [
        ("lord blackhand", NameSort.PERSON, "Lord Blackhand, Blackhand"),
        ("Lady Blackhand", NameSort.PERSON, "…, Blackhand"),
        ("Blackhand Keep", NameSort.TITLE, "…, Blackhand"),
        ("Blackhand’s dog", NameSort.PERSON, "…, …"),
        ("Servant of Lord Blackhand", NameSort.PERSON, "…, …"),
        ("Notes on Blackhand", NameSort.TITLE, "…, …"),
        ("Lord Blackhand", NameSort.CAPTION, "…, …"),
        ("Tom %%Blackhand%%", NameSort.PERSON, "…, …"),
        ("Tom {+Blackhand+}", NameSort.PERSON, "…, …"),
    ],
)
def test_a_name_stays_if_it_is_a_public_thing_s_own(public, sort, seen):
    assert redact("Lord Blackhand, Blackhand", SecretNames([Name("Lord Blackhand")], [Name(public, sort)])) == seen


def test_the_spans_are_what_players_lose():
    text = "Lord Blackhand %%lies%% to [[Lord Blackhand|the abbot]] and {+Blackhand+}."
    hidden = ["Lord Blackhand", "%%lies%%", "[[Lord Blackhand|"]
    assert [text[start:end] for start, end in hidden_spans(text, BLACKHAND)] == hidden


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("Blackhand hates Blackhand.", "Blackhand hates …."),
        ("[[Lord Blackhand]] or Blackhand", "Lord Blackhand or …"),
        ("[[Lord Blackhand|Blackhand]] or Blackhand", "Blackhand or …"),
    ],
)
def test_a_name_is_let_through_in_one_place(typed, seen):
    edited = replaced(typed, [let_through(typed, name_spans(typed, BLACKHAND)[0])])
    assert redact(edited, BLACKHAND) == seen


@given(st.lists(st.sampled_from([*"[]|*`\\\n %#!_.", "[[", "]]", "%%", " Lord ", " Blackhand ", "<!--", "-->"])))
def test_no_markup_lets_a_name_through(pieces):
    assert "Blackhand" not in redact("".join(pieces), BLACKHAND)


@pytest.mark.parametrize("mark", ["[!gm]", "[!DM]-", "[!gm-only] Him", "[!spoiler]", "[!warning]- GM only"])
def test_a_typed_callout_for_the_gm_is_secret(mark):
    assert redact(f"Before\n\n> {mark}\n> He lies.\n\nAfter", BLACKHAND) == "Before\n\nAfter"


@pytest.mark.parametrize("text", ["> [!note] Secret door\n> It creaks.", "[![a secret](a.png)](b)"])
def test_other_callouts_are_public(text):
    assert redact(text, BLACKHAND) == text


def test_a_public_name_is_not_taken_for_a_derived_one():
    assert redact("Julian met Julia", SecretNames([Name("Julia")], [Name("Julian Reed")])) == "Julian met …"


@pytest.mark.parametrize("found", ["Eel", "Drazkovician", "[[Osmund Drazkovic|", "Vantongeren"])
def test_found_words_lead_back_to_the_secret_thing(found):
    names = SecretNames([Name("Mother Night"), Name(EEL), Name("Ulric Vantongeren", current=EEL)])
    assert names.owners(found) == [EEL]


def test_an_index_files_only_the_values_that_differ_from_the_last_ones():
    filed = []
    indexer = Indexer(lambda word: filed.append(word) or word)
    first = indexer.index(frozenset({"ab", "bc", "cd"}))
    filed.clear()
    second = indexer.index(frozenset({"ab", "bc", "be"}))
    assert sorted(filed) == ["be", "cd"]
    assert {key: sorted(words) for key, words in second.items()} == {
        "a": ["ab"],
        "b": ["ab", "bc", "be"],
        "c": ["bc"],
        "e": ["be"],
    }
    assert first["d"] == ("cd",)
