import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from './nodes.js';

/**
 * Who can choose a value, from the safest up: nobody, the program itself, the function's caller,
 * or plainly a user. This follows names within one file, and is a guide to severity, not a proof.
 */
const ORIGINS = ['constant', 'program', 'caller', 'user'] as const;
export type Origin = (typeof ORIGINS)[number];

const USER_INPUT = /^(?:(?:flask\.|self\.)?request|req|sys\.argv|sys\.stdin|input)$/;
const MAKES_SAFE = /^(?:int|float|len|bool|format_html)$|(?<!un)(?:quote|escape)|saniti[sz]e/i;
const KEEPS_TEXT = /^str$|\.(?:format|join|strip|lower|upper|replace|encode|decode|dedent)$/;
const CONSTANT_NAME = /^_*[A-Z][A-Z\d_]*$/;

const BINDINGS = ['assignment', 'augmented_assignment', 'for_statement', 'for_in_clause'];
const MOST_STEPS = 500;

interface Search {
  /** Names that count as the program's own, whoever passes them. */
  readonly trusted?: RegExp;
  readonly seen: Set<number>;
}

export function originOf(node: Node | undefined, trusted?: RegExp): Origin {
  return node ? trace(node, { trusted, seen: new Set() }) : 'program';
}

function trace(node: Node | null, search: Search): Origin {
  if (!node || search.seen.has(node.id)) return 'constant';
  if (search.seen.size >= MOST_STEPS) return 'program';
  search.seen.add(node.id);

  switch (node.type) {
    case 'identifier':
    case 'attribute':
      return traceName(node, search);
    case 'call':
      return traceCall(node, search);
    case 'keyword_argument':
    case 'subscript':
      return trace(node.childForFieldName('value'), search);
    case 'generator_expression':
    case 'list_comprehension':
      return trace(node.childForFieldName('body'), search);
    case 'conditional_expression':
      return traceAll([node.firstNamedChild, node.lastNamedChild], search);
    default:
      return traceAll(node.namedChildren, search);
  }
}

function traceAll(nodes: readonly (Node | null)[], search: Search): Origin {
  return worst(nodes.map((node) => trace(node, search)));
}

function traceCall(call: Node, search: Search): Origin {
  const callee = call.childForFieldName('function');
  const name = callee?.childForFieldName('attribute')?.text ?? callee?.text ?? '';
  if (MAKES_SAFE.test(name) || callee?.text === 'shlex.join') return 'constant';
  if (callee?.text === 'input') return 'user';
  const inputs = [callee?.childForFieldName('object') ?? null, call.childForFieldName('arguments')];
  const origin = traceAll(inputs, search);
  return KEEPS_TEXT.test(callee?.text ?? '') ? origin : worst([origin, 'program']);
}

function traceName(node: Node, search: Search): Origin {
  if (USER_INPUT.test(node.text)) return 'user';
  const isAttribute = node.type === 'attribute';
  const name = isAttribute ? fieldText(node, 'attribute') : node.text;
  const origin = isAttribute
    ? trace(node.childForFieldName('object'), search)
    : traceVariable(node, search);

  if (origin === 'user' || origin === 'constant') return origin;
  if (CONSTANT_NAME.test(name)) return 'constant';
  return search.trusted?.test(name) ? 'program' : origin;
}

function traceVariable(variable: Node, search: Search): Origin {
  const name = variable.text;
  if (name === 'self' || name === 'cls') return 'program';
  let scope = closest(variable, 'function_definition', 'lambda', 'module');
  for (; scope; scope = closest(scope.parent, 'function_definition', 'lambda', 'module')) {
    const values = valuesGivenTo(name, scope);
    const origins = values.map((value) => trace(value, search));
    if (isParameter(name, scope)) {
      // `name = quote(name)` replaces what the caller passed.
      const isCleaned = values.some((value) => MAKES_SAFE.test(fieldText(value, 'function')));
      return worst([...origins, isCleaned ? 'constant' : 'caller']);
    }
    if (origins.length > 0) return worst(origins);
  }
  return 'program';
}

function isParameter(name: string, scope: Node): boolean {
  const parameters = scope.childForFieldName('parameters')?.namedChildren ?? [];
  return parameters.some((parameter) => /[^\s*:=]+/.exec(parameter.text)?.[0] === name);
}

/** What is assigned to the name, looped over by it, opened as it, or appended to it. */
function valuesGivenTo(name: string, scope: Node): (Node | null)[] {
  return scope.descendantsOfType([...BINDINGS, 'as_pattern', 'call']).flatMap((node) => {
    const value = valueGiven(name, node);
    const owner = value && closest(node, 'function_definition', 'lambda', 'module');
    return owner?.id === scope.id ? [value] : [];
  });
}

function valueGiven(name: string, node: Node): Node | null {
  if (node.type === 'as_pattern') {
    return fieldText(node, 'alias') === name ? node.firstNamedChild : null;
  }
  if (node.type === 'call') {
    const adds = [`${name}.append`, `${name}.extend`].includes(fieldText(node, 'function'));
    return adds ? node.childForFieldName('arguments') : null;
  }
  const targets = fieldText(node, 'left').split(/[\s,()]+/);
  return targets.includes(name) ? node.childForFieldName('right') : null;
}

function worst(origins: readonly Origin[]): Origin {
  return ORIGINS.findLast((origin) => origins.includes(origin)) ?? 'constant';
}
