"""Works out a viewer's prompt, the line under it, and its buttons."""

from functools import partial
from typing import Any

from game.core.text import Text, clauses, tr
from game.ui import palette
from game.ui.table.onlooker import Onlooker
from game.ui.table.picker import Aim
from game.ui.table.prompts import Button, Prompt, Remark, desk_key, objection
from game.ui.teaching.line import show_me

_MOST_EFFECTS = 4
_FEW_BUTTONS = 2
_LAST_ROUND = Remark(tr("Last round!"), "zoo/end-flag", palette.RED)
_NOT_SAVED = objection(tr("Not saved!"))


def prompt_for(viewer: Onlooker, desk: int | None, aim: Aim) -> Prompt:
    """Chat and news never take the place of anything that is about the player's own move."""
    prompt = _about_the_game(viewer, desk, aim)
    if desk is None:
        free = prompt.remark is None
    else:
        free = not (viewer.news or viewer.remarks.at(desk) or prompt.buttons or (prompt.urgent and prompt.remark))
    return prompt._replace(remark=viewer.bulletin[0]) if viewer.bulletin and free else prompt


def _about_the_game(viewer: Onlooker, desk: int | None, aim: Aim) -> Prompt:
    view, seat, results = viewer.view, viewer.view.seat_on_turn, viewer.results
    if viewer.counting:
        skip = Button(desk_key("skip", desk), tr("Skip"), "icons/skip", partial(_skip, viewer))
        hero = viewer.counting.hero
        return Prompt(viewer.counting.text, None if hero is None else view.log.header.seats[hero].colour, None, [skip])
    if seat is None:
        return Prompt(tr("The game is over") if results is None or results.open else results.headline)
    if stop := viewer.interruption(desk):
        return stop
    player = view.log.header.seats[seat]
    runs_on = viewer.actor() is not None and not viewer.pause and viewer.forced()
    if viewer.actor() is None or desk not in (None, seat) or runs_on:
        remark = _onlookers_remark(viewer, desk)
        # The gaps between these moves are too short to read anything else in.
        if (view.playback.busy or runs_on or player.is_bot) and (deed := view.journal.last_deed):
            return Prompt(deed.text, deed.colour, remark)
        return Prompt(tr("It is {name}'s turn", name=player.name), player.colour, remark)
    state = view.playback.settled
    if viewer.forced():
        move = view.log.rules.describe(state, view.log.rules.legal(state)[0], view.log.header.names)
        task, buttons = tr("only one move is possible: {move}", move=move), []
    else:
        task, buttons = view.board.prompt(state, aim.picked), choice_buttons(viewer, aim)
        if viewer.hinting.hint and not aim.picked:
            buttons = _beside_a_hint(viewer, buttons, desk)
    title = task if desk is not None else tr("{name}: {task}", name=player.name, task=task)
    # A hint's words would only be in the way of somebody who has begun another move.
    strayed = aim.picked and not viewer.guided_steps(aim.picked)
    hint = None if strayed else viewer.hinting.remark()
    remark = answer(viewer, aim) or hint or (viewer.news and objection(viewer.news[0]))
    remark = remark or viewer.nudge()
    # Other screens have a place of their own for this.
    last = desk is not None and view.board.last_round(state)
    return Prompt(title, player.colour, remark or (_LAST_ROUND if last else None), buttons, urgent=True)


def _skip(viewer: Onlooker) -> None:
    viewer.hurry()


def preview(viewer: Onlooker, move: Any) -> Text:
    """A move, and what it would cause."""
    rules, state = viewer.view.log.rules, viewer.view.playback.settled
    text = rules.describe(state, move, viewer.view.log.header.names)
    effects = tuple(rules.consequences(state, move)[:_MOST_EFFECTS])
    return tr("{move}: {effects}", move=text, effects=clauses(effects)) if effects else text


def answer(viewer: Onlooker, aim: Aim) -> Remark | None:
    """What the move being aimed at would cause, or else the last thing remarked."""
    path = viewer.picker.follow(aim.picked, aim.keys)
    move = None if path is None else viewer.picker.move_of(path)
    return viewer.remarks.at(None) if move is None else Remark(preview(viewer, move), None, palette.DARK_GREEN)


def choice_buttons(viewer: Onlooker, aim: Aim) -> list[Button]:
    picker, picked, board, state = viewer.picker, aim.picked, viewer.view.board, viewer.view.playback.settled
    usable = {*picker.lit(picked), *picked, *picker.lit(())}
    buttons = []
    for key, label, icon, detail, about in board.choices(state, picked):
        why_not = None if key in usable else picker.refusal(picked, [key])
        move = picker.move_of((*picked, key))
        tags = () if move is None else tuple(tag for tag in board.tags(state, move) if tag.on_buttons)
        buttons.append(Button(key, label, icon, None, key in usable, why_not or about, detail, palette.GREEN, tags))
    if picker.picked:
        buttons.append(Button("cancel", "", "icons/close", viewer.cancel, about=tr("Cancel"), colour=palette.RED))
    return buttons


def _beside_a_hint(viewer: Onlooker, choices: list[Button], desk: int | None) -> list[Button]:
    """Where a hint's words need the room, the buttons of other moves give up theirs."""
    if viewer.screen.one_bar and len(choices) > _FEW_BUTTONS:
        advised = viewer.guided_steps(())
        choices = [button if button.key in advised or not button.icon else _wordless(button) for button in choices]
    return [*choices, show_me(viewer.show_hint, desk)] if viewer.hinting.hint and viewer.hinting.hint.lines else choices


def _wordless(button: Button) -> Button:
    about = button.about or (button.label if isinstance(button.label, Text) else None)
    return button._replace(label="", detail=None, tags=(), about=about)


def _onlookers_remark(viewer: Onlooker, desk: int | None) -> Remark | None:
    if desk is not None and (own := viewer.remarks.at(desk)):
        return own
    if viewer.news:
        return objection(viewer.news[0])
    remark = viewer.remarks.at(None) if viewer.actor() is None else None
    if remark or desk is None:
        return remark
    if viewer.table.failing_to_save:
        return _NOT_SAVED
    board, state = viewer.view.board, viewer.view.playback.settled
    return _LAST_ROUND if board.last_round(state) else Remark(board.status(state))
