import pygame
import pytest

from game.core import catalogue
from game.window.render import lettering
from game.window.scenes.table import TableScene
from game.window.shell.system_language import language_of, system_language
from tests.ui.driver import golden


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        *((tag, "zh-Hans") for tag in ("zh", "zh_CN.UTF-8", "zh-SG", "zh-Hans-HK", "zh_Hans_TW", "fr_FR zh_CN")),
        *((tag, "zh-Hant") for tag in ("zh_TW.Big5", "zh-HK", "zh_MO", "zh-Hant", "zh_Hant_CN", "zh-CHT", "ZH_tw")),
        *((tag, "en") for tag in ("", "C", "POSIX", "de_DE@euro", "en_GB zh_CN", "en_TW", "zha")),
    ],
)
def test_the_first_language_that_the_program_speaks_is_chosen(tags, code):
    assert language_of(tags.split(" ")) == code


@pytest.fixture
def system(monkeypatch):
    """Sets the environment, and the locale that SDL reports."""

    def set_up(language, country, **environment):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, environment.get(name, ""))
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": language, "country": country}])

    return set_up


@pytest.mark.parametrize(
    ("locale", "environment", "code"),
    [
        (("zh", "TW"), {}, "zh-Hant"),
        (("zh", "Hant_HK"), {}, "zh-Hant"),
        (("zh", None), {}, "zh-Hans"),
        (("en", "US"), {"LC_ALL": "zh_CN.UTF-8"}, "zh-Hans"),
        (("zh", "CN"), {"LC_MESSAGES": "en_US.UTF-8"}, "en"),
        (("en", "US"), {"LANGUAGE": "ja:zh_TW:en", "LC_ALL": "zh_CN"}, "zh-Hant"),
    ],
)
def test_the_environment_comes_before_the_desktop(system, locale, environment, code):
    system(*locale, **environment)
    assert system_language() == code


@pytest.mark.parametrize(("setting", "code"), [("system", "zh-Hant"), ("en", "en")])
def test_the_system_decides_until_a_language_is_chosen(launch, system, setting, code):
    system("zh", "TW")
    launch((800, 450), language=setting).open_menu()
    assert catalogue.language() == code


@pytest.fixture
def drawn(monkeypatch):
    """The text of every label that is put on the screen."""
    texts, render = [], lettering.render

    def noting(label, *arguments):
        texts.append(label.text)
        return render(label, *arguments)

    monkeypatch.setattr(lettering, "render", noting)
    return texts


@pytest.mark.parametrize("game", ["zooloretto-2p-01", "jungle-rumble-2p-01"])
def test_switching_in_mid_game_takes_effect_at_once_log_included(launch, drawn, game):
    driver = launch(reduced_motion=True)
    table = driver.open_log(golden(game), at=12)
    driver.await_decision()
    moves, last = len(table.log.moves), driver.scene.view.journal.entries[-1].text
    english = last.sentence()
    for code, heading in (("zh-Hans", "设置"), ("zh-Hant", "設定")):
        for key in ("pause", "settings"):
            driver.press(key)
        drawn.clear()
        driver.press(("language", code))
        assert heading in drawn
        while not isinstance(driver.scene, TableScene):
            driver.key(pygame.K_ESCAPE)
        driver.tick()
        assert last.sentence() != english
        assert last.sentence() in drawn
    assert len(table.log.moves) == moves
    assert driver.app.settings.language == "zh-Hant"
