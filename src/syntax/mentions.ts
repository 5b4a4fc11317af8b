import type { Node } from 'web-tree-sitter';
import type { SourceFile } from '../core/text/source.js';
import { languageOf } from './languages.js';
import { closest } from './nodes.js';
import { readTree } from './parser.js';

/** One occurrence of a name in code, not in a comment or a string. */
export interface NameMention {
  readonly line: number;
  readonly role:
    | 'import'
    | 'definition'
    | 'parameter'
    | 'assignment'
    | 'call'
    | 'awaited-call'
    | 'use';
  /** Outside every function and class. */
  readonly isTopLevel: boolean;
}

const NAME_NODES = [
  'identifier',
  'property_identifier',
  'field_identifier',
  'type_identifier',
  'shorthand_property_identifier',
  'shorthand_property_identifier_pattern',
];
const IMPORTS = ['import_statement', 'import_from_statement', 'import_declaration'];
const MEMBERS = ['attribute', 'member_expression', 'selector_expression'];
const CALLS = [
  'call',
  'call_expression',
  'new_expression',
  'method_invocation',
  'object_creation_expression',
];
const CALLEE_FIELDS = ['function', 'constructor', 'name', 'type'];
const ASSIGNED_FIELDS: Readonly<Record<string, string>> = {
  assignment: 'left',
  variable_declarator: 'name',
  const_spec: 'name',
  var_spec: 'name',
};

/** Finds every occurrence of `name`. Returns none for a language that we cannot parse. */
export async function findMentions(file: SourceFile, name: string): Promise<NameMention[]> {
  const language = languageOf(file.path);
  if (!language || !file.text.includes(name)) return [];
  const scopes = [...language.functions, ...language.classes];

  return readTree(file.text, language, (root) =>
    root
      .descendantsOfType(NAME_NODES)
      .filter((node) => node.endIndex - node.startIndex === name.length && node.text === name)
      .map((node) => {
        const isDefinition = scopes.includes(node.parent?.type ?? '') && isField(node, 'name');
        const outside = isDefinition ? (node.parent?.parent ?? null) : node;
        return {
          line: node.startPosition.row + 1,
          role: isDefinition ? 'definition' : roleOf(node),
          isTopLevel: closest(outside, ...scopes) === undefined,
        };
      }),
  );
}

function roleOf(node: Node): NameMention['role'] {
  const { parent } = node;
  if (closest(node, ...IMPORTS)) return isSourceOfImport(node) ? 'use' : 'import';
  if (isBoundByRequire(node)) return 'import';
  if (isField(node, ASSIGNED_FIELDS[parent?.type ?? ''])) return 'assignment';
  if (parent?.type.includes('parameter') && !isField(node, 'value') && !isField(node, 'type')) {
    return 'parameter';
  }

  const isMember = parent && MEMBERS.includes(parent.type) && parent.lastNamedChild?.id === node.id;
  const callee = isMember ? parent : node;
  const isCalled =
    CALLS.includes(callee.parent?.type ?? '') &&
    CALLEE_FIELDS.some((field) => isField(callee, field));
  if (!isCalled) return 'use';
  return callee.parent?.parent?.type.startsWith('await') ? 'awaited-call' : 'call';
}

function isBoundByRequire(node: Node): boolean {
  const value = closest(node, 'variable_declarator')?.childForFieldName('value');
  const isBefore = value ? node.endIndex <= value.startIndex : false;
  return isBefore && !isField(node, 'key') && /^require\(/.test(value?.text ?? '');
}

/** `from os import path as p` binds neither `os` nor `path` in the file. */
function isSourceOfImport(node: Node): boolean {
  const name = node.parent?.type === 'dotted_name' ? node.parent : node;
  const hasAlias = Boolean(name.parent?.childForFieldName('alias')) && !isField(name, 'alias');
  return hasAlias || isField(name, 'module_name') || name.parent?.type === 'relative_import';
}

function isField(node: Node, field: string | undefined): boolean {
  return field !== undefined && node.parent?.childForFieldName(field)?.id === node.id;
}
