"""Chooses the tests to take seeds from, by the lines that each ran in the suite."""

from __future__ import annotations

import posixpath
import re
from pathlib import Path
from typing import Dict, List

from ..change.changed_functions import Target
from ..core.sampling import interleave

#: By test, the lines of one file.
Coverage = Dict[str, List[int]]

TESTS_PER_FUNCTION = 80
MAX_TESTS = 500
MAX_NEAR_TESTS = 25
#: Loading a file costs as much as dozens of tests. Each function gets its best file regardless.
MAX_FILES = 6


def choose_tests(targets: list[Target], coverage: dict[str, Coverage]) -> list[str]:
    """Best first: each function's own tests in turn, then a few that run the code around it."""
    reaching = [reaching_tests(it, coverage.get(it.path, {})) for it in targets]
    near = [near_tests(it, coverage.get(it.path, {})) for it in targets]
    own = list(dict.fromkeys(interleave(reaching)))[:MAX_TESTS]
    others = [test for test in dict.fromkeys(interleave(near)) if test not in own]
    tests = [*own, *others[:MAX_NEAR_TESTS]]

    files = list(dict.fromkeys(map(file_of_test, tests)))[:MAX_FILES]
    files += [file_of_test(each[0]) for each in reaching if each]
    return [test for test in tests if file_of_test(test) in files]


def files_naming(targets: list[Target], root: Path, test_files: set[str]) -> list[str]:
    """For use without coverage: the test files that most often name a function or its module."""
    words = {word for it in targets for word in (*it.name.split("."), Path(it.path).stem)}
    counts = {}
    for path in sorted(test_files) if words else ():
        if posixpath.basename(path) != "conftest.py" and (root / path).is_file():
            text = (root / path).read_text("utf-8", "replace")
            counts[path] = sum(word in words for word in re.findall(r"\w+", text))
    return sorted(filter(counts.get, counts), key=lambda path: -counts[path])[:MAX_FILES]


def nearest_test_file(path: str, test_files: set[str]) -> list[str]:
    """Loading a test file shows how the project is imported, even if no test runs the change."""
    files = sorted(it for it in test_files if posixpath.basename(it).startswith("test"))
    return sorted(files, key=lambda it: -len(posixpath.commonpath((it, path))))[:1]


def split_in_two(tests: list[str]) -> tuple[list[str], list[str]]:
    """Splits by file, since loading one costs the most and a slow one then delays only its half."""
    odd = set(list(dict.fromkeys(map(file_of_test, tests)))[1::2])
    return (
        [test for test in tests if file_of_test(test) not in odd],
        [test for test in tests if file_of_test(test) in odd],
    )


def file_of_test(test: str) -> str:
    return test.partition("::")[0]


def body_lines(target: Target) -> set[int]:
    spans = (range(it.body[0].lineno, (it.end_lineno or 0) + 1) for it in target.head.nodes)
    return {line for span in spans for line in span}


def reaching_tests(target: Target, coverage: Coverage) -> list[str]:
    """Prefers tests that run its changed lines, by different paths, and are named for it."""
    body = body_lines(target)
    word = target.own_name.strip("_").lower()
    by_path: dict[frozenset[int], list[str]] = {}
    for test in sorted(coverage, key=lambda it: (word not in it.lower(), len(coverage[it]))):
        lines_run = frozenset(body.intersection(coverage[test]))
        if lines_run:
            by_path.setdefault(lines_run, []).append(test)
    changed = target.head.hunks.keys()
    paths = sorted(by_path, key=lambda lines_run: -len(lines_run & changed))
    closest = [by_path[lines_run] for lines_run in paths if lines_run & changed]
    best = interleave(closest)[: TESTS_PER_FUNCTION // 2]
    tests = [*best, *interleave(by_path[it] for it in paths)]
    return list(dict.fromkeys(tests))[:TESTS_PER_FUNCTION]


def near_tests(target: Target, coverage: Coverage) -> list[str]:
    body = body_lines(target)
    start = min(body)
    missing = [test for test, lines in coverage.items() if lines and body.isdisjoint(lines)]
    return sorted(missing, key=lambda test: min(abs(line - start) for line in coverage[test]))
