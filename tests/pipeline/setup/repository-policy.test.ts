import { expect, it } from 'vitest';
import { exitCode } from '../../../src/core/records/verdict.js';
import { readPolicy, withoutIgnored } from '../../../src/pipeline/setup/repository-policy.js';
import { runOn } from '../../support/analysis.js';
import { changeOf } from '../../support/change.js';

const BUGS = { 'app.py': 'import os\n\nprint(nmae)\n' };

it("uses the base's settings file rather than the change's, and lets a flag override both", async () => {
  const files = {
    baseFiles: { '.codecraft.yml': 'severity: medium\nfail-on: critical\n' },
    headFiles: { ...BUGS, '.codecraft.yml': "ignore: ['*.py']\n" },
  };

  const { report } = await runOn('review', files);
  const flagged = await runOn('review', { ...files, settings: { 'fail-on': 'high' } });

  expect(report).toMatchObject({
    findings: [{ rule: 'ruff/F821' }],
    dropped: [{ finding: { rule: 'ruff/F401' } }],
  });
  expect([exitCode(report), exitCode(flagged.report)]).toEqual([0, 1]);
});

it('proposes nothing when fixes are off', async () => {
  const { report } = await runOn('review', {
    baseFiles: {},
    headFiles: BUGS,
    settings: { fix: 'off' },
  });

  expect(report.findings).toHaveLength(2);
  expect(report.fixes).toEqual([]);
});

it('refuses a named settings file that only the change has', async () => {
  const change = await changeOf({}, { 'ci/review.yml': 'fail-on: none\n' });

  await expect(readPolicy(change, 'ci/review.yml')).rejects.toMatchObject({
    code: 'config-not-found',
  });
});

it('reads `ignore` as .gitignore is read, and lists what it leaves out', async () => {
  const paths = ['a/gen/x.py', 'docs/.hidden/a.py', 'kept.py', 'lib/docs/kept.py', 'lib/x_pb2.py'];
  const change = await changeOf({}, Object.fromEntries(paths.map((path) => [path, 'x\n'])));

  const { files, unreviewed } = withoutIgnored(change, ['gen/', '/docs', '*_pb2.py']);

  expect(files.map(({ path }) => path)).toEqual(['kept.py', 'lib/docs/kept.py']);
  expect(unreviewed).toHaveLength(3);
});

it('lets a change use the syntax of the oldest Python that it still supports', async () => {
  const project = (minor: number) => ({
    'pyproject.toml': `[project]\nrequires-python = ">=3.${minor}"\n`,
  });
  const code = { 'app.py': 'match 1:\n    case _:\n        pass\n' };

  const kept = await runOn('review', { baseFiles: project(9), headFiles: code });
  const raised = await runOn('review', {
    baseFiles: project(9),
    headFiles: { ...code, ...project(10) },
  });

  expect(kept.report.findings).toMatchObject([{ rule: 'ruff/invalid-syntax' }]);
  expect(raised.report.findings).toEqual([]);
});
