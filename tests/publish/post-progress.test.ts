import { expect, it } from 'vitest';
import type { Report } from '../../src/core/records/report.js';
import { parsePullRequest } from '../../src/github/parse-pull-request.js';
import { postProgress, postStopped } from '../../src/publish/post-progress.js';
import { ACTIONS_BOT } from '../support/github/state.js';
import { sampleReport } from '../support/report.js';
import { findingAt, findingWithFix, HUNKS, openPullRequest } from './pull-request-fixture.js';

const STARTED = new Date('2030-01-02T03:04:05Z');
const { policy } = sampleReport();
const PROOF = { kind: 'proven', test: 'def test_it(): ...', output: 'It failed.' } as const;

async function openRunningReview() {
  const pr = await openPullRequest();
  const pull = parsePullRequest(pr.event().pull_request, pr.url);
  const target = { ...pr.optionsFor(pr.token), pull };
  const reportOf = (overrides: Partial<Report>) =>
    sampleReport({
      subject: { kind: 'pull-request', pullRequest: pull },
      files: [{ path: 'cart.py', linesReviewed: 2, diffRanges: HUNKS }],
      ...overrides,
    });
  return {
    ...pr,
    progress: (overrides: Partial<Report>, at = STARTED) =>
      postProgress(reportOf(overrides), at, target),
    stop: (at = STARTED) => postStopped(reportOf({ findings: [] }), at, target),
    stateLine: () => pr.summary()?.split('\n')[1],
  };
}

it('posts findings with no verdict, and edits them in place once they are fixed', async () => {
  const pr = await openRunningReview();

  await pr.progress({ findings: [findingAt(10)] });

  expect(pr.summary()).toMatch(/review in progress.*2030-01-02 at 03:04 UTC.*Trouble at10/s);
  expect(pr.summary()).not.toMatch(/Score|No findings|blocking|codecraft:state/);
  expect(pr.posts()).toEqual({ reviews: 1, inline: 1, comments: 1, checks: 0 });
  expect(pr.apiCalls().length).toBeLessThanOrEqual(4);

  await pr.publish(findingWithFix());

  expect(pr.posts()).toMatchObject({ reviews: 1, inline: 1, comments: 1 });
  expect(pr.summary()).not.toMatch(/in progress|unfinished/);
  expect(pr.inlineComments()[0]?.body).toContain('**Fixed in');
});

it('offers a suggestion in an early comment only if it is for exactly its lines', async () => {
  const pr = await openRunningReview();
  await pr.progress({ findings: [findingAt(10), findingAt(60)] });
  const findings = [
    findingAt(10, { suggestion: { line: 10, endLine: 10, replacement: 'a = 1' } }),
    findingAt(60, { suggestion: { line: 60, endLine: 61, replacement: 'b = 1' } }),
  ];

  await pr.publish({ findings });
  const [same, wider] = pr.inlineComments().map(({ body }) => body);
  pr.requests.length = 0;
  await pr.publish({ findings });

  expect(same).toContain('```suggestion\na = 1');
  expect(wider).toContain('```python\nb = 1');
  expect(pr.apiCalls().filter(({ path }) => path.includes('pulls/comments'))).toEqual([]);
});

it('turns an early comment into that of the proof which absorbed its finding', async () => {
  const pr = await openRunningReview();
  const merged = {
    findings: [findingAt(10, { id: 'proof', evidence: PROOF })],
    dropped: [{ finding: findingAt(10), reason: 'Merged.', mergedInto: 'proof' }],
  };

  await pr.progress({ findings: [findingAt(10)] });
  await pr.progress(merged);
  await pr.publish(merged);
  // A later run finds the scanner's half of it first.
  await pr.progress({ findings: [findingAt(10)] });

  const [comment, ...others] = pr.inlineComments();
  expect(comment?.body).toMatch(/^<!-- codecraft:v1 finding proof proven -->.*It failed/s);
  expect([others, pr.resolverOf(comment?.id ?? 0)]).toEqual([[], undefined]);
});

it('keeps half of max-comments for later findings, and never exceeds it', async () => {
  const pr = await openRunningReview();
  const limited = { policy: { ...policy, maxComments: 4 } };
  const minor = [7, 8, 9].map((line) => findingAt(line, { severity: 'medium', score: 5 }));
  const worse = [57, 58, 59, 60].map((line) =>
    findingAt(line, { severity: 'critical', score: 10, evidence: PROOF }),
  );

  await pr.progress({ ...limited, findings: minor });
  await pr.progress({ ...limited, findings: [...minor, ...worse] });
  expect(pr.posts().inline).toBe(2);

  await pr.publish({ ...limited, findings: [...minor, ...worse] });
  await pr.publish({ ...limited, findings: [...minor, ...worse] });
  expect(pr.inlineComments().map(({ line }) => line)).toEqual([7, 8, 57, 58]);
});

it('keeps the state, text, threads and check of the earlier review, also when stopped', async () => {
  const pr = await openRunningReview();
  await pr.publish({ findings: [findingAt(10)] });
  const before = [pr.stateLine(), pr.checkRuns(), pr.inlineComments()];

  await pr.progress({ findings: [] });
  await pr.progress({ findings: [] }, new Date(0));
  await pr.stop(new Date(0));

  expect([pr.stateLine(), pr.checkRuns(), pr.inlineComments()]).toEqual(before);
  expect(pr.resolverOf(pr.inlineComments()[0]?.id ?? 0)).toBeUndefined();
  expect(pr.summary()).toMatch(/review stopped.*<summary>The previous review.*Trouble at10/s);
  expect(pr.summary()?.match(/previous review|in progress/g)).toEqual(['previous review']);
});

it('keeps a state that it cannot read, and drops only the old text if that is too long', async () => {
  const pr = await openRunningReview();
  const state = '<!-- codecraft:state fromALaterVersion -->';
  const body = `<!-- codecraft:v1 summary -->\n${state}\n\n${'old '.repeat(16_300)}`;
  pr.addComment(body, { user: ACTIONS_BOT });

  await pr.progress({ findings: [] });

  expect(pr.stateLine()).toBe(state);
  expect(pr.summary()).not.toContain('old old');
});

it("does not call another run's progress, or a result, stopped", async () => {
  const pr = await openRunningReview();
  await pr.progress({ findings: [] }, new Date(0));
  await pr.stop();
  expect(pr.summary()).toContain('in progress');

  await pr.publish({ findings: [] });
  await pr.stop(new Date(0));
  expect(pr.summary()).not.toContain('stopped');
});
