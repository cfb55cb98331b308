"""Head starts and the short game, from the lobby to the score sheet."""

from game.ui.canvas.looks import Label
from tests.ui.lettering_check import cramped


def texts(driver):
    return [item.look.text for item in driver.scene.form.items if isinstance(item.look, Label)]


def test_make_it_even_proposes_and_the_table_may_change_it(menu):
    driver = menu()
    driver.last_played("zooloretto", ["human", "3", "6"])
    for key in ("play", "even", ("short", True)):
        driver.press(key)
    assert [seat.head_start for seat in driver.scene.table.room.seats] == [4, 3, 0]
    assert any(text.startswith("Our house rule") for text in texts(driver))
    assert cramped(driver.scene.form.items, 1, 0.7) == []
    for key in ("head-starts", ("steps", 0, 1)):
        driver.press(key)
    assert "1 step ahead: 1 coin" in texts(driver)
    for key in ("done", "start"):
        driver.press(key)
    options = driver.scene.table.log.header.options
    assert (options["head-start"], options["short"]) == ([1, 3, 0], True)
