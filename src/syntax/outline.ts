import type { Node } from 'web-tree-sitter';
import { LARGE_FILE_MIB } from '../core/records/change.js';
import { containsLine, type LineRange } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { nameOf } from './definition-names.js';
import { parsableCodeOf } from './embedded-scripts.js';
import type { Language } from './languages.js';
import { linesOfNode } from './nodes.js';
import { readTree } from './parser.js';

/** A named function or class, from its first decorator to its end. */
export interface Definition extends LineRange {
  /** Qualified with the enclosing definitions, such as `Cart.total`. */
  readonly name: string;
  readonly kind: 'function' | 'class';
  readonly body: LineRange;
  /** The function has no implementation yet. */
  readonly isStub: boolean;
}

export interface Outline {
  /** Sorted by start, so an outer definition comes before those inside it. */
  readonly definitions: readonly Definition[];
  /** Also true if the file was not parsed, because of its language or its size. */
  readonly parses: boolean;
}

const NOT_IMPLEMENTED = /not ?(yet )?implemented|unimplemented|UnsupportedOperation|\btodo\b/i;

const outlines = new WeakMap<SourceFile, Promise<Outline>>();

export function outline(file: SourceFile): Promise<Outline> {
  const result = outlines.get(file) ?? readOutline(file);
  outlines.set(file, result);
  return result;
}

/** Caches the outline from a tree that the caller already has, to avoid parsing the file again. */
export function cacheOutline(file: SourceFile, root: Node, language: Language): void {
  if (!outlines.has(file)) outlines.set(file, Promise.resolve(outlineOf(root, language)));
}

/** The innermost definition that holds the line. */
export function definitionAt({ definitions }: Outline, line: number): Definition | undefined {
  return definitions.findLast((definition) => containsLine(definition, line));
}

/** Whether the line runs when a function is called, and not merely when its file is loaded. */
export function isInFunctionBody({ definitions }: Outline, line: number): boolean {
  return definitions.some(({ kind, body }) => kind === 'function' && containsLine(body, line));
}

/** The body's lines without the header line, which also runs when the file is merely loaded. */
export function bodyBelowHeader({ line, body }: Definition): LineRange {
  return body.line === line && body.endLine > line ? { ...body, line: line + 1 } : body;
}

async function readOutline(file: SourceFile): Promise<Outline> {
  const code = parsableCodeOf(file);
  if (!code || code.text.length > LARGE_FILE_MIB * 2 ** 20)
    return { definitions: [], parses: true };
  return readTree(code.text, code.language, (root) => outlineOf(root, code.language));
}

function outlineOf(root: Node, language: Language): Outline {
  const definitions: Definition[] = [];
  const enclosing: { name: string; endIndex: number }[] = [];

  for (const node of root.descendantsOfType([...language.functions, ...language.classes])) {
    const ownName = nameOf(node);
    if (!ownName) continue;
    while ((enclosing.at(-1)?.endIndex ?? Infinity) <= node.startIndex) enclosing.pop();

    const name = [enclosing.at(-1)?.name, ownName].filter(Boolean).join('.');
    const kind = language.functions.includes(node.type) ? 'function' : 'class';
    const body = node.childForFieldName('body') ?? node;
    const whole = node.parent?.type === 'decorated_definition' ? node.parent : node;
    const isStub = kind === 'function' && isStubBody(body);
    definitions.push({ name, kind, ...linesOfNode(whole), body: linesOfNode(body), isStub });
    enclosing.push({ name, endIndex: node.endIndex });
  }
  return { definitions, parses: !root.hasError };
}

function isStubBody(body: Node): boolean {
  // An arrow function's body may be an expression.
  if (!/block$|_(body|list)$/.test(body.type)) return false;
  return body.namedChildren.every((statement) => {
    if (statement.type.endsWith('comment') || statement.type === 'pass_statement') return true;
    if (statement.type === 'statement_list') return isStubBody(statement);
    if (/^(throw\b|panic\()/.test(statement.text)) return NOT_IMPLEMENTED.test(statement.text);
    if (statement.type === 'raise_statement') return statement.text.includes('NotImplemented');
    const value = statement.type === 'expression_statement' ? statement.firstChild?.type : '';
    return value === 'string' || value === 'ellipsis';
  });
}
