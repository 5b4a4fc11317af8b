import type { Node } from 'web-tree-sitter';
import type { Language } from './languages.js';

/** A function's or a class's own name. A Go method's includes its receiver, as in `Cart.Total`. */
export function nameOf(definition: Node): string | undefined {
  const name = nameNodeOf(definition)?.text;
  const receiver = definition
    .childForFieldName('receiver')
    ?.descendantsOfType('type_identifier')[0];
  return name && receiver ? `${receiver.text}.${name}` : name;
}

export function nameNodeOf(definition: Node): Node | undefined {
  // `const total = () => {}` is named by its variable.
  const { parent } = definition;
  const named = parent?.type === 'variable_declarator' ? parent : definition;
  // Rust's `impl Display for Cart<T>` is named by its type.
  const type = named.type === 'impl_item' ? named.childForFieldName('type') : undefined;
  return type?.childForFieldName('type') ?? type ?? named.childForFieldName('name') ?? undefined;
}

/** The name with its enclosing definitions, such as `Cart.total`. A callback gets only theirs. */
export function qualifiedNameOf(definition: Node, { functions, classes }: Language): string {
  const names: (string | undefined)[] = [];
  for (let node: Node | null = definition; node; node = node.parent) {
    if (functions.includes(node.type) || classes.includes(node.type)) names.unshift(nameOf(node));
  }
  return names.filter(Boolean).join('.');
}
