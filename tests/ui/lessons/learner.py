"""Does what a lesson asks, by real input."""


def open_lesson(driver, game):
    driver.app.go.lesson(game)
    driver.tick()
    return driver.scene


def await_task(driver):
    scene = driver.scene
    table, playback = scene.table, scene.view.playback
    driver.until(
        lambda: (
            scene.viewer.deciding
            or scene.viewer.results
            or (table.for_reading and table.played_out and not playback.busy)
        )
    )
    driver.tick()


def do_task(driver):
    """Presses on, or follows the hand through one move."""
    scene = driver.scene
    if scene.table.for_reading:
        driver.press("next")
        driver.tick(0.5)  # Any sooner would be a double click.
    else:
        for key in scene.viewer.guide()[0]:
            driver.press(key)


def play_through(driver, look=lambda: None):
    """`look` is called each time that the lesson waits for the learner."""
    await_task(driver)
    while not driver.scene.viewer.results:
        look()
        do_task(driver)
        await_task(driver)
    driver.until(lambda: driver.scene.viewer.results.done)
