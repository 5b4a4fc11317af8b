import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { scanChange } from '../../../src/scan/scan-change.js';
import { identifyFinding } from '../../../src/syntax/finding-id.js';
import { changeOf } from '../../support/change.js';
import { placesOf, scanFiles, scannersFor, settingsOf } from '../../support/scanners.js';

const EVAL = 'eval(location.hash)';
const vue = (script: string) =>
  `<template>\n  <p>é😀 {{ a < b }}</p>\n</template>\n<script setup>\n${script}\n</script>\n`;

it.each([
  'eval(location.search.slice(1))',
  'const code = new URLSearchParams(window.location.search).get("a"); eval(code)',
  'const url = new URL(location.href); eval(url.searchParams.get("a"))',
  'eval(useRoute().query.a)',
  'const current = useRoute(); eval(current.query.a)',
  'const { query } = useRoute(); eval(query.a)',
  'const route = useRoute(); onMounted(() => eval(String(route.params.a)))',
  'const route = useRoute(); const code = computed(() => route.query.a); eval(code.value)',
  'const code = ref(useRoute().query.a); eval(code.value)',
  'eval(router.currentRoute.value.query.a)',
  'export default { mounted() { new Function(this.$route.query.a)() } }',
  'eval($page.url.searchParams.get("a"))',
  'eval(Astro.params.a)',
])('finds a URL parameter that is run as code in %j', async (script) => {
  const matches = await scanFiles({ 'A.vue': vue(script) });

  expect(matches.map(({ finding }) => finding)).toMatchObject([
    { rule: 'js/code-injection', severity: 'high', line: 5 },
  ]);
});

it('reads every script of every kind of component, on its own line', async () => {
  const files = {
    'crlf.vue': `\uFEFF<script setup>\r\n\r\n${EVAL}\r\n</script>\r\n`,
    'quoted.vue': `<template><Textarea @a="() => b" title="A <script> tag" />{{ 'a <script> b' }}</template>\n<script>// \0\n${EVAL}</script>`,
    'generic.vue': `<script setup lang='ts'\n generic="T extends A<B>">\n${EVAL} as T\n</script>`,
    'tsx.vue': `<script lang=tsx>\nconst a: B = <c />\n${EVAL}\n</script>`,
    'two.vue':
      '<script>const code = location.hash</script>\n<script setup>\n(eval(code))\n</script>',
    'a.svelte': `<script module>let a = 1</script>\n<script lang="ts">\n$: ${EVAL}\n</script>{#if a < 2}b{/if}`,
    'front.astro':
      '---\nif (!a) return Astro.redirect("/");\neval(Astro.url.searchParams.get("a")!)\n---\n<p />',
    'client.astro': `---\n---\n<script src="a.js" /><script>${EVAL}</script>`,
    'page.html': `<script type="text/template"><% a %></script>\n\n<SCRIPT type="module">${EVAL}</SCRIPT>`,
  };

  expect(placesOf(await scanFiles(files))).toEqual(
    Object.keys(files)
      .map((path) => `${path}:3 js/code-injection`)
      .sort(),
  );
});

it('does not scan markup, comments, examples or data as scripts', async () => {
  const matches = await scanFiles({
    'a.vue': `<template><p>${EVAL}</p></template>\n<!-- <script>${EVAL}</script> -->\n<docs>\n<script>${EVAL}</script>\n</docs>`,
    'a.svelte': `{@html \`\n<script>${EVAL}</script>\`}`,
    'a.html': `<script type="application/ld+json">{"a": "${EVAL}"}</script>`,
  });

  expect(placesOf(matches)).toEqual([]);
});

it('reports only the new problem in a component, and obeys and lists a suppression comment', async () => {
  const added = `${EVAL}\n// eslint-disable-next-line no-eval\neval(location.href)\neval(location.search)`;
  const change = await changeOf({ 'A.vue': vue(EVAL) }, { 'A.vue': `<!-- A. -->\n${vue(added)}` });

  const { matches, suppressions, skipped } = await scanChange(change, scannersFor(settingsOf()));

  expect(placesOf(matches)).toEqual(['A.vue:9 js/code-injection']);
  expect(suppressions).toMatchObject([{ line: 7 }]);
  expect(skipped).toEqual([]);
});

it("keeps a finding's id when the markup above it grows", async () => {
  const text = vue(`function run() {\n  ${EVAL}\n}`);
  const findings = [];
  for (const version of [text, `<!-- A. -->\n${text}`]) {
    for (const { finding } of await scanFiles({ 'A.vue': version })) {
      findings.push(await identifyFinding(finding, { head: newSource('A.vue', version) }));
    }
  }

  expect(findings).toMatchObject([
    { line: 6, definition: 'run' },
    { line: 7, id: findings[0]?.id },
  ]);
});
