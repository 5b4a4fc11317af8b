import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { assetPath } from '../../../core/assets.js';
import { isPython, isTestFile } from '../../../core/paths/file-roles.js';
import type { CommandResult } from '../../../core/ports/sandbox.js';
import type { Compare, Comparison, ComparisonRequest } from '../../../core/records/comparison.js';
import {
  describeEnding,
  outputTail,
  relevantErrorLines,
} from '../../../workspace/command-output.js';
import type { WorkspaceLayout } from '../../../workspace/layout.js';
import {
  encodeWrite,
  type InstalledWorkspace,
  type WorkingCopy,
} from '../../../workspace/working-copy.js';
import { runPythonHelper } from '../run-helper.js';
import { launchOf, type PythonTestCommand } from '../test-commands/test-command.js';
import { parseComparison } from './result.js';

/** Time beyond the budget for repeating each difference, a check that is never cut short. */
const OVERTIME_MS = 45_000;
const LAUNCHER = 'codecraft_engine.py';
const PACKAGE = 'codecraft_compare';
const MAX_RESULT_BYTES = 8 * 1024 * 1024;

interface ComparedProject {
  /** Every file of the head. */
  readonly paths: readonly string[];
  /** The files in which pytest found tests. */
  readonly testFiles: readonly string[];
  readonly pythonVersion: string;
  readonly command: PythonTestCommand;
  /** Whether a difference's test must run without pytest. */
  readonly writesUnittest: boolean;
  /** Whether a path is the project's own, and not that of another in the repository. */
  owns(path: string): boolean;
}

/** Compares base and head with our Python engine, in the package `codecraft_compare`. */
export function openComparison(installed: InstalledWorkspace, project: ComparedProject): Compare {
  const { layout } = installed;
  const { log, access } = installed.request;
  const { pythonVersion } = project;
  let engineCopied: Promise<void> | undefined;

  function readResult(command: CommandResult, resultText = ''): Comparison {
    const output = outputTail(command.output, layout.root);
    log.debug(output);
    const summary = `The comparison ended with no result (${describeEnding(command)}).`;
    const reason = `${summary}\n${relevantErrorLines(output)}`.trim();
    return parseComparison(resultText) ?? { kind: 'failed', reason };
  }

  async function runEngine(copy: WorkingCopy, request: ComparisonRequest): Promise<Comparison> {
    const result = copy.scratch('comparison.json');
    const allowsNetwork = access.network === 'open';
    const input = { ...engineInput(project, request), allowsNetwork, result };
    const command = await runPythonHelper(layout, copy, { script: LAUNCHER, input, hashSeed: 1 });
    return readResult(command, await copy.read(result, MAX_RESULT_BYTES));
  }

  return async (request) => {
    if (/^(2\.|3\.[0-8]\b)/.test(pythonVersion)) {
      const reason = `Comparing needs Python 3.9 or later, and the project runs on ${pythonVersion}.`;
      return { kind: 'unsupported', reason };
    }
    engineCopied ??= copyEngine(layout);
    await engineCopied;
    const timeoutMs = request.budgetMs + OVERTIME_MS;
    const work = (copy: WorkingCopy) => runEngine(copy, request);
    return installed.withCopy({ timeoutMs, overlay: request.headOverlay }, work, readResult);
  };
}

async function copyEngine(layout: WorkspaceLayout): Promise<void> {
  const modules = await readdir(assetPath(import.meta.url, PACKAGE), { recursive: true });
  const paths = [LAUNCHER, ...modules.filter(isPython).map((path) => join(PACKAGE, path))];
  await Promise.all(paths.map((path) => layout.copyAsset(import.meta.url, path)));
}

function engineInput(project: ComparedProject, request: ComparisonRequest) {
  const { paths, testFiles, owns, command, writesUnittest } = project;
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
    maxInputs: request.maxInputs,
    command: launchOf(command, { allowsWorkers: false, hasFilters: true }),
    writesUnittest,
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
    searchedBefore: request.searchedBefore ?? [],
  };
}
