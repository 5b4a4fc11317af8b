import { expect, it } from 'vitest';
import { endStateOf, faultAt } from '../support/faults.js';
import { findingAt, findingWithFix, openPullRequest } from './pull-request-fixture.js';

const evidence = { kind: 'scanned', scanner: 'ruff' } as const;

/** A push that fixes one old finding, and brings one with a fix and one without. */
async function secondPush() {
  const pr = await openPullRequest();
  await pr.publish({ findings: [findingAt(59, { evidence })] });
  pr.requests.length = 0;
  const { findings, ...fixes } = findingWithFix();
  return { pr, publish: () => pr.publish({ ...fixes, findings: [...findings, findingAt(60)] }) };
}

it('reaches the same result on a re-run, whichever API call failed', async () => {
  const calm = await secondPush();
  await calm.publish();
  const calls = calm.pr.requests.filter(({ kind }) => kind === 'api');
  const expected = await endStateOf(calm.pr);
  expect(calls.length).toBeGreaterThan(8);

  for (const index of calls.keys()) {
    const { pr, publish } = await secondPush();
    const fault = faultAt(calls, index);
    pr.injectFault(fault);
    await publish();
    pr.clearFaults();

    expect((await publish()).status).toBe('findings');
    expect(await endStateOf(pr), JSON.stringify({ ...fault, call: calls[index]?.path })).toEqual(
      expected,
    );
  }
});
