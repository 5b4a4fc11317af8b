import { posix } from 'node:path';
import { quoted, sections } from '../agent/quoting.js';
import { type ChangedFile, readSource } from '../core/change.js';
import { isTestFile } from '../core/file-roles.js';
import { type LineRange, splitLines } from '../core/lines.js';
import { hideSecretsIn, type Redactor } from '../core/redact.js';
import { LISTING_LEGEND, promptsAround } from '../review/listing.js';
import { describeIntent, UNTRUSTED_NOTICE } from '../review/prompt.js';
import type { Lab } from './lab.js';

const EXAMPLE_LINES = 40;
const MAX_EXAMPLE_LINE_LENGTH = 300;

export const TEST_WRITER = sections(
  `You write pytest tests, which are then run. Give one complete, short test file.
- Import the real code and call it as its users do. Never copy it, and never mock what you test.
- Expect what the names, docstrings and the author's description promise.
- Be deterministic: no network, clock, randomness or sleep. Keep files in tmp_path, and change globals only through monkeypatch.
- Use only pytest, the standard library and what the project already imports. Never skip or xfail.
- Name each test for the promise that it checks.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

interface Assignment {
  readonly file: ChangedFile;
  readonly places: readonly LineRange[];
  readonly request: string;
}

/** What a test's writer needs to know: the code, how to import it, and the project's style. */
export async function briefWriter(
  lab: Lab,
  { file, places, request }: Assignment,
  redactor: Redactor,
): ReturnType<typeof promptsAround> {
  const module = moduleName(file.path, new Set(await lab.change.head.paths()));
  const example = await exampleTest(lab, file.path, redactor);
  return promptsAround(file, places, (listing) =>
    sections(
      describeIntent(lab.change),
      listing,
      `This file is the module \`${module}\`.`,
      example,
      request,
    ),
  );
}

/** A name for a test file about this code. */
export function topicOf(path: string, definition?: string): string {
  const stem = posix.parse(path).name;
  const subject = stem === '__init__' ? posix.basename(posix.dirname(path)) : stem;
  return [subject, definition?.split('.').at(-1)].filter(Boolean).join('_');
}

function moduleName(path: string, paths: ReadonlySet<string>): string {
  const parts = path.replace(/(\/__init__)?\.py$/, '').split('/');
  const isPackage = (depth: number): boolean =>
    paths.has([...parts.slice(0, depth + 1), '__init__.py'].join('/'));
  const outermost = parts.findIndex((_, depth) => isPackage(depth));
  const start = parts[0] === 'src' && outermost !== 0 ? 1 : Math.max(outermost, 0);
  return parts.slice(start).join('.');
}

async function exampleTest(
  lab: Lab,
  path: string,
  redactor: Redactor,
): Promise<string | undefined> {
  const tests = [...new Set(lab.suite.results.map((result) => result.path))].filter(isTestFile);
  const closest = tests.find((test) => posix.basename(test).includes(topicOf(path))) ?? tests[0];
  const example = closest === undefined ? undefined : await readSource(lab.change.head, closest);
  if (!example) return undefined;
  hideSecretsIn(example, redactor);

  const lines = splitLines(example.text)
    .slice(0, EXAMPLE_LINES)
    .filter((line) => line.length <= MAX_EXAMPLE_LINE_LENGTH);
  return quoted('start-of-an-existing-test-file', lines.join('\n'));
}
