import { classifyByPath, classifyFile } from '../core/paths/file-kinds.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { Change, Snapshot } from '../core/records/change.js';
import { type FindingDraft, isAtLeast } from '../core/records/finding.js';
import { count } from '../core/text/format.js';
import { hunksOf } from '../gate/diff.js';
import { scanChange } from '../scan/scan-change.js';
import type { Scanner } from '../scan/scanner.js';
import { languageOf } from '../syntax/languages.js';
import { failed, passed, type StageResult } from './stage-result.js';

const NOT_SHIPPED = /(^|\/)(docs?|examples?|bench(marks?)?|fixtures?)\//;

/** Scans the source, without tests, examples or generated code. `blocks` picks what fails it. */
export async function lintPackage(
  head: Snapshot,
  scanners: readonly Scanner[],
  { isOwn, blocks }: { isOwn(path: string): boolean; blocks(finding: FindingDraft): boolean },
): Promise<StageResult> {
  const paths = (await head.paths()).filter(
    (path) =>
      isOwn(path) &&
      languageOf(path) &&
      !isTestFile(path) &&
      !classifyByPath(path) &&
      !NOT_SHIPPED.test(path),
  );
  const files = (await head.readTexts(paths)).files
    .filter((file) => !classifyFile({ head: file }))
    .map((file) => ({ path: file.path, head: file, hunks: hunksOf({ after: file }) }));
  const change: Change = { head, files, unreviewed: [], touchedPaths: paths };
  const { matches, skipped } = await scanChange(change, scanners);
  const gap = skipped.find(({ incomplete }) => incomplete);
  if (gap) return failed(gap.reason);

  const findings = matches
    .map(({ finding }) => finding)
    .filter((it) => isAtLeast(it.severity, 'medium'));
  const blocking = findings.filter(blocks);
  if (blocking.length > 0)
    return failed(`${count(blocking.length, 'finding')}.`, formatFindings(blocking));
  const rest = findings.length > 0 ? `, with ${count(findings.length, 'finding')} to look at` : '';
  return passed(`${count(files.length, 'file')}${rest}.`, formatFindings(findings));
}

/**
 * Only likely crashes and leaked secrets block a release: published packages often make risky calls
 * on purpose.
 */
export function blocksRelease({ severity, category }: FindingDraft): boolean {
  return isAtLeast(severity, category === 'logic' ? 'high' : 'critical');
}

function formatFindings(findings: readonly FindingDraft[]): string {
  return findings
    .map((it) => `${it.path}:${it.line}: ${it.severity}: ${it.title} (${it.rule})`)
    .join('\n');
}
