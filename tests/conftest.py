"""What every test starts from: a home of its own, English, the same luck, no real screen, speaker or network."""

import os
import secrets
from contextlib import closing
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from game.core.catalogue import set_language
from game.storage.home import Home
from tests.lan.programs import Programs
from tests.missing import skip_outside_ci
from tests.releases import extract_release
from tests.third_game import install

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "MENAGERIE_DISCOVERY": "loopback",
}

settings.register_profile(
    "quick", max_examples=40, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _home_for_shared_fixtures(tmp_path_factory):
    os.environ["MENAGERIE_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def first_release(tmp_path_factory):
    """A checkout of version 1.0.0."""
    try:
        return extract_release("1.0.0", tmp_path_factory.mktemp("first-release"))
    except LookupError as error:
        skip_outside_ci(str(error))


@pytest.fixture
def third_game(monkeypatch):
    """The name of a game that was written against 1.0.0, which this process then knows."""
    return install.register(monkeypatch)


@pytest.fixture(scope="session")
def third_game_checkout(tmp_path_factory):
    """A copy of the program with that game added, for running main.py."""
    return install.copy_with_third_game(install.ROOT, tmp_path_factory.mktemp("third-game"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("MENAGERIE_HOME", str(folder))
    already_open = list(Home.opened)
    yield folder
    for database in set(Home.opened) - set(already_open):
        database.close()


@pytest.fixture(autouse=True)
def _english():
    set_language("en")
    yield
    set_language("en")


@pytest.fixture(autouse=True)
def _same_luck(request, monkeypatch):
    """A test gets the same deals in each run. The programs that it starts do not, unless it gives them a seed.

    Tables' ids must not come from here, or a guest could find its table's twin in another run on this machine.
    """
    monkeypatch.setattr(secrets, "token_bytes", Random(request.node.nodeid).randbytes)


@pytest.fixture
def programs(tmp_path):
    with closing(Programs(tmp_path)) as started:
        yield started
