"""A person's page, and the mention of a new badge."""

from game.core.header import Header, Seat
from game.storage.savefile import SaveFile
from game.ui.canvas.looks import Group, Label
from tests.ui.driver import golden


def labels(items):
    for item in items:
        if isinstance(item.look, Group):
            yield from labels(item.look.items)
        elif isinstance(item.look, Label):
            yield item.look.text


def test_the_page_has_the_best_zoo_the_family_and_every_badge(menu, save):
    save("game", "zooloretto-3p-03", players=["Ada", "Bo", "Cy"])
    driver = menu()
    for key in "library", "statistics", "page":
        driver.press(key)
    assert {"Best game", "35", "Bo", "1 – 0", "0/60"} <= set(labels(driver.scene.form.items))
    driver.press(("tab", "jungle-rumble"))
    assert "Finish a game, and your results will show up here." in labels(driver.scene.form.items)
    driver.press(("tab", "badges"))
    assert {"4 of 31 earned", "First win", "Win a game."} <= set(labels(driver.scene.form.items))


def test_the_results_mention_a_new_badge(menu):
    driver, game = menu(), golden("zooloretto-3p-03")
    header = Header.new("zooloretto", [Seat("Ada"), Seat("Bo"), Seat("Cy")], game.header.options)
    driver.sit_down_at(game.branch(len(game.moves) - 1, header), save=SaveFile.new("zooloretto"))
    if driver.await_decision():  # A last move with no choice makes itself.
        driver.play(game.moves[-1])
    driver.until(lambda: driver.scene.viewer.results)
    assert str(driver.scene.viewer.results.praise[0].text) == "New badges: “Little one” and 3 more"
