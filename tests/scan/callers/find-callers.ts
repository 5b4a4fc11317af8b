import { readChangedModules } from '../../../src/scan/callers/changed-modules.js';
import { scanCallers } from '../../../src/scan/callers/scan-callers.js';
import { changeOf } from '../../support/change.js';
import type { Files } from '../../support/directory.js';

export async function findCallers(base: Files, head: Files) {
  const modules = await readChangedModules(await changeOf(base, head), () => false);
  return modules ? (await scanCallers(modules)).findings : [];
}

/** The files that the findings name as callers. */
export async function brokenFiles(base: Files, head: Files): Promise<string[]> {
  const callers = (await findCallers(base, head)).flatMap(({ evidence }) =>
    evidence.kind === 'scanned' ? (evidence.callers ?? []) : [],
  );
  return [...new Set(callers.map(({ path }) => path))].sort();
}
