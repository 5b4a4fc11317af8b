import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { CLEAN_ENV, claim, NOTHING, UPHOLD_ALL } from '../../support/analysis.js';
import { temporaryDirectory } from '../../support/directory.js';
import { quotaSpent, type Script, startModelServer } from '../../support/model-server.js';
import { createRepository } from '../../support/repository.js';

const ADAPTER = fileURLToPath(
  new URL('../../../bench/review/reviewbench/adapter.mjs', import.meta.url),
);

async function runAdapter(script: Script) {
  const repository = await createRepository(
    {},
    { 'last.js': '// The last.\nexport const last = (all) => all[1];\n' },
  );
  const [base, head] = [
    await repository.git('rev-parse', 'main'),
    await repository.git('rev-parse', 'HEAD'),
  ];
  const folder = await temporaryDirectory({
    'pr.json': JSON.stringify({ title: 'Add last', body: 'For any length.' }),
  });
  const model = await startModelServer(script);
  const out = join(folder, 'findings.json');
  const env = {
    ...CLEAN_ENV,
    ANTHROPIC_API_KEY: model.key,
    RB_MODEL_BASE_URL: `${model.url}/v1`,
    RB_NWO: 'acme/shop',
    RB_PR_NUMBER: '7',
    RB_BASE: base,
    RB_HEAD: head,
    RB_AGENT: 'codecraft',
    RB_PR_JSON: join(folder, 'pr.json'),
    RB_OUT: out,
    RB_CONFIG_COMMAND: 'review',
    RB_CONFIG_MAX_TOKENS: '200000',
  };
  const result = await execa(process.execPath, [ADAPTER], {
    cwd: repository.path,
    env,
    extendEnv: false,
    reject: false,
  });
  return {
    ...result,
    model,
    base,
    head,
    written: await readFile(out, 'utf8').catch(() => undefined),
  };
}

it('writes the findings in the form of the contract, having shown the description', async () => {
  const logic = { findings: [claim({ path: 'last.js', quote: 'all[1]' })] };

  const { exitCode, stdout, model, base, head, written } = await runAdapter({
    '*': NOTHING,
    logic,
    judge: UPHOLD_ALL,
  });

  expect(exitCode).toBe(0);
  expect(stdout).toContain('max-tokens=200000');
  expect(model.requests[0]?.prompt).toContain('For any length.');
  expect(JSON.parse(written)).toEqual({
    pr: { repo: 'https://github.com/acme/shop', pr_number: 7, base, head },
    agent: 'codecraft',
    findings: [
      {
        file: 'last.js',
        start_line: 2,
        end_line: 2,
        message: expect.stringContaining('Wrong result. '),
        producer: 'codecraft',
      },
    ],
  });
});

it('fails if no model answers', async () => {
  expect(await runAdapter({ '*': quotaSpent() })).toMatchObject({
    exitCode: 1,
    written: undefined,
  });
});
