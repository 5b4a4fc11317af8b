import { expect, it } from 'vitest';
import { createBudget } from '../../../src/agent/budget.js';
import type { TestRunner } from '../../../src/core/ports/tests.js';
import { newSource } from '../../../src/core/text/source.js';
import { gateWithin } from '../../../src/gate/context.js';
import { createRescan } from '../../../src/gate/static/rescan.js';
import { verify } from '../../../src/gate/verify.js';
import { openTestedProject, type TestedProject } from '../../../src/prove/tested-project.js';
import { changeOf } from '../../support/change.js';
import { verifyAll } from '../edits.js';

const budget = createBudget({ tokens: 0, milliseconds: 600_000 });
const GATE = { budget, rescan: createRescan([]), flaky: [], allowedFailures: [], redact: String };
const FAILURE = { kind: 'assertion', message: 'No.', output: '', frames: [] } as const;

/** A project with one old test, whose outcome depends on the files that are added to the tree. */
async function openProject(name: string, passesWith: (paths: string[]) => boolean = () => true) {
  const trees: string[][] = [];
  const runner: Pick<TestRunner, 'canCheck' | 'run'> = {
    canCheck: () => true,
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
  const project = await openTestedProject({
    change: await changeOf({ 'taken.py': '' }, {}),
    runner: runner as TestRunner,
    budget,
    testTimeoutMs: 1000,
    place: { name, folder: name, owns: () => true },
  });
  return { project, trees };
}

function newTest(path: string, project: TestedProject) {
  return { kind: 'tests', gate: { ...GATE, project }, files: [newSource(path, '')] } as const;
}

/** Verifies one new test from each project, in order. */
async function verifyNewTests(...projects: { project: TestedProject }[]) {
  const submissions = projects.map(({ project }) => newTest(`${project.name}/new.py`, project));
  const { commits, verdicts } = await verifyAll(GATE, ...submissions);
  return {
    pushed: commits.map(({ patch }) => patch[0]?.after.path),
    held: verdicts.flatMap((verdict) => ('reason' in verdict ? verdict.reason : [])),
  };
}

it('runs every suite on the exact tree to be pushed, and none twice on it', async () => {
  const [api, web] = [await openProject('api'), await openProject('web')];
  const both = ['api/new.py', 'web/new.py'];

  expect(await verifyNewTests(api, web)).toEqual({ pushed: both, held: [] });
  expect(api.trees).toEqual([[], ['api/new.py'], both]);
  expect(web.trees).toEqual([[], both]);
});

it("limits every project's runs to the share, but not the final suites", async () => {
  const [api, web] = [await openProject('api'), await openProject('web')];
  let shareMs = 60_000;
  const share = { ...budget, remainingMs: () => shareMs };
  const projectsAffectedBy = () => [api.project, web.project];
  const gate = gateWithin(share, { ...GATE, projectsAffectedBy }, api.project);

  const { commits } = await verify({
    kind: 'batch',
    gate: GATE,
    async submitAll(batch) {
      await batch.submit(newTest('api/new.py', gate.project));
      shareMs = -1;
      await batch.submit(newTest('web/new.py', web.project));
    },
  });

  expect(commits).toHaveLength(2);
  expect(api.trees.at(-1)).toEqual(['api/new.py', 'web/new.py']);
  const [own, other] = (gate.projectsAffectedBy?.('api/a.py') ?? []) as TestedProject[];
  expect(own).toBe(gate.project);
  await expect(other?.run({})).rejects.toMatchObject({ code: 'out-of-time' });
});

it("lets one project's failing suite hold back only its own commits", async () => {
  const [api, web] = [await openProject('api', () => false), await openProject('web')];

  expect(await verifyNewTests(api, web)).toEqual({
    pushed: ['web/new.py'],
    held: ['It breaks no test, but api/old.py still fails.'],
  });
  expect(web.trees.at(-1)).toEqual(['web/new.py']);
});

it("holds a commit back whose suite fails only with another project's", async () => {
  const api = await openProject('api', (paths) => !paths.includes('web/new.py'));

  expect(await verifyNewTests(api, await openProject('web'))).toEqual({
    pushed: ['web/new.py'],
    held: ["With the other projects' fixes: It breaks api/old.py."],
  });
});

it('adds no test over a file, outside the tree, or as a setting', async () => {
  const { project, trees } = await openProject('api');
  for (const path of [
    'taken.py',
    'taken.py/a.py',
    '../a.py',
    '/a.py',
    '.git/a.py',
    'conftest.py',
  ]) {
    expect(await verify(newTest(path, project))).toMatchObject({ kind: 'rejected' });
  }
  expect(trees).toEqual([[]]);
});

it('pushes nothing where only a part of the suite runs', async () => {
  const { project } = await openProject('api');
  const gaps = ['Some tests were left out.'];
  const held = [expect.stringContaining('only a part ran. Some tests were left out.')];

  for (const part of [{ unrun: gaps }, { runner: { ...project.runner, gaps } }]) {
    expect(await verifyNewTests({ project: { ...project, ...part } })).toEqual({
      pushed: [],
      held,
    });
  }
});
