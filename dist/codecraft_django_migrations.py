"""Checks that a Django project's migrations have one head, match its models, and can be applied."""

from __future__ import annotations

import contextlib
import io
import os
import runpy
import sys
from importlib import import_module
from typing import Any

from codecraft_migration_check import DATABASE_NAME, MigrationCheck, NoDatabaseError

SERVER_KINDS = {"postgresql": "postgres", "mysql": "mysql"}
REMOVES_DATA = {"RemoveField", "DeleteModel"}
FIND_CHANGES = "makemigrations --check --dry-run --noinput"


def redirect_databases(check: MigrationCheck) -> None:
    """Points every alias at an empty database of ours, whatever the settings name."""
    connections = import_module("django.db").connections
    for number, alias in enumerate(connections):
        connection = connections[alias]
        connection.close()
        if connection.vendor == "sqlite":
            connection.settings_dict["NAME"] = check.database_file(str(number))
            continue
        name = f"{DATABASE_NAME}_{number}"
        server = check.server_for(SERVER_KINDS.get(connection.vendor, connection.vendor), name)
        connection.settings_dict.update(
            NAME=name, HOST="127.0.0.1", PORT=server.port, USER=server.user
        )
        connection.settings_dict["PASSWORD"] = server.password
        # These options would override the address.
        for option in ("service", "host", "hostaddr", "unix_socket", "read_default_file", "pool"):
            connection.settings_dict["OPTIONS"].pop(option, None)
        connection.settings_dict["OPTIONS"].pop("sslmode", None)


def output_of(command: str) -> str:
    """What a management command prints, with the error that ends it."""
    management = import_module("django.core.management")
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.suppress(SystemExit):
        try:
            management.call_command(*command.split(), skip_checks=True, no_color=True)
        except management.CommandError as error:
            print(f"CommandError: {error}")
    return output.getvalue().strip()


def file_of(value: object) -> str:
    return str(sys.modules[type(value).__module__].__file__)


def report_conflicts(check: MigrationCheck, loader: Any) -> bool:  # noqa: ANN401
    conflicts = loader.detect_conflicts()
    for app, names in conflicts.items():
        for name in sorted(names):
            check.add(
                file_of(loader.graph.nodes[app, name]),
                "dependencies",
                code="conflict",
                key=f"conflict {app}",
                title=f"The migrations of `{app}` have more than one head",
                message=f"Conflicting migrations: {', '.join(sorted(names))}",
                output=output_of(FIND_CHANGES),
            )
    return bool(conflicts)


def report_missing(check: MigrationCheck, loader: Any) -> None:  # noqa: ANN401
    apps = import_module("django.apps").apps
    modules = ("autodetector", "questioner", "state", "writer")
    detector, questioners, state, writers = (
        import_module(f"django.db.migrations.{name}") for name in modules
    )
    questions: list[str] = []
    questioner = questioners.MigrationQuestioner()
    for name in dir(questioner):
        if name.startswith("ask_") and name != "ask_initial":
            setattr(questioner, name, lambda *_, asked=name: questions.append(asked))
    changes = detector.MigrationAutodetector(
        loader.project_state(), state.ProjectState.from_apps(apps), questioner
    ).changes(graph=loader.graph)

    own = {app: it for app, it in changes.items() if check.path_of(apps.get_app_config(app).path)}
    if not own:
        return
    migrations = [migration for each in own.values() for migration in each]
    files = [writers.MigrationWriter(migration, include_header=False) for migration in migrations]
    kinds = {type(operation).__name__ for each in migrations for operation in each.operations}
    caution = (
        "It drops a column or a table, and with it the data." if kinds & REMOVES_DATA else None
    )
    fix = None
    # Only the author knows whether a field was renamed, or which value the existing rows get.
    if not questions and own == changes and all(check.path_of(file.path) for file in files):
        texts = [{"path": check.path_of(file.path), "text": file.as_string()} for file in files]
        fix = {"files": texts, "caution": caution}

    output = output_of(FIND_CHANGES)
    for migration in migrations:
        config = apps.get_app_config(migration.app_label)
        for operation in migration.operations:
            described = operation.describe()
            check.add(
                (config.models_module or config.module).__file__ or file_of(config),
                code="missing",
                key=f"missing {config.label} {described}",
                title=f"A model of `{config.label}` changes without a migration",
                message=described,
                output=output or described,
                fix=fix,
            )


def apply_migrations(check: MigrationCheck) -> None:
    executor = import_module("django.db.migrations.executor").MigrationExecutor
    apply_migration = executor.apply_migration
    started: list[object] = []

    def note_and_apply(self: object, state: object, migration: object, **options: object) -> object:
        started.append(migration)
        return apply_migration(self, state, migration, **options)

    executor.apply_migration = note_and_apply
    try:
        management = import_module("django.core.management")
        management.call_command("migrate", interactive=False, skip_checks=True, verbosity=0)
    except Exception as error:
        if check.is_preparing:
            raise
        own = [file for file in map(file_of, started) if check.path_of(file)]
        check.add_failure(error, own[-1] if own else sys.argv[0], "operations", "migrate")


def run(check: MigrationCheck) -> None:
    import_module("django").setup()
    loaders = import_module("django.db.migrations.loader")
    try:
        redirect_databases(check)
    except NoDatabaseError as error:
        check.note = str(error) if check.applies else None
        check.applies = False
    if not check.applies:
        # `makemigrations` would otherwise connect to the database that the settings name.
        loaders.MigrationLoader.check_consistent_history = lambda *_: None
    try:
        loader = loaders.MigrationLoader(None, ignore_no_migrations=True)
    except Exception as error:
        origin = getattr(error, "origin", None)
        file = file_of(origin) if hasattr(origin, "operations") else sys.argv[0]
        check.add_failure(error, file, "dependencies", "migrate")
        check.finish(is_stopped=True)
        return

    has_conflicts = report_conflicts(check, loader)
    if check.applies and not has_conflicts:
        apply_migrations(check)
    if not check.is_preparing and not has_conflicts:
        loaders.MigrationLoader.check_consistent_history = lambda *_: None
        report_missing(check, loader)
    check.finish(is_stopped=has_conflicts and check.is_preparing)


def main() -> None:
    check = MigrationCheck()
    script, settings = check.request["script"], check.request["settings"]
    if settings:
        os.environ["DJANGO_SETTINGS_MODULE"] = settings
    sys.argv = [script or str(check.request["marker"]), *FIND_CHANGES.split()]
    if not script:
        run(check)
        return
    # The project's script chooses the settings, and may load `.env` or extend the path.
    management: Any = import_module("django.core.management")
    management.execute_from_command_line = lambda *_, **__: run(check)
    sys.path[0] = os.path.dirname(os.path.abspath(script))
    runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    main()
