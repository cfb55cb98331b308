"""Plays, reviews and learns Acorns through the window of the checkout in which it is run."""

from random import Random

import pygame

from tests.ui.driver import Driver
from tests.ui.lessons.learner import play_through

driver, rng = Driver((960, 540), reduced_motion=False), Random(1)


def press(*keys):
    for key in keys:
        driver.press(key)
        driver.wait(0.6, 0.3)


driver.open_menu()
press("play", ("game", "acorns"), "start")
log = driver.scene.table.log
while driver.await_decision():
    driver.play(rng.choice(log.rules.legal(log.state)))
driver.until(lambda: "review" in driver.scene.targets())
print(log.header.game, "finished" if log.finished else "unfinished")
press("review")
print(type(driver.scene).__name__)

driver.open_menu()
press("library", ("finished", True))
driver.until(lambda: driver.scene.form.pictures)

driver.open_menu()
press("learn", ("rulebook", "acorns"))
print(type(driver.scene).__name__)
driver.key(pygame.K_ESCAPE)
press(("lesson", "acorns"))
play_through(driver)
print("lesson", list(log.rules.scores(driver.scene.table.log.state)))
driver.close()
