import type { Node } from 'web-tree-sitter';
import { fieldText, linesOfNode, textBefore, withoutComments } from '../../nodes.js';
import type { Binding, Parameter, Signature } from '../module-facts.js';
import { bindingsOf, compactCode, type Scope } from '../scopes.js';
import { isClassScope, referenceOf } from './references.js';

/** Any other decorator may add or supply arguments. */
const KEEPS_SIGNATURE =
  /^(staticmethod|classmethod|abstractmethod|lru_cache|cache|(async)?contextmanager|override|final)$/;
const KEEPS_MEMBERS = /^(dataclass|final|total_ordering)$/;
const ADDS_NO_MEMBERS = /^((\w+\.)?(object|ABC|Generic\[.*)|metaclass\s*=\s*(abc\.)?ABCMeta)$/s;
const DYNAMIC_MEMBERS = /\bdef __(getattr|getattribute|new)__\b|\bsetattr\(|__dict__|__slots__/;

export function decoratorsOf(definition: Node): string[] {
  const decorators = definition.parent?.type === 'decorated_definition' ? definition.parent : null;
  return (decorators?.namedChildren ?? [])
    .filter(({ type }) => type === 'decorator')
    .map(({ text }) => /^@\s*(?:\w+\.)*(\w+)/.exec(text)?.[1] ?? text);
}

export function parameterNodes(definition: Node): Node[] {
  return withoutComments(definition.childForFieldName('parameters')?.namedChildren ?? []);
}

/** With its stars, such as `**options`. */
export function parameterName({ text }: Node): string {
  return /^[^\s:=]*/.exec(text)?.[0] ?? '';
}

export function readFunction({ node, parent }: Scope): Binding {
  const decorators = decoratorsOf(node);
  const isKnown = decorators.every((name) => KEEPS_SIGNATURE.test(name));
  const isBound = parent && isClassScope(parent) && !decorators.includes('staticmethod');
  const receiver = decorators.includes('classmethod') ? 'class' : 'instance';
  return {
    kind: 'function',
    ...linesOfNode(node),
    signature: isKnown ? { ...signatureOf(node), ...(isBound && { receiver }) } : undefined,
    declaration: compactCode(textBefore(node.childForFieldName('body') ?? node, node)),
  };
}

function signatureOf(definition: Node): Signature {
  const nodes = parameterNodes(definition);
  const names = nodes.map(parameterName);
  const star = names.findIndex((name) => name.startsWith('*'));
  const parameters = nodes.flatMap(({ type }, at): Parameter[] => {
    const name = names[at] ?? '';
    if (/^[*/]/.test(name)) return [];
    const isRequired = !type.includes('default');
    const [isPositional, isKeyword] = [star < 0 || at < star, at > names.indexOf('/')];
    return [{ name, isPositional, isKeyword, isRequired, isNeeded: isRequired }];
  });
  return {
    parameters,
    takesMorePositionals: names.some((name) => /^\*[^*]/.test(name)),
    takesMoreKeywords: names.some((name) => name.startsWith('**')),
  };
}

export function readClass(scope: Scope): Binding {
  const { node, parent = scope } = scope;
  const written = withoutComments(node.childForFieldName('superclasses')?.namedChildren ?? []);
  const bases = written
    .filter(({ text }) => !ADDS_NO_MEMBERS.test(text))
    .map((base) => (base.type === 'subscript' ? base.childForFieldName('value') : base))
    .map((base) => referenceOf(base, parent));
  const decorators = decoratorsOf(node);
  const members = bindingsOf(scope);
  if (decorators.includes('dataclass') && !members.has('__init__')) {
    const signature = bases.length === 0 ? dataclassSignature(node) : undefined;
    members.set('__init__', { kind: 'function', ...linesOfNode(node), signature });
  }
  const isOpen =
    bases.includes(undefined) ||
    !decorators.every((name) => KEEPS_MEMBERS.test(name)) ||
    DYNAMIC_MEMBERS.test(node.text);
  const known = bases.filter((base) => base !== undefined);
  return { kind: 'class', ...linesOfNode(node), members, bases: known, isOpen };
}

function dataclassSignature(definition: Node): Signature | undefined {
  if (/\b(init|kw_only)\s*=|\bKW_ONLY\b/.test(definition.parent?.text ?? '')) return undefined;
  const statements = definition.childForFieldName('body')?.namedChildren ?? [];
  if (statements.some(({ type }) => /^(if|try)_statement$/.test(type))) return undefined;
  const parameters = statements.flatMap(({ firstChild: field }): Parameter[] => {
    const type = field?.type === 'assignment' ? fieldText(field, 'type') : '';
    if (type === '' || /\bClassVar\b/.test(type)) return [];
    const value = fieldText(field, 'right');
    const isRequired = value === '' || (/^(\w+\.)?field\(/.test(value) && !/default/.test(value));
    const name = fieldText(field, 'left');
    return [{ name, isPositional: true, isKeyword: true, isRequired, isNeeded: isRequired }];
  });
  return { parameters, takesMorePositionals: false, takesMoreKeywords: false };
}
