import type { Node } from 'web-tree-sitter';
import { contains } from '../node-ranges.js';
import { type CallExpression, type Dialect, expressionOf, type NameBinding } from './dialect.js';
import { isValidated } from './input-validation.js';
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

interface TraceState {
  readonly dialect: Dialect;
  /** The ids of the nodes that were already visited. */
  readonly seen: Set<number>;
}

/** Who controls a value. It follows names within one file: a guide to severity, not a proof. */
export function originOf(node: Node | null | undefined, dialect: Dialect): Origin {
  return trace(node, { dialect, seen: new Set() });
}

export function worstOrigin(origins: readonly Origin[]): Origin {
  return ORIGINS.findLast((origin) => origins.includes(origin)) ?? 'constant';
}

function trace(node: Node | null | undefined, state: TraceState): Origin {
  const { dialect, seen } = state;
  if (!node || seen.has(node.id)) return 'constant';
  if (seen.size >= MAX_STEPS) return 'program';
  seen.add(node.id);

  const expression = expressionOf(node, dialect);
  switch (expression.kind) {
    case 'text':
    case 'constant':
      return 'constant';
    case 'name':
      return traceNamed(node, node.text, state, () => traceVariable(node, state));
    case 'member':
      return traceNamed(node, expression.name ?? '', state, () =>
        isInputOfAlias(expression.object, expression.name, dialect)
          ? 'user'
          : trace(expression.object, state),
      );
    case 'call':
      return traceCall(expression, state);
    case 'unknown':
      return 'program';
    default:
      return traceAll(expression.parts, state);
  }
}

/** Detects user input through an alias, such as `current.query` after `current = useRoute()`. */
function isInputOfAlias(object: Node | null, field: string | undefined, dialect: Dialect): boolean {
  if (!object || !field || expressionOf(object, dialect).kind !== 'name') return false;
  return dialect.userInput.test(`${resolveAlias(object, dialect).text}.${field}`);
}

function traceAll(nodes: readonly (Node | null | undefined)[], state: TraceState): Origin {
  return worstOrigin(nodes.map((node) => trace(node, state)));
}

function traceNamed(
  node: Node,
  name: string,
  { dialect }: TraceState,
  follow: () => Origin,
): Origin {
  if (SAFE_NAME.test(name)) return 'constant';
  const origin = inputOrigin(node.text, dialect) ?? follow();
  if (origin === 'constant' || (origin === 'program' && CONSTANT_NAME.test(name)))
    return 'constant';
  return isValidated(node, dialect) ? 'constant' : origin;
}

function traceCall(call: CallExpression, state: TraceState): Origin {
  const { callee, receiver, values } = call;
  const { dialect } = state;
  if (isSanitiser(callee, dialect)) return 'constant';
  const input = inputOrigin(callee, dialect);
  if (input) return input;
  // A key only selects among the map's own values, so the key's origin does not matter.
  if (MAP_LOOKUP.test(callee) && receiver) return trace(receiver, state);
  if (!dialect.formatters.test(callee) && !dialect.passThroughs.test(callee)) {
    const own = trace(receiver, state);
    const given = traceAll(values, state);
    const isHidden =
      dialect.methodsHideInput && given === 'user' && !isNamespace(receiver, dialect);
    return worstOrigin([own, isHidden ? 'caller' : given, 'program']);
  }
  return traceAll(isNamespace(receiver, dialect) ? values : [receiver, ...values], state);
}

function inputOrigin(code: string, dialect: Dialect): Origin | undefined {
  if (dialect.userInput.test(code)) return 'user';
  return dialect.callerInput?.test(code) ? 'caller' : undefined;
}

export function isSanitiser(callee: string, dialect: Dialect): boolean {
  return SANITISER_NAME.test(callee) || dialect.sanitisers.test(callee);
}

/** Whether the receiver is a module or class, not a variable, like `fmt` in `fmt.Sprintf`. */
export function isNamespace(receiver: Node | null | undefined, dialect: Dialect): boolean {
  if (!receiver) return true;
  return expressionOf(receiver, dialect).kind === 'name' && !variableOf(receiver, dialect);
}

function traceVariable(name: Node, state: TraceState): Origin {
  const { dialect } = state;
  const bindings = variableOf(name, dialect)?.bindings;
  if (!bindings && INPUT_NAME.test(name.text)) return 'caller';
  if (!bindings || OWN_OBJECT.test(name.text)) return 'program';
  if (bindings.some(({ type }) => type && dialect.safeTypes.test(type))) return 'constant';
  if (bindings.some((binding) => sanitisesInPlace(binding, name, dialect))) return 'constant';
  return worstOrigin(bindings.map((binding) => traceBinding(binding, state)));
}

function traceBinding({ kind, value, field, type }: NameBinding, state: TraceState): Origin {
  const { dialect } = state;
  if (type && dialect.userTypes?.test(type)) return 'user';
  if (field && value && dialect.userInput.test(`${value.text}.${field}`)) return 'user';
  return kind === 'parameter' ? 'caller' : trace(value, state);
}

/** Detects `name = escape(name)` before the use. */
function sanitisesInPlace({ kind, value }: NameBinding, use: Node, dialect: Dialect): boolean {
  if (kind !== 'assigned' || !value || contains(value, use)) return false;
  const call = expressionOf(value, dialect);
  if (call.kind !== 'call' || value.startIndex > use.startIndex) return false;
  const takesName = [call.receiver, ...call.values].some((part) => part?.text === use.text);
  return takesName && isSanitiser(call.callee, dialect);
}
