"""Makes one edit to the project in the current folder. Needs Python 3.9 or later."""

from __future__ import annotations

import sys
from pathlib import Path

from definitions import EditError, disguise_function, missing_names, reformat, replace_function
from pytest_settings import add_pytest_arguments
from revealing_tests import remove_tests


def edit(command: str, arguments: list[str]) -> None:
    if command == "remove-tests":
        remove_tests(Path(), arguments)
    elif command == "add-pytest-arguments":
        add_pytest_arguments(Path(), arguments)
    else:
        path = Path(arguments[0])
        path.write_bytes(rewrite(command, path.read_bytes().decode(), arguments[1:]).encode())


def rewrite(command: str, source: str, arguments: list[str]) -> str:
    if command == "replace-function":
        donor = sys.stdin.buffer.read().decode()
        edited = replace_function(source, donor, arguments[0])
        print(*missing_names(edited, donor, arguments[0]))
        return edited
    if command == "disguise-function":
        return disguise_function(source, arguments[0])
    if command == "reformat":
        return reformat(source)
    raise EditError(f"There is no edit called {command}.")


if __name__ == "__main__":
    try:
        edit(sys.argv[1], sys.argv[2:])
    except (EditError, OSError, SyntaxError) as error:
        sys.exit(str(error))
