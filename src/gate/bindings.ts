import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { languageOf } from '../syntax/languages.js';
import { linesOfNode } from '../syntax/nodes.js';
import { readTree } from '../syntax/parser.js';

/** An import, or with a `name` a constant or variable, outside any function. */
export interface Binding extends LineRange {
  readonly name?: string;
}

/** Around a declaration: `export`, Go's `const ( ... )`, and the class of a Java constant. */
const WRAPPERS =
  /^(export_statement|(const|var)_declaration|var_spec_list|class_(declaration|body))$/;
const CODE = /function|class|func_literal|lambda_expression/;

/** Reads each node of these types. A file in a language that we cannot parse has none. */
export async function readNodes<Result>(
  file: SourceFile,
  types: string[],
  read: (node: Node) => Result,
): Promise<Result[]> {
  const language = languageOf(file.path);
  if (!language) return [];
  return readTree(file.text, language, (root) => root.descendantsOfType(types).map(read));
}

export async function topLevelBindings(file: SourceFile): Promise<Binding[]> {
  const roots = ['module', 'program', 'source_file'];
  const bindings = await readNodes(file, roots, (root) => root.namedChildren.flatMap(bindingsIn));
  return bindings.flat();
}

function bindingsIn(statement: Node): Binding[] {
  const { type, firstChild, namedChildren } = statement;
  const lines = linesOfNode(statement);
  if (type.includes('import')) return [lines];
  if (WRAPPERS.test(type)) return namedChildren.flatMap(bindingsIn);
  if (firstChild?.type === 'assignment') {
    const name = firstChild.childForFieldName('left')?.text;
    return name ? [{ ...lines, name }] : [];
  }

  const declarators = type.endsWith('_spec') ? [statement] : namedChildren;
  return declarators.flatMap((declarator): Binding[] => {
    if (!/^(variable_declarator|(const|var)_spec)$/.test(declarator.type)) return [];
    const value = declarator.childForFieldName('value');
    if (CODE.test(value?.type ?? '')) return [];
    const isImport = /^require\(/.test(value?.text ?? '');
    return [
      isImport ? lines : { ...lines, name: declarator.childForFieldName('name')?.text ?? '' },
    ];
  });
}
