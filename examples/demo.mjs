// Runs the real `analyze` on the pull request in shop/, with no key and no GitHub.
// Arguments are passed on, as in `npm run demo -- --format json`.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = fileURLToPath(new URL('.', import.meta.url));
const repository = mkdtempSync(join(tmpdir(), 'codecraft-demo-'));
const DATE = '2026-01-01T00:00:00Z';

/** @param {string[]} args */
function git(...args) {
  const author = ['-c', 'user.name=Demo', '-c', 'user.email=demo@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  // The commits then have the same hashes in every run.
  const dates = { GIT_AUTHOR_DATE: DATE, GIT_COMMITTER_DATE: DATE };
  execFileSync('git', [...author, ...args], { cwd: repository, env: { ...env, ...dates } });
}

/** @param {'base' | 'head'} side @param {string} message */
function commit(side, message) {
  cpSync(join(here, 'shop', side), repository, { recursive: true });
  git('add', '--all');
  git('commit', '--quiet', '--message', message);
}

/** @param {string[]} args @param {'pipe' | 'inherit'} stdio */
function codecraft(args, stdio) {
  const bin = join(here, '..', 'dist', 'entry', 'bin.js');
  const all = [bin, ...args, '--model=none'];
  return spawnSync(process.execPath, all, { cwd: repository, stdio, encoding: 'utf8' });
}

/** The example is our own code, so it may run unconfined where the sandbox cannot be had. */
function sandboxFlags() {
  const { stdout } = codecraft(['doctor', '--offline', '--format=json'], 'pipe');
  /** @type {{ checks: { name: string, status: string }[] }} */
  const { checks } = JSON.parse(stdout);
  if (checks.some(({ name, status }) => name === 'sandbox' && status === 'ok')) return [];
  console.error('The sandbox is not available on this machine, so the example runs without one.');
  // Without a sandbox, the comparison with the base runs only if it is turned on.
  return ['--no-sandbox', '--compare=on'];
}

try {
  git('init', '--quiet', '--initial-branch=main');
  commit('base', 'Add orders');
  git('switch', '--quiet', '--create', 'revenue');
  commit('head', 'Report revenue, load stored orders, and ship more of them free');

  console.error('Analyzing the example pull request. The first run also sets up Ruff and pytest.');
  const flags = [...sandboxFlags(), '--fail-on=none', ...process.argv.slice(2), '--base=main'];
  const { status } = codecraft(['analyze', ...flags], 'inherit');
  process.exitCode = status ?? 1;
} finally {
  rmSync(repository, { recursive: true, force: true });
}
