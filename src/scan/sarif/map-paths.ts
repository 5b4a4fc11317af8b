import { posix } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { memoize } from '../../core/memoize.js';
import type { ArtifactLocation, SarifRun } from './schema.js';

/** GitHub's runners check out into a path that has the repository's name twice. */
const RUNNER_ROOT = /^.*?\/(?:_?work|__w|a)\/([^/]+)\/\1\/|^\/github\/workspace\//;
const INSTALLED = /\/(?:site-packages|dist-packages|node_modules)\//;
const ABSOLUTE = /^(?:[a-z][\w+.-]*:)?[\\/]/i;
const MAX_URI_BASES = 10;

/** Returns the location's URI, prefixed with every base URI that the run defines for it. */
export function uriOf(given: ArtifactLocation | undefined, run: SarifRun): string | undefined {
  const location = given?.uri ? given : run.artifacts?.[given?.index ?? -1]?.location;
  let { uri, uriBaseId } = location ?? {};
  for (let step = 0; uri && uriBaseId && !ABSOLUTE.test(uri) && step < MAX_URI_BASES; step += 1) {
    const base = run.originalUriBaseIds?.[uriBaseId];
    if (base?.uri) uri = `${base.uri.replace(/\/$/, '')}/${uri}`;
    uriBaseId = base?.uriBaseId;
  }
  return uri;
}

/** Returns a function that maps a URI to a repository path, wherever the tool's checkout was. */
export function createPathFinder(
  paths: readonly string[],
  workspace: string,
): (uri: string) => string | undefined {
  const known = new Set(paths);

  function find(name: string): string | undefined {
    const path = posix.normalize(name);
    if (known.has(path)) return path;
    if (ABSOLUTE.test(path)) return findAbsolute(path);
    // If the tool ran in a subfolder, its path is the end of exactly one of ours.
    const [only, another] = paths.filter((candidate) => candidate.endsWith(`/${path}`));
    return another ? undefined : only;
  }

  function findAbsolute(path: string): string | undefined {
    const root = path.startsWith(`${workspace}/`) ? `${workspace}/` : RUNNER_ROOT.exec(path)?.[0];
    if (root) return known.has(path.slice(root.length)) ? path.slice(root.length) : undefined;
    if (INSTALLED.test(path)) return undefined;
    const segments = path.split('/');
    return segments
      .map((_, at) => segments.slice(at).join('/'))
      .find((suffix) => known.has(suffix));
  }

  return memoize((uri: string) => {
    const name = uri.replace(/^file:(?:\/\/[^/]*)?/i, '');
    // Some tools write a plain path instead of a URI, with `%` and backslashes unescaped.
    const decoded = decodePercents(name);
    return find(decoded) ?? find(name) ?? find(decoded.replaceAll('\\', '/'));
  });
}
