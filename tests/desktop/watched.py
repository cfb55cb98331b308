"""The real program, which also writes down what its window shows, for tests that work it from outside.

python watched.py REPORT ARGUMENTS...
"""

import json
import sys
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))


def next_presses(viewer):
    """What to press for a sensible move, if one is due."""
    from game.registry import strategy_for

    if not viewer.deciding:
        return []
    log = viewer.table.log
    return [repr(key) for key in viewer.picker.path_of(strategy_for(log.header.game).easy(log.state, Random(1)))]


def state_of(app):
    import pygame

    scene = app.stack.top
    draft, viewer = getattr(scene, "draft", None), getattr(scene, "viewer", None)
    return {
        "scene": type(scene).__name__,
        "focus": repr(scene.focused()),
        "targets": {repr(key): app.shell.to_window(rect.center) for key, rect in scene.targets().items()},
        "typed": draft and draft.text,
        "composing": draft and draft.composing,
        "size": app.shell.size,
        "fullscreen": app.window.fullscreen,
        "has_keys": app.window.system.focused,
        "screensaver": pygame.display.get_allow_screensaver(),
        "moves": viewer and len(viewer.table.log.moves),
        "finished": viewer and viewer.table.log.finished,
        "presses": viewer and next_presses(viewer),
    }


if __name__ == "__main__":
    import main
    from game.window.shell.app import App

    report, step = Path(sys.argv.pop(1)).open("a", buffering=1), App.step  # noqa: SIM115
    last, keys = None, 0

    def reporting_step(app, seconds, events):
        global last, keys
        drew = step(app, seconds, events)
        keys += sum(hasattr(event, "scancode") for event in events)
        if app.stack and (drew or events) and (line := json.dumps(state_of(app) | {"keys": keys})) != last:
            print(last := line, file=report)
        return drew

    App.step = reporting_step
    sys.exit(main.main())
