import { posix } from 'node:path';
import { readSource, type Snapshot } from '../../../core/records/change.js';
import type { SourceFile } from '../../../core/text/source.js';
import type { Match, MatchFilter } from '../../scanner.js';

/** From this minor version of Go on, each iteration of a loop has its own variables. */
const PER_ITERATION_VARIABLES_SINCE = 22;

/** Drops `go/loop-closure` matches where the version of Go no longer shares loop variables. */
export function goVersionFilter(settings: Snapshot): MatchFilter {
  async function applies({ finding }: Match, files: readonly SourceFile[]): Promise<boolean> {
    if (finding.rule !== 'go/loop-closure') return true;
    const text = files.find(({ path }) => path === finding.path)?.text ?? '';
    const minor =
      /^\/\/go:build go1\.(\d+)/m.exec(text)?.[1] ?? (await minorVersionOf(finding.path, settings));
    return minor === undefined || Number(minor) < PER_ITERATION_VARIABLES_SINCE;
  }

  return async (matches, files) => {
    const keep = await Promise.all(matches.map((match) => applies(match, files)));
    return matches.filter((_, index) => keep[index]);
  };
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
