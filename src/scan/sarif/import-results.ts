import { groupBy } from '../../core/group-by.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { type Change, type ChangedFile, touchesChange } from '../../core/records/change.js';
import { type FindingDraft, isSecret, SEVERITIES } from '../../core/records/finding.js';
import type { DroppedFinding, Skipped } from '../../core/records/report.js';
import { count, listSome } from '../../core/text/format.js';
import { overlaps } from '../../core/text/lines.js';
import { createMovedCodeTest } from '../baseline/normalized-code.js';
import { dropSuppressed } from '../suppressions/apply-suppressions.js';
import { describeResult, isActiveResult, toolOf } from './describe-result.js';
import { createLineMapper } from './map-lines.js';
import { createPathFinder, uriOf } from './map-paths.js';
import type { SarifRegion, SarifRun } from './schema.js';

const MAX_FINDINGS = 1000;

/** Other tools' results, and the checkout that those tools read. */
export interface SarifInput {
  readonly runs: readonly SarifRun[];
  readonly workspace: string;
}

interface SarifImport {
  readonly findings: FindingDraft[];
  readonly dropped: DroppedFinding[];
  readonly skipped: Skipped[];
}

/** Returns the results on changed lines, except those that duplicate a finding in `known`. */
export async function importSarif(
  { runs, workspace }: SarifInput,
  change: Change,
  known: readonly FindingDraft[],
): Promise<SarifImport> {
  const read = await createRunReader(change, workspace);
  const results: Pick<SarifImport, 'findings' | 'skipped'>[] = [];
  for (const run of runs) results.push(await read(run));
  const skipped = results.flatMap((result) => result.skipped);

  const matches = results.flatMap((result) => result.findings).map((finding) => ({ finding }));
  const heads = change.files.map(({ head }) => head);
  const all = (await dropSuppressed(matches, heads)).map(({ finding }) => finding);
  all.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  if (all.length > MAX_FINDINGS) {
    const reason = `Of ${count(all.length, 'SARIF result')} on changed lines, only the worst ${MAX_FINDINGS} were read.`;
    skipped.push({ stage: 'scan', reason, incomplete: true });
  }

  const ownByPath = groupBy(known, ({ path }) => path);
  const isOldCode = createMovedCodeTest(change);
  const findings: FindingDraft[] = [];
  const dropped: DroppedFinding[] = [];
  for (const finding of all.slice(0, MAX_FINDINGS)) {
    const counterpart = ownByPath.get(finding.path)?.find((own) => isDuplicate(finding, own));
    if (counterpart)
      dropped.push({ finding, reason: `It duplicates the built-in rule ${counterpart.rule}.` });
    else if (isOldCode(finding))
      dropped.push({ finding, reason: 'The code was only moved or reformatted.' });
    else findings.push(finding);
  }
  return { findings, dropped, skipped };
}

async function createRunReader(change: Change, workspace: string) {
  const findPath = createPathFinder(await change.head.paths(), workspace);
  const files = new Map(change.files.filter(({ kind }) => !kind).map((file) => [file.path, file]));
  const mapperOf = memoizeWeakly((file: ChangedFile) => createLineMapper(file.head, workspace));

  async function locate(path: string, region: SarifRegion) {
    const file = files.get(path);
    if (!file) return undefined;
    const mapped = (await mapperOf(file))(region);
    return mapped && { ...mapped, isChanged: touchesChange(file, mapped) };
  }

  return async (run: SarifRun): Promise<Pick<SarifImport, 'findings' | 'skipped'>> => {
    const results = (run.results ?? []).filter(isActiveResult).map((result) => {
      const { artifactLocation, region = {} } = result.locations?.[0]?.physicalLocation ?? {};
      const uri = uriOf(artifactLocation, run);
      return { result, region, uri, path: (uri && findPath(uri)) ?? '' };
    });
    const unknownUris = results.filter(({ path }) => !path).map(({ uri }) => uri ?? 'no file');

    const findings: FindingDraft[] = [];
    const assumed = new Set<string>();
    for (const { result, region, path } of results) {
      const mapped = await locate(path, region);
      if (mapped?.isAssumed) assumed.add(path);
      if (!mapped?.isChanged) continue;
      const { line, endLine } = mapped;
      findings.push({ path, line, endLine, ...describeResult(result, run) });
    }
    return { findings, skipped: warningsFor(run, unknownUris, [...assumed]) };
  };
}

function warningsFor(
  run: SarifRun,
  unknownUris: readonly string[],
  assumed: readonly string[],
): Skipped[] {
  const tool = toolOf(run);
  const warnings: Skipped[] = [];
  if (run.invocations?.some(({ executionSuccessful }) => executionSuccessful === false)) {
    const reason = `The SARIF of ${tool} says that the tool failed, so results may be missing.`;
    warnings.push({ stage: 'scan', reason, incomplete: true });
  }
  if (unknownUris.length > 0) {
    const reason = `${count(unknownUris.length, 'result')} of ${tool} could not be matched to a file in this repository: ${listSome([...new Set(unknownUris)])}.`;
    warnings.push({ stage: 'scan', reason, incomplete: false });
  }
  if (assumed.length > 0) {
    const reason = `The line numbers of ${tool} in ${listSome(assumed)} could not be verified. Keep the checkout that it read, or run it on the head commit.`;
    warnings.push({ stage: 'scan', reason, incomplete: false });
  }
  return warnings;
}

/** Bandit's numbers are Ruff's with another letter: B602 is S602. */
function isDuplicate(imported: FindingDraft, own: FindingDraft): boolean {
  if (!overlaps(imported, own)) return false;
  if (imported.rule.replace(/^bandit\/B/, 'ruff/S') === own.rule) return true;
  const words = `${imported.rule} ${imported.title}`;
  return isSecret(own) && /secret|password|token|credential|leak|\bkey\b/i.test(words);
}
