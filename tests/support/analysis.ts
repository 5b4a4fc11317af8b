import type { Command } from '../../src/core/records/report.js';
import { analyze, fix, type RunOptions, review, test } from '../../src/index.js';
import type { Files } from './directory.js';
import { type Script, startModelServer } from './model-server.js';
import { createRepository, GIT_TEST_ENV } from './repository.js';
import { canConfine } from './sandbox.js';
import { TEST_CACHE_DIR } from './tools.js';

const AMBIENT =
  /^(GEMINI_|GOOGLE_GEMINI_|GROQ_|OPENAI_|ANTHROPIC_|GITHUB_|ACTIONS_|GH_|INPUT_|RUNNER_|OTEL_|CODECRAFT_MCP_|LOG_|(NO|FORCE)_COLOR|NODE_EXTRA_CA_CERTS)/;

/** This machine's environment, less any key, token or job that would leak into a test. */
export const CLEAN_ENV: Record<string, string | undefined> = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT.test(name))),
  ...GIT_TEST_ENV,
  CODECRAFT_CACHE_DIR: TEST_CACHE_DIR,
  // The folder is shared, and one test's dependencies must not reach another.
  CODECRAFT_CACHE_GB: '0',
  // What is posted must not depend on how long a run takes.
  CODECRAFT_PROGRESS_SECONDS: 'off',
};

export interface Scenario extends RunOptions {
  baseFiles: Files;
  headFiles: Files;
  /** The subject of the branch's one commit. */
  title?: string;
  /** With none, there is no model. Agents that it leaves out find nothing and write nothing. */
  script?: Script;
  maxCompareInputs?: number;
}

/** Turns the comparison on, bounded by a number of inputs and not by the clock. */
export function withComparison(maxCompareInputs: number, settings: RunOptions['settings'] = {}) {
  const ample = { compare: 'on', 'compare-seconds': 3600, 'max-minutes': 120 } as const;
  return { maxCompareInputs, settings: { ...ample, ...settings } };
}

/** Fits every agent's schema but the judges'. */
export const NOTHING = {
  findings: [],
  test: null,
  cause: 'None.',
  edits: [],
  seeds: [],
  summary: '',
  flow: [],
};

/** Runs a command of the library on a real repository's branch. It compares only if asked to. */
export async function runOn(
  command: Command,
  { baseFiles, headFiles, title, script, ...options }: Scenario,
) {
  const repository = await createRepository(baseFiles, headFiles);
  if (title) await repository.git('commit', '--quiet', '--amend', '--message', title);
  const model = script && (await startModelServer({ '*': NOTHING, ...script }));
  const report = await { review, test, fix, analyze }[command]({
    repoPath: repository.path,
    sandbox: await canConfine(),
    ...options,
    // The cache folder is shared, and a scripted answer belongs to one test.
    settings: { cache: false, compare: 'off', 'mutation-seconds': 0, ...options.settings },
    env: { ...CLEAN_ENV, ...model?.env(), ...options.env },
  });
  return { report, repository, requests: model?.requests ?? [] };
}

/** A reviewer's statement. */
export function claim(fields: { path: string; quote: string } & Record<string, unknown>) {
  return {
    line: 1,
    failure: 'For some legal input it gives the wrong result.',
    title: 'Wrong result',
    message: 'It does not do what its docstring says.',
    severity: 'high',
    fix: null,
    ...fields,
  };
}

/** The judge's answer that lets every claim stand as it is. */
export const UPHOLD_ALL = {
  verdicts: Array.from({ length: 8 }, (_, index) => ({
    claim: index + 1,
    reason: 'It is real.',
    stands: true,
    severity: 'critical',
    sameAs: null,
  })),
};

/** The answer of the agent `test-judge` that accepts a failing test. */
export const TEST_IS_RIGHT = { reason: 'It is.', expectationIsRight: true, failsAsPredicted: true };
