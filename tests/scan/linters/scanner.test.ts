// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { createScanners } from '../../../src/scan/create-scanners.js';
import { createLinterScanner } from '../../../src/scan/linters/scanner.js';
import { SHELLCHECK } from '../../../src/scan/linters/shellcheck/linter.js';
import { scanChange } from '../../../src/scan/scan-change.js';
import { findSuppressions } from '../../../src/scan/suppressions/apply-suppressions.js';
import { changeOf } from '../../support/change.js';
import { temporaryDirectory } from '../../support/directory.js';
import { settingsOf, sourcesOf } from '../../support/scanners.js';
import { testToolbox } from '../../support/tools.js';
import { scan, WORKFLOW, workflowWith } from './support.js';

const INJECTION = '- run: echo "${{ github.head_ref }}"';
const FAULTS = {
  'cart.js': 'const limits = { min: 1, min: 9 };\n',
  'clean.sh': '#!/bin/sh\nrm -rf "$1/"*\n',
  Dockerfile: 'FROM debian:13\nEXPOSE 80800\n',
  [WORKFLOW]: workflowWith(`${INJECTION}\n  shel: bash`),
};

it('reports the faults of a new file, and names the tools that ran', async () => {
  const { places, checks, skipped } = await scan({}, { ...FAULTS, 'a.py': 'print(1)\n' });

  expect(places).toEqual([
    `${WORKFLOW}:6 zizmor/template-injection`,
    `${WORKFLOW}:7 actionlint/syntax-check`,
    'Dockerfile:2 hadolint/DL3011',
    'cart.js:1 oxlint/no-dupe-keys',
    'clean.sh:2 shellcheck/SC2115',
  ]);
  expect(checks).toEqual(['Ruff', 'oxlint', 'zizmor', 'actionlint', 'ShellCheck', 'hadolint']);
  expect(skipped).toEqual([]);
});

it('does not report the faults that the base had, though they moved', async () => {
  const moved = Object.entries(FAULTS).map(([path, text]) => [
    path,
    text.replace(/^(?!#!)/m, '\n\n'),
  ]);
  expect((await scan(FAULTS, Object.fromEntries(moved))).places).toEqual([]);
});

it('sets up no tool that the change does not need, and is incomplete without one that it does', async () => {
  const asked: string[] = [];
  async function linter(name: string): Promise<string> {
    asked.push(name);
    throw new Error('No registry.');
  }
  const change = await changeOf(FAULTS, {
    'README.md': 'Hi\n',
    'a.yml': 'a: 1\n',
    'b.sh': 'make\n',
  });
  const toolbox = { ...testToolbox(), linter };

  const { skipped, checks } = await scanChange(
    change,
    createScanners({ settings: settingsOf(), toolbox, env: {} }),
  );

  expect(asked).toEqual(['shellcheck']);
  expect(checks).toEqual([]);
  expect(skipped).toEqual([
    { stage: 'scan', incomplete: true, reason: expect.stringMatching(/ShellCheck.*No registry/) },
  ]);
});

it.each([
  ['crashes', 'echo "out of memory" >&2; exit 1', /out of memory/],
  ['prints something else', 'echo Usage', /not the expected JSON/],
  ['looks for a token', 'echo "token: [$GITHUB_TOKEN]" >&2; exit 2', /token: \[\]/],
])('fails the scan if the program %s', async (_, script, message) => {
  const program = join(await temporaryDirectory({ tool: `#!/bin/sh\n${script}\n` }), 'tool');
  await chmod(program, 0o755);
  const scanner = createLinterScanner(SHELLCHECK, settingsOf(), {
    path: async () => program,
    env: { GITHUB_TOKEN: 'visible' },
  });

  await expect(scanner.scan(sourcesOf(FAULTS))).rejects.toThrow(message);
});

const SETTINGS = {
  '.oxlintrc.json':
    '{ /* ours */ "overrides": [{ "files": ["*.js"], "rules": { "no-dupe-keys": "off" } }] }',
  '.shellcheckrc': 'disable=SC2086,2115\n',
  '.hadolint.yaml': 'ignored: [DL3011]\n',
  '.github/zizmor.yml': 'rules:\n  template-injection:\n    ignore: [ci.yml]\n',
};

it("obeys the rules that the base's settings turn off, but not the head's", async () => {
  expect((await scan(SETTINGS, FAULTS)).places).toEqual([`${WORKFLOW}:7 actionlint/syntax-check`]);
  expect((await scan({}, { ...SETTINGS, ...FAULTS })).places).toHaveLength(5);
});

it("treats a linter's settings in the change as plain source code", async () => {
  const { places, skipped } = await scan(
    {},
    {
      'oxlint.config.ts': 'throw new Error("loaded");\nexport default { a: 1, a: 2 };\n',
      '.oxlintrc.json': '{ "jsPlugins": ["./missing.js"] }',
      '.eslintignore': '*\n',
      '--help.js': FAULTS['cart.js'],
    },
  );

  expect(places).toEqual(
    expect.arrayContaining([
      '--help.js:1 oxlint/no-dupe-keys',
      'oxlint.config.ts:2 oxlint/no-dupe-keys',
    ]),
  );
  expect(skipped).toEqual([]);
});

it("obeys each tool's own comments, and lists those that silence one of our rules", async () => {
  const files = {
    'cart.js': `// oxlint-disable-next-line no-dupe-keys\n${FAULTS['cart.js']}`,
    'clean.sh':
      '#!/bin/sh\n# shellcheck disable=SC2086\nls $1\n# shellcheck disable=SC2115\nrm -rf "$1/"*\n',
    Dockerfile: 'FROM debian:13\n# hadolint ignore=DL3011\nEXPOSE 80800\n',
    [WORKFLOW]: workflowWith(
      `${INJECTION} # zizmor: ignore[template-injection]\n  shel: bash # codecraft: ignore[actionlint]`,
    ),
  };

  const { places, suppressions } = await scan({}, files);

  expect(places).toEqual([]);
  expect(suppressions.map(({ path, line }) => `${path}:${line}`).sort()).toEqual([
    `${WORKFLOW}:6`,
    `${WORKFLOW}:7`,
    'Dockerfile:2',
    'cart.js:1',
    'clean.sh:4',
  ]);
  // The gate rejects a fix that adds any of these.
  expect(findSuppressions(newSource('clean.sh', files['clean.sh']))).toHaveLength(2);
});

it("offers a tool's safe fix for one match at a time", async () => {
  const condition = '- run: ./deploy\n  if: |\n    ${{ github.run_attempt == 1 }}';
  const step = '- run: |\n    while read -r host; do\n      ssh "$host" uptime\n    done < hosts';
  const { matches } = await scan(
    {},
    {
      'a.js': 'const a = new Promise.resolve(1);\r\nconst b = new Promise.resolve(2);\r\n',
      'b.vue': '<template><p /></template>\n<script>\nconst a = new Promise.all([]);\n</script>\n',
      'c.sh': '#!/bin/sh\n\techo "😀"; cd "$1"\nrm -r build\n',
      [WORKFLOW]: workflowWith(`${condition}\n${step}`),
    },
  );

  expect(matches.map(({ repair }) => repair?.text)).toEqual([
    'const a = Promise.resolve(1);\nconst b = new Promise.resolve(2);\n',
    'const a = new Promise.resolve(1);\nconst b = Promise.resolve(2);\n',
    '<template><p /></template>\n<script>\nconst a = Promise.all([]);\n</script>\n',
    workflowWith(`${condition.replace('|', '|-')}\n${step}`),
    workflowWith(`${condition}\n${step.replace('ssh', 'ssh -n')}`),
    '#!/bin/sh\n\techo "😀"; cd "$1" || exit\nrm -r build\n',
  ]);
});
