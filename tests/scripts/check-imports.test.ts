import { execa } from 'execa';
import { expect, it } from 'vitest';
import { temporaryDirectory } from '../support/directory.js';

const ALLOWED = {
  'index.ts': "export * from './entry/wire.js';",
  'entry/cli.ts': "import '../index.js';\nawait import(/* lazy */ '../workflows/analyze.js');",
  'report/text/page.ts': "import '../stages.js';\nimport '../../core/words.js';",
  'git/run.ts': "import 'execa';\n// import '../fix/gate.js';\nfetch(\"import('../fix/a.js')\");",
  'core/source.ts': "import { isUtf8 } from 'node:buffer';",
};

const REFUSED = {
  'config/upward.ts': "import { a } from '../report/a.js';",
  'config/type.ts': "import type { A } from '../report/a.js';",
  'config/inline-type.ts': "type A = import('../report/a.js').A;",
  'config/dynamic.ts': "const a = await import('../report/a.js');",
  'config/computed.ts': 'const a = await import(name);',
  'config/export.ts': "export { a } from '../report/a.js';",
  'config/roundabout.ts': "import '../core/../report/a.js';",
  'config/outside.ts': "import '../../tests/a.js';",
  'workflows/face.ts': "import '../index.js';",
  'git/sideways.ts': "import '../github/a.js';",
  'core/files.ts': "import 'node:fs';",
  'core/processes.ts': "import 'execa';",
  'core/network.ts': 'await fetch(url);',
  'utils/unknown.ts': '',
};

it('names each file that breaks the layers, and no other', async () => {
  const root = await temporaryDirectory({ ...ALLOWED, ...REFUSED });

  const { exitCode, stderr } = await execa('tsx', ['scripts/check-imports.ts', root], {
    preferLocal: true,
    reject: false,
  });

  const problems = stderr.split('\n').filter((line) => line.startsWith(root));
  const named = problems.map((line) => line.slice(root.length + 1).split(':')[0]);
  expect(named).toEqual(Object.keys(REFUSED).sort());
  expect(stderr).toContain('git/sideways.ts:1: git may not import github');
  expect(exitCode).toBe(1);
});
