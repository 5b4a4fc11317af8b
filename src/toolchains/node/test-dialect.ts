import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { argumentsOf, calleeOf, linesOfNode } from '../../syntax/nodes.js';
import type { Definition } from '../../syntax/outline.js';
import { readTree } from '../../syntax/parser.js';
import { withoutDuplicateNumber } from '../results/number-duplicates.js';
import { NO_SKIPS, type TestDialect } from '../toolchain.js';

const JAVASCRIPT_TEST =
  /^(it|specify|((t|st|tap)\.)?test|tape)(\.(concurrent|sequential|serial))?$/;
const JAVASCRIPT_GROUP = /^(describe|suite|context)(\.(concurrent|sequential))?$/;

export const JAVASCRIPT_DIALECT: TestDialect = {
  languages: ['javascript', 'typescript', 'tsx'],
  nameOf: (parts) => withoutDuplicateNumber(parts.join('::')),
  definitionsOf: findJavaScriptTests,
  runsWholeFiles: true,
  assertion:
    /\b(expect|assert(\.\w+)*|t\.(?!(end|plan|pass|test|log|comment|diagnostic|teardown|(after|before|timeout)\w*)\()\w+|should(\.\w+)+)\((?!true\))/,
  forbidden: [
    [
      /\b(it|test|describe|suite|t)(\.\w+)*\.(only|skip|todo|fail|runIf)|\b(only|skip|todo): true|\bthis\.skip\(/,
      NO_SKIPS,
    ],
    [/(?<![\w.])(x(it|test|describe)|f(it|describe))\(\s*['"`]/, NO_SKIPS],
    [/\bretry: *[1-9]|\.(retryTimes|retries)\(/, 'A test is run once: leave out retries.'],
    [/Snapshot\(|\.snapshot\(/, 'Expect values that you state, and no snapshot.'],
    [
      /\b(it|test|describe)\.(each|for)\b|\bt\.test\(|(?<![\w.])(it|test|describe)\(\s*(`[^`]*\$\{|[^\s'"`])/,
      'Give each test a call of its own, with a plain string as its title.',
    ],
  ],
};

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
