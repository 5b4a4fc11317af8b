import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { z } from 'zod';
import { unpackRelease } from '../support/releases.js';
import { regress } from './edits.js';
import type { Bug } from './manifest.js';

const reproductionSchema = z.object({
  reproduces: z.boolean(),
  /** How the tests fail, or why the row does not reproduce. */
  detail: z.string(),
});
export type Reproduction = z.output<typeof reproductionSchema>;

const CACHE = fileURLToPath(new URL('../../.cache/bug-checks', import.meta.url));
/** A suite that makes warnings errors cannot know what a later pytest will deprecate. */
const ALLOW_OLD_SUITES = '-Wignore::pytest.PytestDeprecationWarning';
const TESTS_FAILED = 1;
const TIMEOUT_MS = 120_000;

/**
 * Whether the row's tests pass on the published archive and fail with the old function. This is
 * plain pytest, outside the product and its sandbox. A failed download throws, and is not cached.
 */
export async function checkReproduction(bug: Bug): Promise<Reproduction> {
  const saved = join(CACHE, `${bug.id}-${digest(bug)}.json`);
  if (existsSync(saved)) return reproductionSchema.parse(JSON.parse(await readFile(saved, 'utf8')));

  const python = await installDependencies(bug);
  const folder = await mkdtemp(join(tmpdir(), 'codecraft-check-'));
  try {
    await unpackRelease(folder, bug.package, bug.new);
    const verdict = await tryBothSides(python, folder, bug);
    await writeFile(saved, JSON.stringify(verdict));
    return verdict;
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function tryBothSides(python: string, folder: string, bug: Bug): Promise<Reproduction> {
  const testFiles = bug.failing_tests.map((id) => id.replace(/::.*/s, ''));
  const absent = [bug.file, ...testFiles].find((path) => !existsSync(join(folder, path)));
  if (absent) return refuted(`The archive has no ${absent}.`);

  const fixed = await runTests(python, folder, bug);
  if (fixed.exitCode !== 0) return refuted(`Its tests do not pass when fixed: ${fixed.account}`);

  const missing = await regress(folder, bug);
  if (missing.length > 0) {
    return refuted(`The old function needs ${missing.join(', ')}, which ${bug.new} lacks.`);
  }
  const { exitCode, account } = await runTests(python, folder, bug);
  if (exitCode !== TESTS_FAILED) return refuted(`Its tests do not fail when regressed: ${account}`);
  return { reproduces: true, detail: account };
}

function refuted(detail: string): Reproduction {
  return { reproduces: false, detail };
}

async function runTests(python: string, folder: string, bug: Bug) {
  const flags = ['--color=no', '--tb=line', ALLOW_OLD_SUITES, ...bug.pytest_args];
  const { exitCode, all } = await execa(python, ['-m', 'pytest', ...flags, ...bug.failing_tests], {
    cwd: folder,
    // Cached bytecode would hide an edit of the same size, made within the same second.
    env: { PYTHONPATH: importRoot(folder, bug.file), PYTHONDONTWRITEBYTECODE: '1' },
    stdin: 'ignore',
    all: true,
    reject: false,
    timeout: TIMEOUT_MS,
  });
  const lines = all.trim().split('\n');
  const firstError = lines.find((line) => /^(E |ERROR|FAILED)/.test(line))?.replace(/^E +/, '');
  const totals = lines.at(-1)?.replace(/^=+ | in [\d.]+s.*/g, '');
  return { exitCode, account: [totals, firstError].filter(Boolean).join('; ') };
}

/** The folder that holds the file's outermost package. */
function importRoot(folder: string, file: string): string {
  const ancestors = dirname(file).split('/');
  const depth = ancestors.findIndex((_, index) =>
    existsSync(join(folder, ...ancestors.slice(0, index + 1), '__init__.py')),
  );
  return join(folder, ...(depth < 0 ? ancestors : ancestors.slice(0, depth)));
}

/** The release's own wheel brings its dependencies and metadata. The archive's code hides it. */
async function installDependencies(bug: Bug): Promise<string> {
  const requirements = ['pytest', `${bug.package}==${bug.new}`, ...bug.test_deps];
  const venv = join(CACHE, `venv-${bug.package}-${digest(requirements)}`);
  const python = join(venv, 'bin', 'python');
  const marker = join(venv, 'installed');
  if (existsSync(marker)) return python;

  await execa('python3', ['-m', 'venv', '--clear', '--without-pip', venv]);
  const install = ['--python', python, 'install', '--quiet', '--no-compile'];
  await execa('python3', ['-m', 'pip', ...install, '--', ...requirements]);
  await writeFile(marker, '');
  return python;
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}
