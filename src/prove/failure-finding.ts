import { readChangedFile } from '../core/change.js';
import { isPython } from '../core/file-roles.js';
import type { Finding, FindingDraft } from '../core/finding.js';
import type { StackFrame } from '../core/tests.js';
import { count } from '../core/words.js';
import { identify } from '../syntax/identify.js';
import type { Culprit } from './blame.js';
import type { Lab } from './lab.js';
import { fileOf, resultsFor, withoutCase } from './outcomes.js';
import type { BrokenTest } from './triage.js';

/** Tests that fail for one cause, as the finding that a user reads. */
export async function findingOf(lab: Lab, { suspect, tests }: Culprit): Promise<Finding> {
  const [test, ...others] = tests;
  const { id, failure, passesOnBase } = test;
  const isRemoved = suspect !== undefined && !(await lab.change.head.read(suspect.path));
  // A file that is gone has no line, so the finding goes on the code that still needs it.
  const place = (isRemoved ? failure.frames.at(-1) : suspect) ?? placeInTest(lab, test);
  const { path, line } = place;

  const isPolluted = test.passesAlone && failure.kind !== 'collection';
  const sentences = [
    isRemoved && `This change removes or renames \`${suspect.path}\`, which is still needed.`,
    `\`${nameOf(test)}\` ${passesOnBase ? 'passes without this change, and now ' : ''}${symptom(test)}.`,
    isPolluted && 'That happens only in the whole suite, so look for state left behind.',
  ];
  const draft: FindingDraft = {
    path,
    line,
    endLine: place === suspect ? suspect.endLine : line,
    severity: 'high',
    category: 'logic',
    rule: passesOnBase ? 'test/regression' : 'test/failing',
    title: titleOf(lab, tests),
    message: sentences.filter(Boolean).join(' '),
    evidence: {
      kind: 'proven',
      test: id,
      output: failure.output,
      alsoFailing: others.map((other) => other.id),
    },
  };
  return identify(draft, await readChangedFile(lab.change, path));
}

function placeInTest({ suite }: Lab, { id, failure }: BrokenTest): StackFrame {
  const path = fileOf(id);
  const own = failure.frames.findLast((frame) => frame.path === path);
  const line = resultsFor(suite, id)[0]?.line;
  return own ?? (line ? { path, line } : (failure.frames.at(-1) ?? { path, line: 1 }));
}

function titleOf({ suite }: Lab, [test, ...others]: Culprit['tests']): string {
  if (suite.results.length === 0) return 'Stops the test suite from starting';
  const files = others.filter(isWholeFile).length;
  const cases = others.length - files;
  const names = [
    `\`${nameOf(test)}\``,
    cases > 0 && count(cases, isWholeFile(test) ? 'test' : 'other test'),
    files > 0 && count(files, isWholeFile(test) ? 'other test file' : 'test file'),
  ].filter((name) => name !== false);
  const tests = new Intl.ListFormat('en-GB').format(names);
  if (test.passesOnBase) return `Breaks ${tests}`;
  return `${tests} ${others.length > 0 ? 'fail' : 'fails'}`;
}

/** A file that did not load stands for all of its tests. */
function isWholeFile({ id }: BrokenTest): boolean {
  return id === fileOf(id);
}

function nameOf({ id }: BrokenTest): string {
  return withoutCase(id).split('::').at(-1) ?? id;
}

function symptom({ id, failure: { kind, message } }: BrokenTest): string {
  const quote = `\`${message.replaceAll('`', "'")}\``;
  if (kind === 'hang') return 'does not finish within the time limit';
  if (kind === 'crash') return `ends the ${isPython(fileOf(id)) ? 'Python' : 'test'} process`;
  if (kind === 'collection') return `cannot be loaded: ${quote}`;
  return kind === 'setup' ? `fails in a fixture with ${quote}` : `fails with ${quote}`;
}
