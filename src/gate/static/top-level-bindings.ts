import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { linesOfNode } from '../../syntax/nodes.js';
import { readTree } from '../../syntax/parser.js';

/** An import, constant or variable outside any function. An import has no `name`. */
export interface TopLevelBinding extends LineRange {
  readonly name?: string;
}

/** Nodes that wrap a declaration: `export`, Go's `const ( ... )`, and a Java constant's class. */
const WRAPPER_NODE =
  /^(export_statement|(const|var)_declaration|var_spec_list|class_(declaration|body))$/;
const FUNCTION_OR_CLASS = /function|class|func_literal|lambda_expression/;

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

export async function topLevelBindings(file: SourceFile): Promise<TopLevelBinding[]> {
  const roots = ['module', 'program', 'source_file'];
  const bindings = await readNodes(file, roots, (root) => root.namedChildren.flatMap(bindingsIn));
  return bindings.flat();
}

function bindingsIn(statement: Node): TopLevelBinding[] {
  const { type, firstChild, namedChildren } = statement;
  const lines = linesOfNode(statement);
  if (type.includes('import')) return [lines];
  if (WRAPPER_NODE.test(type)) return namedChildren.flatMap(bindingsIn);
  if (firstChild?.type === 'assignment') {
    const name = firstChild.childForFieldName('left')?.text;
    return name ? [{ ...lines, name }] : [];
  }

  const declarators = type.endsWith('_spec') ? [statement] : namedChildren;
  return declarators.flatMap((declarator): TopLevelBinding[] => {
    if (!/^(variable_declarator|(const|var)_spec)$/.test(declarator.type)) return [];
    const value = declarator.childForFieldName('value');
    if (FUNCTION_OR_CLASS.test(value?.type ?? '')) return [];
    const isImport = /^require\(/.test(value?.text ?? '');
    return [
      isImport ? lines : { ...lines, name: declarator.childForFieldName('name')?.text ?? '' },
    ];
  });
}
