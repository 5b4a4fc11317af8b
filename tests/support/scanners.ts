import type { Snapshot } from '../../src/core/records/change.js';
import { decodeSource } from '../../src/core/text/source.js';
import { createScanners } from '../../src/scan/create-scanners.js';
import type { Match } from '../../src/scan/scanner.js';
import { testToolbox } from './tools.js';

type Contents = Record<string, string | Uint8Array>;

/** Settings files held in memory, for the tests that need no history. */
export function settingsOf(files: Contents = {}): Snapshot {
  return {
    commit: '0'.repeat(40),
    paths: async () => Object.keys(files),
    read: async (path) => (path in files ? stateOf(files[path]) : undefined),
    checkOut: () => Promise.reject(new Error('A scanner must not check anything out.')),
  };
}

export function scannersFor(settings: Snapshot) {
  return createScanners({ settings, toolbox: testToolbox(), env: process.env });
}

export function sourcesOf(files: Contents) {
  return Object.entries(files).flatMap(
    ([path, content]) => decodeSource(path, stateOf(content)) ?? [],
  );
}

/** Every scanner's matches in whole files, under the settings among those files. */
export async function scanFiles(files: Contents): Promise<Match[]> {
  const scanners = scannersFor(settingsOf(files));
  return (await Promise.all(scanners.map((scanner) => scanner.scan(sourcesOf(files))))).flat();
}

/** Such as `cart.py:3 ruff/F632`, sorted. */
export function placesOf(matches: readonly Match[]): string[] {
  return matches.map(({ finding }) => `${finding.path}:${finding.line} ${finding.rule}`).sort();
}

function stateOf(content: string | Uint8Array = '') {
  return { bytes: Buffer.from(content), mode: '100644' } as const;
}
