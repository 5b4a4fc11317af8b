"""Starts the processes that record tests, and reads what they recorded."""

from __future__ import annotations

import pickle
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

from codecraft_test_command import TestCommand

from ..core.records import ProbedFunction, ProjectSetup, Seed, unpickle_all
from ..core.sampling import interleave
from ..running.worker_pair import engine_command

POLLING_SECONDS = 0.03
LATE_SECONDS = 0.5
ENOUGH_SEEDS = 60


class RecordingJob(NamedTuple):
    setup: ProjectSetup
    command: TestCommand
    probed: list[ProbedFunction]
    #: Best first.
    tests: list[str]
    test_files: set[str]
    #: No test starts after this, unless they have only just been collected.
    deadline: float
    #: A later limit for tests that are slow to collect, since without them there are few seeds.
    last_deadline: float


class LoadedModules(NamedTuple):
    setup: ProjectSetup
    #: The project's modules that were loaded: their paths, by name.
    modules: dict[str, str]


class PassedTest(NamedTuple):
    test: str


class Recording(NamedTuple):
    imports: LoadedModules
    seeds: list[Seed]
    passed: set[str]


def record_tests(*jobs: RecordingJob) -> Recording:
    """Runs a process for each job at once. Returns what they recorded before they were ended."""
    root = Path(jobs[0].setup.root)
    files = [root.with_name(f"recording-{at}") for at in range(len(jobs))]
    for file in files:
        file.write_bytes(b"")
    processes = [start_recorder(it, file) for it, file in zip(jobs, files) if it.tests]
    while any(it.poll() is None for it in processes) and not is_overdue(jobs[0], files):
        time.sleep(POLLING_SECONDS)
    for process in processes:
        process.kill()
        process.wait()

    records = [unpickle_all(file.read_bytes(), object) for file in files]
    imports = [it for record in records for it in record if isinstance(it, LoadedModules)]
    setup = imports[-1].setup if imports else jobs[0].setup
    modules = {name: path for each in imports for name, path in each.modules.items()}
    seeds = interleave([it for it in record if isinstance(it, Seed)] for record in records)
    passed = {it.test for record in records for it in record if isinstance(it, PassedTest)}
    return Recording(LoadedModules(setup, modules), seeds, passed)


def start_recorder(job: RecordingJob, file: Path) -> subprocess.Popen[bytes]:
    root = Path(job.setup.root)
    job_file = file.with_suffix(".job")
    job_file.write_bytes(pickle.dumps(job))
    with job_file.open("rb") as stdin:
        command = [*engine_command("recorder", root), str(file)]
        return subprocess.Popen(command, stdin=stdin, cwd=root, stdout=subprocess.DEVNULL)


def is_overdue(job: RecordingJob, files: list[Path]) -> bool:
    """Waits for a file that is slow to collect only while there are too few seeds."""
    now = time.monotonic()
    if now < job.deadline + LATE_SECONDS or now >= job.last_deadline:
        return now >= job.last_deadline
    return sum(len(unpickle_all(file.read_bytes(), Seed)) for file in files) >= ENOUGH_SEEDS
