import { type RunOptions, review } from '../../src/index.js';
import { CLEAN_ENV, claim, NOTHING, UPHOLD_ALL } from '../support/analysis.js';
import { temporaryDirectory } from '../support/directory.js';
import { type Answer, type ReceivedRequest, startModelServer } from '../support/model-server.js';
import { createRepository } from '../support/repository.js';

const FOUND = {
  findings: [claim({ path: 'cart.js', quote: 'items[items.length]', category: 'logic' })],
};

export function findOneBug({ agent }: ReceivedRequest): Answer {
  return { logic: FOUND, quick: FOUND, judge: UPHOLD_ALL }[agent] ?? NOTHING;
}

/** Each review is of a change that no cached reply covers. */
export async function startReviews(answer: (request: ReceivedRequest) => Answer) {
  const server = await startModelServer({ '*': answer });
  const code =
    '/** The last item. */\nexport function last(items) {\n  return items[items.length];\n}\n';
  const { path: repoPath } = await createRepository({}, { 'cart.js': code });
  let reviews = 0;

  async function reviewOne({ settings, ...options }: RunOptions = {}) {
    const first = server.requests.length;
    const report = await review({
      repoPath,
      cacheDir: await temporaryDirectory(),
      env: { ...CLEAN_ENV, ...server.env('gemini') },
      settings: { 'custom-prompt': `Review number ${++reviews}.`, ...settings },
      ...options,
    });
    const asked = server.requests.slice(first).map(({ agent, model }) => `${agent} ${model}`);
    return { report, asked, notes: report.skipped.map(({ reason }) => reason).join('\n') };
  }
  return { reviewOne, key: server.key };
}
