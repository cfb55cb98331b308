"""Brings the catalogues in assets/locale up to date with the source, and lists what is still untranslated."""

import argparse
import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from game.core.catalogue import LANGUAGES, catalogue_file  # noqa: E402
from game.core.goals import badges, journeys  # noqa: E402

TRANSLATED = [code for code in LANGUAGES if code != "en"]
# The literals that each function starts with.
_LITERALS = {"tr": ("template",), "trn": ("template", "plural"), "trc": ("context", "template")}


class SourceError(Exception):
    """A call that cannot be translated."""


class Message(NamedTuple):
    """One call in the source, or the words of a stage or a badge."""

    file: str
    line: int
    arguments: frozenset[str] | None  # None if they are passed with **
    template: str
    plural: str = ""
    context: str = ""


def source_files() -> list[Path]:
    return [ROOT / "main.py", *(path for folder in ("game", "net") for path in (ROOT / folder).rglob("*.py"))]


def called_name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def messages_in(source: str, file: str) -> Iterator[Message]:
    for call in ast.walk(ast.parse(source, file)):
        if not isinstance(call, ast.Call) or (name := called_name(call)) not in _LITERALS:
            continue
        literals = {
            field: node.value
            for field, node in zip(_LITERALS[name], call.args, strict=False)
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }
        if len(literals) < len(_LITERALS[name]):
            raise SourceError(f"{file}:{call.lineno}: {name}() needs its template as a plain string literal")
        given = [keyword.arg for keyword in call.keywords] + (["n"] if name == "trn" else [])
        yield Message(file, call.lineno, None if None in given else frozenset(map(str, given)), **literals)


def messages_in_data() -> Iterator[Message]:
    for file, keys in {badges.FILE: badges.WORDS, **dict.fromkeys(journeys.FOLDER.iterdir(), journeys.WORDS)}.items():
        for number, entry in enumerate(json.loads(file.read_bytes())):
            yield from (Message(file.relative_to(ROOT).as_posix(), number, frozenset(), entry[key]) for key in keys)


def extract() -> list[Message]:
    found = [
        message
        for path in source_files()
        for message in messages_in(path.read_text(encoding="utf-8"), path.relative_to(ROOT).as_posix())
    ]
    return sorted([*found, *messages_in_data()], key=lambda message: (message.file, message.line, message.template))


def read(code: str) -> polib.POFile:
    if catalogue_file(code).exists():
        return polib.pofile(str(catalogue_file(code)), encoding="utf-8")
    fresh = polib.POFile()
    fresh.metadata = {
        "Project-Id-Version": "Menagerie",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    return fresh


def plural_forms(catalogue: polib.POFile) -> int:
    return int(catalogue.metadata["Plural-Forms"].split(";")[0].removeprefix("nplurals="))


def merged(old: polib.POFile, messages: list[Message]) -> polib.POFile:
    """An entry for each message and no other, with the translation and the translator's comment that it had."""
    known = {(entry.msgctxt or "", entry.msgid): entry for entry in old}
    entries: dict[tuple[str, str], polib.POEntry] = {}
    for message in messages:
        key = message.context, message.template
        if key not in entries:
            entries[key] = _entry(message, known.get(key, polib.POEntry()), plural_forms(old))
        entry = entries[key]
        if entry.msgid_plural != message.plural:
            raise SourceError(f"{message.file}:{message.line}: {message.template!r} has another plural elsewhere")
        if (message.file, "") not in entry.occurrences:
            entry.occurrences.append((message.file, ""))
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    new.extend(entries.values())
    return new


def _entry(message: Message, old: polib.POEntry, forms: int) -> polib.POEntry:
    entry = polib.POEntry(msgid=message.template, msgctxt=message.context or None, tcomment=old.tcomment)
    entry.flags = old.flags
    if message.plural:
        entry.msgid_plural = message.plural
        entry.msgstr_plural = {form: old.msgstr_plural.get(form, "") for form in range(forms)}
    else:
        entry.msgstr = old.msgstr
    return entry


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        messages = extract()
        catalogues = {code: merged(read(code), messages) for code in TRANSLATED}
    except SourceError as error:
        print(error, file=sys.stderr)
        return 2
    missing = 0
    for code, catalogue in catalogues.items():
        catalogue_file(code).write_text(str(catalogue), encoding="utf-8", newline="\n")
        untranslated = [entry for entry in catalogue if not entry.translated()]
        print(f"{code}: {len(catalogue) - len(untranslated)} of {len(catalogue)} translated")
        for entry in untranslated:
            print(f"  {entry.occurrences[0][0]}: {entry.msgid!r}")
        missing += len(untranslated)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
