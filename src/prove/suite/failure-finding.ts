import { posix } from 'node:path';
import { isPython } from '../../core/paths/file-roles.js';
import type { StackFrame, TestResult, TestRun } from '../../core/ports/tests.js';
import { readChangedFile } from '../../core/records/change.js';
import type { Finding, FindingDraft } from '../../core/records/finding.js';
import { count, inlineCode } from '../../core/text/format.js';
import { identifyFinding } from '../../syntax/finding-id.js';
import type { FailureGroup } from '../blame/blame-failures.js';
import type { BrokenTest } from '../blame/broken-test.js';
import { fileOf, isSameFailure, resultsFor, testNameOf } from '../test-outcomes.js';
import type { TestedProject } from '../tested-project.js';

/** Builds the finding for a group of tests that fail for the same cause. */
export async function toFailureFinding(
  project: TestedProject,
  { suspect, tests }: FailureGroup,
): Promise<Finding> {
  // A build failure is reported in preference to the test failures that follow from it.
  const test = tests.find(isBuildError) ?? tests[0];
  const others = tests.filter((other) => other !== test && !isBuildError(other));
  const { id, failure, passesOnBase } = test;
  const isRemoved = suspect !== undefined && !(await project.change.head.read(suspect.path));
  // A deleted file has no line to comment on, so the finding goes on the code that needs it.
  const place = (isRemoved ? failure.frames.at(-1) : suspect) ?? locateInTest(project, test);
  const { path, line } = place;

  const isPolluted = test.passesAlone && failure.kind !== 'collection' && !isBuildError(test);
  const sentences = [
    isRemoved && `This change removes or renames \`${suspect.path}\`, which is still needed.`,
    describeFailure(project, test),
    isPolluted && 'That happens only in the whole suite, so look for state left behind.',
  ];
  const draft: FindingDraft = {
    path,
    line,
    endLine: place === suspect ? suspect.endLine : line,
    severity: 'high',
    category: 'logic',
    rule: passesOnBase ? 'test/regression' : 'test/failing',
    title: titleOf(project, test, others),
    message: sentences.filter(Boolean).join(' '),
    evidence: {
      kind: 'proven',
      test: failure.buildId ?? id,
      ...(failure.command && { command: failure.command }),
      output: failure.output,
      alsoFailing: others.map((other) => other.id),
    },
  };
  return identifyFinding(draft, await readChangedFile(project.change, path));
}

function locateInTest({ suite }: TestedProject, { id, failure }: BrokenTest): StackFrame {
  const named = failure.kind === 'build' ? failure.frames.at(-1) : undefined;
  if (named) return named;
  const path = fileOf(failure.buildId ?? id);
  const own = failure.frames.findLast((frame) => frame.path === path);
  const line = resultsFor(suite, id)[0]?.line;
  return own ?? (line ? { path, line } : (failure.frames.at(-1) ?? { path, line: 1 }));
}

function isBuildError({ failure }: BrokenTest): boolean {
  return failure.kind === 'build';
}

/** A failed build or suite start is recorded under an unrelated test, which is left unnamed. */
function describeFailure({ suite }: TestedProject, test: BrokenTest): string {
  const { failure, passesOnBase } = test;
  const frame = failure.frames.at(-1);
  const isPlaced = !frame || failure.message.includes(posix.basename(frame.path));
  const error = `${inlineCode(failure.message)}${isPlaced ? '' : ` at \`${frame.path}:${frame.line}\``}`;
  if (isBuildError(test)) {
    const build = failure.command ? `the build (${inlineCode(failure.command)})` : 'the build';
    const when = passesOnBase
      ? 'The project builds without this change, and now'
      : 'With this change,';
    return `${when} ${build} fails with ${error}.`;
  }
  if (stopsSuite(suite, test)) {
    return `The test suite runs without this change, and now cannot start: ${error}.`;
  }
  const before = passesOnBase ? 'passes without this change, and now ' : '';
  return `\`${testNameOf(test.id)}\` ${before}${describeSymptom(test)}.`;
}

/** Whether no test ran, or every file hit the same error outside itself, as in a set-up file. */
function stopsSuite({ results }: TestRun, { failure, passesOnBase }: BrokenTest): boolean {
  const isStopped = (result: TestResult) =>
    failure.kind === 'collection' &&
    isSameFailure(result.failure, failure) &&
    !failure.frames.some(({ path }) => path === result.path);
  return passesOnBase && results.every(isStopped);
}

function titleOf(
  { suite }: TestedProject,
  test: BrokenTest,
  others: readonly BrokenTest[],
): string {
  if (isBuildError(test)) return test.passesOnBase ? 'Breaks the build' : 'The build fails';
  if (stopsSuite(suite, test)) return 'Stops the test suite from starting';
  const files = others.filter(isWholeFile).length;
  const cases = others.length - files;
  const names = [
    `\`${testNameOf(test.id)}\``,
    cases > 0 && count(cases, isWholeFile(test) ? 'test' : 'other test'),
    files > 0 && count(files, isWholeFile(test) ? 'other test file' : 'test file'),
  ].filter((name) => name !== false);
  const tests = new Intl.ListFormat('en-GB').format(names);
  if (test.passesOnBase) return `Breaks ${tests}`;
  return `${tests} ${others.length > 0 ? 'fail' : 'fails'}`;
}

/** A file that did not load has one result, whose id is its path. */
function isWholeFile({ id }: BrokenTest): boolean {
  return id === fileOf(id);
}

function describeSymptom({ id, failure: { kind, message } }: BrokenTest): string {
  const error = inlineCode(message);
  if (kind === 'hang') return 'does not finish within the time limit';
  if (kind === 'crash') return `ends the ${isPython(fileOf(id)) ? 'Python' : 'test'} process`;
  if (kind === 'collection') return `cannot be loaded: ${error}`;
  return kind === 'setup' ? `fails in a fixture with ${error}` : `fails with ${error}`;
}
