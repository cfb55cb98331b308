"""A scene with a board on it. Play, lessons and the review each add their own furniture and meaning."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pygame

from game.core.log import Log
from game.core.text import Text, clauses, tr
from game.ui import palette
from game.ui.canvas.effects import Fly, Place
from game.ui.canvas.geometry import Frame, Point
from game.ui.canvas.sketch import Key, Panel
from game.ui.canvas.spots import Located
from game.ui.table.board import Path
from game.ui.table.console import Remark, objection
from game.ui.table.dropping import Drop
from game.ui.table.guidance import Guidance
from game.ui.table.layout import FOR_PLAY
from game.ui.table.picker import Picker
from game.ui.table.pointing import Aim, Pointing
from game.ui.table.remarks import Remarks
from game.ui.table.seating import Seating
from game.ui.table.view import GameView
from game.ui.table.widgets import Button
from game.window.input.focus import MOVES
from game.window.input.inputs import Command, Input, Pointer, Scroll
from game.window.render.animator import Animator, pose_of
from game.window.render.sprites import Sprites
from game.window.render.stage import Stage
from game.window.shell.scene import Scene

if TYPE_CHECKING:
    from game.window.shell.app import App

LEAST_TARGET = 44  # pixels at 1080p
_MOST_EFFECTS = 4


class BoardScene(Scene):
    """The screen is composed afresh, from the methods under "What a subclass decides", after each `refresh`."""

    stage: Stage
    picker: Picker
    furnishing = FOR_PLAY

    def __init__(self, app: "App", log: Log) -> None:
        super().__init__(app)
        self.view = GameView(app, log)
        self.pointing = Pointing(self, app.sound.play)
        self.facing = 0  # the turn towards whoever plays, or last played, at a tabletop
        self.remarks = Remarks()
        self._picked: Path = ()
        self._stale = True
        self._aim = Aim()
        self._frames: dict[Key, Frame] = {}
        self._furniture: list[Panel] = []
        self._offered: Any = None
        self._shown: Any = None
        self._rehearsal: Iterator[None] = iter(())

    # What a subclass decides

    @abstractmethod
    def furniture(self) -> list[Panel]:
        """Consoles and the like, which lie beside the board."""

    def overlays(self) -> list[Panel]:
        """Sheets that lie over everything."""
        return []

    def actor(self) -> int | None:
        """The seat for which a move can be pointed out just now."""
        return None

    def submit(self, move: Any) -> None:
        """A legal move has been pointed out."""

    def guide(self) -> Sequence[Path]:
        """Paths to show on the board. The hand points at the next step of the first that fits what is picked."""
        return ()

    def pointed_out(self) -> Sequence[Key]:
        """Spots to draw the eye to, which need not be pressed."""
        return ()

    def rejected(self) -> Sequence[Key]:
        """Spots to cross out."""
        return ()

    def seating(self) -> Seating | None:
        """None for a flat screen."""
        return None

    def first_focus(self) -> Sequence[Key]:
        """Where the focus would rather start than on a sheet's first button."""
        return ()

    def shows_scores(self) -> bool:
        return True

    def badge(self, seat: int) -> str | None:
        """A small picture for a player's nameplate."""
        return "icons/bot" if self.view.log.header.seats[seat].is_bot else None

    def command(self, name: str) -> None:
        """A key or button that is not about the focus."""

    def scroll(self, amount: float) -> None:
        """The wheel, or a page key."""

    def advance(self, seconds: float) -> None:
        """Time passes, at the player's animation speed."""

    def pointed_in_vain(self, at: Located) -> None:
        """A tap on something that does nothing explains it."""
        if at.spot.about:
            self.remark(Remark(at.spot.about, "icons/help"), self.view.desk_beside(at.panel.name))

    # What a subclass can use

    def refresh(self) -> None:
        self._stale = True

    def remark(self, remark: Remark | None, desk: int | None = None) -> None:
        """Shows under the prompt of that desk, or else of the player on turn."""
        self.remarks.say(remark, self.app.time, None if desk == self.actor() else desk)
        self.refresh()

    def refuse(self, reason: Text, desk: int | None = None) -> None:
        self.app.sound.play("refuse")
        self.remark(objection(reason), desk)

    def dropped(self, key: Key, position: Point) -> None:
        lifted, seat = self.stage.spots.get(key), self.actor()
        if lifted and lifted.spot.look and seat is not None:
            self.view.drop = Drop(self.view.playback.settled, lifted, position, seat, self.view.layout.frames[seat])

    def hurry(self) -> bool:
        busy = self.view.playback.busy
        if busy:
            self.view.playback.skip()
            self.refresh()
        return busy

    def may_change_pick(self, at: Located) -> bool:
        """At a tabletop, a finger in somebody else's zoo is most likely theirs."""
        elsewhere = isinstance(at.panel.name, int) and at.panel.name != self.actor()
        return not (self.view.layout.tabletop and elsewhere and self.picker.picked)

    def current_remark(self) -> Remark | None:
        """What the move being aimed at would cause, or else the last thing remarked."""
        path = self.picker.follow(self.pointing.picked, self._aim.keys)
        move = None if path is None else self.picker.move_of(path)
        if move is None:
            return self.remarks.at(None)
        rules, state = self.view.log.rules, self.view.playback.settled
        text = rules.describe(state, move, self.view.log.header.names)
        if effects := tuple(rules.consequences(state, move)[:_MOST_EFFECTS]):
            text = tr("{move}: {effects}", move=text, effects=clauses(effects))
        return Remark(text, None, palette.DARK_GREEN)

    def choice_buttons(self) -> list[Button]:
        picked = self.pointing.picked
        lit, state = self.picker.lit(picked), self.view.playback.settled
        buttons = []
        for key, label, icon, detail, about in self.view.board.choices(state, picked):
            enabled = key in lit or key in picked or key in self.picker.lit(())
            why_not = None if enabled else self.picker.refusal(picked, [key])
            move = self.picker.move_of((*picked, key))
            tags = () if move is None else tuple(tag for tag in self.view.board.tags(state, move) if tag.on_buttons)
            buttons.append(Button(key, label, icon, None, enabled, why_not or about, detail, palette.GREEN, tags))
        if self.picker.picked:
            buttons.append(Button("cancel", "", "icons/close", self._cancel, about=tr("Cancel"), colour=palette.RED))
        return buttons

    # Scene

    def build(self) -> None:
        self.view.arrange(self.seating(), self.furnishing)
        self.picker = Picker(self.view.board)
        self.stage = Stage(self.app.backdrop(self.view.board.backdrop), self.app.sprites)
        self.pointing.least = LEAST_TARGET * min(self.app.size) / 1080
        self.pointing.hands.let_go()
        self._rehearsal = iter(())
        self.refresh()

    def close(self) -> None:
        # The scene's parts refer back to it, so its screen-sized pictures would stay until the next full collection.
        self.stage = Stage(pygame.Surface((0, 0)), Sprites())
        self._rehearsal = iter(())

    def handle(self, event: Input) -> None:
        self._compose()
        match event:
            case Pointer():
                if self.pointing.by_keys:
                    self.pointing.by_keys = self.pointing.inspecting = False
                    self.refresh()
                self.pointing.hands.handle(event, self.view.layout.screen.scale)
                self.dirty |= self.pointing.hands.drag is not None
                if event.phase == "move":
                    return
            case Scroll(amount):
                self.scroll(amount)
            case Command(name) if name:
                self._command(name)
            case _:
                return
        self.refresh()

    def update(self, seconds: float) -> None:
        playback, paced = self.view.playback, seconds * self.app.settings.animation_speed
        self.dirty |= playback.moving
        self.pointing.hands.update(seconds)
        self.advance(paced)
        if playback.update(paced):
            self._rehearsal = self._rehearse()
            self.refresh()
        if self.remarks.expire(self.app.time) or self.pointing.aim() != self._aim:
            self.refresh()
        if not self.app.scenes or self.app.scene is not self:
            return
        if self._stale:
            self._compose()
        elif self.stage.waiting:
            self.stage.catch_up()
            self.dirty = True
        else:
            next(self._rehearsal, None)

    def draw(self, screen: pygame.Surface) -> None:
        self._compose()
        screen.blit(self.stage.picture)
        animator = self._animator(screen, self._frames)
        for effect, age in self.view.playback.effects():
            if (effect.target if isinstance(effect, Fly) else effect.place).panel in self._frames:
                animator.draw(effect, age)
        drag, carried = self.pointing.hands.drag, self._carried()
        if drag and carried and carried.spot.look:
            pose = pose_of(Place(None, carried.spot.box), carried.panel.frame, 0)
            animator.carry(carried.spot.look, pose._replace(centre=drag.position, turn=self.facing))

    def targets(self) -> Mapping[Hashable, pygame.Rect]:
        self._compose()
        return {key: at.rect for key, at in self.stage.spots.items()}

    def focused(self) -> Hashable | None:
        self._compose()
        return self.pointing.focus if self.pointing.by_keys else None

    def reader(self) -> int:
        return (self.turn + self.facing) % 4

    def _cancel(self) -> None:
        self.pointing.cancel()

    def _command(self, name: str) -> None:
        if name in MOVES:
            self.pointing.move_focus(name)
        elif name == "confirm":
            self.pointing.confirm()
        elif name == "inspect":
            self.pointing.inspect()
        elif not (name in ("back", "cancel") and self.pointing.cancel()):
            self.command(name)

    def _animator(self, screen: pygame.Surface, frames: Mapping[Key, Frame]) -> Animator:
        return Animator(screen, self.app.sprites, frames, self.facing, self.app.settings.reduced_motion)

    def _rehearse(self) -> Iterator[None]:
        """Prepares the next beat a little in each frame of this one, so that no frame has it all to do."""
        if (beat := self.view.playback.upcoming()) is None:
            return
        for panel in self.view.boards(beat.state):
            yield
            yield from self.stage.rehearse(panel, self.facing)
        for effect in beat.effects:
            self._animator(self.stage.picture, self.view.layout.frames).rehearse(effect)
            yield

    def _carried(self) -> Located | None:
        drag = self.pointing.hands.drag
        return self.stage.spots.get(drag.path[-1]) if drag and drag.path else None

    def _compose(self) -> None:
        if not self._stale:
            return
        self._stale = False
        view, pointing, actor = self.view, self.pointing, self.actor()
        offered = None if actor is None else view.playback.settled
        if new_task := offered is not self._offered:
            self._offered = offered
            pointing.hands.empty()
        self.picker.offer(offered)
        if new_task or self.picker.picked != self._picked:
            self._picked = self.picker.picked
            self.remarks.say(None, self.app.time)
        if not view.layout.tabletop or actor is not None:
            self.facing = view.layout.frames[actor or 0].turn

        board, overlays = view.panels(pointing.picked, self.shows_scores(), self.badge), self.overlays()
        # The console tells of what is aimed at, which is certain only once the console itself has its place.
        self.stage.locate(board + self._furniture + overlays)
        self._aim = pointing.aim()
        furniture = self._furniture = self.furniture()
        self.stage.locate(board + furniture + overlays)
        if pointing.by_keys:
            on_sheets = [key for panel in overlays for key, spot in panel.sketch.spots.items() if spot.action]
            pointing.settle_focus([*self.first_focus(), *on_sheets, *self._guided_steps()[:1]])
        if (aim := pointing.aim()) != self._aim:
            self._aim = aim
            furniture = self.furniture()

        guidance = Guidance(view, self.stage.spots, self._aim, self.facing)
        marks = guidance.on_the_board(self.picker, self.pointed_out(), self._guided_steps(), self.rejected())
        panels = [
            *board,
            *furniture,
            marks,
            *overlays,
            *guidance.over_everything(self.picker, pointing.by_keys, self.app.text_scale),
        ]
        first_live = max((depth for depth, panel in enumerate(panels) if panel.sketch.modal), default=0)
        self._frames = {panel.name: panel.frame for panel in panels[first_live:]}
        carried = self._carried()
        hidden = view.playback.hidden | ({carried.spot.key} if carried else set())
        # Pieces must keep step with their effects. The words around them can follow over the next few frames.
        shown = view.playback.state, pointing.picked
        moved = (new_task or shown != self._shown) and not overlays
        self._shown = shown
        can_wait = {panel.name for panel in panels[view.board.players + 1 :]} if moved else ()
        self.stage.paint(panels, hidden, self.facing, can_wait)
        self.dirty = True

    def _guided_steps(self) -> Path:
        picked = self.pointing.picked
        return next((path[len(picked) :] for path in self.guide() if path[: len(picked)] == picked), ())
