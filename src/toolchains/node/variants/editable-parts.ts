import type { Node } from 'web-tree-sitter';
import type { DataPart, EditablePart, TestStatement } from '../../../core/records/variants.js';
import { argumentsOf, closest, fieldText } from '../../../syntax/nodes.js';
import { codeOf, readData } from './literals.js';
import { methodOf, readScript, unwrap } from './script-tree.js';

const CALLS = ['call_expression', 'new_expression'];
const LITERALS = ['string', 'template_string', 'number', 'true', 'false', 'array', 'object'];
const VALUE_HOLDERS =
  /^(variable_declarator|assignment_expression|return_statement|arrow_function)$/;
/** Another argument would load other code, or only make the variant slow. */
const FIXED_ARGUMENTS = /^(require|import|listen|set(Timeout|Interval)|sleep|repeat|Array|alloc)$/;

export async function withParts(path: string, statement: TestStatement): Promise<TestStatement> {
  const { text, checked } = statement;
  return readScript({ path, text }, (root) => {
    const expression = checked && root.firstNamedChild?.firstNamedChild;
    const observed = expression ? unwrap(expression) : undefined;
    const calls = root.descendantsOfType(CALLS).flatMap((call) => toArguments(call, observed));
    const data = [...calls, ...root.descendantsOfType(LITERALS).flatMap(toValue)];
    const parts = root.descendantsOfType(['string', 'number', 'true', 'false']).flatMap(toScalar);
    return { ...statement, parts, data };
  });
}

function toArguments(call: Node, observed: Node | undefined): DataPart[] {
  const list = call.childForFieldName('arguments');
  const name = methodOf(call);
  if (list?.type !== 'arguments' || FIXED_ARGUMENTS.test(name)) return [];
  const kind = call.id === observed?.id ? 'observed' : 'arguments';
  const value = argumentsOf(call).map(readData);
  // `res.set` and `app.set` take other things.
  const qualified =
    /^[\w$]+(\.[\w$]+)?$/.exec(fieldText(call, 'function') || name)?.[0] ?? `.${name}`;
  const statement = closest(call, 'expression_statement');
  const startsStatement =
    Boolean(statement?.text.startsWith(`${qualified}(`)) &&
    statement?.startIndex === call.startIndex &&
    (statement.parent?.type === 'statement_block' ||
      (statement.parent?.type === 'program' && !observed));
  return [
    {
      start: list.startIndex + 1,
      end: list.endIndex - 1,
      name: qualified,
      value,
      kind,
      startsStatement,
    },
  ];
}

function toValue(node: Node): DataPart[] {
  const { parent, startIndex: start, endIndex: end } = node;
  const value = readData(node);
  if (!VALUE_HOLDERS.test(parent?.type ?? '') || codeOf(value) !== undefined) return [];
  const name = fieldText(parent, 'name') || fieldText(parent, 'left').replace(/.*\./s, '');
  return [{ start, end, name, value, kind: 'value' }];
}

function toScalar(node: Node): EditablePart[] {
  const { parent, startIndex: start, endIndex: end } = node;
  const [call, value] = [closest(node, ...CALLS), readData(node)];
  const isKey = parent?.childForFieldName('key')?.id === node.id;
  if (!call || isKey || typeof value === 'object' || FIXED_ARGUMENTS.test(methodOf(call)))
    return [];
  const position = argumentsOf(call).findIndex(({ id }) => id === node.id);
  const name = fieldText(parent, 'key').replaceAll(/['"]/g, '') || position;
  const isSigned = parent?.type === 'unary_expression';
  return isSigned ? [] : [{ start, end, slot: `${methodOf(call)}.${name}`, value }];
}
