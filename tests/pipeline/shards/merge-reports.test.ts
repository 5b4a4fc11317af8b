import { join } from 'node:path';
import { expect, it } from 'vitest';
import { explain } from '../../../src/core/errors.js';
import { VERIFIED_COMMITS } from '../../../src/core/records/report.js';
import { exitCode, merge, publish, type Report, render, review } from '../../../src/index.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { temporaryDirectory } from '../../support/directory.js';
import { createRepository } from '../../support/repository.js';
import { comparableReport } from './comparable-report.js';

const MOVED = 'def run_the_command(command_line):\n    return eval(command_line)  # as it was\n';

async function shardedReview() {
  const repository = await createRepository(
    { 'old.py': `SIZE = 1\n\n\n${MOVED}` },
    {
      'old.py': 'SIZE = 1\n',
      'new.py': MOVED,
      'paid.py': 'def is_paid(status):\n    return status is "paid"\n',
      'greet.py': 'def greet():\n    return nmae\n',
      'logo.png': new Uint8Array([0, 1]),
    },
  );
  const options = { repoPath: repository.path, env: CLEAN_ENV };
  const shards: Report[] = [];
  for (const shard of ['1/3', '2/3', '3/3']) shards.push(await review({ ...options, shard }));
  return { repository, options, shards: shards as [Report, Report, Report] };
}

function errorOf(work: Promise<unknown>): Promise<string> {
  return work.then(
    () => 'It was accepted.',
    (error) => `${error.kind}: ${explain(error)}`,
  );
}

it('merges all shards into the report of a single run, and is incomplete if one is missing', async () => {
  const { options, shards } = await shardedReview();
  const whole = await review(options);
  const folder = await temporaryDirectory({
    'a/report.json': await render(shards[0], 'json'),
    'b/report.json': await render(shards[1], 'json'),
    'c.json': await render(shards[2], 'json'),
    'a/report.md': 'Not a report.',
  });

  expect(whole.findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['ruff/F821', 'ruff/F632']),
  );
  expect(shards.map(({ files }) => files.length)).toEqual([2, 1, 1]);
  expect(comparableReport(await merge([folder], options))).toEqual(comparableReport(whole));
  expect(comparableReport(await merge([whole], options))).toEqual(comparableReport(whole));

  const partial = await merge([join(folder, '*/*.json'), join(folder, 'gone.json')], options);
  expect(partial.status).toBe('incomplete');
  expect(partial.skipped.filter(({ incomplete }) => incomplete)).toMatchObject([
    { reason: expect.stringMatching(/1 shard left no report \(3\/3\)/) },
    ...shards[2].files.map(({ path }) => ({ path })),
  ]);

  // Neither the policy nor a fix's delivery status is taken from a stored report.
  const forged: Report = {
    ...whole,
    score: 100,
    policy: { ...whole.policy, failOn: 'none' },
    fixes: whole.findings.map(({ id }) => ({
      findingId: id,
      status: 'verified',
      diff: '',
      delivery: { status: 'pushed' },
    })),
  };
  const merged = await merge([forged], options);
  expect(merged).toMatchObject({
    score: whole.score,
    policy: whole.policy,
    [VERIFIED_COMMITS]: [],
  });
  expect(merged.fixes.filter(({ status, delivery }) => status === 'verified' || delivery)).toEqual(
    [],
  );
  expect(exitCode(merged)).toBe(1);
});

it('refuses reports that do not come from one run on this code, with the cause and the remedy', async () => {
  const { repository, options, shards } = await shardedReview();
  const [first, second] = shards;
  const other = (shard: object) => ({ ...second, shard: { ...second.shard, ...shard } }) as Report;
  const folder = await temporaryDirectory({ 'cut.json': '{"version":', 'package.json': '{}' });
  const injected = {
    ...first,
    findings: shards.flatMap(({ findings }) => findings).map((it) => ({ ...it, id: 'a\nb' })),
  };

  const cases: [(string | Report)[], RegExp][] = [
    [[first, second, first], /both come from shard 1\/3\. Keep one/],
    [[first, other({ total: 4 })], /different numbers of shards/],
    [[first, other({ head: 'f'.repeat(40) })], /different commits/],
    [[first, other({ settings: 'f' })], /different settings\. Give every shard the same/],
    [[first, other({ index: 4 })], /has a shard number above its total/],
    [[first, { ...second, shard: undefined }], /from an unsharded run/],
    [[{ ...first, subject: { kind: 'branch', base: 'f'.repeat(40) } }], /a base other than/],
    [[injected], /malformed finding/],
    [[join(folder, 'cut.json')], /is not JSON/],
    [[join(folder, 'package.json')], /not a CodeCraft report: `version`/],
    [[join(folder, 'none/*.json')], /There is no report in/],
  ];
  for (const [reports, message] of cases) {
    expect(await errorOf(merge(reports, options))).toMatch(
      new RegExp(`^usage: .*${message.source}`),
    );
  }
  expect(await errorOf(publish(first))).toMatch(/A shard publishes nothing/);

  await repository.commit({ 'greet.py': 'NAME = 1\n' });
  expect(await errorOf(merge(shards, options))).toMatch(/the head is now .* Run the shards again/);
});

it.each(['0/2', '3/2', '1', '1/999', 'a/b', ''])('refuses the shard %j', async (shard) => {
  expect(await errorOf(review({ shard, env: CLEAN_ENV }))).toMatch(/^usage: The shard cannot be/);
});
