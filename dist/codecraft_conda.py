"""Lists or installs packages of conda-forge with rattler, which checks each against its hash.

It runs outside the sandbox, so it runs no script of a package. It reads a request as JSON from
stdin, and prints the reply as JSON.
"""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypedDict

MAX_UNUSED_SECONDS = 30 * 24 * 3600
MAX_ANSWER_SECONDS = 24 * 3600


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
    machine = rattler.VirtualPackage.detect()
    # A mirror's URL may hold a token, so answers are stored without it.
    base_url = rattler.Channel(channels[0]).base_url

    def open_index() -> rattler.Gateway:
        return rattler.Gateway(cache_dir=Path(cache, "index"))

    async def list_versions() -> list[str]:
        platforms = [rattler.Subdir.current(), "noarch"]
        found = await open_index().query(channels, platforms, specs, recursive=False)
        return sorted({str(record.version) for records in found for record in records})

    async def solve() -> list[str]:
        found = await rattler.solve(channels, specs, gateway=open_index(), virtual_packages=machine)
        return [record.to_json().replace(base_url, "") for record in found]

    def parse_record(text: str) -> rattler.RepoDataRecord:
        fields = json.loads(text)
        with tempfile.NamedTemporaryFile("w") as file:
            Path(file.name).write_text(text, "utf-8")
            record = rattler.PackageRecord.from_index_json(
                file.name, fields.get("size"), fields.get("sha256"), fields.get("md5")
            )
        url = fields["url"] if "://" in fields["url"] else base_url + fields["url"]
        return rattler.RepoDataRecord(record, fields["fn"], url, base_url)

    question = [channels, specs, [str(it) for it in (rattler.Subdir.current(), *machine)]]
    if not request["prefix"]:
        return await remember(cache, ["versions", *question], list_versions)
    records = [parse_record(it) for it in await remember(cache, ["solve", *question], solve)]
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


async def remember(
    cache: str, question: object, ask: Callable[[], Awaitable[list[str]]]
) -> list[str]:
    """Keeps an answer for a day, because reading the index takes longer than a warm install."""
    folder = Path(cache, "answers")
    file = folder / hashlib.sha256(json.dumps(question).encode()).hexdigest()
    with contextlib.suppress(OSError, ValueError):
        if not is_expired(file):
            return [str(line) for line in json.loads(file.read_bytes())]
    answer = await ask()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        partial = file.with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps(answer))
        partial.replace(file)
        for expired in filter(is_expired, list(folder.iterdir())):
            expired.unlink()
    return answer


def is_expired(answer: Path) -> bool:
    return time.time() - answer.stat().st_mtime > MAX_ANSWER_SECONDS


def remove_unused(packages: Path, used: list[str]) -> None:
    """Removes the downloads that no run has needed for a month, such as replaced versions."""
    for folder in packages.glob("*/info"):
        # Another run may be moving a package that it has just unpacked.
        with contextlib.suppress(OSError):
            if folder.parent.name in used:
                folder.touch()
            elif time.time() - folder.stat().st_mtime > MAX_UNUSED_SECONDS:
                shutil.rmtree(folder.parent)


if __name__ == "__main__":
    try:
        print(json.dumps(asyncio.run(handle(json.load(sys.stdin)))), flush=True)
    except Exception as error:
        print(f"error: {error}", file=sys.stderr, flush=True)
        os._exit(1)
    # One of rattler's threads may still be running, and would crash an orderly shutdown.
    os._exit(0)
