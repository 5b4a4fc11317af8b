import { createTwoFilesPatch } from 'diff';
import { createLogger } from '../../src/core/ports/log.js';
import type { Finding } from '../../src/core/records/finding.js';
import type { VerifiedCommit } from '../../src/core/records/patch.js';
import { type Report, VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { newSource } from '../../src/core/text/source.js';
import { connectGitHub } from '../../src/github/client.js';
import { parsePullRequest } from '../../src/github/parse-pull-request.js';
import type { PublishContext } from '../../src/publish/publish-context.js';
import { publishReport } from '../../src/publish/publish-report.js';
import { type GitHubOptions, startGitHub } from '../support/github/server.js';
import { sampleFinding, sampleReport } from '../support/report.js';

const BASE = Array.from({ length: 80 }, (_, index) => `line_${index + 1} = 0\n`).join('');
const HEAD = BASE.replace('line_10 = 0', 'line_10 = 1').replace('line_60 = 0', 'line_60 = 1');
export const FIXED = HEAD.replace('line_10 = 1', 'line_10 = 2');

export const HUNKS = [
  { line: 7, endLine: 13 },
  { line: 57, endLine: 63 },
];

export function findingAt(line: number, overrides: Partial<Finding> = {}) {
  const id = overrides.id ?? `at${line}`;
  return sampleFinding({ id, title: `Trouble ${id}`, path: 'cart.py', line, ...overrides });
}

/** Stands in for the gate, which alone makes these in the product. */
export function commitOf(path: string, text: string, findingId?: string) {
  const commit = { findingId, message: `Edit ${path}`, patch: [{ after: newSource(path, text) }] };
  return commit as unknown as VerifiedCommit;
}

/** A finding on line 10, with a verified fix that waits to be pushed. */
export function findingWithFix() {
  const suggestion = { line: 10, endLine: 10, replacement: 'line_10 = 2' };
  const diff = createTwoFilesPatch('a/cart.py', 'b/cart.py', HEAD, FIXED);
  return {
    findings: [findingAt(10, { suggestion })],
    fixes: [{ findingId: 'at10', status: 'verified', diff, verification: '8 tests pass.' }],
    [VERIFIED_COMMITS]: [commitOf('cart.py', FIXED, 'at10')],
  } as const;
}

/** A pull request that edits lines 10 and 60 of `cart.py`. */
export async function openPullRequest(options: Partial<GitHubOptions> = {}) {
  const files = { base: { 'cart.py': BASE }, head: { 'cart.py': HEAD } };
  const server = await startGitHub({ ...files, ...options });
  const pullRequest = parsePullRequest(server.event().pull_request, server.url);
  const log = createLogger(() => {}, String);
  const redactor = createRedactor();
  const { redact } = redactor;
  const optionsFor = (token: string): PublishContext => ({
    github: connectGitHub({ apiUrl: server.apiUrl, token, log, redact, backoffMs: 1 }),
    remote: { url: server.repositoryUrl, token },
    usesPushToken: false,
    env: { PATH: process.env.PATH },
    log,
    redactor,
  });

  function publish(
    overrides: Partial<Report>,
    { token = server.token, ...rest }: Partial<PublishContext> & { token?: string } = {},
  ) {
    const report = sampleReport({
      subject: { kind: 'pull-request', pullRequest },
      files: [{ path: 'cart.py', linesReviewed: 2, diffRanges: HUNKS }],
      ...overrides,
    });
    return publishReport(report, { ...optionsFor(token), ...rest });
  }

  return {
    ...server,
    reviewedSha: pullRequest.headSha,
    publish,
    optionsFor,
    summary: () => server.issueComments().at(-1)?.body,
    apiCalls: () => server.requests.filter(({ kind }) => kind === 'api'),
    posts: () => ({
      reviews: server.reviews().length,
      inline: server.inlineComments().length,
      comments: server.issueComments().length,
      checks: server.checkRuns().length,
    }),
  };
}
