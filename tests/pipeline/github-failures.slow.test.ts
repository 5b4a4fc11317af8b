import { describe, expect, it } from 'vitest';
import { parsePullRequest } from '../../src/github/parse-pull-request.js';
import { endStateOf, faultAt } from '../support/faults.js';
import { livePullRequest } from '../support/pushes.js';
import { canConfine } from '../support/sandbox.js';
import { SHOP, WITH_IS_PAID } from '../support/shop.js';

const SEED = Number(process.env.FAULT_SEED ?? 1);
/** The test runs the job twice for each of its calls. The limit leaves room for a busy machine. */
const EVERY_CALL_MS = 1_800_000;

/** A job whose event stays the same when it is run again, although it pushes a fix. */
async function startJob() {
  const head = { ...WITH_IS_PAID, 'run.js': 'export const run = (code) => eval(code);\n' };
  const pr = await livePullRequest({ base: SHOP, head });
  const event = parsePullRequest(pr.event().pull_request, pr.url);
  return { pr, run: () => pr.run({ severity: 'medium' }, event) };
}

describe.skipIf(!(await canConfine()))('a full run', () => {
  it(
    'comes to the same end whichever call to GitHub fails, once it is run again',
    async () => {
      const calm = await startJob();
      const { report } = await calm.run();
      const calls = [...calm.pr.requests];
      const expected = await endStateOf(calm.pr);
      expect(report.published?.commit).toBeDefined();
      // A push adds three calls, which ask whether commits must be signed.
      expect(calls.filter(({ kind }) => kind === 'api').length).toBeLessThanOrEqual(12 + 3);

      for (const [index, { method, path }] of calls.entries()) {
        const { pr, run } = await startJob();
        const fault = faultAt(calls, index, SEED);
        pr.injectFault(fault);
        await run().catch((error) => expect(error).toMatchObject({ name: 'CodeCraftError' }));
        pr.clearFaults();
        await run();

        const where = `${index}: ${method} ${path} ${JSON.stringify(fault)}`;
        expect.soft(await endStateOf(pr), where).toEqual(expected);
      }
    },
    EVERY_CALL_MS,
  );
});
