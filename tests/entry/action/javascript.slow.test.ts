import { expect, it } from 'vitest';
import { NOTHING } from '../../support/analysis.js';
import { startGitHub } from '../../support/github/server.js';
import { fromBundle, modelInputs, runJob } from '../../support/job.js';
import { startModelServer } from '../../support/model-server.js';
import { canConfine } from '../../support/sandbox.js';

const OLD = 'Math.ceil(items / 6)';
const WRONG = 'Math.floor(items / (2 * 3))';
const RIGHT = 'Math.ceil(items / (2 * 3))';
const ASSERT = "import assert from 'node:assert';\n";
const strictEqual = (call: string, value: number) => `assert.strictEqual(${call}, ${value});`;
const toBe = (call: string, value: number) => `expect(${call}).toBe(${value});`;

const RUNNERS = [
  {
    name: 'Vitest',
    script: 'vitest run',
    packages: { vitest: '4.0.8', vite: '6.3.5' },
    header: "import { expect, test } from 'vitest';\n",
    check: toBe,
  },
  {
    name: 'Jest',
    script: 'NODE_OPTIONS=--experimental-vm-modules jest',
    packages: { jest: '29.7.0' },
    header: '',
    check: toBe,
  },
  {
    name: 'Mocha',
    script: 'mocha',
    packages: { mocha: '11.7.5' },
    header: ASSERT,
    testFunction: 'it',
    check: strictEqual,
  },
  {
    name: 'node:test',
    script: 'node --test',
    header: `${ASSERT}import { test } from 'node:test';\n`,
    check: strictEqual,
  },
  {
    name: 'tape',
    script: "tape 'test/*.js'",
    packages: { tape: '5.9.0' },
    header: "import test from 'tape';\n",
    parameter: 't',
    check: (call: string, value: number) => `t.equal(${call}, ${value});`,
  },
];

// With no sandbox the Action runs no project code, by design.
it.skipIf(!(await canConfine())).for(RUNNERS)(
  'places a failing test, pushes its fix and keeps a new test under $name',
  { timeout: 600_000 },
  async ({ script, packages, header, testFunction = 'test', parameter = '', check }) => {
    const testOf = (name: string, argument: number, value: number) =>
      `${header}import { ${name} } from '../src/packing.js';

${testFunction}('counts ${name}', async (${parameter}) => {
  ${check(`${name}(${argument})`, value)}
});
`;
    const boxes = (count: string) =>
      `export function boxes(items) {\n  const count = ${count};\n  return count;\n}\n`;
    const spare = '\nexport function spare(items) {\n  return items % 6;\n}\n';
    const manifest = { type: 'module', scripts: { test: script }, devDependencies: packages };
    const github = await startGitHub({
      base: {
        'package.json': JSON.stringify(manifest),
        'src/packing.js': boxes(OLD),
        'test/boxes.test.js': testOf('boxes', 7, 2),
      },
      head: { 'src/packing.js': boxes(WRONG) + spare },
    });
    const model = await startModelServer({
      '*': NOTHING,
      coverage: { test: testOf('spare', 7, 1) },
      fix: { cause: 'It rounds down.', edits: [{ search: WRONG, replace: RIGHT }] },
    });

    const job = await runJob(fromBundle, github, {
      inputs: { ...modelInputs(model), 'commit-tests': 'true' },
    });

    expect(job.exitCode, job.output).toBe(0);
    expect(github.inlineComments()).toMatchObject([{ path: 'src/packing.js', line: 2 }]);
    expect(job.outputs['fix-commit']).toBe(github.headSha());
    const show = (path: string) => github.git('show', `${github.headSha()}:${path}`);
    expect(await show('src/packing.js')).toBe((boxes(RIGHT) + spare).trimEnd());
    expect(await show('test/packing.test.js')).toBe(testOf('spare', 7, 1).trimEnd());
  },
);
