import { groupBy } from '../../core/groups.js';
import { type Change, type ChangedFile, touchesChange } from '../../core/records/change.js';
import { type FindingDraft, isSecret, SEVERITIES } from '../../core/records/finding.js';
import type { Dropped, Skipped } from '../../core/records/report.js';
import { overlaps } from '../../core/text/lines.js';
import { count, listSome } from '../../core/text/words.js';
import { memoize } from '../memoize.js';
import { oldCodeTest } from '../old-code.js';
import { unsilenced } from '../suppressions.js';
import { placerFor } from './lines.js';
import { pathFinder, uriOf } from './paths.js';
import { describeResult, isOpen, toolOf } from './results.js';
import type { Region, SarifRun } from './schema.js';

const MOST_FINDINGS = 1000;

/** Other tools' results, and the checkout that those tools read. */
export interface SarifInput {
  readonly runs: readonly SarifRun[];
  readonly workspace: string;
}

export interface Imported {
  readonly findings: FindingDraft[];
  readonly dropped: Dropped[];
  readonly skipped: Skipped[];
}

/** The results on lines that the change wrote, less those that repeat one of `known`. */
export async function importSarif(
  { runs, workspace }: SarifInput,
  change: Change,
  known: readonly FindingDraft[],
): Promise<Imported> {
  const read = runReader(change, pathFinder(await change.head.paths(), workspace), workspace);
  const results: Pick<Imported, 'findings' | 'skipped'>[] = [];
  for (const run of runs) results.push(await read(run));
  const skipped = results.flatMap((result) => result.skipped);

  const matches = results.flatMap((result) => result.findings).map((finding) => ({ finding }));
  const heads = change.files.map(({ head }) => head);
  const all = (await unsilenced(matches, heads)).map(({ finding }) => finding);
  all.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  if (all.length > MOST_FINDINGS) {
    const reason = `Of ${count(all.length, 'SARIF result')} on changed lines, only the worst ${MOST_FINDINGS} were read.`;
    skipped.push({ stage: 'scan', reason, incomplete: true });
  }

  const ours = groupBy(known, ({ path }) => path);
  const isOldCode = oldCodeTest(change);
  const findings: FindingDraft[] = [];
  const dropped: Dropped[] = [];
  for (const finding of all.slice(0, MOST_FINDINGS)) {
    const twin = ours.get(finding.path)?.find((own) => repeats(finding, own));
    if (twin) dropped.push({ finding, reason: `It repeats our own ${twin.rule}.` });
    else if (isOldCode(finding))
      dropped.push({ finding, reason: 'The code was only moved or reformatted.' });
    else findings.push(finding);
  }
  return { findings, dropped, skipped };
}

function runReader(
  change: Change,
  findPath: (uri: string) => string | undefined,
  workspace: string,
) {
  const files = new Map(change.files.filter(({ kind }) => !kind).map((file) => [file.path, file]));
  const placerOf = memoize((file: ChangedFile) => placerFor(file.head, workspace));

  async function locate(path: string, region: Region) {
    const file = files.get(path);
    if (!file) return undefined;
    const placed = (await placerOf(file))(region);
    return placed && { ...placed, isChanged: touchesChange(file, placed) };
  }

  return async (run: SarifRun): Promise<Pick<Imported, 'findings' | 'skipped'>> => {
    const results = (run.results ?? []).filter(isOpen).map((result) => {
      const { artifactLocation, region = {} } = result.locations?.[0]?.physicalLocation ?? {};
      const uri = uriOf(artifactLocation, run);
      return { result, region, uri, path: (uri && findPath(uri)) ?? '' };
    });
    const strays = results.filter(({ path }) => !path).map(({ uri }) => uri ?? 'no file');

    const findings: FindingDraft[] = [];
    const assumed = new Set<string>();
    for (const { result, region, path } of results) {
      const placed = await locate(path, region);
      if (placed?.isAssumed) assumed.add(path);
      if (!placed?.isChanged) continue;
      const { line, endLine } = placed;
      findings.push({ path, line, endLine, ...describeResult(result, run) });
    }
    return { findings, skipped: doubtsAbout(run, strays, [...assumed]) };
  };
}

function doubtsAbout(
  run: SarifRun,
  strays: readonly string[],
  assumed: readonly string[],
): Skipped[] {
  const tool = toolOf(run);
  const doubts: Skipped[] = [];
  if (run.invocations?.some(({ executionSuccessful }) => executionSuccessful === false)) {
    const reason = `The SARIF of ${tool} says that the tool failed, so results may be missing.`;
    doubts.push({ stage: 'scan', reason, incomplete: true });
  }
  if (strays.length > 0) {
    const reason = `${count(strays.length, 'result')} of ${tool} could not be placed in this repository: ${listSome([...new Set(strays)])}.`;
    doubts.push({ stage: 'scan', reason, incomplete: false });
  }
  if (assumed.length > 0) {
    const reason = `The line numbers of ${tool} in ${listSome(assumed)} were taken on trust. Keep the checkout that it read, or run it on the head commit.`;
    doubts.push({ stage: 'scan', reason, incomplete: false });
  }
  return doubts;
}

/** Bandit's B602 is Ruff's S602. */
function repeats(imported: FindingDraft, own: FindingDraft): boolean {
  if (!overlaps(imported, own)) return false;
  if (imported.rule.replace(/^bandit\/B/, 'ruff/S') === own.rule) return true;
  const words = `${imported.rule} ${imported.title}`;
  return isSecret(own) && /secret|password|token|credential|leak|\bkey\b/i.test(words);
}
