"""The command that starts a project's tests, and how to start pytest as that command would."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from codecraft_reset import project_in

SETTINGS_HEADERS = {
    "pytest.ini": "",
    ".pytest.ini": "",
    "pytest.toml": "",
    ".pytest.toml": "",
    "pyproject.toml": "[tool.pytest",
    "tox.ini": "[pytest]",
    "setup.cfg": "[tool:pytest]",
}


class TestCommand(NamedTuple):
    root: Path
    #: `pytest`, `django` or `unittest`.
    runner: str
    folder: str
    #: What follows `python`: a script, or `-m` and a module.
    program: list[str]
    options: list[str]
    #: The paths or labels of the tests to run. With none, the runner chooses.
    targets: list[str]

    @classmethod
    def parse(cls, request: dict[str, Any]) -> TestCommand:
        return cls(Path(request["root"]), **request["command"])

    def enter_folder(self) -> Path:
        """Goes to the command's folder or, if the base lacks that, to the project's."""
        project = project_in(self.root)
        folder = self.root / self.folder
        folder = folder if folder.is_dir() else project
        os.chdir(folder)
        sys.path.insert(0, str(folder))
        # A project that is not installed is imported from where it lies.
        sys.path += [str(it) for it in (project, project / "src") if it != folder and it.is_dir()]
        return folder


def has_settings(folder: Path) -> bool:
    return any(
        (folder / name).is_file() and header in (folder / name).read_text("utf-8", "replace")
        for name, header in SETTINGS_HEADERS.items()
    )


def pytest_arguments(command: TestCommand, folder: Path) -> list[str]:
    """These ignore the selection, so a test has the same settings alone as in the suite."""
    # The base may lack a folder of tests, and pytest would then run nothing.
    targets = [it for it in command.targets if (folder / it.partition("::")[0]).exists()]
    arguments = [*command.options, *targets]
    if any(it.partition("=")[0] in ("-c", "--config-file", "--rootdir") for it in command.options):
        return arguments
    for each in (folder, project_in(command.root)):
        if has_settings(each):
            return [f"--rootdir={each}", *arguments]
    for name in ("tests", "test"):
        if has_settings(folder / name):
            return arguments if targets else [*arguments, name]
    # Settings from further up apply. Their `testpaths` do not, where pytest starts below its root.
    return [f"--rootdir={command.root}", *arguments]


def start_pytest(command: TestCommand, plugins: list[object], options: list[str]) -> None:
    import pytest

    # This file ends pytest's search for settings before it reaches folders outside the workspace.
    (command.root.parent / "pytest.ini").touch()
    program = Path(pytest.__file__).with_name("__main__.py")
    sys.argv = [str(program), *pytest_arguments(command, command.enter_folder())]
    pytest.main([*sys.argv[1:], *options], plugins=plugins)
