import json
import re
from pathlib import Path

import pytest

from game.core import catalogue
from game.core.header import Aids
from game.storage.settings import Places, Settings
from game.storage.settings_file import SettingsFile

TEXT = (Path(__file__).parents[1] / "samples" / "settings-format-1.json").read_text("utf-8")
SAMPLE = Settings(
    language="zh-Hant",
    volume=35,
    muted=True,
    fullscreen=True,
    window_size=(1600, 900),
    tabletop=True,
    animation_speed=1.5,
    reduced_motion=True,
    large_text=True,
    think_seconds=2.5,
    aids=Aids(bag=False),
    places=Places(1, ("小明", "Zoë")),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def opened(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return SettingsFile(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_format_1_sample_opens_whole(path, encoding):
    file = opened(path, TEXT.replace("\n", "\r\n"), encoding)
    assert (file.now, file.problems) == (SAMPLE, [])


def test_no_file_is_no_problem(path):
    file = SettingsFile(path)
    assert (file.now, file.problems, path.exists()) == (Settings(), [], False)


@pytest.mark.parametrize("text", [TEXT.rstrip("}\n") + ",}", f"// mine\n{TEXT}", f"```\n{TEXT}```", TEXT[:-3]])
def test_a_damaged_file_is_reported_and_kept(path, text):
    file = opened(path, text)
    assert file.now == Settings()
    assert "damaged" in str(file.problems[0]) and path.read_bytes() == text.encode()
    file.change(volume=36)
    assert path.with_suffix(".damaged").read_bytes() == text.encode()
    again = SettingsFile(path)
    assert (again.now, again.problems) == (file.now, [])


@pytest.mark.parametrize("value", ["101", "null", "NaN", '"loud"', "[]"])
def test_a_bad_value_is_named_and_costs_only_itself(path, value):
    file = opened(path, TEXT.replace('"volume": 35', f'"volume": {value}'))
    assert (file.now.volume, file.now.places) == (Settings().volume, SAMPLE.places)
    assert [str(problem) for problem in file.problems] == ["These settings could not be read and are reset: Volume."]


@pytest.mark.parametrize("key", Settings.__struct_fields__)
def test_a_lost_setting_is_named_in_the_players_language(path, key):
    (problem,) = opened(path, json.dumps({key: [[]]})).problems
    catalogue.set_language("zh-Hant")
    assert not re.search("[A-Za-z]", str(problem))


def test_a_misspelt_key_is_named_unless_a_newer_version_wrote_it(path):
    file = opened(path, TEXT.replace('"volume"', '"volum\\u001b"'))
    assert [str(problem) for problem in file.problems] == [
        "The settings file has unknown names, which are ignored: volum."
    ]
    assert opened(path, '{"format": 2, "from_the_future": 1}').problems == []


def test_many_long_unknown_keys_make_a_short_message(path):
    (problem,) = opened(path, json.dumps({f"{number}" * 200: 1 for number in range(200)})).problems
    assert len(str(problem)) < 200


def test_a_change_keeps_unknown_keys_and_another_copys_changes_but_no_override(path):
    first = opened(path, '{"format": 2, "from_the_future": [1]}')
    second = SettingsFile(path)
    first.change(volume=1)
    second.override(fullscreen=True)
    second.change(muted=True)
    assert json.loads(path.read_bytes()) == {"format": 2, "from_the_future": [1], "volume": 1, "muted": True}


def test_settings_that_cannot_be_saved_hold_for_now_and_warn_once(path):
    path.write_text("in the way")
    file = SettingsFile(path / "settings.json")
    file.change(volume=1)
    file.change(volume=2)
    assert file.now.volume == 2
    assert ["cannot be saved" in str(problem) for problem in file.problems] == [True]
