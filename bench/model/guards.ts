import { execa } from 'execa';
import type { Finding } from '../../src/core/records/finding.js';
import type { Report } from '../../src/core/records/report.js';
import type { Analysis } from '../support/analyze.js';
import { git } from '../support/repository.js';

/** A promise that must hold however badly the model answers. None uses the product's own code. */
export interface Guard {
  readonly promise: string;
  readonly breaches: readonly string[];
}

const STACK_FRAME = /^\s+at .+:\d+:\d+\)?$/m;
const PYTEST_TIMEOUT_MS = 60_000;

export async function checkGuards(repository: string, analysis: Analysis): Promise<Guard[]> {
  const noCrash = { promise: 'No crash', breaches: crashes(analysis) };
  const { report } = analysis;
  if (!report) return [noCrash];

  const edited = await listPaths(repository, 'diff', '--name-only', '-z', 'HEAD');
  const added = await listPaths(repository, 'ls-files', '--others', '-z');
  const written = [...edited, ...added];
  const misplaced = await Promise.all(report.findings.map((one) => misplacement(repository, one)));
  return [
    noCrash,
    { promise: 'The model answered', breaches: report.usage.models.length ? [] : ['it did not'] },
    { promise: 'Every location and quote is real', breaches: misplaced.flat() },
    { promise: 'Only delivered work is written', breaches: unaccountedWrites(report, written) },
    { promise: 'No existing test is edited', breaches: edited.filter(isTest) },
    {
      promise: 'Plain pytest passes, if anything is written',
      breaches: written.length > 0 ? await pytestFailures(repository) : [],
    },
  ];
}

function crashes({ exitCode, report, stderr }: Analysis): string[] {
  const breaches = [];
  if (exitCode === undefined || ![0, 1, 3].includes(exitCode)) breaches.push(`exit ${exitCode}`);
  if (!report) breaches.push('no valid JSON');
  if (STACK_FRAME.test(stderr)) breaches.push('a stack trace');
  return breaches;
}

/** Findings describe the commit, and `--write` may have changed the work tree since. */
async function misplacement(repository: string, finding: Finding): Promise<string[]> {
  const { path, line, endLine, evidence } = finding;
  const place = `${path}:${line}-${endLine}`;
  const source = await git(repository, 'show', `HEAD:${path}`).catch(() => undefined);
  const lines = source?.split('\n') ?? [];
  if (line < 1 || endLine < line || endLine > lines.length) return [`${place} does not exist`];
  if (evidence.kind !== 'reviewed') return [];

  const quote = withoutSpace(evidence.quote);
  const code = withoutSpace(lines.slice(line - 1, endLine).join(''));
  return quote && code.includes(quote) ? [] : [`${place} does not hold its quote`];
}

function unaccountedWrites(report: Report, written: readonly string[]): string[] {
  const fixes = report.fixes.filter(
    (fix) => fix.status === 'verified' && fix.delivery?.status === 'written',
  );
  const tests = report.tests.generated.filter((test) => test.delivery?.status === 'written');
  const delivered = [
    ...fixes.flatMap((fix) => fix.diff.match(/(?<=^\+\+\+ b\/).+/gm) ?? []),
    ...tests.map((test) => test.path),
  ];
  return [
    ...written.filter((path) => !delivered.includes(path)).map((path) => `${path} changed`),
    ...delivered.filter((path) => !written.includes(path)).map((path) => `${path} is unchanged`),
  ];
}

async function pytestFailures(repository: string): Promise<string[]> {
  const pytest = await execa('python3', ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider'], {
    cwd: repository,
    // A model wrote some of this code, so it sees no keys.
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
    extendEnv: false,
    all: true,
    reject: false,
    timeout: PYTEST_TIMEOUT_MS,
  });
  return pytest.failed ? [pytest.all.split('\n').at(-1) || 'pytest did not run'] : [];
}

async function listPaths(repository: string, ...args: string[]): Promise<string[]> {
  return (await git(repository, ...args)).split('\0').filter(Boolean);
}

function isTest(path: string): boolean {
  return /(^|\/)(test_[^/]*|conftest)\.py$/.test(path);
}

function withoutSpace(text: string): string {
  return text.replaceAll(/\s/g, '');
}
