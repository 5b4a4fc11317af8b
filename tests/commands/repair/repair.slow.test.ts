import { describe, expect, it } from 'vitest';
import { exitCode, render } from '../../../src/index.js';
import { reportSchema } from '../../../src/report/schema/report.js';
import {
  diagnosis,
  HARMFUL_PATCH,
  ISSUE,
  patchOfRatio,
  REPRODUCTION,
  RIGHT_PATCH,
  repairLocally,
  STATS,
} from '../../support/issues.js';
import { callTools, httpError } from '../../support/model-server.js';
import { githubToken } from '../../support/secrets.js';

const CANNOT_INSTALL = { settings: { 'setup-command': 'exit 1' } };

it('with no model gives the likely places and why, and runs nothing', async () => {
  const { report } = await repairLocally(undefined);

  expect(report.repair).toMatchObject({ outcome: 'located', score: null });
  expect(report.repair?.places.map((place) => place.function).slice(0, 2)).toContain('average');
  expect(report.tests.ran).toBe(false);
  expect(exitCode(report)).toBe(0);
  expect(await render(report)).toMatch(/1 average stats\.py:5-7.*The issue names it\./s);
});

it('writes a verified patch of two files with its test, and shows a model no secret', async () => {
  const token = githubToken();
  const files = {
    ...STATS,
    'stats.py': STATS['stats.py'].replace('def ratio', 'import limits\n\n\ndef ratio'),
    'limits.py': 'FALLBACK = None\n',
    '.env': 'PASSWORD=hunter2hunter2\n',
  };
  const places = [...diagnosis('ratio').places, { path: 'limits.py', function: null }];
  const calls = callTools(
    ['read', { path: '.env' }],
    ['read', { path: 'limits.py', endLine: 5 }],
    ['search', { query: 'in the BASKET' }],
  );
  const { edits } = patchOfRatio('    return total / count if count else limits.FALLBACK');
  const constant = { path: './limits.py', search: 'FALLBACK = None', replace: 'FALLBACK = 0' };

  const { report, repository, requests, promptsOf } = await repairLocally(
    {
      explorer: [calls, { ...diagnosis('ratio'), places }],
      coder: { summary: 'Fall back to 0.', edits: [...edits, constant] },
    },
    { files, write: true, issue: { ...ISSUE, body: `${ISSUE.body} ${token}` } },
  );

  expect(report.repair).toMatchObject({ outcome: 'verified', score: 1 });
  expect(await repository.git('status', '--short')).toMatch(
    /M limits\.py\n M stats\.py\n\?\? tests\/test_stats_ratio\.py/,
  );
  expect(promptsOf('explorer')[1]).toMatch(/no such file.*1 \| FALLBACK.*labels\.py:2: return/s);
  expect(JSON.stringify([requests, report])).not.toMatch(new RegExp(`${token}|hunter2`));
  expect(reportSchema.safeParse(JSON.parse(await render(report, 'json'))).error).toBeUndefined();
  expect(exitCode(report)).toBe(0);
});

it('plans again twice at most, and gives up on a model that names nothing real', async () => {
  const { report, promptsOf } = await repairLocally({ explorer: diagnosis('imaginary', 1) });

  expect(report.repair?.diagnoses.map(({ confidence }) => confidence)).toEqual([0, 0, 0]);
  expect(report.repair).toMatchObject({ outcome: 'failed', attempts: [] });
  expect(promptsOf('reproducer')).toEqual([]);
  expect(exitCode(report)).toBe(1);
});

it('patches nothing when the test of the issue passes, or never runs the code', async () => {
  const { report, promptsOf } = await repairLocally({
    reproducer: [
      { test: 'def test_nothing():\n    assert 1 == 2\n' },
      { test: REPRODUCTION.replace('[]) == 0', '[2]) == 2') },
    ],
  });

  expect(promptsOf('reproducer').at(-1)).toMatch(/never runs line.*The test passes/s);
  expect(report.repair).toMatchObject({
    outcome: 'failed',
    reason: expect.stringMatching(/passes.*may lie elsewhere/),
  });
  expect([promptsOf('coder'), report.findings]).toEqual([[], []]);
});

describe('the score', () => {
  it('is given to each of three attempts, and never overrides the gate', async () => {
    const silenced = patchOfRatio('    return total / count if count else 0  # noqa');
    const useless = patchOfRatio('    return total * 1 / count');

    const { report, promptsOf } = await repairLocally({
      coder: [useless, HARMFUL_PATCH, silenced],
    });

    expect(report.repair?.attempts).toMatchObject([
      { verdict: 'rejected', score: { reproduction: 0, kept: 1, quality: 1, total: 0.5 } },
      { verdict: 'rejected', score: { reproduction: 1, kept: 0, quality: 1, total: 0.7 } },
      { verdict: 'rejected', score: { total: 1 }, reason: expect.stringContaining('silences') },
    ]);
    expect(promptsOf('coder').at(-1)).toMatch(/ZeroDivisionError.*It breaks.*assert 1 == 1\.5/s);
    expect(report).toMatchObject({ fixes: [], repair: { outcome: 'failed', score: null } });
  });

  it('comes from a model where no test can run, and the patch is then never written', async () => {
    const untidy = { path: 'stats.py', search: 'def ratio(', replace: 'import os\n\n\ndef ratio(' };
    const { report, repository, promptsOf } = await repairLocally(
      {
        coder: [HARMFUL_PATCH, { ...RIGHT_PATCH, edits: [...RIGHT_PATCH.edits, untidy] }],
        critic: [
          { score: 0.4, reason: 'It drops the fraction.' },
          { score: 0.9, reason: 'It is right.' },
        ],
      },
      { ...CANNOT_INSTALL, write: true },
    );

    expect(report.repair?.attempts).toMatchObject([
      { verdict: 'rejected', score: { semantic: 0.4, total: 0.52 } },
      { verdict: 'unverified', score: { semantic: 0.9, quality: 0.88, total: 0.9 } },
    ]);
    expect(promptsOf('coder')[1]).toContain('It drops the fraction.');
    expect(report).toMatchObject({ status: 'incomplete', fixes: [{ status: 'suggested' }] });
    expect(await repository.git('status', '--short')).toBe('');
    expect(await render(report, 'markdown')).toContain('Not verified, and not pushed.');
  });
});

it('fixes the setter of a property whose getter is longer', async () => {
  const stats = `class Basket:
    @property
    def share(self):
        total = self._total
        rounded = round(total)
        return rounded

    @share.setter
    def share(self, count):
        self._total = 10 / count
`;
  const setting = (count: number) =>
    `from stats import Basket\n\n\ndef test_share_${count}():\n    basket = Basket()\n    basket.share = ${count}\n    assert basket.share >= 0\n`;
  const edit = { path: 'stats.py', search: '10 / count', replace: '10 / count if count else 0' };

  const { report } = await repairLocally(
    {
      explorer: diagnosis('Basket.share'),
      reproducer: { test: setting(0) },
      coder: { summary: 'Give 0.', edits: [edit] },
    },
    { files: { 'stats.py': stats, 'tests/test_stats.py': setting(1) } },
  );

  expect(report.repair).toMatchObject({ outcome: 'verified' });
});

it.each([
  [{ reason: 'It hides the zero.', treatsRootCause: false }, 'only the symptom'],
  [httpError(400, 'Down.'), 'could not be asked'],
])(
  'holds back a patch that passes the gate but not the root-cause review',
  async (reading, words) => {
    const { report, repository } = await repairLocally(
      {
        coder: [RIGHT_PATCH, { summary: 'There is no other way.', edits: [] }],
        'root-cause': reading,
      },
      { write: true },
    );

    expect(report.repair).toMatchObject({
      outcome: 'unverified',
      reason: expect.stringContaining(words),
    });
    expect(await repository.git('status', '--short')).toBe('');
  },
);

it('verifies nothing beside an old failure, unless policy allows it', async () => {
  const files = { ...STATS, 'tests/test_old.py': 'def test_old():\n    assert False\n' };

  const strict = await repairLocally({}, { files });
  const lenient = await repairLocally({}, { files, settings: { 'allow-failing-tests': true } });

  expect(strict.report.repair?.reason).toMatch(/test_old still fails.*`allow-failing-tests`/);
  expect(lenient.report.fixes[0]?.verification).toMatch(/Left out.*test_old/);
});

it('is incomplete, and keeps the ranking, when the model is down', async () => {
  const { report } = await repairLocally({ explorer: httpError(400, 'No.') });

  expect(report).toMatchObject({ status: 'incomplete', repair: { outcome: 'failed' } });
  expect(await render(report)).toContain('average stats.py:5-7');
  expect(exitCode(report)).toBe(3);
});
