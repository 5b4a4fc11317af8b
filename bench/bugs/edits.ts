import { readdir, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { readReleaseFile } from '../support/releases.js';
import type { Bug } from './manifest.js';

/** Changes the unpacked release in `folder`. */
export type Edit = (folder: string, bug: Bug) => Promise<unknown>;

const SCRIPT = fileURLToPath(new URL('edit.py', import.meta.url));
const CHANGELOG =
  /^(docs?\/(.*\/)?)?(changes|changelog|history|news|release[-_]?notes|whatsnew)([^/]*\.(md|rst|txt))?$/i;

/**
 * Puts back the function as it was before the fix, with its decorators and its docstring. Gives
 * the names that it uses and the file no longer defines.
 */
export function regress(folder: string, bug: Bug): Promise<string[]> {
  return takeFunction(folder, bug, bug.old);
}

export function repair(folder: string, bug: Bug): Promise<string[]> {
  return takeFunction(folder, bug, bug.new);
}

export async function disguise(folder: string, bug: Bug): Promise<void> {
  await runEdit(folder, ['disguise-function', bug.file, bug.function]);
}

export async function reformat(folder: string, bug: Bug): Promise<void> {
  await runEdit(folder, ['reformat', bug.file]);
}

export async function removeRevealingTests(folder: string, bug: Bug): Promise<void> {
  await runEdit(folder, ['remove-tests', ...bug.failing_tests]);
}

export async function addPytestArguments(folder: string, bug: Bug): Promise<void> {
  if (bug.pytest_args.length === 0) return;
  await runEdit(folder, ['add-pytest-arguments', ...bug.pytest_args]);
}

/** The files stay, because a package's build may read them. */
export async function emptyChangelogs(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && CHANGELOG.test(path.slice(folder.length + 1))) await truncate(path);
  }
}

async function takeFunction(folder: string, bug: Bug, version: string): Promise<string[]> {
  const donor = await readReleaseFile(bug.package, version, bug.file);
  const missing = await runEdit(folder, ['replace-function', bug.file, bug.function], donor);
  return missing.split(' ').filter(Boolean);
}

async function runEdit(folder: string, args: readonly string[], input = ''): Promise<string> {
  const result = await execa('python3', [SCRIPT, ...args], { cwd: folder, input, reject: false });
  if (result.failed) throw new Error(result.stderr || result.shortMessage);
  return result.stdout;
}
