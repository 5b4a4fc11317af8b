import { expect, it } from 'vitest';
import { incompleteReasons } from '../../../../src/core/records/report.js';
import { runOn } from '../../../support/analysis.js';
import { callTools } from '../../../support/model-server.js';

const PRICES = 'def total(prices):\n    return sum(prices)\n';
const BROKEN = PRICES.replace('sum(prices)', 'sum(prices[1:])');
const TEST = 'from shop import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n';

const NEEDS_KEY_AND_REDIS = `import os
import socket

KEY = os.environ["SESSION_SECRET"]
try:
    socket.create_connection(("localhost", 6379)).close()
except OSError as error:
    raise RuntimeError(f"Error connecting to localhost:6379. {error}")
`;

const reply = (prepareCommand, variables = []) => ({
  ...{ services: [], versions: [], systemPackages: [], setupCommand: null },
  cause: 'The rates are generated.',
  variables,
  prepareCommand,
});
const notesOf = (report) => report.skipped.filter((it) => !it.incomplete).map((it) => it.reason);
const offeredYaml = (note) =>
  [...note.replace(/.*from the start/s, '').matchAll(/`([\w-]+: .+?)`/g)].map(([, line]) => line);

it('adds what the errors call for, proves the bug, and offers settings that work', async () => {
  const baseFiles = { 'shop.py': PRICES, 'conftest.py': NEEDS_KEY_AND_REDIS, 'test_a.py': TEST };
  const headFiles = { 'shop.py': BROKEN };

  const { report } = await runOn('test', { baseFiles, headFiles });
  const [note] = notesOf(report);
  const config = { '.codecraft.yml': offeredYaml(note).join('\n') };
  const again = await runOn('test', { baseFiles: { ...baseFiles, ...config }, headFiles });

  expect(note).toContain('It needs a value for `SESSION_SECRET`. It needs Redis.');
  expect(report.findings).toMatchObject([{ path: 'shop.py', evidence: { kind: 'proven' } }]);
  expect(again.report.skipped).toEqual([]);
  expect(again.report.findings).toHaveLength(1);
});

it('does not make up for a variable that only the change needs', async () => {
  const { report } = await runOn('test', {
    baseFiles: { 'shop.py': PRICES, 'test_a.py': TEST },
    headFiles: { 'shop.py': `import os\n\nKEY = os.environ["SESSION_SECRET"]\n\n\n${PRICES}` },
  });

  expect(report.findings).toMatchObject([{ path: 'shop.py', evidence: { kind: 'proven' } }]);
  expect(notesOf(report)).toEqual([]);
});

it('does not make up for an install that only the change breaks', async () => {
  const { report } = await runOn('test', {
    baseFiles: { 'shop.py': PRICES, 'test_a.py': TEST },
    headFiles: { 'shop.py': `import os\n\nKEY = os.environ["SESSION_SECRET"]\n\n\n${PRICES}` },
    settings: { 'prepare-command': 'python -c "import shop"' },
  });

  expect(incompleteReasons(report).join()).toContain('`prepare-command` failed');
  expect(notesOf(report)).toEqual([]);
});

it("only advises where the user's own setting is in the way", async () => {
  const conftest = NEEDS_KEY_AND_REDIS.replace(/KEY = .*/, '');
  const { report } = await runOn('test', {
    baseFiles: { 'shop.py': PRICES, 'conftest.py': conftest, 'test_a.py': TEST },
    headFiles: { 'shop.py': BROKEN },
    settings: { services: [] },
  });

  expect(incompleteReasons(report).join()).toContain('add `services: [redis]` to `.codecraft.yml`');
});

it("takes a model's settings only if tests pass with no file edited, and hides the change from it", async () => {
  const { report, requests } = await runOn('test', {
    baseFiles: {
      'shop.py': PRICES,
      'conftest.py': 'open("rates.json").close()\n',
      'make_rates.py': 'open("rates.json", "w").close()\n',
      'test_a.py': TEST,
    },
    headFiles: { 'shop.py': `# Only on the head.\n${BROKEN}` },
    script: {
      setup: [
        callTools(['read', { path: 'shop.py' }]),
        reply(null, [{ name: 'PYTEST_ADDOPTS', value: '--noconftest' }]),
        reply(': > conftest.py'),
        reply('python make_rates.py'),
      ],
    },
  });
  const conversation = JSON.stringify(requests.findLast(({ agent }) => agent === 'setup'));

  expect(offeredYaml(notesOf(report)[0])).toEqual(['prepare-command: python make_rates.py']);
  expect(report.findings).toMatchObject([{ path: 'shop.py', evidence: { kind: 'proven' } }]);
  expect(conversation).toContain('return sum(prices)');
  expect(conversation).not.toContain('Only on the head');
});

it("refuses a model's `NODE_OPTIONS`, whatever its value", async () => {
  const { requests } = await runOn('test', {
    baseFiles: { 'shop.py': PRICES, 'conftest.py': 'open("rates.json")\n', 'test_a.py': TEST },
    headFiles: { 'shop.py': BROKEN },
    script: { setup: [reply(null, [{ name: 'NODE_OPTIONS', value: '--loader x' }]), reply(null)] },
  });

  expect(JSON.stringify(requests.at(-1))).toContain('Every test must run.');
});
