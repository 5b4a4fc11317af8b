"""Makes seeds of the examples in docstrings and in the README, and checks their output."""

from __future__ import annotations

import ast
import builtins
import doctest
from contextlib import suppress
from pathlib import Path
from typing import Iterator

from ..change.definitions import Module
from ..core.program import DEFINITIONS, parse
from ..core.records import PRINTED, Run, Seed
from .slice_script import Script

MAX_EXAMPLES = 40
DOCTEST_FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def docstring_seeds(module: Module, module_name: str) -> Iterator[Seed]:
    """Each example is preceded by imports of the names that it uses from its module."""
    own = {*module.bindings, *(it.name for it in module.tree.body if isinstance(it, DEFINITIONS))}
    package = module_name.partition(".")[0]

    for node in ast.walk(module.tree):
        if not isinstance(node, (*DEFINITIONS, ast.Module)):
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
            # Nobody runs a README's examples, so their output is not checked.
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
    for pivot in pivots[:MAX_EXAMPLES]:
        program, place = script.slice_around(pivot, is_lean=False)
        want = examples[pivot][1]
        yield Seed(program, doctest_output=(place, want) if want else None)


def passes_doctest(run: Run, doctest_output: tuple[int, str]) -> bool:
    index, want = doctest_output
    failure = run.failures.get(index)
    if want.startswith("Traceback"):
        return failure is not None and failure.name in want
    value = run.reprs.get(index)
    if failure or value is None:
        return False
    printed = ast.literal_eval(run.observed.get((index, PRINTED), "''"))
    output = printed + ("" if value == "None" else f"{value}\n")
    return doctest.OutputChecker().check_output(want, output, DOCTEST_FLAGS)
