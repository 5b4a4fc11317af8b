// Reads what an exported function takes.
import type { Node } from 'web-tree-sitter';
import type { Json } from '../../../core/records/observations.js';
import type { SourceFile } from '../../../core/text/source.js';
import { nameOf } from '../../../syntax/definition-names.js';
import { SCRIPT_FUNCTIONS } from '../../../syntax/languages.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { codeOf, readData } from './literals.js';
import { parametersOf, readScript } from './script-tree.js';
import { examplesOf, readTypeTable } from './type-examples.js';

const JSDOC_PARAMETER = /@param\s+\{(.+?)(=?)\}\s+(\[?)([\w$]+)(?![\w$.])/g;
const LIST_METHOD = 'reduce|map|filter|forEach|some|every|sort|join|find';
const TEXT_METHOD = 'trim|toLowerCase|toUpperCase|split|replace|replaceAll|startsWith|charAt';

interface Parameter {
  readonly examples: readonly Json[];
  readonly isOptional: boolean;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly isAsync: boolean;
  readonly isStatic: boolean;
}

interface WrittenParameter {
  readonly type: string;
  readonly isOptional: boolean;
  /** From its default value, or from how the body uses it. */
  readonly guesses: readonly Json[];
}

/** `name` is as in the outline. `others` may declare its types. */
export async function readSignature(
  source: SourceFile,
  name: string,
  others: readonly SourceFile[],
): Promise<Signature | undefined> {
  const written = await readScript(source, (root) => {
    const callable = root.descendantsOfType(SCRIPT_FUNCTIONS).find((it) => fullNameOf(it) === name);
    if (!callable || /^(private|protected|get|set) /.test(callable.text)) return undefined;
    const parameters = parametersOf(callable).map((it) => readParameter(it, callable));
    const isAsync =
      /^(\w+ )*async /.test(callable.text) ||
      /^:\s*Promise</.test(fieldText(callable, 'return_type'));
    return { parameters, isAsync, isStatic: /^(public )?static /.test(callable.text) };
  });
  if (!written) return undefined;
  // Types from JSDoc and from other files are read in one tree, as TypeScript.
  const aliases = written.parameters.map(
    ({ type }, at) => `type Parameter${at} = ${type || 'never'};`,
  );
  const declarations = await Promise.all([...others, source].map(typeDeclarationsIn));
  return readScript(
    { path: 'types.ts', text: [...declarations, ...aliases].join('\n') },
    (root) => {
      const table = readTypeTable(root);
      const parameters = written.parameters.map(({ isOptional, guesses }, at) => {
        const examples = examplesOf(table.get(`Parameter${at}`)?.childForFieldName('value'), table);
        return { isOptional, examples: examples.length > 0 ? examples : guesses };
      });
      return { ...written, parameters };
    },
  );
}

function typeDeclarationsIn(file: SourceFile): Promise<string> {
  return readScript(file, (root) =>
    [...readTypeTable(root).values()].map(({ text }) => text).join('\n'),
  );
}

function fullNameOf(callable: Node): string | undefined {
  const owner = callable.type === 'method_definition' && fieldText(callable.parent?.parent, 'name');
  const assigned = fieldText(callable.parent, 'left').replace(/^(module\.)?exports\./, '');
  const own = nameOf(callable) ?? assigned;
  if (closest(callable.parent, ...SCRIPT_FUNCTIONS)) return undefined;
  return owner ? `${owner}.${own}` : own;
}

function readParameter(parameter: Node, callable: Node): WrittenParameter {
  const name = /^[\w$]*/.exec(parameter.text)?.[0] ?? '';
  const statement = closest(
    callable,
    'export_statement',
    'lexical_declaration',
    'expression_statement',
  );
  const comment = (statement ?? callable).previousNamedSibling;
  const documented = [
    ...(comment?.type === 'comment' ? comment.text : '').matchAll(JSDOC_PARAMETER),
  ];
  const [, type = '', equals, bracket] = documented.find((it) => it[4] === name) ?? [];
  const fallback = parameter.childForFieldName('value') ?? parameter.childForFieldName('right');
  const body = fieldText(callable, 'body');
  const has = (pattern: string) =>
    name !== '' &&
    new RegExp(pattern.replaceAll('NAME', `\\b${name.replaceAll('$', '\\$')}\\b`)).test(body);
  const given = fallback ? readData(fallback) : undefined;
  const guesses: Json[] = [
    ...(given === undefined || codeOf(given) ? [] : [given]),
    ...(has(`NAME\\.(${LIST_METHOD})\\(| of NAME`) ? [[]] : []),
    ...(has(`NAME\\.(${TEXT_METHOD})\\(`) ? ['abc'] : []),
    ...(has('NAME *[*/%] |[*/%] *NAME(?!\\.)') ? [2] : []),
  ];
  return {
    type:
      fieldText(parameter, 'type').slice(1) ||
      type.replaceAll('.<', '<').replace(/^(String|Number|Boolean)\b/, (it) => it.toLowerCase()),
    isOptional:
      Boolean(fallback || equals || bracket) ||
      parameter.type === 'optional_parameter' ||
      (!fieldText(parameter, 'type') && has('NAME *(\\|\\||\\?\\?|\\?\\.|&&)')),
    guesses,
  };
}
