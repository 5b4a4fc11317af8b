import { resolve } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { temporaryDirectory } from '../support/directory.js';

const ALLOWED = {
  'src/index.ts': "export * from './entry/wire.js';",
  'src/entry/wire.ts': '',
  'src/entry/cli.ts': "import '../index.js';\nawait import(/* lazy */ '../report/a.js');",
  'src/report/a.ts': '',
  'src/report/text/layout.ts': "import '../a.js';\nimport '../../core/source.js';",
  'src/github/a.ts': '',
  'src/git/run.ts': "import 'node:fs';\n// import '../report/a.js';",
  'src/core/source.ts': "import { isUtf8 } from 'node:buffer';",
  'node_modules/execa/index.js': '',
  'tests/a.ts': '',
};

const REFUSED = {
  'src/config/upward.ts': "import { a } from '../report/a.js';",
  'src/config/type.ts': "import type { A } from '../report/a.js';",
  'src/config/inline-type.ts': "let a: import('../report/a.js').A;",
  'src/config/dynamic.ts': "const a = await import('../report/a.js');",
  'src/config/export.ts': "export { a } from '../report/a.js';",
  'src/config/roundabout.ts': "import '../core/../report/a.js';",
  'src/config/outside.ts': "import '../../tests/a.js';",
  'src/pipeline/library.ts': "import '../index.js';",
  'src/git/sideways.ts': "import '../github/a.js';",
  'src/core/files.ts': "import 'node:fs';",
  'src/core/processes.ts': "import 'execa';",
  'src/utils/unknown.ts': "import '../core/source.js';",
};

async function checkImports(files: Record<string, string>) {
  const flags = ['--config', resolve('.dependency-cruiser.mjs'), '--output-type', 'json'];
  const cwd = await temporaryDirectory(files);
  const { stdout } = await execa(resolve('node_modules/.bin/depcruise'), [...flags, 'src'], {
    cwd,
  });
  return JSON.parse(stdout).summary.violations;
}

it('names each file that breaks the layers, and no other', async () => {
  const violations = await checkImports({ ...ALLOWED, ...REFUSED });

  expect(violations.map(({ from }) => from).sort()).toEqual(Object.keys(REFUSED).sort());
});

it('refuses a cycle of type imports, and two commands that use each other', async () => {
  const violations = await checkImports({
    'src/store/a.ts': "import type { B } from './b.js';",
    'src/store/b.ts': "import type { A } from './a.js';",
    'src/commands/build/a.ts': "import '../repair/b.js';",
    'src/commands/build/b.ts': '',
    'src/commands/repair/a.ts': "import '../build/b.js';",
    'src/commands/repair/b.ts': '',
  });

  expect(new Set(violations.map(({ rule }) => rule.name))).toEqual(
    new Set(['no-import-cycles', 'no-cycles-between-commands']),
  );
});
