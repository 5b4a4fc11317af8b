"""Makes the work folder equal to the installed tree again, and applies the overlay.

Only what differs is copied, as rsync would do it. So `node_modules` is copied once, its links into
the workspace stay as the installer made them, and yet no run sees what another wrote there.
"""

from __future__ import annotations

import json
import os
import shutil
import stat
import sys
from pathlib import Path

from codecraft_reset import apply_overlay, is_real_folder, remove

# Bytecode is trusted by its source's size and second, which a quick edit can leave the same.
LEFT_OUT = "__pycache__"


def entries_of(folder: str) -> dict[str, os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return {entry.name: entry for entry in entries}


def is_intact(original: os.DirEntry[str], copy: os.DirEntry[str]) -> bool:
    if original.is_symlink() or copy.is_symlink():
        are_links = original.is_symlink() and copy.is_symlink()
        return are_links and os.readlink(original.path) == os.readlink(copy.path)
    if original.is_dir():
        return copy.is_dir()
    old, new = original.stat(), copy.stat()
    return (old.st_mode, old.st_size, old.st_mtime_ns) == (
        new.st_mode,
        new.st_size,
        new.st_mtime_ns,
    )


def open_folder(folder: str) -> None:
    """Tests of permission errors leave folders that cannot be listed."""
    if not os.path.lexists(folder):
        os.mkdir(folder)
    elif not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        os.chmod(folder, stat.S_IRWXU)


def mirror(source: str, target: str) -> None:
    open_folder(target)
    originals = entries_of(source)
    originals.pop(LEFT_OUT, None)
    intact = set()
    for name, copy in entries_of(target).items():
        if name in originals and is_intact(originals[name], copy):
            intact.add(name)
        else:
            remove(Path(copy.path))

    for name, original in originals.items():
        if original.is_dir(follow_symlinks=False):
            mirror(original.path, os.path.join(target, name))
        elif name not in intact and (original.is_symlink() or original.is_file()):
            shutil.copy2(original.path, os.path.join(target, name), follow_symlinks=False)


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    root = Path(request["root"])
    area = root.parent
    kept = (root.name, "home")
    if not is_real_folder(area):
        remove(area)
    open_folder(str(area))
    for child in list(area.iterdir()):
        if child.name not in kept or not is_real_folder(child):
            remove(child)
    (area / "tmp").mkdir()
    for name in kept:
        mirror(os.path.join(request["installed"], name), str(area / name))

    for link, target in request["links"].items():
        remove(Path(link))
        os.symlink(target, link)
    apply_overlay(root, request["overlay"])


if __name__ == "__main__":
    main()
