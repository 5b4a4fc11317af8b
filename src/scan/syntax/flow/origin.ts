import type { Node } from 'web-tree-sitter';
import { contains } from '../surroundings.js';
import { isChecked } from './checks.js';
import { type Binding, type Call, type Dialect, expressionOf } from './dialect.js';
import { resolve, variableOf } from './variables.js';

/** From the safest up: nobody, the program itself, the function's caller, or plainly a user. */
const ORIGINS = ['constant', 'program', 'caller', 'user'] as const;
export type Origin = (typeof ORIGINS)[number];

const MAKES_SAFE = /(?:(?<!un)(?:quote|escape)|saniti[sz]e|purify|placeholders?|(?:^|\.)esc$)\w*$/i;
const LOOKS_UP = /\.(?:get|getOrDefault)$/;
const CONSTANT_NAME = /^_*[A-Z][A-Z\d_]+$/;
const SAFE_NAME = /^(?:safe|escaped|saniti[sz]ed|quoted)|(?:^p|P)laceholders?$|^length$/;
/** Python passes these as parameters, but no caller chooses them. */
/** Of a name that the file never binds, the name is all that we know. */
const CALLS_ITSELF_INPUT = /^(?:user|untrusted|raw)_?(?:input|data|code|content|value)$/i;
const OWN_OBJECT = /^(?:self|cls)$/;
const MOST_STEPS = 300;

interface Search {
  readonly dialect: Dialect;
  /** The ids of the nodes that were followed. */
  readonly seen: Set<number>;
}

/** Who can choose a value. It follows names within one file: a guide to severity, not a proof. */
export function originOf(node: Node | null | undefined, dialect: Dialect): Origin {
  return trace(node, { dialect, seen: new Set() });
}

export function worstOrigin(origins: readonly Origin[]): Origin {
  return ORIGINS.findLast((origin) => origins.includes(origin)) ?? 'constant';
}

function trace(node: Node | null | undefined, search: Search): Origin {
  const { dialect, seen } = search;
  if (!node || seen.has(node.id)) return 'constant';
  if (seen.size >= MOST_STEPS) return 'program';
  seen.add(node.id);

  const expression = expressionOf(node, dialect);
  switch (expression.kind) {
    case 'text':
    case 'constant':
      return 'constant';
    case 'name':
      return traceNamed(node, node.text, search, () => traceVariable(node, search));
    case 'member':
      return traceNamed(node, expression.name ?? '', search, () =>
        isInputOfAlias(expression.object, expression.name, dialect)
          ? 'user'
          : trace(expression.object, search),
      );
    case 'call':
      return traceCall(expression, search);
    case 'unknown':
      return 'program';
    default:
      return traceAll(expression.parts, search);
  }
}

/** `current.query`, after `current = useRoute()`. */
function isInputOfAlias(object: Node | null, field: string | undefined, dialect: Dialect): boolean {
  if (!object || !field || expressionOf(object, dialect).kind !== 'name') return false;
  return dialect.userInput.test(`${resolve(object, dialect).text}.${field}`);
}

function traceAll(nodes: readonly (Node | null | undefined)[], search: Search): Origin {
  return worstOrigin(nodes.map((node) => trace(node, search)));
}

function traceNamed(node: Node, name: string, { dialect }: Search, follow: () => Origin): Origin {
  if (SAFE_NAME.test(name)) return 'constant';
  const origin = inputOrigin(node.text, dialect) ?? follow();
  if (origin === 'constant' || (origin === 'program' && CONSTANT_NAME.test(name)))
    return 'constant';
  return isChecked(node, dialect) ? 'constant' : origin;
}

function traceCall(call: Call, search: Search): Origin {
  const { callee, receiver, values } = call;
  const { dialect } = search;
  if (isSanitiser(callee, dialect)) return 'constant';
  const input = inputOrigin(callee, dialect);
  if (input) return input;
  // A key only picks among a table's own values.
  if (LOOKS_UP.test(callee) && receiver) return trace(receiver, search);
  if (!dialect.formatters.test(callee) && !dialect.keepers.test(callee)) {
    const own = trace(receiver, search);
    const given = traceAll(values, search);
    const isHidden =
      dialect.methodsHideInput && given === 'user' && !isNamespace(receiver, dialect);
    return worstOrigin([own, isHidden ? 'caller' : given, 'program']);
  }
  return traceAll(isNamespace(receiver, dialect) ? values : [receiver, ...values], search);
}

function inputOrigin(code: string, dialect: Dialect): Origin | undefined {
  if (dialect.userInput.test(code)) return 'user';
  return dialect.callerInput?.test(code) ? 'caller' : undefined;
}

export function isSanitiser(callee: string, dialect: Dialect): boolean {
  return MAKES_SAFE.test(callee) || dialect.sanitisers.test(callee);
}

/** The `fmt` of `fmt.Sprintf`: a name that no variable has. */
export function isNamespace(receiver: Node | null | undefined, dialect: Dialect): boolean {
  if (!receiver) return true;
  return expressionOf(receiver, dialect).kind === 'name' && !variableOf(receiver, dialect);
}

function traceVariable(name: Node, search: Search): Origin {
  const { dialect } = search;
  const bindings = variableOf(name, dialect)?.bindings;
  if (!bindings && CALLS_ITSELF_INPUT.test(name.text)) return 'caller';
  if (!bindings || OWN_OBJECT.test(name.text)) return 'program';
  if (bindings.some(({ type }) => type && dialect.safeTypes.test(type))) return 'constant';
  if (bindings.some((binding) => cleans(binding, name, dialect))) return 'constant';
  return worstOrigin(bindings.map((binding) => traceBinding(binding, search)));
}

function traceBinding({ kind, value, field, type }: Binding, search: Search): Origin {
  const { dialect } = search;
  if (type && dialect.userTypes?.test(type)) return 'user';
  if (field && value && dialect.userInput.test(`${value.text}.${field}`)) return 'user';
  return kind === 'parameter' ? 'caller' : trace(value, search);
}

/** `name = escape(name)`, before the use. */
function cleans({ kind, value }: Binding, use: Node, dialect: Dialect): boolean {
  if (kind !== 'assigned' || !value || contains(value, use)) return false;
  const call = expressionOf(value, dialect);
  if (call.kind !== 'call' || value.startIndex > use.startIndex) return false;
  const takesName = [call.receiver, ...call.values].some((part) => part?.text === use.text);
  return takesName && isSanitiser(call.callee, dialect);
}
