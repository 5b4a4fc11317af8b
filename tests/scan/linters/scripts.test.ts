// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import { expect, it } from 'vitest';
import { scan, WORKFLOW, workflowWith } from './support.js';

const FAULT = 'if [ MODE = test ]; then make; fi';

it('reads shell scripts by extension or shebang, and lists other shells as not scanned', async () => {
  const { places, skipped } = await scan(
    {},
    {
      'bin/deploy': `#!/usr/bin/env bash\n${FAULT}\n`,
      'lib.sh': `names=(a b)\n${FAULT}\n`,
      'windows.sh': `#!/bin/bash\r\nif true; then\r\n  ${FAULT}\r\nfi\r\n`,
      'z.sh': `#!/bin/zsh\n${FAULT}\n`,
    },
  );

  expect(places).toEqual([
    'bin/deploy:2 shellcheck/SC2050',
    'lib.sh:2 shellcheck/SC2050',
    'windows.sh:1 shellcheck/SC1017',
    'windows.sh:3 shellcheck/SC2050',
  ]);
  expect(skipped.map(({ path }) => path)).toEqual(['z.sh']);
});

it('lists a template or newer syntax as not fully scanned, and reports nothing', async () => {
  const files = {
    'a.sh': '#!/bin/sh\n{% for host in hosts %}\ncase {{ host }} in\n{% endfor %}\n',
    'b/Dockerfile': 'FROM debian:13\n{% if debug %}\nRUN make\n{% endif %}\n',
    'c/Dockerfile': 'FROM debian:13\nHEALTHCHECK --newly-added-flag=1 CMD probe\n',
  };
  const { places, skipped } = await scan({}, files);

  expect(places).toEqual([]);
  expect(skipped).toMatchObject(Object.keys(files).map((path) => ({ path, incomplete: false })));
});

it('reads a Dockerfile under its usual names, with any line ending', async () => {
  const text =
    '\uFEFFFROM debian:13\r\nLABEL by="é"\r\nRUN apt-get update \\\r\n  && apt-get install curl\r\n';
  const names = ['Containerfile', 'Dockerfile.dev', 'api.Dockerfile'];
  const others = ['Dockerfile.j2', 'Dockerfile.dockerignore'];
  const { matches } = await scan(
    {},
    Object.fromEntries([...names, ...others].map((name) => [name, text])),
  );

  expect(matches.map(({ finding }) => finding)).toMatchObject(
    names.map((path) => ({ path, line: 3, endLine: 4, rule: 'hadolint/DL3014' })),
  );
});

it("checks a workflow's scripts on their own lines, unless another shell runs them", async () => {
  const steps = [
    `- run: ${FAULT}`,
    `- run: |\n    [ '\${{ github.job }}' = test ] && make\n    ${FAULT}`,
    `- run: ${FAULT}\n  shell: python`,
  ].join('\n');
  const { places } = await scan(
    {},
    {
      [WORKFLOW]: workflowWith(steps).replaceAll('\n', '\r\n'),
      '.github/workflows/windows.yml': workflowWith(steps, 'windows-latest'),
    },
  );

  expect(places).toEqual([`${WORKFLOW}:6 shellcheck/SC2050`, `${WORKFLOW}:9 shellcheck/SC2050`]);
});

it('checks a composite action, and no other file of that name', async () => {
  const run = `    - shell: bash\n      run: |\n        echo "é \${{ github.event.issue.title }}"\n        ${FAULT}\n`;
  const { places, skipped } = await scan(
    {},
    {
      'greet/action.yml': `name: Greet\ndescription: Greets\nruns:\n  using: composite\n  steps:\n${run}`,
      'game/action.yml': 'jump: space\n',
    },
  );

  expect(places).toEqual([
    'greet/action.yml:8 zizmor/template-injection',
    'greet/action.yml:9 shellcheck/SC2050',
  ]);
  expect(skipped).toEqual([]);
});

it('gives one finding for a workflow that is not YAML', async () => {
  const { places, skipped } = await scan({}, { [WORKFLOW]: 'on: [push\n' });

  expect(places).toEqual([`${WORKFLOW}:1 yaml/invalid-syntax`]);
  expect(skipped).toEqual([]);
});

it('places a mistake in an expression on its first line, and keeps an old one old', async () => {
  const uses =
    '- run: |\n    make\n    echo "${{ steps.build.outputs.path }}"\n- run: ls ${{ steps.build.outputs.path }}';
  const base = { [WORKFLOW]: workflowWith(uses) };

  expect((await scan({}, base)).places).toEqual([`${WORKFLOW}:8 actionlint/expression`]);
  const withAnotherStep = { [WORKFLOW]: workflowWith(`- run: make\n  id: other\n${uses}`) };
  expect((await scan(base, withAnotherStep)).places).toEqual([]);
});

it("reports a privileged workflow that starts to check out a pull request's code", async () => {
  const checkout = '- uses: actions/checkout@v5';
  const [base = '', head = ''] = [
    checkout,
    `${checkout}\n  with:\n    ref: \${{ github.event.pull_request.head.sha }}`,
  ].map((steps) => workflowWith(steps).replace('pull_request', 'pull_request_target'));

  expect((await scan({ [WORKFLOW]: base }, { [WORKFLOW]: head })).places).toEqual([
    `${WORKFLOW}:1 zizmor/dangerous-triggers`,
  ]);
});

it('checks a workflow that is named like a test or a template, since GitHub runs it', async () => {
  const paths = ['ci-template.yml', 'unit.test.yml'].map((name) => `.github/workflows/${name}`);
  const text = workflowWith('- run: echo ${{ github.head_ref }}');
  const { places } = await scan({}, Object.fromEntries(paths.map((path) => [path, text])));

  expect(places).toEqual(paths.map((path) => `${path}:6 zizmor/template-injection`));
});
