import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../core/lines.js';
import type { SourceFile } from '../core/source.js';
import { languageOf } from '../syntax/languages.js';
import { readTree } from '../syntax/parser.js';

/** An import, or with a `name` an assignment, outside any function or class. */
export interface Binding extends LineRange {
  readonly name?: string;
}

/** Reads each node of these types. A file in another language has none. */
export async function readNodes<Result>(
  file: SourceFile,
  types: string[],
  read: (node: Node) => Result,
): Promise<Result[]> {
  const language = languageOf(file.path);
  if (language?.name !== 'python') return [];
  return readTree(file.text, language, (root) => root.descendantsOfType(types).map(read));
}

export async function topLevelBindings(file: SourceFile): Promise<Binding[]> {
  const bindings = await readNodes(file, ['module'], (root) =>
    root.namedChildren.flatMap((statement): Binding[] => {
      const { startPosition, endPosition, firstChild, type } = statement;
      const lines = { line: startPosition.row + 1, endLine: endPosition.row + 1 };
      if (type.includes('import')) return [lines];
      const name = firstChild?.type === 'assignment' && firstChild.childForFieldName('left')?.text;
      return name ? [{ ...lines, name }] : [];
    }),
  );
  return bindings.flat();
}
