"""Checks that Alembic's revisions have one head, can be applied, and match the models."""

from __future__ import annotations

import os
import traceback
from importlib import import_module
from typing import Any

from codecraft_migration_check import DATABASE_NAME, MigrationCheck, NoDatabaseError

SERVER_KINDS = {"postgresql": "postgres", "mysql": "mysql", "mariadb": "mysql"}


class DifferencesFound(Exception):
    """Ends `revision` before it writes a file."""


def redirect_connections(check: MigrationCheck) -> None:
    """Sends every connection to an empty database of ours, whichever address `env.py` uses."""
    engines = import_module("sqlalchemy.engine")

    def redirect(dialect: Any, _: object, args: list[Any], options: dict[str, Any]) -> None:  # noqa: ANN401
        if dialect.name == "sqlite":
            args[:1] = [check.database_file()]
            return
        server = check.server_for(SERVER_KINDS.get(dialect.name, dialect.name))
        url = engines.url.make_url(f"{dialect.name}://127.0.0.1:{server.port}/{DATABASE_NAME}")
        url = url.set(username=server.user, password=server.password or None)
        options.clear()
        args[:], own_options = dialect.create_connect_args(url)
        options.update(own_options)

    import_module("sqlalchemy.event").listen(engines.Engine, "do_connect", redirect)


def load_config(check: MigrationCheck) -> Any:  # noqa: ANN401
    path = check.request["marker"]
    if not check.request["isFlask"]:
        config_class = import_module("alembic.config").Config
        if path.endswith(".toml"):
            return config_class(toml_file=path)
        # Newer versions read both files.
        takes_toml = hasattr(config_class, "toml_file_name") and os.path.exists("pyproject.toml")
        return config_class(path, **({"toml_file": "pyproject.toml"} if takes_toml else {}))
    cli = import_module("flask.cli")
    cli.load_dotenv()
    name = check.request["app"] or os.environ.get("FLASK_APP")
    app = cli.ScriptInfo(app_import_path=name).load_app()
    app.app_context().push()
    return app.extensions["migrate"].migrate.get_config(os.path.dirname(path))


def report_heads(check: MigrationCheck, scripts: Any) -> bool:  # noqa: ANN401
    heads = [scripts.get_revision(name) for name in sorted(scripts.get_heads())]
    # A project may keep several branches on purpose, and then labels them.
    rivals = [
        head for head in heads if sum(it.branch_labels == head.branch_labels for it in heads) > 1
    ]
    for head in rivals:
        check.add(
            head.path,
            "down_revision",
            code="conflict",
            key="conflict",
            title="The migrations have more than one head",
            message=f"Multiple heads: {', '.join(it.revision for it in rivals)}",
            output="\n".join(it.cmd_format(False, tree_indicators=False) for it in heads),
            command="heads",
        )
    return bool(rivals)


def describe(difference: Any) -> str:  # noqa: ANN401
    """Such as `add_column orders note`. The objects' own text holds addresses, which vary."""
    parts = [it if isinstance(it, str) else getattr(it, "name", None) for it in difference]
    return " ".join(str(part) for part in parts if part)


def report_missing(check: MigrationCheck, config: object, file: str) -> None:
    commands = import_module("alembic.command")

    def stop(_context: object, _revision: object, directives: list[Any]) -> None:
        raise DifferencesFound(
            *(it for ops in directives[0].upgrade_ops_list for it in ops.as_diffs())
        )

    try:
        commands.revision(config, autogenerate=True, process_revision_directives=stop)
    except DifferencesFound as found:
        # The changes to one column come as a list.
        groups = [each if isinstance(each, list) else [each] for each in found.args]
        for difference in (it for group in groups for it in group):
            check.add(
                file,
                code="missing",
                key=f"missing {describe(difference)}",
                title="A model changes without a migration",
                message=describe(difference),
                output=f"New upgrade operations detected: {list(found.args)}",
            )
    except import_module("alembic.util").CommandError as error:
        # A project whose `env.py` names no models writes all its migrations by hand.
        if "MetaData" not in str(error):
            raise


def main() -> None:
    check = MigrationCheck()
    redirect_connections(check)
    config = load_config(check)
    scripts = import_module("alembic.script").ScriptDirectory.from_config(config)
    try:
        revisions = {os.path.realpath(it.path) for it in scripts.walk_revisions()}
    except Exception as error:
        check.add_failure(error, check.request["marker"], "", "heads")
        check.finish(is_stopped=True)
        return

    if report_heads(check, scripts) or not check.applies:
        check.finish(is_stopped=check.is_preparing)
        return
    try:
        import_module("alembic.command").upgrade(config, "heads")
    except NoDatabaseError as error:
        check.note = str(error)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [it.filename for it in frames if os.path.realpath(it.filename) in revisions]
        if not own and "Can't locate revision" not in str(error):
            raise
        check.add_failure(error, own[-1] if own else check.request["marker"], "", "upgrade heads")
        check.finish(is_stopped=True)
        return
    else:
        if not check.is_preparing:
            report_missing(check, config, scripts.env_py_location)
    check.finish()


if __name__ == "__main__":
    main()
