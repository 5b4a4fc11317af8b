// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import { expect, it } from 'vitest';
import { scanChange } from '../../src/scan/scan-change.js';
import { changeOf } from '../support/change.js';
import type { Files } from '../support/directory.js';
import { placesOf, scannersFor, settingsOf } from '../support/scanners.js';

const SCANNERS = scannersFor(settingsOf());

async function scan(base: Files, head: Files) {
  const { matches, skipped } = await scanChange(await changeOf(base, head), SCANNERS);
  const errors = matches.filter(({ finding }) => finding.rule.endsWith('/invalid-syntax'));
  expect(skipped.filter(({ incomplete }) => incomplete)).toEqual([]);
  return {
    errors,
    places: placesOf(errors),
    skipped,
    skippedPaths: skipped.map(({ path }) => path).sort(),
  };
}

const go = (body: string) => `package a\n${body}\n`;

/** Each file has a syntax error on its second line. */
const BROKEN: Record<string, string> = {
  'bracket.js': 'start();\nstop(1, 2;\nwait();\n',
  'twice.js': 'const a = 1;\nconst a = 2;\n',
  'await.js': 'function f() {\n  return await g();\n}\n',
  'conflict.js': 'start();\n<<<<<<< HEAD\na();\n=======\nb();\n>>>>>>> other\n',
  'export.mjs': 'const a = 1;\nexport { b };\n',
  'import.cjs': '\nimport a from "a";\n',
  'pattern.js': '\nconst a = /(b/;\n',
  'crlf.ts': '\uFEFFlet a = 1;\r\nlet b: = 2;\r\n',
  'tags.jsx': 'const a = <b style={{ c }}>\n</i>;\n',
  'tags.tsx': '\nconst a = <b style={{ c }} d= />;\n',
  'flow.js': '// @flow\nfunction f(a: string {}\n',
  'silenced.js': '/* eslint-disable */\nstop(; // NOSONAR\n',
  'tests/invalid.test.js': '\nit("a", () => {;\n',
  'bin/cli': '#!/usr/bin/env node\nstop(;\n',
  'A.vue': '<script setup lang="ts">\nconst a: = 1\n</script>\n<template>{{ a }}</template>\n',
  'A.svelte': '<script>\nlet a = ;\n</script>\n',
  'A.astro': '---\nconst a = ;\n---\n<p />\n',
  'index.html': '<script>\nstop(;\n</script>\n',
  'bracket.go': go('func f() { g(1, 2 }'),
  'comma.go': go('var a = []int{1, 2\n}'),
  'else.go': 'package a; func f() { if a { }\nelse { } }\n',
  'brace.go': 'package a; func f()\n{\n}\n',
  'outside.go': go('a := 1'),
  'A.java': 'class A {\n  int a = 1\n  int b = 2;\n}\n',
  'C.java': 'class C { int f(int a) {\n  a + 1; } }\n',
  'B.java': 'class B {}\nrun();\n',
  'package.json': '{\n  // A comment.\n  "name": "a"\n}\n',
  'en.json': '{\n  "a": "http://b", }\n',
  'tsconfig.json': '{ // A comment.\n  "a": 1 "b": 2,\n}\n',
  'ci.yml': 'a: ${{ b }}\nc: d: e\n',
  'quote.yml': 'a: 1\nb: "c\n',
  'Cargo.toml': '[a]\nb = c\n',
};

it('reports a new file that does not parse, on the line of the error', async () => {
  const { errors, skippedPaths } = await scan({}, BROKEN);

  const found = errors.map(({ finding }) => `${finding.path}:${finding.line} ${finding.severity}`);
  expect(found.sort()).toEqual(
    Object.keys(BROKEN)
      .map((path) => `${path}:2 high`)
      .sort(),
  );
  expect(skippedPaths).toEqual([]);
});

it('accepts new syntax and common dialects', async () => {
  const { places } = await scan(
    {},
    {
      'attributes.js':
        'import a from "a" with { type: "json" };\nimport b from "b" assert { type: "json" };\nawait using c = d();\n',
      'sloppy.js': 'with (a) { b = 010; }\nvar await;\nif (c) return;\n',
      'jsx.js': 'export default () => <a>{b}</a>;\n',
      'flow.js': '// @flow\nexport type A = {| +b: ?string |};\n',
      'decorators.ts':
        '@A() export class B { constructor(@C() private d: E) {} @F accessor g = 1; }\nexport @A class H {}\n',
      'types.ts':
        'export type * from "a";\ninterface B<in out C> {}\nconst d = <const E,>(f: E) => <G>f satisfies H;\nimport defer * as i from "i";\n',
      'merged.ts':
        'import type { A } from "a";\nconst B = 1;\ntype B = A;\nfunction c(): void;\nfunction c() {}\nnamespace c {}\n',
      'shadow.ts':
        'import type { A } from "a";\nimport { B, type C } from "b";\nconst A = 1;\nexport function B() {}\nexport class C {}\nexport default interface D {}\nexport default function D() {}\n',
      'expected.ts': 'class A {\n  // @ts-expect-error\n  abstract b(): void;\n}\n',
      'modules.cts':
        'import a from "a";\nimport b = require("b");\ndeclare global { var c: 1 }\nenum D { e }\nenum D { f = 1 }\nexport = a;\n',
      'ambient.d.ts': 'export const a: number;\nexport function b(): void;\nexport = c;\n',
      'new.go': go(
        'var a, b, c = new(1 + 2), new([]int{1}), make(chan int, 2)\nfunc (t T) Map[U any](u U) {}',
      ),
      'New.java':
        'import module java.base;\nclass New { New() { check(); super(); }\nvoid f(Object o, String @A ... s) { switch (o) { case a.B(int c) -> {} case C _, D _ -> {} default -> {} } } }\n',
      'Compact.java': 'String a = "b";\nvoid main() { IO.println(a); }\n',
      '.vscode/launch.json': '{ /* A comment. */ "a": [1,], }\n',
      'tags.yml': 'a: !Ref b\nc: &c { d: 1 }\ne:\n  <<: *c\n---\nf: "{{ g }}"\n',
      'indent.yml': 'a:\n  b: [\n  1,\n  ]\n  c: "d\n  e"\n',
    },
  );

  expect(places).toEqual([]);
});

it('lists a file as skipped, with no finding, if it may be broken on purpose or is unsupported', async () => {
  const files = {
    'tests/fixtures/a.js': 'stop(;\n',
    'test/unclosed-invalid.json': '{\n',
    'testdata/a.go': 'func (\n',
    'generator/a.js': 'const <%= name %> = 1;\n',
    'chart/a.yaml': '{{- if .Values.a }}\nb: 1\n{{- end }}\n',
    'page.html': '<script>\nconst a = {{ b|safe }};\n</script>\n',
    'jekyll.js': '---\n---\nstart();\n',
    'qt.ts': '<?xml version="1.0"?>\n<TS></TS>\n',
    'pipeline.js': 'a |> b(%);\n',
    'new-flow.js': '// @flow\ntype A = [b: string];\n',
    'types.js': 'function f(a: string) {}\n',
    'comments.json': '// A comment.\n{}\n',
    'variance.ts': 'export type * from "a";\nimport defer * as b from "b";\n',
    'Coffee.vue': '<script lang="coffee">\na = -> 1\n</script>\n',
  };

  const { places, skippedPaths } = await scan({}, files);

  expect(places).toEqual([]);
  expect(skippedPaths).toEqual(Object.keys(files).sort());
});

it('points at the edit that broke a file, though the parser stops later', async () => {
  const rest = 'function g() {\n  return 2;\n}\n'.concat('g();\n'.repeat(9));
  const { places, errors } = await scan(
    { 'a.js': `function f(a) {\n  run(a);\n}\n${rest}end(1);\n`, 'b.js': 'let a;\n\n\nlet b;\n' },
    {
      'a.js': `function f(a) {\n  if (a) { run(a);\n}\n${rest}end(2);\n\nend();\n`,
      'b.js': 'let b;\n\n\nlet b;\n',
    },
  );

  expect(places).toEqual(['a.js:2 js/invalid-syntax', 'b.js:1 js/invalid-syntax']);
  expect(errors[1]?.finding.message).toContain("'b' has already been declared, on line 4.");
});

it('does not report an old syntax error, but reports a rename that breaks a file', async () => {
  const jsx = 'export default () => <a href="b">c</a>;\n';
  const { places, skipped } = await scan(
    { 'old.js': 'stop(;\n', 'view.js': jsx },
    { 'old.js': 'start();\nstop(;\n', 'view.js': null, 'view.ts': `${jsx}a();\n` },
  );

  expect(places).toEqual(['view.ts:1 js/invalid-syntax']);
  expect(skipped).toMatchObject([
    { path: 'old.js', reason: expect.stringContaining('before the change') },
  ]);
});

it('lists source files in unsupported languages as skipped, but not prose or styles', async () => {
  const sources = ['A.cs', 'a.php', 'a.rb', 'a.rs', 'deploy'];
  const paths = [...sources, 'README.md', 'a.css', 'LICENSE.txt'];

  const { skippedPaths, skipped } = await scan(
    {},
    Object.fromEntries(paths.map((path) => [path, '#!/usr/bin/perl\n'])),
  );

  expect(skippedPaths).toEqual(sources);
  expect(new Set(skipped.map(({ reason }) => reason))).toEqual(
    new Set(['No built-in rules for this language: scanned only for secrets.']),
  );
});
