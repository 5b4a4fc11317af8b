"""Writes a test's steps out as statements, with the earlier steps and imports that they need."""

from __future__ import annotations

import builtins
import keyword
import re

from ..core.program import FIXTURES, normalize
from .object_origins import Step
from .slice_script import Script

PLACEHOLDER = re.compile(r"__step\d+__")
PLAIN_NAMES = {"list": "items", "tuple": "items", "dict": "mapping", "str": "text", "type": "kind"}


def write_script(own: list[Step]) -> tuple[Script, dict[Step, int]]:
    """Returns the script, and the index of each step in it."""
    steps = with_dependencies(own)
    imports = list(dict.fromkeys(text for step in steps for text in step.source.imports))
    names = name_results(steps, {text.split()[-1] for text in imports})
    script = Script(imports, set())
    places: dict[Step, int] = {}
    for step in steps:
        try:
            text = normalize(statement_for(step, names))
        except (SyntaxError, ValueError, KeyError, RecursionError):
            continue
        places[step] = len(script.statements)
        script.statements.append(text)
        if step.is_effect:
            script.effects.add(places[step])
        if step.probes:
            script.reaching.add(places[step])
    return script, places


def with_dependencies(own: list[Step]) -> list[Step]:
    found = set(own)
    waiting = list(own)
    while waiting:
        step = waiting.pop()
        new = [it for it in (*step.source.steps, *step.setup_steps) if it not in found]
        found.update(new)
        waiting += new
    return sorted(found, key=lambda step: step.number)


def name_results(steps: list[Step], imported: set[str]) -> dict[str, str]:
    """By placeholder, a name for each result that is used again."""
    used = {earlier for step in steps for earlier in step.source.steps}
    taken = {*imported, *FIXTURES, *(step.binds for step in steps)}
    names: dict[str, str] = {}
    for step in steps:
        if step in used and not step.binds:
            wanted = name = variable_for(step.hint)
            number = 1
            while name in taken:
                number += 1
                name = f"{wanted}_{number}"
            taken.add(name)
            names[step.placeholder] = name
    return names


def variable_for(class_name: str) -> str:
    name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", class_name)
    name = PLAIN_NAMES.get(class_name, name.strip("_").lower())
    if not name.isidentifier():
        return "value"
    return f"the_{name}" if keyword.iskeyword(name) or hasattr(builtins, name) else name


def statement_for(step: Step, names: dict[str, str]) -> str:
    text = PLACEHOLDER.sub(lambda match: names[match[0]], step.source.text)
    name = names.get(step.placeholder)
    if step.is_header:
        return f"with {text} as {name}:" if name else f"with {text}:"
    return f"{name} = {text}" if name else text
