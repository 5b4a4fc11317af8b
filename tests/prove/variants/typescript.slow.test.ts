import { expect, it } from 'vitest';
import { provenOf, reviewEdits } from './application.js';

const COMPILER = { strict: true, target: 'es2022', skipLibCheck: true, noUnusedLocals: true };

const NOTES = {
  'package.json': JSON.stringify({
    type: 'module',
    scripts: { test: 'vitest run' },
    dependencies: { hono: '4.10.4' },
    devDependencies: { typescript: '5.9.3', vite: '6.3.5', vitest: '4.0.8' },
  }),
  'tsconfig.json': JSON.stringify({ compilerOptions: { ...COMPILER, module: 'nodenext' } }),
  'src/app.ts': `import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';

const auth = bearerAuth({ token: 'secret' });
export const app = new Hono();

app.get('/notes', auth, (c) => c.json([{ text: 'a' }]));

app.post('/notes', auth, async (c) => {
  const body = await c.req.json().catch(() => ({}));
  const tags = Array.isArray(body?.tags) ? body.tags : [];
  return c.json({ tags: tags.length }, 201);
});
`,
  'src/format.ts': `export interface Style {
  unit: 'kg' | 'lb';
  prefix?: string;
}

export function weigh(grams: number, style: Style): string {
  const amount = style.unit === 'kg' ? grams / 1000 : grams / 454;
  return \`\${style.prefix ?? ''}\${amount}\`;
}

export function initials(names: string[], limit?: number): string {
  return names.slice(0, limit).map((name) => name.charAt(0)).join('');
}
`,
  'src/app.test.ts': `import { describe, expect, it } from 'vitest';
import { app } from './app.js';

describe('notes', () => {
  const headers = { Authorization: 'Bearer secret', 'Content-Type': 'application/json' };

  it('lists them', async () => {
    const response = await app.fetch(new Request('http://localhost/notes', { headers }));
    expect(await response.json()).toHaveLength(1);
  });

  it('adds one', async () => {
    const body = JSON.stringify({ text: 'b', tags: ['x'] });
    const response = await app.request('/notes', { method: 'POST', headers, body });
    expect(response.status).toBe(201);
  });
});
`,
  'src/format.test.ts': `import { expect, it } from 'vitest';
import { type Style, weigh } from './format.js';

const rows: [number, Style, string][] = [
  [2000, { unit: 'kg', prefix: '~' }, '~2'],
  [454, { unit: 'lb', prefix: '' }, '1'],
];

it.each(rows)('weighs %d grams', (grams, style, expected) => {
  expect(weigh(grams, style)).toBe(expected);
});
`,
};

it('lets the types say what is legal, and calls an export that no test does', async () => {
  const report = await reviewEdits(NOTES, {
    'src/format.ts': [
      // Only a unit that the type forbids would crash here.
      [
        "style.unit === 'kg' ? grams / 1000 : grams / 454",
        'grams / { kg: { grams: 1000 }, lb: { grams: 454 } }[style.unit].grams',
      ],
      ['name.charAt(0)', 'name[0].valueOf()'],
    ],
  });

  expect(provenOf(report)).toEqual([
    expect.stringMatching(/`initials\(\[.*''.*\]\)` used to return/),
  ]);
  expect(report.behaviourChanges.filter((it) => it.function === 'weigh')).toEqual([]);
  expect(report.comparison).toMatchObject({ functions: 2, unreached: [] });
});

it('proves a crash on an optional member, and the faults of Hono routes', async () => {
  const report = await reviewEdits(NOTES, {
    'src/format.ts': [["style.prefix ?? ''", 'style.prefix!.trim()']],
    'src/app.ts': [
      ["get('/notes', auth,", "get('/notes',"],
      ['Array.isArray(body?.tags) ? body.tags : []', 'body.tags'],
    ],
  });

  expect(provenOf(report)).toEqual([
    'high logic `POST /notes` used to answer 201, and now answers 500',
    expect.stringMatching(/^high logic `weigh\(\d+, \{ unit: '(kg|lb)' \}\)` used to return/),
    'high security `GET /notes` now serves a caller that it used to refuse',
  ]);
});

it('compares the built output of a workspace member, under Jest with ES modules', async () => {
  const workspace = {
    'package.json': JSON.stringify({ private: true, workspaces: ['packages/*'] }),
    '.gitignore': 'dist\n',
    'packages/text/package.json': JSON.stringify({
      name: 'text',
      type: 'module',
      exports: './dist/index.js',
      scripts: { build: 'tsc', test: 'NODE_OPTIONS=--experimental-vm-modules jest' },
      devDependencies: { jest: '29.7.0', typescript: '5.9.3' },
    }),
    'packages/text/tsconfig.json': JSON.stringify({
      compilerOptions: {
        ...COMPILER,
        module: 'nodenext',
        outDir: 'dist',
        sourceMap: true,
        types: [],
      },
      include: ['src'],
    }),
    'packages/text/src/index.ts': `export function lastWord(text: string): string {
  return text.match(/\\w+$/)?.[0] ?? '';
}
`,
    'packages/text/test/index.test.js': `import { lastWord } from '../dist/index.js';

test('finds the last word', () => {
  expect(lastWord('a cup')).toBe('cup');
});
`,
  };
  const report = await reviewEdits(workspace, {
    'packages/text/src/index.ts': [["?.[0] ?? ''", '![0]']],
  });

  expect(provenOf(report)).toEqual([
    "high logic `lastWord('')` used to return, and now raises TypeError",
  ]);
  expect(report.findings).toMatchObject([{ path: 'packages/text/src/index.ts', line: 2 }]);
});
