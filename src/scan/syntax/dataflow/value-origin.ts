import type { Node } from 'web-tree-sitter';
import { contains } from '../../../syntax/nodes.js';
import type { CallExpression, Dialect, NameBinding } from './dialect.js';
import { isValidated } from './input-validation.js';
import { dialectOf, expressionOf } from './select-dialect.js';
import { resolveAlias, variableOf } from './variables.js';

/** Who controls a value, safest first: nobody, the program, the function's caller, or a user. */
const ORIGINS = ['constant', 'program', 'caller', 'user'] as const;
export type Origin = (typeof ORIGINS)[number];

const SANITISER_NAME =
  /(?:(?<!un)(?:quote|escape)|saniti[sz]e|purify|placeholders?|(?:^|\.)esc$)\w*$/i;
const MAP_LOOKUP = /\.(?:get|getOrDefault)$/;
const CONSTANT_NAME = /^_*[A-Z][A-Z\d_]+$/;
const SAFE_NAME = /^(?:safe|escaped|saniti[sz]ed|quoted)|(?:^p|P)laceholders?$|^length$/;
/** For a name that the file never binds, the name itself is the only sign that it is input. */
const INPUT_NAME = /^(?:user|untrusted|raw)_?(?:input|data|code|content|value)$/i;
/** Python passes these as parameters, but no caller controls them. */
const OWN_OBJECT = /^(?:self|cls)$/;
const MAX_STEPS = 300;

/** The ids of the nodes that were already visited. */
type Visited = Set<number>;

/** Who controls a value. It follows names within one file: a guide to severity, not a proof. */
export function originOf(node: Node | null | undefined): Origin {
  return trace(node, new Set());
}

export function worstOrigin(origins: readonly Origin[]): Origin {
  return ORIGINS.findLast((origin) => origins.includes(origin)) ?? 'constant';
}

function trace(node: Node | null | undefined, seen: Visited): Origin {
  if (!node || seen.has(node.id)) return 'constant';
  if (seen.size >= MAX_STEPS) return 'program';
  seen.add(node.id);

  const expression = expressionOf(node);
  switch (expression.kind) {
    case 'text':
    case 'constant':
      return 'constant';
    case 'name':
      return traceNamed(node, node.text, () => traceVariable(node, seen));
    case 'member':
      return traceNamed(node, expression.name ?? '', () =>
        isInputOfAlias(expression.object, expression.name)
          ? 'user'
          : trace(expression.object, seen),
      );
    case 'call':
      return traceCall(expression, dialectOf(node), seen);
    case 'unknown':
      return 'program';
    default:
      return traceAll(expression.parts, seen);
  }
}

/** Detects user input through an alias, such as `current.query` after `current = useRoute()`. */
function isInputOfAlias(object: Node | null, field: string | undefined): boolean {
  if (!object || !field || expressionOf(object).kind !== 'name') return false;
  return dialectOf(object).userInput.test(`${resolveAlias(object).text}.${field}`);
}

function traceAll(nodes: readonly (Node | null | undefined)[], seen: Visited): Origin {
  return worstOrigin(nodes.map((node) => trace(node, seen)));
}

function traceNamed(node: Node, name: string, follow: () => Origin): Origin {
  if (SAFE_NAME.test(name)) return 'constant';
  const origin = inputOrigin(node.text, dialectOf(node)) ?? follow();
  if (origin === 'constant' || (origin === 'program' && CONSTANT_NAME.test(name)))
    return 'constant';
  return isValidated(node) ? 'constant' : origin;
}

function traceCall(call: CallExpression, dialect: Dialect, seen: Visited): Origin {
  const { callee, receiver, values } = call;
  if (isSanitiser(callee, dialect)) return 'constant';
  const input = inputOrigin(callee, dialect);
  if (input) return input;
  // A key only selects among the map's own values, so the key's origin does not matter.
  if (MAP_LOOKUP.test(callee) && receiver) return trace(receiver, seen);
  if (!dialect.formatters.test(callee) && !dialect.passThroughs.test(callee)) {
    const own = trace(receiver, seen);
    const given = traceAll(values, seen);
    const isHidden = dialect.methodsHideInput && given === 'user' && !isNamespace(receiver);
    return worstOrigin([own, isHidden ? 'caller' : given, 'program']);
  }
  return traceAll(isNamespace(receiver) ? values : [receiver, ...values], seen);
}

function inputOrigin(code: string, dialect: Dialect): Origin | undefined {
  if (dialect.userInput.test(code)) return 'user';
  return dialect.callerInput?.test(code) ? 'caller' : undefined;
}

export function isSanitiser(callee: string, dialect: Dialect): boolean {
  return SANITISER_NAME.test(callee) || dialect.sanitisers.test(callee);
}

/** Whether the receiver is a module or class, not a variable, like `fmt` in `fmt.Sprintf`. */
export function isNamespace(receiver: Node | null | undefined): boolean {
  if (!receiver) return true;
  return expressionOf(receiver).kind === 'name' && !variableOf(receiver);
}

function traceVariable(name: Node, seen: Visited): Origin {
  const bindings = variableOf(name)?.bindings;
  if (!bindings && INPUT_NAME.test(name.text)) return 'caller';
  if (!bindings || OWN_OBJECT.test(name.text)) return 'program';
  if (bindings.some(({ type }) => type && dialectOf(name).safeTypes.test(type))) return 'constant';
  if (bindings.some((binding) => sanitisesInPlace(binding, name))) return 'constant';
  return worstOrigin(bindings.map((binding) => traceBinding(binding, seen)));
}

function traceBinding({ name, kind, value, field, type }: NameBinding, seen: Visited): Origin {
  const dialect = dialectOf(name);
  if (type && dialect.userTypes?.test(type)) return 'user';
  if (field && value && dialect.userInput.test(`${value.text}.${field}`)) return 'user';
  return kind === 'parameter' ? 'caller' : trace(value, seen);
}

/** Detects `name = escape(name)` before the use. */
function sanitisesInPlace({ kind, value }: NameBinding, use: Node): boolean {
  if (kind !== 'assigned' || !value || contains(value, use)) return false;
  const call = expressionOf(value);
  if (call.kind !== 'call' || value.startIndex > use.startIndex) return false;
  const takesName = [call.receiver, ...call.values].some((part) => part?.text === use.text);
  return takesName && isSanitiser(call.callee, dialectOf(use));
}
