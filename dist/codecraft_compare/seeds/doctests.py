"""Makes seeds of the examples in docstrings and in the README, and checks what they promise."""

from __future__ import annotations

import ast
import builtins
import doctest
from contextlib import suppress
from pathlib import Path
from typing import Iterator

from codecraft_compare.change.functions import FUNCTIONS, Module
from codecraft_compare.core.program import parse
from codecraft_compare.core.records import PRINTED, Run, Seed
from codecraft_compare.seeds.slicing import Script

MOST_EXAMPLES = 40
LENIENT = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def docstring_seeds(module: Module, module_name: str) -> Iterator[Seed]:
    """Each example is preceded by imports of what it takes from its module's own names."""
    definitions = (*FUNCTIONS, ast.ClassDef)
    own = {*module.bindings, *(it.name for it in module.tree.body if isinstance(it, definitions))}
    package = module_name.partition(".")[0]

    for node in ast.walk(module.tree):
        if not isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Module)):
            continue
        examples = examples_in(ast.get_docstring(node) or "")
        reads = {name for text, _ in examples for name in parse(text).reads}
        binds = {name for text, _ in examples for name in parse(text).binds}
        imports = [
            f"import {name}"
            if name == package and name not in own
            else f"from {module_name} import {name}"
            for name in sorted(reads)
            if name in own or not (name in binds or hasattr(builtins, name))
        ]
        yield from seeds_of([*((text, "") for text in imports), *examples])


def readme_seeds(root: Path) -> Iterator[Seed]:
    for file in sorted(root.glob("README*")):
        with suppress(OSError):
            lines = file.read_text("utf-8", "replace").splitlines()
            prose = "\n".join("" if line.lstrip().startswith("```") else line for line in lines)
            # Nobody runs these, so what they show is no promise.
            yield from (Seed(seed.program) for seed in seeds_of(examples_in(prose)))


def examples_in(text: str) -> list[tuple[str, str]]:
    """Statements, each with the output that is shown for it."""
    examples: list[tuple[str, str]] = []
    with suppress(ValueError):
        for example in doctest.DocTestParser().get_examples(text) if ">>>" in text else []:
            with suppress(SyntaxError):
                statements = [ast.unparse(it).strip() for it in ast.parse(example.source).body]
                want = "" if example.options.get(doctest.SKIP) else example.want
                examples += [(it, want if it is statements[-1] else "") for it in statements]
    return examples


def seeds_of(examples: list[tuple[str, str]]) -> Iterator[Seed]:
    silent = {index for index, (_, want) in enumerate(examples) if not want}
    effects = {index for index in silent if not parse(examples[index][0]).binds}
    script = Script([text for text, _ in examples], effects)
    pivots = [index for index in range(len(examples)) if index in effects or index not in silent]
    for pivot in pivots[:MOST_EXAMPLES]:
        program, place = script.around(pivot, is_lean=False)
        want = examples[pivot][1]
        yield Seed(program, promise=(place, want) if want else None)


def keeps_promise(run: Run, promise: tuple[int, str]) -> bool:
    index, want = promise
    failure = run.failures.get(index)
    if want.startswith("Traceback"):
        return failure is not None and failure.name in want
    value = run.shown.get(index)
    if failure or value is None:
        return False
    printed = ast.literal_eval(run.seen.get((index, PRINTED), "''"))
    shown = printed + ("" if value == "None" else f"{value}\n")
    return doctest.OutputChecker().check_output(want, shown, LENIENT)
