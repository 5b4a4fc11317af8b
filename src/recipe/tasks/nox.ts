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
import { traceSuiteParts } from './suite-parts.js';

/** What names stand for while a session is read. */
interface NoxScope {
  readonly path: string;
  readonly definitions: ReadonlyMap<string, Node>;
  readonly functions: Map<string, Node>;
  readonly posargs: readonly string[];
}

const TEST_SESSION = /^(unit_?)?(py)?tests?$|^unit$/;
const MAX_DEPTH = 5;
const MAX_FOLLOWED = 4;
const MAX_SESSIONS = 100;

/** Traces the `session.run` and `session.install` calls of the sessions that nox is asked for. */
export async function followNox(command: TracedCommand, context: TraceContext): Promise<boolean> {
  const { words } = command;
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const args = parseArguments(
    words.slice(1, end),
    /^(-[sefptk]|--(sessions?|tags|keywords|noxfile|(force-)?python))$/,
  );
  const path = resolvePath(command.folder, args.values('-f', '--noxfile')[0] ?? 'noxfile.py');
  const [text, language] = [await context.files.read(path), languageOf(path)];
  if (!text || !language) return false;

  const given = [
    ...args.values('-s', '-e', '--session', '--sessions'),
    ...(args.has('-s', '-e', '--session', '--sessions') ? args.operands : []),
    ...(command.variables.get('NOXSESSION')?.value.split(',') ?? []),
  ];
  const asked = given.map(functionNameOf).filter((name) => name && isKnown(name));
  const { chosen, others } = await readTree(text, language, (root) => {
    const functions = new Map(
      root.descendantsOfType('function_definition').map((it) => [fieldText(it, 'name'), it]),
    );
    const statements = root.namedChildren.filter(({ type }) => type === 'expression_statement');
    const scope = {
      path,
      functions,
      definitions: definitionsIn(statements),
      posargs: words.slice(end + 1),
    };
    const names = [...functions.keys()];
    const likeliest =
      names.find((it) => TEST_SESSION.test(it)) ?? names.find((it) => /test/.test(it));
    const first = asked.length > 0 ? asked.slice(0, MAX_FOLLOWED) : [likeliest ?? ''];
    const all = sessionsRun(scope, asked, args.values('-t', '--tags'));
    const start = { ...command, folder: folderOf(path) };
    const read = (name: string) => ({
      name,
      commands: readSession(name, start, { ...scope, functions: new Map(functions) }),
    });
    const rest = all.filter((name) => !first.includes(name)).slice(0, MAX_SESSIONS);
    return { chosen: first.map(read), others: rest.map(read) };
  });
  const partOf = ({ name, commands }: (typeof chosen)[number]) => ({
    name,
    async trace(inner: TraceContext) {
      for (const each of commands) await traceCommand(each, inner);
    },
  });
  const count = context.trace.commands.length;
  await traceSuiteParts(chosen.map(partOf), others.map(partOf), context);
  return context.trace.commands.length > count;
}

/** Such as `unit_tests` for `unit-tests-3.12`. */
function functionNameOf(session: string): string {
  return session.replace(/[-(](\d|py|\w+=|\uE000).*/, '').replaceAll('-', '_');
}

/** The functions of the sessions that nox runs: those with these names or tags, or else its default ones. */
function sessionsRun(scope: NoxScope, asked: readonly string[], tags: readonly string[]): string[] {
  const option =
    scope.definitions.get('nox.options.sessions') ?? scope.definitions.get('options.sessions');
  const names = asked.length > 0 ? asked : option && wordsOf(option, scope).map(functionNameOf);
  return [...scope.functions].flatMap(([name, { parent }]) => {
    const decorators = parent?.type === 'decorated_definition' ? parent.namedChildren : [];
    const text = decorators.find((it) => /^@[\w.]*session\b/.test(it.text))?.text;
    if (!text) return [];
    if (tags.length > 0) return tags.some((tag) => text.includes(tag) || !isKnown(tag)) ? name : [];
    const given = functionNameOf(/\bname\s*=\s*["']([^"']*)/.exec(text)?.[1] ?? name);
    const isRun = names?.every(isKnown)
      ? names.includes(given)
      : !/\bdefault\s*=\s*False/.test(text);
    return isRun ? name : [];
  });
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
