import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { argumentsOf, calleeOf, linesOfNode } from '../../syntax/nodes.js';
import { type Definition, outline } from '../../syntax/outline.js';
import { readTree } from '../../syntax/parser.js';

/** How a language writes its tests. */
interface TestDialect {
  /** A test's name in `definitionsOf`, from the parts of its id after the path. */
  nameOf(parts: readonly string[]): string;
  /** The tests as functions, and their groups as classes. Other definitions may be among them. */
  definitionsOf(file: SourceFile): Promise<readonly Definition[]>;
  /** Matches a line with an assertion. */
  readonly assertion: RegExp;
  /** What a generated test may not contain, each with the objection for the model. */
  readonly forbidden: readonly (readonly [pattern: RegExp, objection: string])[];
  /** Fixes what removing a test has broken. */
  tidy?(text: string): string;
}

const NO_SKIPS = 'Never skip a test, nor single one out.';
const JAVASCRIPT_TEST = /^(it|test)(\.(concurrent|sequential))?$/;
const JAVASCRIPT_GROUP = /^(describe|suite)(\.(concurrent|sequential))?$/;
const GO_IMPORT = /^(?:import)?[ \t]+(?:(\w+) )?"(?:[^"\n]*\/)?(\w+)"[ \t]*\n/gm;

async function declarations(file: SourceFile): Promise<readonly Definition[]> {
  return (await outline(file)).definitions;
}

const PYTHON: TestDialect = {
  nameOf: (parts) => parts.join('.'),
  definitionsOf: declarations,
  assertion: /^\s*assert\s+(?!True\s*$)|\.assert\w+\(|\b(raises|warns)\(/,
  forbidden: [[/\bmark\.flaky\b|^\s*(@|from |import )flaky\b/m, 'Never retry a test.']],
};

const GO: TestDialect = {
  // A subtest belongs to its function.
  nameOf: ([first = '']) => first.replace(/\/.*/s, ''),
  definitionsOf: declarations,
  assertion: /\b\w+\.(Errorf|Fatalf?|Fail|FailNow)\(|\.Error\([^)]|\b(assert|require)\.\w+\(/,
  forbidden: [
    [/\.Skip(f|Now)?\(|^\/\/go:build/m, NO_SKIPS],
    [
      /^func (TestMain|init)\(/m,
      "Leave out `TestMain` and `init`, which affect the others' tests.",
    ],
  ],
  // An unused import does not compile.
  tidy: (text) =>
    text.replaceAll(GO_IMPORT, (line, alias: string | undefined, folder: string) => {
      const isGuess = alias === '_' || (!alias && /^v\d+$/.test(folder));
      return isGuess || text.includes(`${alias ?? folder}.`) ? line : '';
    }),
};

const JAVA: TestDialect = {
  nameOf: (parts) => /^\w*/.exec(parts.findLast((part) => /^\w/.test(part)) ?? '')?.[0] ?? '',
  definitionsOf: async (file) =>
    (await declarations(file)).map((found) => ({ ...found, name: found.name.replace(/.*\./, '') })),
  assertion: /\b(assert\w+|fail)\((?!true\))|^\s*assert\s/,
  forbidden: [
    [/@(Disabled|Enabled|Ignore)|\bassum(e[A-Z]\w*|ingThat)\(/, NO_SKIPS],
    [/@DisplayName/, 'Leave out `@DisplayName`: tests are told apart by their methods.'],
  ],
};

const JAVASCRIPT: TestDialect = {
  nameOf: (parts) => parts.join('::'),
  definitionsOf: findJavaScriptTests,
  assertion: /\b(expect|assert(\.\w+)*)\((?!true\))/,
  forbidden: [
    [
      /\b(it|test|describe|suite|t)(\.\w+)*\.(only|skip|todo|fail|runIf)|\b(only|skip|todo): true/,
      NO_SKIPS,
    ],
    [/(?<![\w.])(x(it|test|describe)|f(it|describe))\(\s*['"`]/, NO_SKIPS],
    [/\bretry: *[1-9]|\.retryTimes\(/, 'A test is run once: leave out retries.'],
    [/Snapshot\(|\.snapshot\(/, 'Expect values that you state, and no snapshot.'],
    [
      /\b(it|test|describe)\.(each|for)\b|\bt\.test\(|(?<![\w.])(it|test|describe)\(\s*(`[^`]*\$\{|[^\s'"`])/,
      'Give each test a call of its own, with a plain string as its title.',
    ],
  ],
};

const DIALECTS: Readonly<Record<string, TestDialect>> = { python: PYTHON, go: GO, java: JAVA };

/** JavaScript and TypeScript, in all their forms, share one dialect. */
export function dialectOf(path: string): TestDialect {
  return DIALECTS[languageOf(path)?.name ?? 'python'] ?? JAVASCRIPT;
}

async function findJavaScriptTests(file: SourceFile): Promise<Definition[]> {
  const language = languageOf(file.path);
  if (!language) return [];
  return readTree(file.text, language, (root) =>
    root.descendantsOfType('call_expression').flatMap((call): Definition[] => {
      if (titleOf(call) === undefined) return [];
      const titles: string[] = [];
      for (let node: Node | null = call; node; node = node.parent) {
        titles.unshift(...[titleOf(node) ?? []].flat());
      }
      const kind = JAVASCRIPT_TEST.test(calleeOf(call)) ? 'function' : 'class';
      const lines = linesOfNode(call);
      return [{ name: titles.join('::'), kind, ...lines, body: lines, isStub: false }];
    }),
  );
}

function titleOf(node: Node): string | undefined {
  if (node.type !== 'call_expression') return undefined;
  const callee = calleeOf(node);
  if (!JAVASCRIPT_TEST.test(callee) && !JAVASCRIPT_GROUP.test(callee)) return undefined;
  return argumentsOf(node)[0]?.text.slice(1, -1).replaceAll(/\\(.)/g, '$1');
}
