import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../core/memoize.js';
import type { SourceFile } from '../../../core/text/source.js';
import { nameNodeOf } from '../../../syntax/definition-names.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { decoratorsOf } from '../python/nodes.js';

const SCRIPT_PATH =
  /(?:^|\/)(?:scripts?|bin|examples?|docs?|bench(?:marks?)?|migrations|alembic)\/|(?:^|\/)(?:setup|noxfile|manage|__main__)\.py$|\.(?:config|stories|d)\.\w+$|\.pyi$/;
const ENTRY_POINT = /^#!\/|^if __name__ == ["']__main__|^package main\b/m;

/** Base classes that have no ordinary methods to override. */
const PLAIN_BASE = /^(?:\w+\.)?(?:object|ABC|Protocol|Generic|NamedTuple|\w*Enum|metaclass)\b/;
const NEEDS_NO_DOCS =
  /^@(?:[\w.]+\.)?(?:override|overload|\w*property|[gs]etter|deleter|register)\b/;
/** Methods that the standard library's interfaces already document. */
const GO_INTERFACE_METHOD =
  /^(?:String|Error|Unwrap|ServeHTTP|Len|Less|Swap|Read|Write|Close|(?:Unm|M)arshal\w*)$/;

/** Whether the file is a script. Nothing imports a script, so nothing in it is public. */
export const isScript = memoizeWeakly(
  (file: SourceFile) => SCRIPT_PATH.test(file.path) || ENTRY_POINT.test(file.text),
);

/** A subclass's method does not count: it may be an override, which its base documents. */
export function isPublicInPython(definition: Node): boolean {
  if (/^_|^main$/.test(fieldText(definition, 'name'))) return false;
  if (decoratorsOf(definition).some((text) => NEEDS_NO_DOCS.test(text))) return false;
  const owner = closest(definition.parent, 'function_definition', 'class_definition');
  if (!owner) return true;
  const bases = owner.childForFieldName('superclasses')?.namedChildren ?? [];
  return (
    owner.type === 'class_definition' &&
    bases.every(({ text }) => PLAIN_BASE.test(text)) &&
    isPublicInPython(owner)
  );
}

export function isPublicInJs(definition: Node): boolean {
  const name = nameNodeOf(definition)?.text ?? '';
  if (/^[_#[]|^constructor$/.test(name)) return false;
  const statement = jsStatementOf(definition);
  // An overloaded function's comments are on the signatures above it.
  const previous = statement.previousNamedSibling;
  const signature = previous?.childForFieldName('declaration') ?? previous;
  if (signature?.type.endsWith('_signature') && fieldText(signature, 'name') === name) return false;
  if (definition.type !== 'method_definition') {
    return statement.type === 'export_statement' || /^(?:module\.)?exports\b/.test(statement.text);
  }
  const owner = definition.parent?.parent;
  return (
    owner?.parent?.type === 'export_statement' &&
    definition.parent?.type === 'class_body' &&
    !owner.namedChildren.some(({ type }) => type === 'class_heritage') &&
    !/^(?:public |static )*(?:private|protected|override|get|set)\s/.test(definition.text)
  );
}

/** The statement that a function's doc comment would be placed above. */
export function jsStatementOf(definition: Node): Node {
  const wrappers =
    /^(?:variable_declarator|(?:lexical|variable)_declaration|assignment_expression|(?:expression|export)_statement|(?:public_)?field_definition|pair)$/;
  let statement = definition;
  while (statement.parent && wrappers.test(statement.parent.type)) statement = statement.parent;
  return statement;
}

export function isPublicInGo(definition: Node): boolean {
  const name = fieldText(definition, 'name');
  const receiver = definition
    .childForFieldName('receiver')
    ?.descendantsOfType('type_identifier')[0];
  if (receiver && GO_INTERFACE_METHOD.test(name)) return false;
  return [name, receiver?.text ?? name].every((part) => /^\p{Lu}/u.test(part));
}

export function isPublicInJava(definition: Node): boolean {
  const name = fieldText(definition, 'name');
  const owner = definition.parent?.parent;
  const modifiers = modifiersOf(definition);
  if (name === 'main' || /@(?:Override|Test|Bean)\b/.test(modifiers)) return false;
  const isAccessor =
    /^(?:get|set|is)\p{Lu}/u.test(name) &&
    /^\{\s*(?:return [\w.]+|[\w.]+ = \w+);\s*\}$/.test(fieldText(definition, 'body'));
  const isOverload = fieldText(definition.previousNamedSibling, 'name') === name;
  const isVisible =
    owner?.type === 'interface_declaration'
      ? !/\bprivate\b/.test(modifiers)
      : /\bpublic\b/.test(modifiers);
  return isVisible && /\bpublic\b/.test(modifiersOf(owner)) && !isAccessor && !isOverload;
}

function modifiersOf(definition: Node | null | undefined): string {
  const first = definition?.firstChild;
  return first?.type === 'modifiers' ? first.text : '';
}
