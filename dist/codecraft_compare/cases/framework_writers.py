"""How a test is written for pytest, and for a project that runs its tests without it."""

from __future__ import annotations

import ast
import re
from textwrap import indent

from ..core.program import FIXTURES

INDENT = "    "
TOO_SLOW = '"Still running after 2 seconds."'


class PytestWriter:
    raises = "pytest.raises"
    caught_error = "caught.value"
    time_limit = (
        f"signal.signal(signal.SIGALRM, lambda *_: pytest.fail({TOO_SLOW}))",
        "request.addfinalizer(lambda: signal.alarm(0))",
        "signal.alarm(2)",
    )

    def check(self, actual: str, operator: str, expected: str) -> str:
        return ast.unparse(ast.parse(f"assert ({actual}) {operator} {expected}"))

    def check_printed(self, statement: str, expected: str, *, has_printed: bool) -> list[str]:
        check = f"assert capsys.readouterr().out == {expected}"
        return [*(["capsys.readouterr()"] if has_printed else []), statement, check]

    def define(self, name: str, body: str) -> tuple[list[str], str]:
        """The modules that the test needs to import, and its definition."""
        is_timed = self.time_limit[0] in body
        fixtures = [it for it in (*FIXTURES, "capsys") if re.search(rf"\b{it}\b", body)]
        fixtures += ["request"] if is_timed else []
        modules = [*(["pytest"] if "pytest." in body else []), *(["signal"] if is_timed else [])]
        return modules, f"def {name}({', '.join(fixtures)}):\n{indent(body, INDENT)}"


class UnittestWriter(PytestWriter):
    raises = "self.assertRaises"
    caught_error = "caught.exception"
    time_limit = (
        f"signal.signal(signal.SIGALRM, lambda *_: self.fail({TOO_SLOW}))",
        "self.addCleanup(signal.alarm, 0)",
        "signal.alarm(2)",
    )
    temporary_folder = (
        "tmp_path = pathlib.Path(tempfile.mkdtemp())",
        "self.addCleanup(shutil.rmtree, tmp_path)",
    )

    def check(self, actual: str, operator: str, expected: str) -> str:
        method = "assertIs" if operator == "is" else "assertEqual"
        return ast.unparse(ast.parse(f"self.{method}(({actual}), ({expected}))"))

    def check_printed(self, statement: str, expected: str, *, has_printed: bool) -> list[str]:
        return [
            "with contextlib.redirect_stdout(io.StringIO()) as printed:",
            indent(statement, INDENT),
            self.check("printed.getvalue()", "==", expected),
        ]

    def define(self, name: str, body: str) -> tuple[list[str], str]:
        modules = ["unittest"]
        modules += ["signal"] if self.time_limit[0] in body else []
        modules += ["contextlib", "io"] if "contextlib.redirect_stdout(io." in body else []
        if re.search(r"\btmp_path\b", body):
            modules += ["pathlib", "shutil", "tempfile"]
            body = "\n".join([*self.temporary_folder, body])
        method = f"def {name}(self):\n{indent(body, INDENT)}"
        return modules, f"class BehaviourTests(unittest.TestCase):\n{indent(method, INDENT)}"
