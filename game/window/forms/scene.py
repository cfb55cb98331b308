"""A scene made of controls, which every device can work."""

from abc import abstractmethod
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import pygame

from game.core.cleaning import clean
from game.core.text import Text
from game.ui import palette
from game.ui.canvas.geometry import Point
from game.ui.canvas.looks import Glow
from game.window import sdl
from game.window.forms.draft import TEXT_EVENTS, Draft
from game.window.forms.field import Field
from game.window.forms.form import Form, frame_for
from game.window.forms.grounds import TITLE, snapshot, stretched
from game.window.forms.manager import NOWHERE, Manager
from game.window.forms.tips import Tip, draw_tip
from game.window.forms.widgets import RADIUS, Button, Site, Slider, Widget
from game.window.input.focus import MOVES, moved_focus
from game.window.input.inputs import Command, Input, Other, Pointer, Scroll
from game.window.render.sprites import Sprite
from game.window.shell.scene import Scene
from game.window.shell.shell import Shell

# A finger that stays longer than this was resting, not pressing.
_RESTING_SECONDS = 7
_RING = Glow(palette.SKY, RADIUS + 3, 6, 10)
_PAGE_TURNS = {"page-up": "previous", "page-down": "next", "first": "first", "last": "last"}


class _Press(NamedTuple):
    key: Hashable
    since: float
    inside: bool = True


class FormScene(Scene):
    """Keeps its state in its own attributes: `compose` runs afresh after every action, and after `refresh`."""

    overlay = False  # whether it lies over a dimmed picture of what was there, instead of the title scenery

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.toasts)
        self.shell, self.home = shell, shell.home
        self.manager = Manager()
        self.pages: dict[Hashable, int] = {}
        self.draft: Draft | None = None  # of the focused field
        self._snapshot = snapshot(shell) if self.overlay else None
        self._ground: pygame.Surface | None = None
        self._form: Form | None = None
        self._focus: Hashable | None = None
        self._focus_at: Point | None = None
        self._presses: dict[Hashable, _Press] = {}
        self._hovered: Hashable | None = None
        self._tip = Tip()
        self._notches = 0.0
        self._facts: object = None

    @abstractmethod
    def compose(self, form: Form) -> None: ...

    def facts(self) -> object:
        """What it shows that can change by itself. It is composed afresh whenever they do."""
        return None

    def back(self) -> None:
        """Esc, the gamepad's B, and a page's back button."""
        self.shell.stack.pop()

    def command(self, name: str) -> None:
        """A key, a button or a turn of the wheel that no control took."""

    def refresh(self) -> None:
        self._form, self.dirty = None, True

    @property
    def form(self) -> Form:
        if self._form is None:
            shell = self.shell
            self.manager.start_over(shell.size)
            site = Site(self.manager, frame_for(shell.size), shell.sprites, shell.text_scale)
            form = self._form = Form(site, self.pages, self.back)
            self._facts = self.facts()
            self.compose(form)
            self._settle_focus(form)
        return self._form

    def build(self) -> None:
        self._ground = self._snapshot and stretched(self._snapshot, self.shell.size, self.turn)
        self._presses.clear()
        self.manager.pointer, self._hovered = NOWHERE, None
        self._tip.aim(None)
        self.refresh()

    def targets(self) -> Mapping[Hashable, pygame.Rect]:
        return {key: widget.area for key, widget in self.form.widgets.items()}

    def control_at(self, position: Point) -> Hashable:
        return self._key_at(position)

    def focused(self) -> Hashable | None:
        return self._focus if self.form.widgets else None

    def focus_on(self, key: Hashable | None) -> None:
        if key != self._focus:
            self._focus, self.draft, self.dirty = key, None, True
            if self._form is not None and key in self._form.widgets:
                self._settle_focus(self._form)
            else:
                self.refresh()

    def tip(self) -> Text | None:
        """What the bubble says, if it shows."""
        widget = self.form.widgets.get(self._tip.key) if self._tip.due else None
        return (widget.why_not or widget.about) if widget else None

    def update(self, seconds: float) -> None:
        if self._facts != self.facts():
            self.refresh()
        if self.draft and (complaint := self.draft.complaint()):
            self.tell(complaint)
        if self._tip.update(seconds) and self.tip():
            self.dirty = True

    def draw_ground(self, screen: pygame.Surface) -> None:
        screen.blit(self._ground or self.shell.backdrop(TITLE))

    def draw(self, screen: pygame.Surface) -> None:
        form, frame, sprites = self.form, frame_for(self.shell.size), self.shell.sprites
        self.draw_ground(screen)
        for item in form.items:
            rect = frame.rect_of(item.box)
            screen.blit(sprites.get(Sprite(item.look, rect.size, frame.scale, 0, item.opacity)), rect)
        screen.blits(form.pictures)
        held = {press.key for press in self._presses.values() if press.inside}
        for key, widget in form.widgets.items():
            widget.held = key in held
        self.manager.update(0)
        self.manager.draw_ui(screen)
        if self.shell.device in ("keyboard", "gamepad") and self._focus in form.widgets:
            rect = frame.rect_of(form.widgets[self._focus].box.inset(-12))
            screen.blit(sprites.get(Sprite(_RING, rect.size, frame.scale)), rect)
        if text := self.tip():
            draw_tip(screen, form.widgets[self._tip.key], text)

    def close(self) -> None:
        # pygame_gui's elements refer to each other, and would keep their pictures until the next collection.
        self.manager.start_over((1, 1))
        self._form = self._ground = None
        self.shell.left_ground = self._snapshot

    def handle(self, event: Input) -> None:
        focused = self.form.widgets.get(self._focus)
        match event:
            case Pointer():
                self._point(event)
            case Scroll():
                self._notches += event.amount
                if abs(self._notches) >= 1:
                    self._turn_page("page-up" if self._notches > 0 else "page-down")
                    self._notches = 0
            case Command():
                self.dirty = True
                if not (isinstance(focused, Field) and self._edit_key(focused, event)):
                    self._command(event.name, focused)
            case Other(typed) if isinstance(focused, Field) and self.draft and typed.type in TEXT_EVENTS:
                self.draft.take(typed)
                self._edited(focused)

    def open_keyboard(self, field: Field) -> None:
        self.draft = None
        self.shell.go.keyboard(field.entry)

    def typing_field(self, form: Form) -> Field | None:
        """The field that shows a caret and takes typed text."""
        focused = form.widgets.get(self._focus)
        types = self.draft or self.shell.device in ("mouse", "keyboard")
        return focused if isinstance(focused, Field) and types else None

    def _settle_focus(self, form: Form) -> None:
        """A control that has gone hands the focus to the nearest one."""
        widgets, near = form.widgets, self._focus_at
        if self._focus not in widgets:
            self.draft = None
            if near is not None and widgets:
                self._focus = min(widgets, key=lambda key: pygame.Vector2(widgets[key].box.centre).distance_to(near))
            else:
                first = next((key for key in widgets if key != "back"), "back")
                self._focus = form.default if form.default in widgets else first
        focused = widgets.get(self._focus)
        self._focus_at = focused.box.centre if focused else None
        self.manager.set_focus_set(focused)
        for widget in widgets.values():
            if isinstance(widget, Field):
                widget.draft = None
        if field := self.typing_field(form):
            field.draft = self.draft = self.draft or Draft(field.entry.value, field.entry.limit)
            self._await_text(field.composition_rect())
        else:
            pygame.key.stop_text_input()

    def _await_text(self, rect: pygame.Rect) -> None:
        """The input method lists its candidates beside a rectangle in the window's points."""
        corners = [self.shell.to_window(corner) for corner in (rect.topleft, rect.bottomright)]
        (left, top), (right, bottom) = (pygame.Vector2(corner) / self.shell.window.density for corner in corners)
        beside = pygame.Rect(min(left, right), min(top, bottom), abs(right - left) + 1, abs(bottom - top) + 1)
        pygame.key.set_text_input_rect(beside)
        if not sdl.awaits_text():  # Starting again would forget a dead key.
            pygame.key.start_text_input()

    def _edit_key(self, field: Field, event: Command) -> bool:
        """Whether the field took the key."""
        if event.key is None:
            return False
        draft = self.draft = self.draft or Draft(field.entry.value, field.entry.limit)
        if draft.composing or draft.press(event.key):
            self._edited(field)
        elif event.name == "confirm" and event.key.key != pygame.K_SPACE:
            if field.entry.submit:
                self.draft = None
                field.entry.submit()
            elif draft.entered:
                self._command("next", field)
            draft.entered = True
            self.refresh()
        elif event.name == "back" and draft.entered and not self.overlay:
            self.draft = None
            self.refresh()
        elif event.name in (*MOVES, "back", "page-up", "page-down"):
            return False
        else:
            self.refresh()
        return True

    def _edited(self, field: Field) -> None:
        assert self.draft is not None
        if (text := clean(self.draft.text, field.entry.limit)) != field.entry.value:
            field.entry.change(text)
        self.refresh()

    def _command(self, name: str, focused: Widget | None) -> None:
        self._tip.aim(None)
        if isinstance(focused, Slider) and name in ("left", "right"):
            focused.nudge(1 if name == "right" else -1)
            self.refresh()
        elif name in MOVES:
            self.focus_on(moved_focus(self.targets(), self._focus, name))
            self._tip.aim(self._focus)
        elif name == "confirm" and focused:
            self._activate(focused)
        elif name == "back":
            self.shell.sound.play("click")
            self.back()
        elif name in _PAGE_TURNS:
            self._turn_page(name)
        elif name:
            self.command(name)

    def _turn_page(self, name: str) -> None:
        if self.form.pager is None:
            self.command(name)
        elif (button := self.form.widgets.get((self.form.pager, _PAGE_TURNS[name]))) and not button.why_not:
            self._activate(button)

    def _key_at(self, position: Point) -> Hashable | None:
        widgets = self.form.widgets
        return next((key for key in reversed(widgets) if widgets[key].hover_point(*position)), None)

    def _point(self, pointer: Pointer) -> None:
        widgets, under = self.form.widgets, self._key_at(pointer.position)
        self.manager.pointer = NOWHERE if pointer.touch else pointer.position
        if not pointer.touch and under != self._hovered:
            self._hovered, self.dirty = under, True
            self._tip.aim(under)
        if pointer.phase == "down":
            self.dirty = True
            self._tip.aim(under if pointer.touch else None)
            if under is not None:
                self._presses[pointer.id] = _Press(under, self.shell.time)
        press = self._presses.pop(pointer.id, None)
        if press is None or press.key not in widgets:
            return
        widget, inside, ended = widgets[press.key], under == press.key, pointer.phase in ("up", "lost")
        self.dirty |= ended or inside != press.inside
        if not ended:
            self._presses[pointer.id] = press._replace(inside=inside)
            self._drag(widget, pointer)
        elif pointer.phase == "up" and inside and not (pointer.touch and self._lingered(press)):
            self._presses = {finger: other for finger, other in self._presses.items() if other.key != press.key}
            self._tip.aim(None)
            self.focus_on(widget.key)
            if pointer.touch or not isinstance(widget, Field):
                self._activate(widget)

    def _lingered(self, press: _Press) -> bool:
        return self.shell.time - press.since > _RESTING_SECONDS

    def _drag(self, widget: Widget, pointer: Pointer) -> None:
        if isinstance(widget, Slider):
            widget.slide_to(pointer.position)
            self.refresh()
        elif isinstance(widget, Field) and not pointer.touch:
            if widget.draft and self.draft and self.draft.entered:
                self.draft.place(widget.index_at(pointer.position), extend=pointer.phase == "move")
            else:
                # The first click selects everything, since a name is more often replaced than mended.
                self.focus_on(widget.key)
                self.draft = Draft(widget.entry.value, widget.entry.limit)
                self.draft.entered = True
                del self._presses[pointer.id]
            self.refresh()

    def _activate(self, widget: Widget) -> None:
        self.refresh()
        if widget.why_not:
            self.shell.sound.play("refuse")
            self._tip.aim(widget.key, 0)
        elif isinstance(widget, Button):
            widget.action()
            self.shell.sound.play(widget.sound)
        elif isinstance(widget, Field):
            self.shell.sound.play("click")
            self.open_keyboard(widget)
