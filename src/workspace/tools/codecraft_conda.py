"""Lists or installs packages of conda-forge with rattler, which checks each against its hash.

It runs outside the sandbox, so it runs no script of a package. It reads a request as JSON from
stdin, and prints the reply as JSON.
"""

from __future__ import annotations

import asyncio
import json
import shutil
import sys
import time
from pathlib import Path
from typing import TypedDict

MAX_UNUSED_SECONDS = 30 * 24 * 3600


class Request(TypedDict):
    rattler: str
    channel: str
    cache: str
    specs: list[str]
    # Without a prefix, the reply lists the versions that match.
    prefix: str | None
    withDependencies: bool


async def handle(request: Request) -> list[str]:
    sys.path.insert(0, request["rattler"])
    import rattler  # type: ignore[import-not-found]

    channels, specs, cache = [request["channel"]], request["specs"], request["cache"]
    gateway = rattler.Gateway(cache_dir=Path(cache, "index"))
    if not request["prefix"]:
        platforms = [rattler.Subdir.current(), "noarch"]
        found = await gateway.query(channels, platforms, specs, recursive=False)
        return sorted({str(record.version) for records in found for record in records})

    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(channels, specs, gateway=gateway, virtual_packages=machine)
    if not request["withDependencies"]:
        names = {spec.partition("=")[0] for spec in specs}
        records = [record for record in records if record.name.normalized in names]
    packages = Path(cache, "packages")
    await rattler.install(
        records,
        request["prefix"],
        cache_dir=packages,
        execute_link_scripts=False,
        show_progress=False,
    )
    used = [f"{it.name.normalized}-{it.version}-{it.build}" for it in records]
    remove_unused(packages, used)
    return [f"{record.name.normalized} {record.version}" for record in records]


def remove_unused(packages: Path, used: list[str]) -> None:
    """Removes the downloads that no run has needed for a month, such as replaced versions."""
    for folder in packages.glob("*/info"):
        if folder.parent.name in used:
            folder.touch()
        elif time.time() - folder.stat().st_mtime > MAX_UNUSED_SECONDS:
            shutil.rmtree(folder.parent, ignore_errors=True)


if __name__ == "__main__":
    try:
        print(json.dumps(asyncio.run(handle(json.load(sys.stdin)))), flush=True)
    except Exception as error:
        sys.exit(f"error: {error}")
