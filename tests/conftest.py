import gc
import os
import shutil

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Or each program that a test starts would compile all its modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

import pytest
from hypothesis import is_hypothesis_test

from orxdesk.actions.sample import create_sample
from orxdesk.campaign.campaign import Campaign
from orxdesk_ui.entry import collect_garbage_seldom
from orxdesk_ui.registry import REGISTRY
from tests import quick_sqlite, seeded
from tests.playing import Player

seeded.make_repeatable()


def pytest_collection_finish(session):
    if any(is_hypothesis_test(getattr(item, "obj", None)) for item in session.items):
        seeded.import_whole_program()
    collect_garbage_seldom()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _no_real_data_folder(tmp_path_factory):
    """For fixtures that outlive one test."""
    os.environ["ORXDESK_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session", autouse=True)
def _one_application(qapp):
    """A test that prints would otherwise make a QGuiApplication first, in which no later test could have a window."""


@pytest.fixture(scope="session", autouse=True)
def _quick_sqlite():
    with quick_sqlite.unsynced_commits(), quick_sqlite.triggers_made_at_once():
        yield


@pytest.fixture(autouse=True)
def _loaded_dice(request):
    with seeded.loaded_dice(request.node.nodeid):
        yield


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Each test, and each program that it starts, has a data folder of its own."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("ORXDESK_DATA", str(folder))
    return folder


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    """To be read only."""
    with create_sample(tmp_path_factory.mktemp("sample") / "Sample.orxdesk", REGISTRY) as sample:
        return sample.path


@pytest.fixture
def sample_copy(sample_file, tmp_path):
    return shutil.copy(sample_file, tmp_path / sample_file.name)


@pytest.fixture(scope="session")
def _empty_file(tmp_path_factory):
    """Copying it is much quicker than making the tables for each test."""
    with Campaign.create(tmp_path_factory.mktemp("empty") / "The Test.orxdesk", REGISTRY) as created:
        return created.path


@pytest.fixture
def campaign(_empty_file, tmp_path):
    with Campaign(shutil.copy(_empty_file, tmp_path / _empty_file.name), REGISTRY) as opened:
        yield opened


@pytest.fixture
def do(campaign):
    """Plays actions as a script would: `do("orx.loot", orc="Gash", text="Hat")`."""
    return Player(campaign)
