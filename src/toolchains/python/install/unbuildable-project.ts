import { posix } from 'node:path';
import { pathsIn } from '../../../core/paths/relative-paths.js';
import type { Snapshot } from '../../../core/records/change.js';
import type { InstallRequest } from '../../../workspace/install-request.js';

/** What hatchling, setuptools, flit and uv's back end say when they find no package to build. */
const NO_PACKAGE =
  /Unable to determine which files to ship|Multiple top-level (packages|modules) discovered|No file\/folder found for|Expected a Python module at/;
const BUILD_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg'];

/**
 * Many an application names a build system and is never built. That is taken to be so only if the
 * change has left alone what a back end finds a package by, since it could else have broken the build.
 */
export async function wasNeverBuildable(
  { head, base = head, project: { folder } }: InstallRequest,
  output: string,
): Promise<boolean> {
  if (!NO_PACKAGE.test(output)) return false;
  async function layoutOf(snapshot: Snapshot): Promise<string> {
    const sources = pathsIn(folder, await snapshot.paths()).filter((path) => path.endsWith('.py'));
    const names = sources.map((path) => /^(src\/)?[^/]+(\/__init__\.py)?/.exec(path)?.[0]);
    const settings = await snapshot.digest(BUILD_FILES.map((name) => posix.join(folder, name)));
    return JSON.stringify([[...new Set(names)].sort(), settings]);
  }
  return (await layoutOf(head)) === (await layoutOf(base));
}
