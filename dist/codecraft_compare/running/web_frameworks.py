"""Sets Django up in a worker, and recognises the errors that come from a worker's lack of set-up.

A worker has no database, request or application context. A call that needs one of them says
nothing about the change, even if only one side needs it.
"""

from __future__ import annotations

import importlib
import os
import pickle
import re
import sys
from contextlib import suppress

from .side_effect_guard import ForbiddenEffect

#: The classes with which database drivers report that they have no server or no tables.
DATABASE_ERRORS = {
    "DatabaseRefused",
    "OperationalError",
    "InterfaceError",
    "UnboundExecutionError",
    "ServerSelectionTimeoutError",
    "UndefinedTable",
}
MISSING_SETUP = re.compile(
    r"settings are not configured|(Apps|Models) aren't loaded yet"
    r"|Working outside of (application|request) context"
    r"|You have not defined a default connection"
)
MAX_CAUSES = 10


class DatabaseRefused(ForbiddenEffect):
    """Unlike other forbidden effects, it spoils only the view that caused it."""


def read_django_settings() -> dict[str, bytes] | None:
    """None without Django. Settings that no module holds are pickled, each by itself."""
    settings = getattr(sys.modules.get("django.conf"), "settings", None)
    if settings is None or not settings.configured:
        return None
    values = {}
    for name, value in vars(settings._wrapped).items() if not settings.SETTINGS_MODULE else ():
        with suppress(Exception):
            values[name] = pickle.dumps(value)
    return {name: value for name, value in values.items() if name.isupper()}


def start_django(pickled_settings: dict[str, bytes]) -> None:
    if pickled_settings or "DJANGO_SETTINGS_MODULE" not in os.environ:
        values = {}
        for name, value in pickled_settings.items():
            with suppress(Exception):
                values[name] = pickle.loads(value)
        importlib.import_module("django.conf").settings.configure(**values)
    importlib.import_module("django").setup()
    # As in a test, mail stays in memory and `DEBUG` is off.
    importlib.import_module("django.test.utils").setup_test_environment(debug=False)


def refuse_django_databases() -> None:
    """The settings name the real database, and a driver in C is invisible to audit hooks."""

    def refuse(_connection: object) -> None:
        raise DatabaseRefused

    module = sys.modules.get("django.db.backends.base.base")
    if module:
        module.BaseDatabaseWrapper.ensure_connection = refuse


def lacks_setup(error: BaseException | None) -> bool:
    for _ in range(MAX_CAUSES):
        if error is None:
            break
        if not DATABASE_ERRORS.isdisjoint(kind.__name__ for kind in type(error).__mro__):
            return True
        if any(isinstance(it, str) and MISSING_SETUP.search(it) for it in error.args[:1]):
            return True
        error = error.__cause__ or error.__context__
    return False
