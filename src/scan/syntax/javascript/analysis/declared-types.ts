import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../../syntax/nodes.js';
import { perTree } from '../../tree-cache.js';

const SAFE_PART =
  /^(?:(?:number|bigint|boolean|Date)(?:\[\])?|null|undefined|\d+|'[^']*'|"[^"]*"|)$/;

const safeAliases = perTree((root) => {
  const aliases = root
    .descendantsOfType(['type_alias_declaration', 'enum_declaration'])
    .filter((alias) => alias.type === 'enum_declaration' || isSafe(fieldText(alias, 'value')));
  return new Set(aliases.map((alias) => fieldText(alias, 'name')));
});

/** For each field name, whether every type in the file declares it as unable to hold text. */
const safeFields = perTree((root) => {
  const fields = new Map<string, boolean>();
  for (const node of root.descendantsOfType(['property_signature', 'public_field_definition'])) {
    const name = fieldText(node, 'name');
    fields.set(name, fields.get(name) !== false && typeOf(node) === 'number');
  }
  return fields;
});

/** A declaration's type as written, or `number` for any that cannot hold arbitrary text. */
export function typeOf(declaration: Node): string | undefined {
  const type = fieldText(declaration, 'type').replace(/^:\s*(?:readonly )?/, '');
  if (!type) return undefined;
  return isSafe(type) || safeAliases(declaration).has(type) ? 'number' : type;
}

export function isSafeField(name: string, where: Node): boolean {
  return safeFields(where).get(name) === true;
}

function isSafe(type: string): boolean {
  if (/^keyof typeof \w+$|^\(?typeof \w+\)?\[number\]$/.test(type)) return true;
  return type.split('|').every((part) => SAFE_PART.test(part.trim()));
}
