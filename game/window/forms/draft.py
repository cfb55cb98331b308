"""A line of text while it is being edited."""

from contextlib import suppress

import pygame

from game.core.cleaning import boundaries, shortened, visible
from game.core.text import Text, tr
from game.window.input.composition import whole_composition
from game.window.render import fonts

TEXT_EVENTS = (pygame.TEXTINPUT, pygame.TEXTEDITING)
_LONGEST_COMPOSITION = 128
_LONGEST_PASTE = 2000
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Draft:
    """It starts all selected and not yet `entered`: until then, the arrow keys go on to other controls."""

    def __init__(self, text: str, limit: int) -> None:
        self.text = text
        self.limit = limit
        self.anchor = 0
        self.caret = len(text)
        self.composing = ""  # what an input method has not handed over yet
        self.entered = False
        self._refused = False
        self._shortcut_letter = ""  # X11 also types the letter of Ctrl+C and the like, unless it is a Latin one.

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def place(self, caret: int, extend: bool = False) -> None:
        self.entered = True
        self.caret = max(0, min(len(self.text), caret))
        if not extend:
            self.anchor = self.caret

    def insert(self, typed: str) -> None:
        """Replaces the selection, with as much as the limit allows."""
        start, end = self.selection
        before, after = self.text[:start], self.text[end:]
        wanted = visible(before + typed[:_LONGEST_PASTE])
        drawable = "".join(filter(fonts.can_draw, wanted))
        self._refused |= drawable != wanted
        head = shortened(visible(drawable).lstrip(), self.limit, after)
        if drawable.startswith(before) and len(head) < len(before.lstrip()):
            head = before  # A mark with no room must not take its letter with it.
        self.text, self.composing = visible(head + after), ""
        self.place(len(head))

    def complaint(self) -> Text | None:
        """Given once after characters were left out."""
        refused, self._refused = self._refused, False
        return tr("This computer has no font with that character, so it was left out.") if refused else None

    def take(self, event: pygame.Event) -> None:
        """One of TEXT_EVENTS."""
        if event.type == pygame.TEXTINPUT:
            if event.text != self._shortcut_letter:
                self.insert(event.text)
            self._shortcut_letter = ""
            return
        text = whole_composition(self.composing, event)
        if text:
            self.insert("")
        self.composing = visible(shortened(text, _LONGEST_COMPOSITION))

    def erase(self, step: int) -> None:
        if self.anchor == self.caret:
            self.place(self._beside_caret(step > 0), extend=True)
        self.insert("")

    def _beside_caret(self, forward: bool) -> int:
        """One whole character away."""
        stops = boundaries(self.text)
        if forward:
            return min((stop for stop in stops if stop > self.caret), default=self.caret)
        return max((stop for stop in stops if stop < self.caret), default=0)

    def press(self, event: pygame.Event) -> bool:
        """Tells whether the key was one for editing."""
        key, extend = event.key, bool(event.mod & pygame.KMOD_SHIFT)
        self._shortcut_letter = ""
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.erase(-1 if key == pygame.K_BACKSPACE else 1)
        elif key in (pygame.K_HOME, pygame.K_END):
            self.place(0 if key == pygame.K_HOME else len(self.text), extend)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT) and self.entered:
            forward = key == pygame.K_RIGHT
            collapses = self.anchor != self.caret and not extend
            self.place(self.selection[forward] if collapses else self._beside_caret(forward), extend)
        # Windows reports AltGr, which types letters, as Ctrl and Alt.
        elif event.mod & _SHORTCUT and not event.mod & pygame.KMOD_ALT:
            self._shortcut_letter = event.unicode
            with suppress(pygame.error, UnicodeError):  # There may be no clipboard.
                self._shortcut(key)
        else:
            return False
        return True

    def _shortcut(self, key: int) -> None:
        start, end = self.selection
        if key == pygame.K_a:
            self.place(0)
            self.place(len(self.text), extend=True)
        elif key == pygame.K_v and (pasted := pygame.scrap.get_text()):
            self.insert(pasted)
        elif key in (pygame.K_c, pygame.K_x) and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if key == pygame.K_x:
                self.insert("")
