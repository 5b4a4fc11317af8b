import type { Node } from 'web-tree-sitter';
import { argumentsOf, fieldText } from '../../nodes.js';
import { INSTANCE, type Reference, withSteps } from '../module-facts.js';
import { referenceToName, type Scope, scopesUpFrom } from '../scopes.js';

export function isClassScope({ node }: Scope): boolean {
  return node.type === 'class_definition';
}

/** What an expression stands for, if it is made only of names, attributes and calls. */
export function referenceOf(node: Node | null | undefined, scope: Scope): Reference | undefined {
  if (node?.type === 'identifier') {
    // A method does not see the names of its class.
    const visible = scopesUpFrom(scope).filter((each) => each === scope || !isClassScope(each));
    return referenceToName(node.text, visible);
  }
  if (node?.type === 'attribute') {
    const object = referenceOf(node.childForFieldName('object'), scope);
    return withSteps(object, fieldText(node, 'attribute'));
  }
  if (node?.type !== 'call') return undefined;
  const callee = node.childForFieldName('function');
  return callee?.text === 'super'
    ? superOf(scope)
    : withSteps(referenceOf(callee, scope), INSTANCE);
}

/** With several bases, only the running program knows which comes next. */
function superOf({ parent: owner }: Scope): Reference | undefined {
  if (!owner?.parent || !isClassScope(owner)) return undefined;
  const bases = owner.node.childForFieldName('superclasses')?.namedChildren ?? [];
  return bases.length === 1 ? withSteps(referenceOf(bases[0], owner.parent), INSTANCE) : undefined;
}

/** The text of a string that has no placeholders. */
export function stringValue(node: Node | undefined): string | undefined {
  const parts = node?.type === 'string' ? node.namedChildren : [];
  return parts.length === 3 && parts[1]?.type === 'string_content' ? parts[1].text : undefined;
}

export interface ImportedName {
  readonly node: Node;
  readonly local: string;
  /** What the local name stands for: `a` after `import a.b`. */
  readonly bound: Reference;
  /** What must exist. */
  readonly needed: Reference;
}

export function importedNames(statement: Node): ImportedName[] {
  const from = fieldText(statement, 'module_name').replaceAll(/\s/g, '');
  return statement.childrenForFieldName('name').map((node) => {
    const alias = fieldText(node, 'alias');
    const name = alias ? fieldText(node, 'name') : node.text;
    const needed = from ? { module: from, steps: [name] } : { module: name, steps: [] };
    const [top = name] = name.split('.');
    const bound = from || alias ? needed : { module: top, steps: [] };
    return { node, local: alias || top, bound, needed };
  });
}

/** The name that `setattr(target, "name", value)` sets. */
export function nameSetBy(call: Node): string | undefined {
  return fieldText(call, 'function') === 'setattr' ? stringValue(argumentsOf(call)[1]) : undefined;
}
