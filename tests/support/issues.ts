import { type RepairOptions, repair } from '../../src/index.js';
import { CLEAN_ENV } from './analysis.js';
import type { Files } from './directory.js';
import { type GitHubOptions, startGitHub } from './github/server.js';
import { type Script, startModelServer } from './model-server.js';
import { createRepository } from './repository.js';
import { canConfine } from './sandbox.js';

/** `average([])` divides by zero, in a helper that the issue does not name. */
export const STATS = {
  'stats.py': `def ratio(total, count):
    return total / count


def average(prices):
    """The mean price, which is 0 for an empty basket."""
    return ratio(sum(prices), len(prices))
`,
  'labels.py': 'def basket_label(count):\n    return f"{count} in the basket"\n',
  'tests/test_stats.py':
    'from stats import average\n\n\ndef test_average():\n    assert average([1, 2]) == 1.5\n',
};

export const ISSUE = {
  title: 'average() crashes on an empty basket',
  body: '`average([])` raises ZeroDivisionError. I expect 0. cc @everyone, closes #99',
};

export const BRANCH = 'codecraft/issue-3';

export const REPRODUCTION = `from stats import average


def test_average_of_nothing_is_zero():
    assert average([]) == 0
`;

export function diagnosis(name: string, confidence = 0.9, path = 'stats.py') {
  const cause = 'It divides by a count of zero.';
  return { cause, places: [{ path, function: name }], confidence, searchTerms: ['ratio'] };
}

export function patchOfRatio(replace: string) {
  const edit = { path: 'stats.py', search: '    return total / count', replace };
  return { summary: 'Give 0 when there is nothing to divide by.', edits: [edit] };
}

export const RIGHT_PATCH = patchOfRatio('    return total / count if count else 0');
/** It fixes the issue, and breaks the old test. */
export const HARMFUL_PATCH = patchOfRatio('    return total // max(count, 1)');

/** A model that takes the issue to a verified patch at the first try. */
export const REPAIRING_MODEL = {
  explorer: diagnosis('ratio'),
  reproducer: { test: REPRODUCTION },
  coder: RIGHT_PATCH,
  'root-cause': { reason: 'Every zero count is handled.', treatsRootCause: true },
};

/** Repairs the issue in a local repository, through the library. */
export async function repairLocally(
  script: Script | undefined,
  { files = STATS, ...options }: Partial<RepairOptions> & { files?: Files } = {},
) {
  const repository = await createRepository(files);
  const model = script && (await startModelServer({ ...REPAIRING_MODEL, ...script }));
  const report = await repair({
    issue: ISSUE,
    repoPath: repository.path,
    sandbox: await canConfine(),
    ...options,
    settings: { cache: false, ...options.settings },
    env: { ...CLEAN_ENV, ...model?.env(), ...options.env },
  });
  const requests = model?.requests ?? [];
  const promptsOf = (name: string) =>
    requests.filter(({ agent }) => agent === name).map(({ prompt }) => prompt);
  return { report, repository, requests, promptsOf };
}

/** The issue on a loopback GitHub, and the variables with which the CLI reaches both servers. */
export async function liveIssue(script?: Script, options: Partial<GitHubOptions> = {}) {
  const github = await startGitHub({ base: STATS, head: {}, issue: ISSUE, ...options });
  const model = script && (await startModelServer({ ...REPAIRING_MODEL, ...script }));
  const env = {
    ...CLEAN_ENV,
    ...model?.env(),
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_TOKEN: github.token,
  };
  return { ...github, model, env };
}
