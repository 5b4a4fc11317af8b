import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../../core/group-by.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { resolveAlias, variableOf } from '../dataflow/variables.js';
import { perTree } from '../tree-cache.js';

const MAX_STEPS = 12;
const LIST_TYPE = /^(?:typing\.)?(?:[lL]ist|Sequence)\b/;
const MAKES_LIST = /^(?:list|sorted)$|\.(?:split|splitlines|readlines|fetchall|tolist)$/;

const importsOf = perTree(readImports);
const membersByClassId = perTree(() => new Map<number, Map<string, Node[]>>());

/**
 * The path to a value, with imports, variables and attributes of `self` expanded: `cursor.execute`
 * may give `sqlite3.connect().cursor().execute`.
 */
export function accessPathOf(node: Node | null | undefined, steps = MAX_STEPS): string {
  if (!node || steps === 0) return '';
  const follow = (field: string) => accessPathOf(node.childForFieldName(field), steps - 1);
  switch (node.type) {
    case 'identifier':
      return pathOfVariable(node, steps - 1) ?? importedAs(node.text, node);
    case 'attribute':
      return pathOfMember(node, steps - 1) ?? `${follow('object')}.${fieldText(node, 'attribute')}`;
    case 'call':
      return `${follow('function')}()`;
    case 'subscript':
      return `${follow('value')}[]`;
    case 'await':
    case 'parenthesized_expression':
      return accessPathOf(node.lastNamedChild, steps - 1);
    default:
      return '';
  }
}

export function calleePathOf(call: Node): string {
  return accessPathOf(call.childForFieldName('function'));
}

export function importsModule(node: Node, module: string): boolean {
  return [...importsOf(node).values()].some((path) => path.split('.')[0] === module);
}

/** A class's definitions of a name, and its methods' assignments to that attribute of `self`. */
export function membersOf(owner: Node, name: string): readonly Node[] {
  const classes = membersByClassId(owner);
  const own = classes.get(owner.id) ?? readMembers(owner);
  classes.set(owner.id, own);
  return own.get(name) ?? [];
}

/** The function of this file that a call runs, if there is exactly one candidate. */
export function definitionCalledBy(call: Node): Node | undefined {
  const callee = call.childForFieldName('function');
  if (!callee) return undefined;
  const owner = classOf(callee.childForFieldName('object'));
  const found = owner ? membersOf(owner, fieldText(callee, 'attribute')) : [resolveAlias(callee)];
  return found.length === 1 && found[0]?.type === 'function_definition' ? found[0] : undefined;
}

function classOf(receiver: Node | null): Node | undefined {
  if (!receiver) return undefined;
  if (/^(?:self|cls)$/.test(receiver.text)) return closest(receiver, 'class_definition');
  const value = resolveAlias(receiver);
  const factory = resolveAlias(value.childForFieldName('function') ?? value);
  return factory.type === 'class_definition' ? factory : undefined;
}

function pathOfVariable(name: Node, steps: number): string | undefined {
  const bindings = variableOf(name)?.bindings ?? [];
  const type = bindings.map((binding) => /^\w[\w.]*/.exec(binding.type ?? '')?.[0]).find(Boolean);
  if (type) return `${importedAs(type, name)}()`;
  const given = bindings.filter(({ kind, field }) => kind === 'declared' && field === undefined);
  return commonPath(
    given.map(({ value }) => value),
    steps,
  );
}

function pathOfMember(attribute: Node, steps: number): string | undefined {
  const path = commonPath(valuesAssignedToSelf(attribute), steps);
  // A path without a call is only a parameter's name, which says no more than the attribute's.
  return path?.includes('(') ? path : undefined;
}

/** Follows only the first value: following all would multiply the work for chained assignments. */
function commonPath(values: readonly (Node | null | undefined)[], steps: number) {
  const [first, ...others] = values.filter((value) => value && value.type !== 'none');
  const factory = (value?: Node | null) => value?.text.split('(', 1)[0];
  if (others.some((other) => factory(other) !== factory(first))) return undefined;
  return accessPathOf(first, steps) || undefined;
}

function importedAs(dotted: string, use: Node): string {
  return dotted.replace(/^[^.]+/, (name) => importsOf(use).get(name) ?? name);
}

function readImports(root: Node): ReadonlyMap<string, string> {
  const paths = new Map<string, string>();
  for (const node of root.descendantsOfType(['import_statement', 'import_from_statement'])) {
    const module = fieldText(node, 'module_name');
    for (const item of node.childrenForFieldName('name')) {
      const name = fieldText(item, 'name') || item.text;
      paths.set(fieldText(item, 'alias') || name, module ? `${module}.${name}` : name);
    }
  }
  return paths;
}

function readMembers(owner: Node): Map<string, Node[]> {
  const targetOf = (node: Node) => fieldText(node, 'name') || fieldText(node, 'left');
  const isOwn = (node: Node) =>
    targetOf(node).startsWith('self.') ||
    closest(node.parent, 'function_definition', 'class_definition')?.id === owner.id;
  const members = owner.descendantsOfType(['assignment', 'function_definition']).filter(isOwn);
  return groupBy(members, (node) => targetOf(node).replace(/^self\./, ''));
}

/** For `self.name`, the values that its class assigns to it. Empty for any other attribute. */
function valuesAssignedToSelf(attribute: Node): (Node | null)[] {
  const owner = fieldText(attribute, 'object') === 'self' && closest(attribute, 'class_definition');
  const assignments = owner ? membersOf(owner, fieldText(attribute, 'attribute')) : [];
  return assignments.map((assignment) => assignment.childForFieldName('right'));
}

/** Whether this file shows the value to be a list: by how it is written, assigned or annotated. */
export function isList(node: Node): boolean {
  if (node.type === 'attribute') return areLists(valuesAssignedToSelf(node));
  if (node.type !== 'identifier') return areLists([node]);
  const bindings = variableOf(node)?.bindings ?? [];
  const declared = bindings.filter(({ kind, field }) => kind === 'declared' && field === undefined);
  if (declared.length > 0) return areLists(declared.map(({ value }) => value));
  return (
    bindings.some(({ type }) => LIST_TYPE.test(type ?? '')) &&
    !bindings.some(({ value }) => /^(?:frozen)?set\(/.test(value?.text ?? ''))
  );
}

function areLists(values: readonly (Node | null | undefined)[]): boolean {
  return (
    values.length > 0 &&
    values.every(
      (value) => value?.type.startsWith('list') || MAKES_LIST.test(fieldText(value, 'function')),
    )
  );
}
