"""Which of the program's languages the system is set to."""

import os
import re

import pygame

_TRADITIONAL = {"hant", "cht", "tw", "hk", "mo"}


def language_of(tags: list[str]) -> str:
    """The first that the program speaks, among tags such as zh_TW.UTF-8 or zh-Hans-HK; else English."""
    for tag in tags:
        language, *rest = re.split(r"[-_.@]", tag.lower())
        if language == "zh":
            return "zh-Hant" if "hans" not in rest and _TRADITIONAL.intersection(rest) else "zh-Hans"
        if language == "en":
            break
    return "en"


def system_language() -> str:
    # SDL asks Windows and macOS properly, but on Linux it overlooks LC_ALL and LC_MESSAGES.
    named = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES")]
    asked = [f"{entry['language']}_{entry['country'] or ''}" for entry in pygame.system.get_pref_locales()]
    return language_of([*":".join(named).split(":"), *asked])
