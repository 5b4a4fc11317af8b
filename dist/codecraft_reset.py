"""Resets the working copy to the installed snapshot, and applies an overlay to it.

Only files that differ are copied, so a large folder of packages is copied once and its symlinks
stay as the installer made them. This runs in the sandbox, so a symlink that the project left
behind gives it no access that the project lacks.
"""

from __future__ import annotations

import base64
import json
import os
import shutil
import stat
import sys
from itertools import chain
from pathlib import Path
from typing import NamedTuple

# Python reuses bytecode if the source's size and mtime in seconds match, as after a quick edit.
NEVER_COPIED = {"__pycache__", ".pytest_cache"}
#: A file beside the copy that lists its folders. Its change time is the end of the last reset.
RESET_MARKER = "last-reset"


class LastReset(NamedTuple):
    time_ns: int = 0
    #: The result of `folder_id` for each folder. Moving one does not change its files' times.
    folders: frozenset[str] = frozenset()


def project_in(root: Path) -> Path:
    """The project's folder in a copy of the repository, or the root if the base lacks it."""
    folder = root / os.environ.get("CODECRAFT_PROJECT_FOLDER", "")
    return folder if folder.is_dir() else root


def is_real_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def remove(path: Path) -> None:
    if is_real_folder(path):
        make_accessible(str(path))
        for child in list(path.iterdir()):
            remove(child)
        path.rmdir()
    elif os.path.lexists(path):
        path.unlink()


def make_accessible(folder: str, mode: int = 0) -> None:
    """Creates a folder or restores its permissions, which tests of permission errors take away."""
    if not os.path.lexists(folder):
        os.mkdir(folder)
    os.chmod(folder, stat.S_IMODE(mode) | stat.S_IRWXU)


def entries_of(folder: str) -> dict[str, os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return {entry.name: entry for entry in entries}


def folder_id(path: str) -> str:
    return ascii((path, os.lstat(path).st_ino))


def is_unchanged(original: os.DirEntry[str], copy: os.DirEntry[str], last: LastReset) -> bool:
    if original.is_symlink() or copy.is_symlink():
        are_links = original.is_symlink() and copy.is_symlink()
        return are_links and os.readlink(original.path) == os.readlink(copy.path)
    if original.is_dir():
        return copy.is_dir() and folder_id(copy.path) in last.folders
    old, new = original.stat(), copy.stat()
    # A test can put a file's size and modification time back, but not its change time.
    return (
        new.st_ctime_ns <= last.time_ns
        and new.st_mtime_ns == old.st_mtime_ns
        and (new.st_mode, new.st_size) == (old.st_mode, old.st_size)
    )


def mirror(source: str, target: str, last: LastReset) -> list[str]:
    """Makes `target` equal to `source`, and returns the `folder_id` of every folder in it."""
    make_accessible(target, os.stat(source).st_mode)
    originals = {name: it for name, it in entries_of(source).items() if name not in NEVER_COPIED}
    unchanged = set()
    for name, copy in entries_of(target).items():
        if name in originals and is_unchanged(originals[name], copy, last):
            unchanged.add(name)
        else:
            remove(Path(copy.path))

    folders = [folder_id(target)]
    for name, original in originals.items():
        if original.is_dir(follow_symlinks=False):
            folders += mirror(original.path, os.path.join(target, name), last)
        elif name not in unchanged and (original.is_symlink() or original.is_file()):
            shutil.copy2(original.path, os.path.join(target, name), follow_symlinks=False)
    return folders


def copy_tree(source: Path, target: Path) -> None:
    mirror(str(source), str(target), LastReset())


def folders_above(root: Path, path: str) -> list[Path]:
    """The folders that hold `path`, outermost first and without the root."""
    parts = path.split("/")
    return [root.joinpath(*parts[:depth]) for depth in range(1, len(parts))]


def delete_file(root: Path, path: str) -> None:
    folders = folders_above(root, path)
    if not all(map(is_real_folder, folders)) or is_real_folder(root / path):
        return
    remove(root / path)
    # An empty folder could still be imported, as a namespace package.
    for folder in reversed(folders):
        if not any(folder.iterdir()):
            folder.rmdir()


def write_file(root: Path, path: str, content: bytes, mode: str) -> None:
    """Replaces whatever is in the way and never writes through a symlink, as git does."""
    for folder in folders_above(root, path):
        if not is_real_folder(folder):
            remove(folder)
            folder.mkdir()
    file = root / path
    remove(file)
    if mode == "120000":
        file.symlink_to(os.fsdecode(content))
        return
    file.write_bytes(content)
    file.chmod(0o755 if mode == "100755" else 0o644)


def apply_overlay(root: Path, overlay: list[dict[str, str]]) -> None:
    for write in overlay:
        if "content" in write:
            write_file(root, write["path"], base64.b64decode(write["content"]), write["mode"])
        else:
            delete_file(root, write["path"])


def restore(run_folder: Path, snapshot: Path, kept: tuple[str, ...]) -> None:
    """Makes the `kept` folders equal to the snapshot's, empties `tmp`, and removes the rest."""
    if not is_real_folder(run_folder):
        remove(run_folder)
    make_accessible(str(run_folder), 0o755)
    marker = run_folder / RESET_MARKER
    last = LastReset()
    if marker.is_file() and os.access(marker, os.R_OK):
        folders = marker.read_text("latin-1").splitlines()
        last = LastReset(marker.lstat().st_ctime_ns, frozenset(folders))
    for child in list(run_folder.iterdir()):
        if child.name not in kept or not is_real_folder(child):
            remove(child)
    (run_folder / "tmp").mkdir()
    ids = [mirror(str(snapshot / name), str(run_folder / name), last) for name in kept]
    marker.write_text("\n".join(chain(*ids)))


def main() -> None:
    request = json.loads(Path(sys.argv[1]).read_bytes())
    root = Path(request["root"])
    if "snapshot" in request:
        restore(root.parent, Path(request["snapshot"]), tuple(request["kept"]))
        for link, target in request["links"].items():
            remove(Path(link))
            os.symlink(target, link)
    apply_overlay(root, request["overlay"])


if __name__ == "__main__":
    main()
