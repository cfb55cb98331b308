"""Paints a viewer and passes it the input. Play, lessons and the review each add their own furniture."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any

import pygame

from game.bots.worker import Adviser
from game.core.catalogue import language, speaking
from game.ui.canvas.effects import Fly, Place
from game.ui.canvas.geometry import Frame
from game.ui.canvas.sketch import Key, Panel
from game.ui.canvas.spots import Located, SpotMap
from game.ui.life import faces
from game.ui.table.layout import FOR_PLAY, GAP, Layout, arrange_flat
from game.ui.table.picker import Aim
from game.ui.table.screen import Screen
from game.ui.table.viewer import Viewer
from game.window.input.focus import MOVES
from game.window.input.inputs import Command, Input, Pointer, Scroll
from game.window.render.animator import Animator, pose_of
from game.window.render.life import AWAKE_SECONDS, Life
from game.window.render.sprites import Sprites
from game.window.render.stage import Stage, merged
from game.window.shell import turning
from game.window.shell.scene import Scene
from game.window.shell.shell import Shell
from game.window.table.guidance import Guidance
from game.window.table.pointing import Pointing
from game.window.table.score_sheet import confetti

LEAST_TARGET = 44  # pixels at 1080p
_MOST_COMPOSING = 3  # frames, after which a picture that keeps changing is finished at once


def screen_of(shell: Shell, adviser: Adviser | None = None) -> Screen:
    return Screen(shell.size, language(), one_bar=True, sound=shell.sound.play, toasts=shell.toasts, adviser=adviser)


class BoardScene(Scene):
    """The screen is composed afresh whenever the viewer is stale."""

    stage: Stage
    life: Life
    furnishing = FOR_PLAY

    def __init__(self, shell: Shell, viewer: Viewer) -> None:
        super().__init__(shell.toasts)
        self.shell = shell
        self.viewer, self.view = viewer, viewer.view
        self.pointing = Pointing(viewer)
        self.facing = 0  # the turn towards whoever plays, or last played, at a tabletop
        self.aim = Aim()
        self._frames: dict[Key, Frame] = {}
        self._furniture: list[Panel] = []
        self._layout: Layout | None = None
        self._offered: Any = None
        self._shown: Any = None
        self.composing: Iterator[bool] | None = None  # what is left to do of a new picture
        self._composed_for = 0  # frames since the last whole picture
        self._moves = len(viewer.table.log.moves)
        self._unchanged = False  # This frame keeps the last one's picture.
        self._drawn_over: list[pygame.Rect] = []  # by effects, in the last frame
        self._movers_language = language()
        self._rehearsal: Iterator[None] = iter(())
        self._woken = shell.time  # by input, or by a person's move at any screen

    @abstractmethod
    def furniture(self) -> list[Panel]:
        """Consoles and the like, which lie beside the board."""

    @abstractmethod
    def overlays(self) -> list[Panel]:
        """Sheets that lie over everything."""

    @abstractmethod
    def command(self, name: str) -> None:
        """A key or button that is not about the focus."""

    def first_focus(self) -> Sequence[Key]:
        """Where the focus would rather start than on a sheet's first button."""
        return ()

    def scroll(self, amount: float) -> None:
        """The wheel, or a page key."""

    def for_desk(self, desk: int | None, draw: Callable[[], list[Panel]]) -> list[Panel]:
        """In the language and the print that the person there likes."""
        like = self.viewer.own(desk)
        with speaking(like.language):
            return [
                panel._replace(sketch=panel.sketch.lettered(like.text_scale / self.shell.text_scale))
                for panel in draw()
            ]

    def refresh(self) -> None:
        self.viewer.refresh()

    def build(self) -> None:
        shell, screen = self.shell, self.viewer.screen
        screen.size, screen.language, screen.text_scale = shell.size, language(), shell.text_scale
        screen.tabletop = shell.settings.tabletop and not self.one_sided
        margin = turning.DEPTH + 4 if shell.settings.tabletop else GAP
        screen.arrange = lambda board, size, text: arrange_flat(
            board, size, text, self.furnishing, margin, self.viewer.enlarged, self.viewer.compares
        )
        self.viewer.lay_out()
        self.pointing.least = LEAST_TARGET * min(shell.size) / 1080

    def close(self) -> None:
        # The scene's parts refer back to it, so its screen-sized pictures would stay until the next full collection.
        self.stage = Stage(pygame.Surface((0, 0)), Sprites())
        self.life = Life(self.stage, Sprites(), {})
        self._rehearsal, self.composing = iter(()), None
        self.viewer.close()

    def handle(self, event: Input) -> None:
        self._compose()
        if isinstance(event, Pointer | Scroll | Command):
            self._woken = self.shell.time
        match event:
            case Pointer():
                if event.phase == "down":
                    self.life.poke(event.position, self._frames, self.shell.sound.play)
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
        viewer, hint = self.viewer, self.viewer.hinting.hint
        self.dirty |= self.view.playback.moving
        self.pointing.hands.update(seconds)
        if viewer.update(seconds, self.shell.settings.animation_speed):
            self._rehearsal = self._rehearse()
            if self.view.mover is not None and not self.view.log.header.seats[self.view.mover].is_bot:
                self._woken = self.shell.time
        if viewer.hinting.hint and not hint:
            self.pointing.focus = None  # It settles on the hint's first step.
        if viewer.counting and self.shell.settings.reduced_motion:
            viewer.hurry()
        if viewer.results and viewer.results.done and not viewer.results.cheered:
            viewer.results.cheered = True
            for burst in confetti(viewer.results, self.view.layout):
                self.view.playback.celebrate(burst)
        if not self.composing and self.pointing.aim() != self.aim:
            self.refresh()
        if not self.shell.stack.shows(self):
            return
        # The frame that saves a move has done its share. Nothing has left its place yet, so the last picture will do.
        before, self._moves = self._moves, len(viewer.table.log.moves)
        self._unchanged = self._moves > before and self.view.playback.starting and not self._unchanged
        if self._unchanged:
            self.dirty = True
        elif viewer.stale or self.composing:
            self._composed_for = self._composed_for + 1 if self.composing else 0
            self._compose(all_at_once=viewer.stale and self._composed_for >= _MOST_COMPOSING)
        elif self.stage.waiting:
            self.stage.catch_up()
            self.dirty = True
        else:
            next(self._rehearsal, None)
            self._live(seconds)

    def _live(self, seconds: float) -> None:
        shell = self.shell
        rests = shell.settings.reduced_motion or shell.time - self._woken > AWAKE_SECONDS or shell.window.hidden
        self.stage.pose({}) if rests else self.life.update(seconds, self._frames, self.view.playback.moving)
        self.stirred = bool(self.stage.changed)

    def draw(self, screen: pygame.Surface) -> None:
        self._drawn_over, self._unchanged = [screen.get_rect()], False
        self.retouch(screen)

    def retouch(self, screen: pygame.Surface) -> list[pygame.Rect]:
        if self._unchanged:
            return []
        if self.viewer.stale:
            self._compose()
        areas, self.stage.changed = merged(self.stage.changed + self._drawn_over), []
        screen.blits([(self.stage.picture, area, area) for area in areas])
        animator = self._animator(screen, self._frames)
        with speaking(self._movers_language):
            for effect, age in self.view.playback.effects():
                if (effect.target if isinstance(effect, Fly) else effect.place).panel in self._frames:
                    animator.draw(effect, age)
        drag, carried = self.pointing.hands.drag, self._carried()
        if drag and carried and carried.spot.look:
            pose = pose_of(Place(None, carried.spot.box), carried.panel.frame, 0)
            animator.carry(carried.spot.look, pose._replace(centre=drag.position, turn=self.facing))
        self._drawn_over = merged(animator.drawn)
        return merged(areas + self._drawn_over)

    def targets(self) -> Mapping[Hashable, pygame.Rect]:
        self._compose()
        return {key: pygame.Rect(at.rect) for key, at in self.pointing.spots.items()}

    def focused(self) -> Hashable | None:
        self._compose()
        return self.pointing.focus if self.pointing.by_keys else None

    def music(self) -> str:
        view = self.view
        closing = not view.log.finished and view.board.last_round(self.viewer.table.log.state)
        return f"{view.log.header.game}-last-round" if closing else view.log.header.game

    def reader(self) -> int:
        return (self.turn + self.facing) % 4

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
        return Animator(screen, self.shell.sprites, frames, self.facing, self.shell.settings.reduced_motion)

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
        return self.pointing.spots.get(drag.path[-1]) if drag and drag.path else None

    def _compose(self, all_at_once: bool = True) -> None:
        if self.viewer.stale:
            self.viewer.stale, self.composing = False, self._parts_of_a_picture()
        if self.composing:
            self.dirty = True
            if not any(may_pause and not all_at_once for may_pause in self.composing):
                self.composing = None

    def _parts_of_a_picture(self) -> Iterator[bool]:
        """Pieces must keep step with their effects. When they have moved, the rest can follow over a few frames."""
        viewer, view, pointing, actor = self.viewer, self.view, self.pointing, self.viewer.actor()
        if new_stage := view.layout is not self._layout:
            self._layout, self._rehearsal = view.layout, iter(())
            self.stage = Stage(self.shell.backdrop(view.board.backdrop), self.shell.sprites)
            self.life = Life(self.stage, self.shell.sprites, {**faces.NATURES, **view.board.natures})
            pointing.hands.let_go()
        offered = None if actor is None else view.playback.settled
        if offered is not self._offered:
            self._offered, self._shown = offered, None
            pointing.hands.empty()
        viewer.offer()
        self._movers_language = viewer.own(None).language
        if not view.layout.tabletop or actor is not None:
            self.facing = view.layout.frames[actor or 0].turn

        overlays, carried = self.overlays(), self._carried()
        hidden = view.playback.hidden | ({carried.spot.key} if carried else set())
        shown = view.playback.state, pointing.picked
        moved = shown != self._shown and not (overlays or new_stage)
        if moved:
            self.stage.paint_only(view.boards(*shown), hidden, self.facing)
        yield moved

        solid = [panel.frame.rect for panel in overlays if panel.sketch.solid]
        modal = any(panel.sketch.modal for panel in overlays)
        frames = ((seat, view.layout.frames[seat]) for seat in range(view.board.players))
        view.covered = [seat for seat, at in frames if modal or any(rect.collidepoint(at.centre) for rect in solid)]
        board = viewer.panels(pointing.picked)
        yield moved

        # The console tells of what is aimed at, which is certain only once the console itself has its place.
        pointing.spots = SpotMap(board + self._furniture + overlays)
        self.aim = pointing.aim()
        furniture = self._furniture = self.furniture()
        pointing.spots = SpotMap(board + furniture + overlays)
        guided = viewer.guided_steps(pointing.picked)
        if pointing.by_keys:
            on_sheets = [key for panel in overlays for key, spot in panel.sketch.spots.items() if spot.action]
            pointing.settle_focus([*self.first_focus(), *on_sheets, *guided[:1]])
        if (aim := pointing.aim()) != self.aim:
            self.aim = aim
            furniture = self.furniture()
        yield moved

        guidance = Guidance(view, pointing.spots, self.aim, self.facing)
        marks = guidance.on_the_board(viewer.picker, viewer.pointed_out(), guided, viewer.rejected())
        on_top = guidance.over_everything(viewer.picker, pointing.by_keys, viewer.own, self.shell.text_scale)
        panels = [*board, *furniture, marks, *overlays, *on_top]
        first_live = max((depth for depth, panel in enumerate(panels) if panel.sketch.modal), default=0)
        self._frames = {panel.name: panel.frame for panel in panels[first_live:]}
        can_wait = {panel.name for panel in panels[view.board.players + 1 :]} if moved else ()
        self.stage.paint(panels, hidden, self.facing, can_wait)
        self._shown = shown
