import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { wouldHaveDetected } from '../../src/core/records/previous-runs.js';
import { nextState, parseState, serializeState } from '../../src/publish/pull-request-state.js';
import { packState } from '../../src/store/comment-marker.js';
import { sampleReport } from '../support/report.js';
import { findingAt, openPullRequest } from './pull-request-fixture.js';

const COMMIT = 'a'.repeat(40);
const progress = {
  policy: 'p',
  hasReviewers: true,
  unread: [],
  fixesOnBranch: [],
  silenced: [],
  dismissed: [],
  knowsPast: true,
  awaitsTests: false,
};

describe('the state in the summary comment', () => {
  it('fits in a comment, and marks the files of dropped findings for another review', () => {
    const noise = (seed: number) =>
      createHash('shake256', { outputLength: 200 }).update(`${seed}`).digest('hex');
    const findings = Array.from({ length: 300 }, (_, at) =>
      findingAt(at + 1, {
        path: `f${at}.py`,
        score: 9 - at / 100,
        evidence: { kind: 'reviewed', quote: 'x', failure: noise(at) },
      }),
    );

    const packed = serializeState(
      nextState(sampleReport({ findings, progress }), COMMIT, undefined, []),
    );

    const { open = [], unread } = parseState(packed) ?? {};
    expect(packed.length).toBeLessThanOrEqual(24_000);
    expect(open.length).toBeGreaterThan(10);
    expect([...open.map(({ finding }) => finding.path), ...(unread ?? [])]).toEqual(
      findings.map(({ path }) => path),
    );
  });

  it('is not read if it is damaged, of another version, or names no commit', () => {
    const state = nextState(sampleReport({ progress }), COMMIT, undefined, []);

    expect(parseState(serializeState(state))).toMatchObject({ commit: COMMIT });
    expect(parseState(serializeState(state).slice(9))).toBeUndefined();
    expect(parseState(packState({ ...state, version: 2 }))).toBeUndefined();
    expect(parseState(serializeState({ ...state, commit: '--all' }))).toBeUndefined();
  });
});

describe('a check that did not run', () => {
  const crash = { stage: 'scan', reason: 'Ruff crashed.', incomplete: true } as const;

  it('leaves its threads open', async () => {
    const pr = await openPullRequest();
    const evidence = { kind: 'scanned', scanner: 'ruff' } as const;
    await pr.publish({ findings: [findingAt(10, { evidence })] });
    const resolver = () => pr.resolverOf(pr.inlineComments()[0]?.id ?? 0);

    await pr.publish({ findings: [], skipped: [crash] });
    expect(resolver()).toBeUndefined();

    await pr.publish({ findings: [] });
    expect(resolver()).toBeDefined();
  });

  it('does not affect the threads of other files or other checks', () => {
    const report = sampleReport({ progress, skipped: [{ ...crash, path: 'a.py' }] });

    expect(wouldHaveDetected(report, 'scanned', 'a.py')).toBe(false);
    expect(wouldHaveDetected(report, 'scanned', 'b.py')).toBe(true);
    expect(wouldHaveDetected(report, 'reviewed', 'a.py')).toBe(true);
  });
});
