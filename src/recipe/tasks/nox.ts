import type { Node } from 'web-tree-sitter';
import { folderOf } from '../../core/paths/relative-paths.js';
import type { RecipeVariable } from '../../core/records/recipe.js';
import { languageOf } from '../../syntax/languages.js';
import { argumentsOf, fieldText, linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';
import { parseArguments } from '../shell/arguments.js';
import { traceCommand } from '../shell/shell.js';
import {
  isKnown,
  resolvePath,
  type TraceContext,
  type TracedCommand,
  UNKNOWN,
  withVariables,
} from '../shell/trace.js';

/** What names stand for while a session is read. */
interface NoxScope {
  readonly path: string;
  readonly definitions: ReadonlyMap<string, Node>;
  readonly functions: Map<string, Node>;
  readonly posargs: readonly string[];
}

const TEST_SESSION = /^(unit_?)?(py)?tests?$|^unit$/;
const MAX_DEPTH = 5;

/** Traces the `session.run` and `session.install` calls of the sessions that nox is asked for. */
export async function followNox(command: TracedCommand, context: TraceContext): Promise<boolean> {
  const { words } = command;
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const args = parseArguments(
    words.slice(1, end),
    /^(-[sefpt]|--(sessions?|noxfile|(force-)?python))$/,
  );
  const path = resolvePath(command.folder, args.values('-f', '--noxfile')[0] ?? 'noxfile.py');
  const [text, language] = [await context.files.read(path), languageOf(path)];
  if (!text || !language) return false;

  const given = [
    ...args.values('-s', '-e', '--session', '--sessions'),
    command.variables.get('NOXSESSION')?.value ?? '',
  ];
  const asked = given
    .map((name) => name.replace(/[-(](\d|py|\w+=|\uE000).*/, '').replaceAll('-', '_'))
    .filter((name) => name && isKnown(name));
  const commands = await readTree(text, language, (root) => {
    const functions = new Map(
      root.descendantsOfType('function_definition').map((it) => [fieldText(it, 'name'), it]),
    );
    const names = [...functions.keys()];
    const sessions =
      asked.length > 0
        ? asked
        : [names.find((it) => TEST_SESSION.test(it)) ?? names.find((it) => /test/.test(it)) ?? ''];
    const statements = root.namedChildren.filter(({ type }) => type === 'expression_statement');
    const scope = {
      path,
      functions,
      definitions: definitionsIn(statements),
      posargs: words.slice(end + 1),
    };
    return sessions.flatMap((name) =>
      readSession(name, { ...command, folder: folderOf(path) }, scope),
    );
  });
  for (const each of commands) await traceCommand(each, context);
  return commands.length > 0;
}

function definitionsIn(nodes: readonly Node[]): Map<string, Node> {
  const assignments = nodes.flatMap((node) => node.descendantsOfType('assignment')).toReversed();
  return new Map(
    assignments.map((it) => [fieldText(it, 'left'), it.childForFieldName('right') ?? it]),
  );
}

function readSession(name: string, start: TracedCommand, outer: NoxScope): TracedCommand[] {
  const body = outer.functions.get(name)?.childForFieldName('body');
  if (!body) return [];
  // Each helper function is read once.
  outer.functions.delete(name);
  const scope = {
    ...outer,
    definitions: new Map([...outer.definitions, ...definitionsIn([body])]),
  };
  let { folder, variables } = start;
  return body.descendantsOfType(['call', 'assignment']).flatMap((node) => {
    const source = `${scope.path}:${linesOfNode(node).line}`;
    const variable = /\.env\[["'](\w+)["']\]$/.exec(fieldText(node, 'left'))?.[1];
    if (variable)
      variables = withVariables(variables, [
        { name: variable, value: textOf(node.childForFieldName('right'), scope), source },
      ]);
    const callee = fieldText(node, 'function');
    const operands = argumentsOf(node).filter(
      ({ type }) => !/keyword_argument|dictionary_splat/.test(type),
    );
    const words = operands.flatMap((it) => wordsOf(it, scope));
    const method = /^s\w*\.(\w+)$/.exec(callee)?.[1] ?? '';
    if (/^(chdir|cd)$/.test(method)) folder = resolvePath(folder, words[0] ?? '');
    const here = {
      folder,
      source,
      caller: start.caller,
      variables: withVariables(variables, variablesOf(node, scope)),
    };
    if (method === 'install') return [{ ...here, words: ['pip', 'install', ...words] }];
    if (/^run(_install|_always)?$/.test(method)) return [{ ...here, words }];
    return readSession(callee, { ...here, words }, scope);
  });
}

function variablesOf(call: Node, scope: NoxScope): RecipeVariable[] {
  const given = argumentsOf(call)
    .find((it) => fieldText(it, 'name') === 'env')
    ?.childForFieldName('value');
  const dictionary = given && (scope.definitions.get(given.text) ?? given);
  return (dictionary?.namedChildren ?? [])
    .filter(({ type }) => type === 'pair')
    .map((pair) => ({
      name: textOf(pair.childForFieldName('key'), scope),
      value: textOf(pair.childForFieldName('value'), scope),
      source: `${scope.path}:${linesOfNode(pair).line}`,
    }));
}

function textOf(node: Node | null, scope: NoxScope): string {
  return node ? wordsOf(node, scope).join(' ') : UNKNOWN;
}

function wordsOf(node: Node, scope: NoxScope, depth = 0): string[] {
  const inner = (child: Node | null | undefined) =>
    child && depth < MAX_DEPTH ? wordsOf(child, scope, depth + 1) : [UNKNOWN];
  if (node.text.endsWith('.posargs') && node.type === 'attribute') return [...scope.posargs];
  switch (node.type) {
    case 'string':
      return [
        node.namedChildren
          .slice(1, -1)
          .map((part) => (part.type === 'string_content' ? part.text : UNKNOWN))
          .join(''),
      ];
    case 'list':
    case 'tuple':
    case 'list_splat':
    case 'parenthesized_expression':
      return node.namedChildren
        .filter(({ type }) => type !== 'comment')
        .slice(0, 30)
        .flatMap(inner);
    case 'boolean_operator': {
      const left = inner(node.childForFieldName('left'));
      return left.length > 0 ? left : inner(node.childForFieldName('right'));
    }
    case 'identifier':
      return inner(scope.definitions.get(node.text));
    default:
      return [UNKNOWN];
  }
}
