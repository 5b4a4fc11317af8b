import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import { isParameter, namespaceOf, valuesGivenTo } from './bindings.js';
import { choicesOf } from './nodes.js';

/** From the safest up: nobody, the program itself, the function's caller, or plainly a user. */
const ORIGINS = ['constant', 'program', 'caller', 'user'] as const;
export type Origin = (typeof ORIGINS)[number];

const USER_INPUT = /^(?:(?:flask\.|self\.)?request|req|sys\.argv|sys\.stdin)$/;
const MAKES_SAFE =
  /^(?:int|float|len|bool|shlex\.join)$|(?:(?<!un)(?:quote|escape)|saniti[sz]e|format_html)\w*$/i;
const KEEPS_TEXT = /^str$|\.(?:format|join|strip|lower|upper|replace|encode|decode|dedent)$/;
const CONSTANT_NAME = /^_*[A-Z][A-Z\d_]*$/;

const MOST_STEPS = 500;

/** The ids of the nodes that were followed. */
type Seen = Set<number>;

/** Who can choose a value. It follows names within one file: a guide to severity, not a proof. */
export function originOf(node: Node | undefined): Origin {
  return node ? trace(node, new Set()) : 'program';
}

function trace(node: Node | null, seen: Seen): Origin {
  if (!node || seen.has(node.id)) return 'constant';
  if (seen.size >= MOST_STEPS) return 'program';
  seen.add(node.id);
  if (USER_INPUT.test(node.text)) return 'user';

  switch (node.type) {
    case 'identifier':
      return unlessConstant(node.text, traceVariable(node, seen));
    case 'attribute':
      return traceAttribute(node, seen);
    case 'call':
      return traceCall(node, seen);
    case 'keyword_argument':
    case 'subscript':
      return trace(node.childForFieldName('value'), seen);
    case 'generator_expression':
    case 'list_comprehension':
      return trace(node.childForFieldName('body'), seen);
    case 'conditional_expression':
      return traceAll(choicesOf(node), seen);
    default:
      return traceAll(node.namedChildren, seen);
  }
}

function traceAll(nodes: readonly (Node | null)[], seen: Seen): Origin {
  return worst(nodes.map((node) => trace(node, seen)));
}

function traceAttribute(node: Node, seen: Seen): Origin {
  return unlessConstant(
    fieldText(node, 'attribute'),
    trace(node.childForFieldName('object'), seen),
  );
}

function traceCall(call: Node, seen: Seen): Origin {
  const callee = fieldText(call, 'function');
  if (MAKES_SAFE.test(callee)) return 'constant';
  if (callee === 'input') return 'user';
  const receiver = call.childForFieldName('function')?.childForFieldName('object') ?? null;
  // A key only picks among a table's own values.
  if (callee.endsWith('.get')) return trace(receiver, seen);
  const origin = traceAll([receiver, call.childForFieldName('arguments')], seen);
  return KEEPS_TEXT.test(callee) ? origin : worst([origin, 'program']);
}

function traceVariable(variable: Node, seen: Seen): Origin {
  const name = variable.text;
  if (name === 'self' || name === 'cls') return 'program';
  for (let scope = namespaceOf(variable); scope; scope = namespaceOf(scope.parent)) {
    const values = valuesGivenTo(name, scope);
    const isPassedIn = isParameter(name, scope);
    if (!isPassedIn && values.length === 0) continue;
    if (isChecked(name, values, scope)) return 'constant';
    return worst([traceAll(values, seen), isPassedIn ? 'caller' : 'constant']);
  }
  return 'program';
}

/** `name = quote(name)`, or `if name not in ALLOWED: raise`. */
function isChecked(name: string, values: readonly Node[], scope: Node): boolean {
  const isCleaned = values.some(
    (value) => MAKES_SAFE.test(fieldText(value, 'function')) && value.text.endsWith(`(${name})`),
  );
  if (isCleaned || scope.type === 'module') return isCleaned;
  return scope
    .descendantsOfType('if_statement')
    .filter((check) => fieldText(check, 'condition').includes(`${name} not in `))
    .some((check) => /^(?:raise|return|abort)\b/m.test(fieldText(check, 'consequence')));
}

function unlessConstant(name: string, origin: Origin): Origin {
  return origin === 'program' && CONSTANT_NAME.test(name) ? 'constant' : origin;
}

function worst(origins: readonly Origin[]): Origin {
  return ORIGINS.findLast((origin) => origins.includes(origin)) ?? 'constant';
}
