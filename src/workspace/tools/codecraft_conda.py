"""Lists or installs packages of conda-forge with rattler, which checks each against its hash.

It runs outside the sandbox, so it runs no script of a package. It reads a request as JSON from
stdin, and prints the reply as JSON.
"""

from __future__ import annotations

import asyncio
import json
import os
import sys
from typing import TypedDict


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
    gateway = rattler.Gateway(cache_dir=os.path.join(cache, "index"))
    if not request["prefix"]:
        platforms = [rattler.Subdir.current(), "noarch"]
        found = await gateway.query(channels, platforms, specs, recursive=False)
        return sorted({str(record.version) for records in found for record in records})

    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(channels, specs, gateway=gateway, virtual_packages=machine)
    if not request["withDependencies"]:
        names = {spec.partition("=")[0] for spec in specs}
        records = [record for record in records if record.name.normalized in names]
    await rattler.install(
        records,
        request["prefix"],
        cache_dir=os.path.join(cache, "packages"),
        execute_link_scripts=False,
        show_progress=False,
    )
    return [f"{record.name.normalized} {record.version}" for record in records]


if __name__ == "__main__":
    try:
        print(json.dumps(asyncio.run(handle(json.load(sys.stdin)))), flush=True)
    except Exception as error:
        sys.exit(f"error: {error}")
