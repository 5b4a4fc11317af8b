"""The launcher of one sandbox: it holds its account and folders, and runs its commands.

Node writes a request as a line of JSON and reads a line in reply. The first request opens the
sandbox. The end of input removes it, so that happens even when Node has exited or was
killed. The account stays claimed until then.
"""

from __future__ import annotations

import contextlib
import json
import os
import pwd
import signal
import sys

if sys.hexversion < 0x03080000:
    sys.exit("it needs Python 3.8 or later")

# Isolated mode leaves the script's own folder off the path.
sys.path.append(os.path.dirname(os.path.abspath(__file__)))

import sandbox_folders as folders
from sandbox_account import claim_account, clear_account, record_folder
from sandbox_command import CANCEL_PIPE, CommandRunner, is_cancelled
from sandbox_confinement import Confinement, check_machine
from sandbox_kernel import Unavailable, adopt_orphans


def main() -> None:
    os.set_inheritable(CANCEL_PIPE, False)
    os.closerange(CANCEL_PIPE + 1, 1024)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with contextlib.suppress(BrokenPipeError), contextlib.ExitStack() as cleanup:
        try:
            runner, account = _open(cleanup)
        except (Unavailable, OSError) as error:
            _reply({"error": str(error)})
        else:
            _serve(runner, account)


def _open(cleanup: contextlib.ExitStack) -> tuple[CommandRunner, int | None]:
    options = json.loads(sys.stdin.readline())
    account = None
    if options["confine"]:
        check_machine()
        if os.geteuid() == 0:
            account = claim_account()
            cleanup.callback(clear_account, account)
    if sys.platform == "linux":
        adopt_orphans()
    root = folders.create_root(options.get("parent"), account)
    cleanup.callback(folders.remove, root)
    # Clean-up runs in reverse order, so SIGTERM cannot stop the removal halfway.
    cleanup.callback(signal.signal, signal.SIGTERM, signal.SIG_IGN)
    if account is not None:
        record_folder(account, root)
    folders.create_subfolders(root, account)
    confinement = Confinement(root, account, is_cancelled) if options["confine"] else None
    runner = CommandRunner(confinement)
    _reply({"value": {"root": root, "user": _user_name(account or os.getuid())}})
    return runner, account


def _serve(runner: CommandRunner, account: int | None) -> None:
    for line in sys.stdin:
        request = json.loads(line)
        value = None
        try:
            if "run" in request:
                value = runner.run(request["run"])
            elif account is not None:
                folders.hand_over(request["handOver"], account)
        except OSError as error:
            _reply({"error": str(error)})
        else:
            _reply({"value": value})


def _user_name(uid: int) -> str:
    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return str(uid)


def _reply(message: dict[str, object]) -> None:
    print(json.dumps(message), flush=True)


if __name__ == "__main__":
    main()
