import type { TestRun, TestRunner } from '../../src/core/ports/tests.js';
import type { FileWrite } from '../../src/core/records/change.js';
import type { DeclaredProject } from '../../src/core/records/project.js';
import { findProjects } from '../../src/toolchains/discovery/find-projects.js';
import { installProject } from '../../src/toolchains/install.js';
import type { InstallOptions } from '../../src/workspace/install-request.js';
import { snapshotOf } from '../support/change.js';
import type { Files } from '../support/directory.js';
import { openTestSandbox } from '../support/sandbox.js';
import { SILENT_LOG, TEST_CACHE_DIR, testToolbox } from '../support/tools.js';

export const timeoutMs = 100_000;

interface Options extends Partial<InstallOptions> {
  readonly declared?: readonly DeclaredProject[];
  /** By default, the first project that is found. */
  readonly id?: string;
}

export async function install(files: Files, options: Options = {}) {
  const head = options.head ?? (await snapshotOf(files));
  const projects = await findProjects(head, options.declared ?? []);
  const project = projects.find(({ id }) => id === (options.id ?? id));
  if (!project) throw new Error(`Found only ${JSON.stringify(projects)}.`);
  return installProject({
    project,
    projects,
    head,
    sandbox: options.sandbox ?? (await openTestSandbox()),
    toolbox: testToolbox(),
    cacheDir: TEST_CACHE_DIR,
    env: process.env,
    log: SILENT_LOG,
    timeoutMs,
    testNetwork: false,
    ...options,
  });
}

export async function runnerFor(files: Files, options: Options = {}): Promise<TestRunner> {
  const installation = await install(files, options);
  if (installation.kind !== 'ready') throw new Error(installation.reason);
  return installation.runner;
}

export function write(path: string, text: string): FileWrite {
  return { path, state: { bytes: Buffer.from(text), mode: '100644' } };
}

/** Each test's outcome, or for a failure its kind. */
export function outcomes({ results }: TestRun): Record<string, string> {
  return Object.fromEntries(
    results.map(({ id, outcome, failure }) => [id, failure?.kind ?? outcome]),
  );
}

export function failureOf({ results }: TestRun, name: string) {
  return results.find(({ id }) => id.endsWith(name))?.failure;
}
