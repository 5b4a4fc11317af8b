"""Rebuilds the work folder from the installed tree, applies the overlay, and starts a program.

This runs in the sandbox, so a link that the project left behind leads nowhere that the project
could not go by itself.
"""

from __future__ import annotations

import base64
import json
import os
import shutil
import stat
import sys
from pathlib import Path
from typing import Any


def project_in(root: Path) -> Path:
    """The project's folder in a copy of the repository. The base may lack it."""
    folder = root / os.environ.get("CODECRAFT_PROJECT_FOLDER", "")
    return folder if folder.is_dir() else root


def is_real_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def remove(path: Path) -> None:
    if is_real_folder(path):
        # Tests of permission errors leave folders that cannot be listed.
        path.chmod(stat.S_IRWXU)
        for child in list(path.iterdir()):
            remove(child)
        path.rmdir()
    elif os.path.lexists(path):
        path.unlink()


def copy_regular_file(source: str, target: str) -> None:
    if os.path.isfile(source):
        shutil.copy2(source, target)


def copy_tree(source: Path, target: Path) -> None:
    # Bytecode is trusted by its source's size and second, which a quick edit can leave the same.
    ignore = shutil.ignore_patterns("__pycache__", ".pytest_cache")
    shutil.copytree(source, target, symlinks=True, ignore=ignore, copy_function=copy_regular_file)


def folders_above(root: Path, path: str) -> list[Path]:
    """Outermost first, without the root."""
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
    """As git does, this replaces whatever is in the way and writes through no link."""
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


def rebuild(request: dict[str, Any]) -> None:
    root = Path(request["root"])
    area = root.parent
    remove(area)
    (area / "tmp").mkdir(parents=True)
    # Ends pytest's search for settings before it reaches folders that are not the project's.
    (area / "pytest.ini").touch()
    for name in (root.name, "home"):
        copy_tree(Path(request["installed"], name), area / name)

    for link, target in request["links"].items():
        remove(Path(link))
        os.symlink(target, link)

    apply_overlay(root, request["overlay"])


def main() -> None:
    request_path = sys.argv[1]
    request = json.loads(Path(request_path).read_bytes())
    if not request["keepFiles"]:
        rebuild(request)
    os.chdir(project_in(Path(request["root"])))
    # A new interpreter, because editable installs look at the tree when Python starts.
    launcher = str(Path(__file__).with_name(request["program"]))
    os.execv(request["python"], [request["python"], launcher, request_path])


if __name__ == "__main__":
    main()
