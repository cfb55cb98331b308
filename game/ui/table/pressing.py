"""What pressing and dragging do. A pile is the spots under a pointer, the smallest first."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.text import Text, tr
from game.ui.canvas.geometry import Box, Point
from game.ui.canvas.sketch import Key, Spot
from game.ui.canvas.spots import Located, SpotMap
from game.ui.table.board import Path, Tag
from game.ui.table.dropping import Drop
from game.ui.table.prompting import preview
from game.ui.table.prompts import Remark
from game.ui.table.viewer import Viewer


class Pressed(NamedTuple):
    spot: Spot
    panel: Key


class Option(NamedTuple):
    """A key that leads on towards a legal move, and what that would bring if it completes one."""

    key: Key
    name: Text | str
    faint: bool
    preview: Text | None
    tags: Sequence[Tag]


def options(viewer: Viewer) -> list[Option]:
    """All that can be picked just now, on the board or among the prompt's buttons."""
    viewer.offer()
    board, state, picked = viewer.view.board, viewer.view.playback.settled, viewer.picker.picked
    found = []
    for key in viewer.picker.lit(picked):
        move = viewer.picker.move_of((*picked, key))
        brings = (None, ()) if move is None else (preview(viewer, move), board.tags(state, move))
        found.append(Option(key, name_of(viewer, key), board.faint(state, picked, key), *brings))
    return found


def name_of(viewer: Viewer, key: Key) -> Text | str:
    """Any spot of the boards on show, or button of the prompt, in words."""
    view, picked = viewer.view, viewer.picker.picked
    if name := view.board.name(view.playback.state, key):
        return name
    if button := next((button for button in viewer.prompt().buttons if button.key == key), None):
        return button.label or button.about or ""
    if at := SpotMap(viewer.panels()).get(key):
        # A board that names nothing still says what its spots are, or do.
        move = viewer.picker.move_of((*picked, key))
        return at.spot.about or (tr("a place on the board") if move is None else preview(viewer, move))
    return ""


def press_key(viewer: Viewer, key: Key) -> None:
    """For a front end that reports keys: a spot of the boards, or a button of the prompt or the tools."""
    button = next((b for b in (*viewer.prompt().buttons, *viewer.tools()) if b.key == key), None)
    if button is not None:
        press(viewer, [Pressed(Spot(key, Box(0, 0, 0, 0), button.about, action=button.action, button=True), None)])
    elif at := SpotMap(viewer.panels()).get(key):
        press(viewer, [Pressed(at.spot, at.panel.name)])


def press(viewer: Viewer, pile: Sequence[Pressed], touch: bool = False) -> bool:
    """Tells whether it led on, to another pick or to a move."""
    viewer.offer()
    viewer.refresh()
    picker, keys = viewer.picker, _keys(pile)
    if pile and pile[0].spot.action:
        viewer.screen.sound("click")
        pile[0].spot.action()
    elif viewer.hurry():
        pass
    elif not pile:
        # A stray touch may be anybody's sleeve, and must not undo what the player on turn has picked.
        if not touch:
            viewer.cancel()
    elif (onward := picker.follow(picker.picked, keys)) is not None:
        return _go(viewer, onward)
    elif touch and not _may_change_pick(viewer, pile[0]):
        pass
    elif reason := picker.refusal(picker.picked, keys):
        viewer.refuse(reason)
    elif picker.picked and (other := picker.follow((), keys[:1]) if pile[0].spot.button else picker.restart(keys)):
        return _go(viewer, other)
    elif picker.picked and (reason := picker.refusal((), keys)):
        viewer.refuse(reason)
    elif about := pile[0].spot.about:
        viewer.remark(Remark(about, "icons/help"), viewer.view.desk_beside(pile[0].panel))
    elif (seat := viewer.view.seat_on_turn) is not None and viewer.actor() is None:
        viewer.refuse(tr("it is {name}'s turn", name=viewer.view.log.header.names[seat]))
    return False


def lift(viewer: Viewer, pile: Sequence[Pressed]) -> Path | None:
    """The path that a drag from here begins, if anything here can be dragged."""
    picker = viewer.picker
    if not pile or pile[0].spot.action:
        return None
    path = picker.follow(picker.picked, _keys(pile))
    if path is None:
        path = picker.restart(_keys(pile)) if _may_change_pick(viewer, pile[0]) else None
    elif len(path) < len(picker.picked):
        path = picker.picked
    return path if path and picker.move_of(path) is None else None


def drop(viewer: Viewer, path: Path, pile: Sequence[Pressed], lifted: Located | None, position: Point) -> bool:
    """Lets go of a drag. Tells whether it led on."""
    picker, view, seat = viewer.picker, viewer.view, viewer.actor()
    if (onward := picker.follow(path, _keys(pile))) is None:
        if reason := picker.refusal(path, _keys(pile)):
            viewer.refuse(reason)
        return False
    if picker.move_of(onward) is not None and lifted and lifted.spot.look and seat is not None:
        view.drop = Drop(view.playback.settled, lifted, position, seat, view.layout.frames[seat])
    # Put down where it was lifted, a piece stays picked, as after a click.
    return _go(viewer, max(onward, path, key=len))


def _go(viewer: Viewer, path: Path) -> bool:
    move = viewer.picker.move_of(path)
    viewer.picker.picked = path if move is None else ()
    if move is None:
        viewer.screen.sound("select")
    else:
        viewer.submit(move, path)
    return True


def _may_change_pick(viewer: Viewer, at: Pressed) -> bool:
    """At a tabletop, a finger in somebody else's zoo is most likely theirs."""
    elsewhere = isinstance(at.panel, int) and at.panel != viewer.actor()
    return not (viewer.view.layout.tabletop and elsewhere and viewer.picker.picked)


def _keys(pile: Sequence[Pressed]) -> list[Key]:
    return [at.spot.key for at in pile]
