"""Readers for the values of flags. Each says what it wanted when it refuses."""

import os
import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import TypeVar

from game.core.cleaning import clean, folded, quoted
from game.storage.textfile import as_meant

T = TypeVar("T")

MOST_SECONDS = 3600
SIDES = range(320, 8193)


def one_of(choices: Iterable[str]) -> Callable[[str], str]:
    spellings = {choice.lower(): choice for choice in choices}

    def read(text: str) -> str:
        if choice := spellings.get(folded(text)):
            return choice
        raise ArgumentTypeError(f"{quoted(text)} is not one of {', '.join(spellings.values())}")

    return read


def list_of(read: Callable[[str], T]) -> Callable[[str], list[T]]:
    return lambda text: [read(word) for word in re.split("[,，]", text)]


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(text)) <= most:
                return number
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {most}")

    return read


def seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number") from None


def seconds(least: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        with suppress(ValueError):
            if least <= (number := float(text)) <= MOST_SECONDS:
                return number
        raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds from {least} to {MOST_SECONDS}")

    return read


def jobs(text: str) -> int:
    # Windows cannot wait for more than about 60 processes at once.
    return min(os.cpu_count() or 1, 60) if text == "all" else whole_number(1, 60)(text)


def size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if match and int(match[1]) in SIDES and int(match[2]) in SIDES:
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"{quoted(text)} is not a size like 1280x720, with sides from {SIDES[0]} to {SIDES[-1]}")


def path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the path is empty")
    try:
        os.fsencode(text)
    except UnicodeError:
        raise ArgumentTypeError(f"{quoted(text)} cannot be a file's name in this locale") from None
    with suppress(RuntimeError):
        return Path(text).expanduser()
    return Path(text)


def local_address(text: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if text == "localhost" else text.strip("[] ")))
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not an IPv4 or IPv6 address") from None


def typed(text: str) -> str:
    """With a mark in place of each byte that neither UTF-8 nor the locale can read."""
    return re.sub("[\ud800-\udfff]", "\ufffd", as_meant(text))


def name(text: str) -> str:
    if cleaned := clean(typed(text)):
        return cleaned
    raise ArgumentTypeError("the name has no visible character")
