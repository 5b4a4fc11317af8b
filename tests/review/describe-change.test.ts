import { describe, expect, it } from 'vitest';
import { publish, review } from '../../src/index.js';
import { renderSummary } from '../../src/report/markdown/summary-comment.js';
import { NOTHING, runOn } from '../support/analysis.js';
import { httpError } from '../support/model-server.js';
import { livePullRequest } from '../support/pushes.js';

const baseFiles = {
  'api.py': 'from store import save\n\n\ndef create(order):\n    return save(order)\n',
  'store.py': 'def save(order):\n    return order\n',
};
const headFiles = {
  'api.py': 'from jobs import enqueue\n\n\ndef create(order):\n    return enqueue(order)\n',
  'jobs.py': 'from store import save\n\n\ndef enqueue(order):\n    return save(order)\n',
};
const call = (from, to) => {
  const [a, b] = [from, to].map((it) => ({ path: it.split(':')[0], name: it.split(':')[1] }));
  return { from: a, to: b };
};

async function describeWith(summary, scenario = {}) {
  return runOn('review', { baseFiles, headFiles, script: { summary }, ...scenario });
}

describe("a model's description of the change", () => {
  it('is shown with a diagram of only the calls that the code has', async () => {
    const { report } = await describeWith({
      summary: 'Orders now go through `enqueue`. @someone <b>',
      flow: [
        call('api.py:create', 'jobs.py:enqueue'),
        call('jobs.py:enqueue', 'store.py:save'),
        call('api.py:create', 'store.py:save'),
        call('api.py:create', 'mail.py:notify'),
        call('store.py:save', 'api.py:create'),
      ],
    });

    const summary = renderSummary(report);
    expect(summary).toContain('Orders now go through `enqueue`. `@someone` &lt;b&gt;');
    expect(/```mermaid\n(.*?)```/s.exec(summary)[1]).toBe(`flowchart LR
  subgraph f0["api.py"]
    n0["create"]
  end
  subgraph f1["jobs.py"]
    n1["enqueue"]
  end
  subgraph f2["store.py"]
    n2["save"]
  end
  n0 ==>|new| n1
  n1 ==>|new| n2
  n0 -.->|removed| n2
`);
  });

  it('has no diagram where the flow between files is as it was', async () => {
    const { report } = await describeWith(
      {
        summary: 'Saves a list.',
        flow: [call('api.py:create', 'jobs.py:enqueue'), call('jobs.py:enqueue', 'store.py:save')],
      },
      {
        baseFiles: { ...baseFiles, ...headFiles },
        headFiles: { 'store.py': 'def save(order):\n    return [order]\n' },
      },
    );

    expect(report.overview.description).toEqual({ text: 'Saves a list.', flow: [] });
  });

  it('is brought up to date from what a later push edits, and kept if that is nothing', async () => {
    const summary = [
      { summary: 'First.', flow: [] },
      { summary: 'Second.', flow: [] },
    ];
    const pr = await livePullRequest(
      { base: baseFiles, head: headFiles },
      { '*': NOTHING, summary },
    );
    const run = async () => {
      const report = await review({ ...pr.options, settings: { cache: false } });
      await publish(report, { env: pr.env });
      return pr.model.requests.splice(0).find(({ agent }) => agent === 'summary')?.prompt;
    };

    await run();
    await pr.commitToHead({ 'jobs.py': headFiles['jobs.py'].replace('(order)\n', '([order])\n') });
    const prompt = await run();

    expect(prompt).toMatch(/First\..*jobs\.py/s);
    expect(prompt).not.toContain('api.py');
    expect(await run()).toBeUndefined();
    expect(pr.summary()).toContain('Second.');
  });

  it('leaves the review complete if it fails', async () => {
    const { report } = await describeWith(httpError(400, 'No.'));

    expect(report.status).not.toBe('incomplete');
    expect(report.overview.description).toBeUndefined();
  });

  it('costs no call at the quick depth', async () => {
    const { requests } = await describeWith(
      { summary: 'x', flow: [] },
      { settings: { depth: 'quick' } },
    );

    expect(requests).toHaveLength(1);
  });
});
