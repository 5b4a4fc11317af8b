import { readProjectCases } from '../../../bench/planted/projects/cases.js';
import type { Report } from '../../../src/core/records/report.js';
import type { Files } from '../../support/directory.js';

/** The base of a case of the benchmark, and the edits that give its fault. */
export function plantedFault(project: string, kind = ''): { baseFiles: Files; headFiles: Files } {
  const found = readProjectCases('bench/planted/projects').find(
    (each) => each.project === project && each.kind.includes(kind),
  );
  if (!found) throw new Error(`${project} has no case of the kind ${kind}.`);
  const deleted = Object.keys(found.base).map((path) => [path, null]);
  return { baseFiles: found.base, headFiles: { ...Object.fromEntries(deleted), ...found.fault } };
}

export function checkFindings({ findings }: Report) {
  return findings.filter(({ rule }) => rule.startsWith('check/'));
}
