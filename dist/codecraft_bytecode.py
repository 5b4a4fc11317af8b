"""Keeps the bytecode that collecting made of the project's files, since a reset removes it.

Python and pytest use a compiled file only while its source has the same size and the same time in
seconds. A reset keeps the times of the installed files, and a file of an overlay has a later one.
"""

from __future__ import annotations

import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

#: The venv is read-only once the install has ended, so no test run can change this folder.
SAVED = Path(sys.prefix, "project-bytecode")
#: An overlay could still be written within the same second as a younger file.
MIN_AGE_SECONDS = 2


def save_bytecode(root: Path) -> None:
    for folder, children, names in os.walk(root):
        children[:] = [name for name in children if name not in (".git", "node_modules")]
        for name in names if os.path.basename(folder) == "__pycache__" else ():
            source = Path(folder).with_name(name.partition(".")[0] + ".py")
            with suppress(OSError):
                if time.time() - source.stat().st_mtime > MIN_AGE_SECONDS:
                    target = SAVED / Path(folder).relative_to(root)
                    target.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(Path(folder, name), target / name)


def restore_bytecode(root: Path) -> None:
    for folder, _, names in os.walk(SAVED):
        target = root / Path(folder).relative_to(SAVED)
        # A folder that the overlay has removed must not come back, as it could be imported.
        with suppress(OSError):
            if names:
                target.mkdir()
            for name in names:
                shutil.copyfile(Path(folder, name), target / name)
