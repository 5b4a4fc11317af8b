import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { assetPath } from '../../../core/assets.js';
import { isPython, isTestFile } from '../../../core/paths/file-roles.js';
import type { Compare, Comparison, ComparisonRequest } from '../../../core/records/comparison.js';
import { tellingLines } from '../../../workspace/output.js';
import type { TestAccess } from '../../../workspace/test-access.js';
import { encodeWrite, launch, printedBy, readText } from '../pytest/launch.js';
import type { Venv } from '../venv.js';
import { parseComparison } from './result.js';

/** For the repeats that every difference must outlast, which the budget does not cut short. */
const OVERTIME_MS = 45_000;
const LAUNCHER = 'codecraft_engine.py';
const PACKAGE = 'codecraft_compare';
const MOST_RESULT_BYTES = 8 * 1024 * 1024;

export interface ComparedProject {
  /** Every file of the head. */
  readonly paths: readonly string[];
  /** Those in which pytest found tests. */
  readonly testFiles: readonly string[];
  readonly access: TestAccess;
  /** Whether a path is the project's own, and not that of another in the repository. */
  owns(path: string): boolean;
}

/** The engine is Python, and starts at `codecraft_compare/comparison.py`. */
export function openComparison(venv: Venv, project: ComparedProject): Compare {
  let brought: Promise<void> | undefined;
  return async (request) => {
    const { version } = venv.interpreter;
    if (/^(2\.|3\.[0-8]\b)/.test(version)) {
      const reason = `Comparing needs Python 3.9 or later, and the project runs on ${version}.`;
      return { kind: 'unsupported', reason };
    }
    brought ??= bringEngine(venv);
    await brought;
    return venv.inTurn(() => compare(venv, project, request));
  };
}

async function bringEngine({ layout }: Venv): Promise<void> {
  const modules = await readdir(assetPath(import.meta.url, PACKAGE), { recursive: true });
  const paths = [LAUNCHER, ...modules.filter(isPython).map((path) => join(PACKAGE, path))];
  await Promise.all(
    paths.map((path) =>
      layout.copyTool(assetPath(import.meta.url, path), join(layout.tools, path)),
    ),
  );
}

async function compare(
  venv: Venv,
  project: ComparedProject,
  request: ComparisonRequest,
): Promise<Comparison> {
  const result = join(venv.layout.runFolder, 'comparison.json');
  const command = await launch(venv, {
    program: LAUNCHER,
    request: { ...describe(project, request), result },
    access: project.access,
    hashSeed: 1,
    timeoutMs: request.budgetMs + OVERTIME_MS,
  });
  venv.log.debug(printedBy(command, venv));
  const comparison = parseComparison(await readText(venv, result, MOST_RESULT_BYTES));
  if (comparison) return comparison;

  const how = command.ending === 'exited' ? `exit code ${command.exitCode}` : command.ending;
  const lines = tellingLines(printedBy(command, venv));
  return {
    kind: 'failed',
    reason: `The comparison ended with no result (${how}).\n${lines}`.trim(),
  };
}

function describe({ paths, testFiles, access, owns }: ComparedProject, request: ComparisonRequest) {
  const { files, baseOverlay, suite } = request;
  const changedCode = new Set(files.map(({ path }) => path));
  // A project may have doctests in every module, or code of its own in a folder called `testing`.
  const ownTests = new Set(
    testFiles.filter((path) => !changedCode.has(path) && /test|spec/i.test(path)),
  );
  const isTest = (path: string): boolean => isTestFile(path) || ownTests.has(path);
  const python = paths.filter(isPython).filter(owns);
  const isKept = new Set([...paths, ...files.map(({ base }) => base?.path)]);
  const touched = baseOverlay.map(({ path }) => path).filter(owns);

  return {
    seconds: request.budgetMs / 1000,
    allowsNetwork: access.network === 'open',
    // Both sides are given the head's tests and their data.
    baseOverlay: baseOverlay.filter(({ path }) => !isTest(path)).map(encodeWrite),
    files: files
      .filter(({ path }) => isPython(path) && owns(path))
      .map(({ path, base, hunks }) => ({ path, basePath: base?.path, hunks })),
    removed: touched.filter((path) => isPython(path) && !isTest(path) && !isKept.has(path)),
    changesTests: touched.some(isTest),
    sources: python.filter((path) => !isTest(path)),
    testFiles: python.filter(isTest),
    coverage: Object.fromEntries(
      [...suite.coverage].map(([path, { byTest }]) => [path, byTest ?? {}]),
    ),
    seeds: request.seeds ?? [],
    only: request.only?.map(({ path, function: name }) => ({ path, function: name })),
  };
}
