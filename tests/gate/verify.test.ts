import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { createBudget } from '../../src/agent/budget.js';
import type { TestRunner } from '../../src/core/ports/tests.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { createRescan } from '../../src/gate/static/rescan.js';
import type { ScriptEdit } from '../../src/gate/submissions/script.js';
import * as gateModule from '../../src/gate/verify.js';
import { openTestedProject } from '../../src/prove/tested-project.js';
import { changeOf } from '../support/change.js';
import { temporaryDirectory } from '../support/directory.js';
import { githubToken } from '../support/secrets.js';
import { editOf, replaced, source } from './edits.js';

const ROOT = resolve(import.meta.dirname, '../..');

describe('outside the gate', () => {
  const PRELUDE = `import type { VerifiedCommit } from '${ROOT}/src/core/records/patch.js';
import type { AdmittedTarget } from '${ROOT}/src/gate/admit-target.js';
import type { FixTarget } from '${ROOT}/src/gate/fix-target.js';
import * as records from '${ROOT}/src/core/records/patch.js';
import type { VerifiedPatch } from '${ROOT}/src/gate/verify.js';
import * as gate from '${ROOT}/src/gate/verify.js';
declare const commit: VerifiedCommit, verified: VerifiedPatch, target: FixTarget;`;
  const ALLOWED = 'export const passedOn: readonly VerifiedCommit[] = verified.commits;';
  const FORGERIES = [
    "export const literal: VerifiedCommit = { message: '', patch: [] };",
    "export const withBrand: VerifiedCommit = { passedTheGate: true, message: '', patch: [] };",
    'export const otherPatch: VerifiedCommit = { ...commit, patch: [] };',
    'export const constructed = new records.VerifiedCommit();',
    "export const verdict: VerifiedPatch = { kind: 'verified', commits: [], verification: '' };",
    'export const otherCommits: VerifiedPatch = { ...verified, commits: [commit] };',
    "export const constructedVerdict = new gate.VerifiedPatch([], '');",
    "export const admitted: AdmittedTarget = { ...target, kind: 'admitted', current: target.file.head, uncoveredLines: [], dependents: [] };",
  ];

  it('no forged commit, verdict or admission compiles', { timeout: 120_000 }, async () => {
    const lines = [...PRELUDE.split('\n'), ALLOWED, ...FORGERIES];
    const config = {
      extends: join(ROOT, 'tsconfig.json'),
      compilerOptions: { typeRoots: [join(ROOT, 'node_modules/@types')] },
      include: ['forge.mts'],
    };
    const cwd = await temporaryDirectory({
      'tsconfig.json': JSON.stringify(config),
      'forge.mts': lines.join('\n'),
    });

    const { stdout } = await execa(join(ROOT, 'node_modules/.bin/tsc'), { cwd, reject: false });

    const errors = [...stdout.matchAll(/^(.*)\((\d+),\d+\): error/gm)];
    const refused = errors.map(([, file, line]) =>
      file === 'forge.mts' ? lines[Number(line) - 1] : file,
    );
    expect([...new Set(refused)], stdout).toEqual(FORGERIES);
  });

  it('no source file casts to a verified type, which the compiler would allow', async () => {
    const paths = await readdir(join(ROOT, 'src'), { recursive: true });
    const casting: string[] = [];
    for (const path of paths.filter((each) => each.endsWith('.ts'))) {
      const text = await readFile(join(ROOT, 'src', path), 'utf8');
      if (/\bas (readonly )?(Verified(Commit|Patch)|GateVerdict|AdmittedTarget)\b/.test(text))
        casting.push(path);
    }
    expect(casting).toEqual(['gate/verify.ts']);
    expect(Object.keys(gateModule)).toEqual(['verify']);
  });
});

describe("a script's fix", () => {
  const SCRIPT = source('total = 1\nprint(totl)\nassert total\n');
  const FAILURE = { kind: 'exception', message: 'NameError', output: '', frames: [] } as const;

  /** The script passes with any edit, so only the gate's scope check can reject one. */
  async function verifySteps(...steps: Omit<ScriptEdit, 'description'>[]) {
    const { path } = SCRIPT;
    const runner: Pick<TestRunner, 'canCheck' | 'run'> = {
      canCheck: () => true,
      async run({ overlay = [] }) {
        const result =
          overlay.length > 0
            ? { id: path, path, outcome: 'passed' as const }
            : { id: path, path, outcome: 'failed' as const, failure: FAILURE };
        return {
          ending: 'finished',
          results: [result],
          coverage: new Map(),
          output: '',
          milliseconds: 1,
        };
      },
    };
    const budget = createBudget({ tokens: 0, milliseconds: 600_000 });
    const project = await openTestedProject({
      change: await changeOf({}, { [path]: SCRIPT.text }),
      runner: runner as TestRunner,
      budget,
      testTimeoutMs: 1000,
    });
    const gate = {
      project,
      budget,
      rescan: createRescan([]),
      flaky: [],
      allowedFailures: [],
      redact: createRedactor().redact,
    };
    const described = steps.map((step) => ({
      ...step,
      description: `Fixed for ${githubToken()}.`,
    }));
    return gateModule.verify({ kind: 'script', gate, path, steps: described });
  }

  it('is verified if it is in scope, with a redacted commit message', async () => {
    const verdict = await verifySteps({ by: 'rule', edit: editOf(SCRIPT, 'totl', 'total') });
    expect(verdict.kind === 'verified' && verdict.commits).toMatchObject([
      { findingId: 'script', message: expect.stringContaining('\n\nFixed for [REDACTED].\n\n') },
    ]);
  });

  it.each([
    ['model', /deletes code/],
    ['rule', /changes more than/],
  ] as const)('is rejected if a %s deletes the failing line', async (by, reason) => {
    expect(await verifySteps({ by, edit: editOf(SCRIPT, 'print(totl)\n', '') })).toMatchObject({
      kind: 'rejected',
      reason: expect.stringMatching(reason),
    });
  });

  it('is rejected if the file changes between two steps', async () => {
    const first = editOf(SCRIPT, 'total = 1', 'import os\ntotal = 1');
    const second = editOf(replaced(first.after, 'assert total\n', ''), 'totl', 'total');
    expect(
      await verifySteps({ by: 'rule', edit: first }, { by: 'rule', edit: second }),
    ).toMatchObject({ kind: 'rejected' });
  });
});
