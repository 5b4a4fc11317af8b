import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { hasLookedFor } from '../../src/core/records/past.js';
import { nextState, readState, serializeState } from '../../src/publish/state.js';
import { packState } from '../../src/store/marker.js';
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

    const { open = [], unread } = readState(packed) ?? {};
    expect(packed.length).toBeLessThanOrEqual(24_000);
    expect(open.length).toBeGreaterThan(10);
    expect([...open.map(({ finding }) => finding.path), ...(unread ?? [])]).toEqual(
      findings.map(({ path }) => path),
    );
  });

  it('is not read if it is damaged, of another version, or names no commit', () => {
    const state = nextState(sampleReport({ progress }), COMMIT, undefined, []);

    expect(readState(serializeState(state))).toMatchObject({ commit: COMMIT });
    expect(readState(serializeState(state).slice(9))).toBeUndefined();
    expect(readState(packState({ ...state, version: 2 }))).toBeUndefined();
    expect(readState(serializeState({ ...state, commit: '--all' }))).toBeUndefined();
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

    expect(hasLookedFor(report, 'scanned', 'a.py')).toBe(false);
    expect(hasLookedFor(report, 'scanned', 'b.py')).toBe(true);
    expect(hasLookedFor(report, 'reviewed', 'a.py')).toBe(true);
  });
});
