"""What an input method is composing. One event of SDL's holds only 31 bytes of it, which is ten Chinese characters."""

import ctypes
import sys

import pygame

_GCS_COMPSTR = 8
_MOST = 256


def whole_composition(before: str, event: pygame.Event) -> str:
    """Given what it was before this TEXTEDITING event."""
    piece: str = event.text
    if sys.platform == "win32":
        # There SDL drops the rest, so Windows is asked for it.
        imm, buffer = ctypes.windll.imm32, ctypes.create_unicode_buffer(_MOST + 1)
        window = ctypes.c_void_p(ctypes.windll.user32.GetFocus())
        context = ctypes.c_void_p(imm.ImmGetContext(window))
        imm.ImmGetCompositionStringW(context, _GCS_COMPSTR, buffer, 2 * _MOST)
        imm.ImmReleaseContext(window, context)
        if piece and buffer.value.startswith(piece):
            return buffer.value
    # On Linux it comes in pieces, each with its own place and length.
    return before[: event.start] + piece if piece and event.length == len(piece) else piece
