import { expect, it } from 'vitest';
import { createBudget } from '../../src/agent/budget.js';
import type { TestRunner } from '../../src/core/ports/tests.js';
import { newSource } from '../../src/core/text/source.js';
import { seal, stackTests } from '../../src/gate/gate.js';
import { createRescan } from '../../src/gate/rescan.js';
import { sealWhatPasses } from '../../src/gate/sealing.js';
import { emptyStack, type Stack } from '../../src/gate/stack.js';
import { type Lab, openLab } from '../../src/prove/lab.js';
import { changeOf } from '../support/change.js';

const GATE = { rescan: createRescan([]), flaky: [], excused: [], redact: String };
const FAILURE = { kind: 'assertion', message: 'No.', output: '', frames: [] } as const;

/** A project with one old test, whose outcome depends on the files that are added to the tree. */
async function project(name: string, passesWith: (paths: string[]) => boolean = () => true) {
  const trees: string[][] = [];
  const runner: Pick<TestRunner, 'vouchesFor' | 'run'> = {
    vouchesFor: () => true,
    async run({ overlay = [] }) {
      const paths = overlay.map(({ path }) => path);
      trees.push(paths);
      const own = [`${name}/old.py`, ...paths.filter((path) => path.startsWith(name))];
      const results = own.map((id, at) =>
        at > 0 || passesWith(paths)
          ? { id, path: id, outcome: 'passed' as const }
          : { id, path: id, outcome: 'failed' as const, failure: FAILURE },
      );
      return { ending: 'finished', results, coverage: new Map(), output: '', milliseconds: 1 };
    },
  };
  const lab = await openLab({
    change: await changeOf({ 'taken.py': '' }, {}),
    runner: runner as TestRunner,
    budget: createBudget({ tokens: 0, milliseconds: 600_000 }),
    testTimeoutMs: 1000,
    place: { name, folder: name, owns: () => true },
  });
  return { lab, trees };
}

function add(path: string, stack: Stack, lab: Lab) {
  return stackTests([newSource(path, '')], stack, { ...GATE, lab });
}

/** A layer from each project, in order. */
async function stackOf(...projects: { lab: Lab }[]): Promise<Stack> {
  let stack = emptyStack(GATE);
  for (const { lab } of projects) {
    const stacked = await add(`${lab.name}/new.py`, stack, lab);
    if (stacked.kind !== 'stacked') throw new Error(stacked.reason);
    stack = stacked.stack;
  }
  return stack;
}

async function sealedPaths(stack: Stack) {
  const { sealed, held } = await sealWhatPasses(stack, GATE);
  if (sealed.kind !== 'verified') throw new Error(sealed.reason);
  return {
    pushed: sealed.commits.map(({ patch }) => patch[0]?.after.path),
    held: [...held.values()],
  };
}

it('runs every suite on the exact tree to be pushed, and none twice on it', async () => {
  const [api, web] = [await project('api'), await project('web')];
  const stack = await stackOf(api, web);
  const both = ['api/new.py', 'web/new.py'];

  expect(seal(stack, GATE)).toMatchObject({ kind: 'blocked' });
  expect(await sealedPaths(stack)).toEqual({ pushed: both, held: [] });
  expect(api.trees).toEqual([[], ['api/new.py'], both]);
  expect(web.trees).toEqual([[], both]);
});

it("lets one project's red suite hold back only its own commits", async () => {
  const [api, web] = [await project('api', () => false), await project('web')];

  expect(await sealedPaths(await stackOf(api, web))).toEqual({
    pushed: ['web/new.py'],
    held: ['It breaks no test, but api/old.py still fails.'],
  });
  expect(web.trees.at(-1)).toEqual(['web/new.py']);
});

it("holds a commit back whose suite fails only with another project's", async () => {
  const api = await project('api', (paths) => !paths.includes('web/new.py'));

  expect(await sealedPaths(await stackOf(api, await project('web')))).toEqual({
    pushed: ['web/new.py'],
    held: ["With the other projects' fixes: It breaks api/old.py."],
  });
});

it('adds no test over a file, outside the tree, or as a setting', async () => {
  const { lab, trees } = await project('api');
  for (const path of [
    'taken.py',
    'taken.py/a.py',
    '../a.py',
    '/a.py',
    '.git/a.py',
    'conftest.py',
  ]) {
    expect(await add(path, emptyStack(GATE), lab)).toMatchObject({ kind: 'rejected' });
  }
  expect(trees).toEqual([[]]);
});
