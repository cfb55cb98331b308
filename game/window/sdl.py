"""What SDL knows and pygame does not pass on."""

import ctypes
import sys

import pygame

FULLSCREEN, HIDDEN, MINIMISED, MAXIMISED = 0x1, 0x8, 0x40, 0x80
# It must be the very copy that pygame has loaded, and a standalone build holds two.
if sys.platform == "win32":
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.GetModuleHandleW.restype = ctypes.c_void_p
    _sdl = ctypes.CDLL("SDL", handle=_kernel.GetModuleHandleW("SDL2.dll"))
else:
    _sdl = ctypes.CDLL(pygame.base.__file__)  # A library also gives the names of those that it needs.
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p


def displays() -> list[pygame.Rect]:
    """Where each lies on the desktop, the main one first."""
    found = []
    for index in range(pygame.display.get_num_displays()):
        bounds = (ctypes.c_int * 4)()
        _sdl.SDL_GetDisplayBounds(index, bounds)
        found.append(pygame.Rect(*bounds))
    return found


def flags_of(window: pygame.Window) -> int:
    return int(_sdl.SDL_GetWindowFlags(ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))))


def show_areas(window: pygame.Window, areas: list[pygame.Rect]) -> None:
    """As `flip` does, but only those parts of the window."""
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    _sdl.SDL_UpdateWindowSurfaceRects(ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id)), numbers, len(areas))


def awaits_text() -> bool:
    return bool(_sdl.SDL_IsTextInputActive())
