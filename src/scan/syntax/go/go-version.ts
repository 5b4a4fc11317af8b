import { posix } from 'node:path';
import { readSource, type Snapshot } from '../../../core/records/change.js';
import { filterPerFile, type MatchFilter } from '../../scanner.js';

/** From this minor version of Go on, each iteration of a loop has its own variables. */
const PER_ITERATION_VARIABLES_SINCE = 22;

/** Drops `go/loop-closure` matches where the version of Go no longer shares loop variables. */
export function goVersionFilter(settings: Snapshot): MatchFilter {
  return filterPerFile(async ({ path, text }, matches) => {
    const captures = matches.filter(({ finding }) => finding.rule === 'go/loop-closure');
    if (captures.length === 0) return [];
    const minor =
      /^\/\/go:build go1\.(\d+)/m.exec(text)?.[1] ?? (await minorVersionOf(path, settings));
    return Number(minor) >= PER_ITERATION_VARIABLES_SINCE ? captures : [];
  });
}

/** Reads the version from the `go` line of the nearest `go.mod`. */
async function minorVersionOf(path: string, snapshot: Snapshot): Promise<string | undefined> {
  const folders = path.split('/');
  for (let depth = folders.length - 1; depth >= 0; depth--) {
    const module = await readSource(snapshot, posix.join(...folders.slice(0, depth), 'go.mod'));
    if (module) return /^[ \t]*go[ \t]+1\.(\d+)/m.exec(module.text)?.[1];
  }
  return undefined;
}
