import { groupBy } from '../../core/group-by.js';
import { SUITE_SCANNER } from '../../core/ports/tests.js';
import { addedRanges, readChangedFile } from '../../core/records/change.js';
import type { Finding, FindingDraft } from '../../core/records/finding.js';
import { count, inlineCode, listSome } from '../../core/text/format.js';
import { lineNumbers, splitLines } from '../../core/text/lines.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import { LANGUAGE_TOOLCHAINS } from '../../toolchains/table.js';
import { resultsFor, testNameOf } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';
import { changedTestSettings } from './changed-test-settings.js';
import type { LostTest } from './classify-lost-tests.js';

const DISABLING_LINES = [
  /skip|\bonly\b|\btodo\b|ignore|disabled|exclude/i,
  ...LANGUAGE_TOOLCHAINS.flatMap(({ disablesTests }) => disablesTests ?? []),
];

type FindingText = Pick<FindingDraft, 'severity' | 'rule' | 'title' | 'message' | 'evidence'>;

/**
 * Reports tests that are disabled, or deleted without a replacement although they would fail.
 * Deleting or rewriting a test along with the code that it tested is normal, and is no finding.
 */
export async function reportLostTests(
  project: TestedProject,
  lost: readonly LostTest[],
): Promise<Finding[]> {
  const reported = lost.filter(
    ({ status, failure }) => status === 'disabled' || (status === 'deleted' && failure),
  );
  const settings = await changedTestSettings(project.change);
  const placed = reported.map((test) => ({ test, ...locateCause(project, test, settings) }));
  const findings: Finding[] = [];
  for (const group of groupBy(placed, (it) => `${it.path}:${it.line}:${it.test.status}`).values()) {
    const [{ path, line }] = group;
    const wording = describeLostTests(group.map(({ test }) => test));
    const draft: FindingDraft = { path, line, endLine: line, category: 'logic', ...wording };
    findings.push(await identifyFinding(draft, await readChangedFile(project.change, path)));
  }
  return findings;
}

/** Finds the changed line that stops the test: in its file, else the settings, else the code. */
function locateCause(project: TestedProject, test: LostTest, settings: readonly string[]) {
  const { change, suite, code } = project;
  const paths = [test.path, ...settings, ...code.map(({ path }) => path)];
  const file = paths.map((path) => change.files.find((it) => it.path === path)).find(Boolean);
  const testLine = resultsFor(suite, test.id)[0]?.line;
  if (!file) return { path: test.path, line: testLine ?? 1 };

  const texts = splitLines(file.head.text);
  const marks = addedRanges(file)
    .flatMap(lineNumbers)
    .filter((line) => DISABLING_LINES.some((pattern) => pattern.test(texts[line - 1] ?? '')));
  const lines = marks.length > 0 ? marks : file.hunks.map(({ head }) => head.line);
  const target = file.path === test.path ? (testLine ?? 1) : 1;
  const [line = 1] = lines.toSorted((a, b) => Math.abs(a - target) - Math.abs(b - target));
  return { path: file.path, line: Math.max(1, Math.min(line, texts.length)) };
}

function describeLostTests(tests: readonly LostTest[]): FindingText {
  const [first, ...others] = tests.filter(({ failure }) => failure);
  const scanned = { kind: 'scanned', scanner: SUITE_SCANNER } as const;
  const passed = `${namesOf(tests)} passed without this change`;
  const noLongerRun = `${passed}, and no longer ${tests.length > 1 ? 'run' : 'runs'}.`;
  if (!first?.failure) {
    const message = `${noLongerRun} The code is still there, but is skipped or not collected.`;
    const title = `Disables ${subjectOf(tests)}`;
    return { severity: 'medium', rule: 'test/disabled', title, message, evidence: scanned };
  }

  const { failure, status, id } = first;
  const fails = `Run against the new code, ${namesOf([first])} fails with ${inlineCode(failure.message)}.`;
  if (status === 'deleted') {
    const message = `${passed}, which deletes ${tests.length > 1 ? 'them' : 'it'}. ${fails} If that is intended, test the new behaviour.`;
    const title = `Deletes ${subjectOf(tests)}, which it would break`;
    return { severity: 'medium', rule: 'test/deleted', title, message, evidence: scanned };
  }
  return {
    severity: 'high',
    rule: 'test/disabled',
    title: `Breaks and disables ${subjectOf([first, ...others])}`,
    message: `${noLongerRun} ${fails}`,
    evidence: {
      kind: 'proven',
      test: id,
      output: failure.output,
      alsoFailing: others.map((other) => other.id),
    },
  };
}

function subjectOf(tests: readonly LostTest[]): string {
  return tests.length > 1 ? count(tests.length, 'test') : namesOf(tests);
}

function namesOf(tests: readonly LostTest[]): string {
  const names = tests.map(({ id }) => `\`${testNameOf(id)}\``);
  return listSome([...new Set(names)]);
}
