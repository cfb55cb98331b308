"""Prints, as JSON, what the named modules of the checkout in which it is run define in public."""

import inspect
import json
import re
import sys
from importlib import import_module


def signature(function):
    """Each parameter's name, kind and default. A default that is no plain value counts only as being there."""
    parameters = inspect.signature(function).parameters.values()
    plain = (str, int, float, tuple, type(None))
    return [
        [
            each.name,
            each.kind.name,
            None if each.default is each.empty else repr(each.default if isinstance(each.default, plain) else ...),
        ]
        for each in parameters
    ]


def describe(name, thing, into):
    into[name] = {}
    if inspect.isclass(thing) and thing.__module__.startswith("game."):
        own = [each for each in thing.__mro__ if each.__module__.startswith("game.")]
        into[name] = {
            "bases": [each.__name__ for each in thing.__mro__],
            "abstract": sorted(getattr(thing, "__abstractmethods__", ())),
            "fields": getattr(thing, "_fields", ()),
        }
        if not issubclass(thing, Exception):
            into[name]["signature"] = signature(thing)
        for each in own:
            attributes = re.findall(r"self\.([a-z]\w*)(?=[\w., ]*(?::.*)? = )", inspect.getsource(each))
            for member in {*vars(each), *vars(each).get("__annotations__", ()), *attributes}:
                if not member.startswith("_"):
                    describe(f"{name}.{member}", getattr(thing, member, None), into)
    elif callable(thing) and str(getattr(thing, "__module__", "")).startswith("game."):
        into[name] = {"signature": signature(thing)}


found = {}
for module in map(import_module, sys.argv[2:]):
    defined = re.findall(r"^(?:def |class )?([A-Za-z]\w*)(?:\(|:| =)", inspect.getsource(module), re.MULTILINE)
    for name in vars(module):
        if name in defined or (sys.argv[1] == "with-imports" and not name.startswith("_")):
            describe(f"{module.__name__}.{name}", getattr(module, name), found)
print(json.dumps(found))
