import { posix } from 'node:path';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { isPython, isTestFile } from '../../core/paths/file-roles.js';
import { type ChangedFile, readSource } from '../../core/records/change.js';
import { type LineRange, splitLines } from '../../core/text/lines.js';
import { LISTING_LEGEND, promptsAround } from '../../review/prompt/code-listing.js';
import { describeIntent, UNTRUSTED_NOTICE } from '../../review/prompt/shared-sections.js';
import type { TestedProject } from '../tested-project.js';

const EXAMPLE_LINES = 40;
const MAX_EXAMPLE_LINE_LENGTH = 300;

const PYTEST_PROMPT = joinSections(
  `You write pytest tests, which are then run. Give one complete, short test file.
- Import the real code and call it as its users do. Never copy it, and never mock what you test.
- Expect what the names, docstrings and the author's description promise.
- Be deterministic: no network, clock, randomness or sleep. Keep files in tmp_path, and change globals only through monkeypatch.
- Use only pytest, the project's fixtures, the standard library and what the project already imports. Never skip or xfail.
- Name each test for the promise that it checks.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const GENERAL_PROMPT = joinSections(
  `You write tests, which are then run. Give one complete, short test file, in the language and the framework that you are told.
- Import the real code and call it as its users do. Never copy it, and never mock what you test.
- Expect what the names, doc comments and the author's description promise.
- Be deterministic: no network, clock, randomness or sleep. Keep files in a temporary folder, and restore any global that you change.
- Use only the framework, the standard library and what the project already imports.
- Write each test out, with a fixed name for the promise that it checks. No parameters, snapshots, skips or \`only\`.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

export interface TestSubject {
  readonly file: ChangedFile;
  readonly places: readonly LineRange[];
  readonly request: string;
}

/** Builds the system prompt and the request for a test file at `testPath`. */
export async function buildTestPrompts(
  project: TestedProject,
  subject: TestSubject,
  testPath: string,
) {
  const { language, framework, conventions } = project.runner.styleOf(testPath, subject.file.path);
  const isPytest = framework === 'pytest';
  const style = `The test file is ${testPath}, in ${language}, for ${framework}. ${conventions}`;
  const request = joinSections(
    isPytest ? `The test file is ${testPath}.` : quoteUntrusted('conventions', style),
    subject.request,
  );
  const prompts = await buildCodePrompts(project, { ...subject, request });
  return { system: isPytest ? PYTEST_PROMPT : GENERAL_PROMPT, ...prompts };
}

/** Builds a prompt with the code under test, how to import it, and an example test. */
export async function buildCodePrompts(
  project: TestedProject,
  { file, places, request }: TestSubject,
): ReturnType<typeof promptsAround> {
  const module = isPython(file.path) ? await moduleName(project, file.path) : undefined;
  const example = await quoteExampleTest(project, file.path);
  return promptsAround(file, places, (listing) =>
    joinSections(
      describeIntent(project.change),
      listing,
      module && `This file is the module \`${module}\`.`,
      example,
      request,
    ),
  );
}

/** The part of a generated test file's name that says which code it tests. */
export function testFileTopic(path: string, definition?: string): string {
  const stem = posix.parse(path).name;
  const subject = stem === '__init__' ? posix.basename(posix.dirname(path)) : stem;
  return [subject, definition?.split('.').at(-1)].filter(Boolean).join('_');
}

async function moduleName({ change, folder }: TestedProject, path: string): Promise<string> {
  const paths = new Set(await change.head.paths());
  const inProject = folder ? path.replace(`${folder}/`, '') : path;
  const parts = inProject.replace(/(\/__init__)?\.py$/, '').split('/');
  const isPackage = (depth: number): boolean =>
    paths.has(posix.join(folder, ...parts.slice(0, depth + 1), '__init__.py'));
  const outermost = parts.findIndex((_, depth) => isPackage(depth));
  const start = parts[0] === 'src' && outermost !== 0 ? 1 : Math.max(outermost, 0);
  return parts.slice(start).join('.');
}

/** The test file that is named most like the source. */
export function findExampleTest({ suite }: TestedProject, source: string): string | undefined {
  const tests = [...new Set(suite.results.map(({ path }) => path))].filter(isTestFile);
  return tests.find((test) => posix.basename(test).includes(testFileTopic(source))) ?? tests[0];
}

export async function quoteExampleTest(
  project: TestedProject,
  path: string,
): Promise<string | undefined> {
  const closest = findExampleTest(project, path);
  const example =
    closest === undefined ? undefined : await readSource(project.change.head, closest);
  if (!example) return undefined;

  const lines = splitLines(example.text)
    .slice(0, EXAMPLE_LINES)
    .filter((line) => line.length <= MAX_EXAMPLE_LINE_LENGTH);
  return quoteUntrusted('start-of-an-existing-test-file', [closest, ...lines].join('\n'));
}
