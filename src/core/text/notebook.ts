import { splitLines } from './lines.js';
import { newSource, type SourceFile } from './source.js';

const SCRIPT_SUFFIX = '.ipynb.py';
const CELL_MARK = '# codecraft: cell';

export interface NotebookCell {
  /** From 1, counting cells of every kind. */
  readonly number: number;
  /** The number of the script's line just before the cell's first line. */
  readonly offset: number;
  readonly lines: readonly string[];
}

interface StoredNotebook {
  readonly cells: readonly { readonly cell_type: string; readonly source: string | string[] }[];
  readonly metadata?: {
    readonly kernelspec?: { readonly language?: string };
    readonly language_info?: { readonly name?: string };
  };
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** Joins a Python notebook's code cells into one script. Undefined for any other file. */
export function notebookToScript({ path, text }: SourceFile): SourceFile | undefined {
  try {
    const { cells, metadata }: StoredNotebook = JSON.parse(text);
    const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? 'python';
    if (!/^python/i.test(language)) return undefined;
    const lines = cells.flatMap(({ cell_type, source }) => {
      const code = cell_type === 'code' ? [source].flat().join('') : '';
      return [CELL_MARK, ...splitLines(code.replace(/\r\n?/g, '\n'))];
    });
    return newSource(path.replace(/\.ipynb$/i, SCRIPT_SUFFIX), `${lines.join('\n')}\n`);
  } catch {
    return undefined;
  }
}

/** The path of the notebook that a script was made from. Any other path is returned as it is. */
export function notebookPathOf(path: string): string {
  return path.endsWith(SCRIPT_SUFFIX) ? path.slice(0, -'.py'.length) : path;
}

export function notebookCells(script: SourceFile): NotebookCell[] {
  const lines = splitLines(script.text);
  const offsets = lines.flatMap((line, at) => (line === CELL_MARK ? at + 1 : []));
  return offsets.map((offset, at) => ({
    number: at + 1,
    offset,
    lines: lines.slice(offset, (offsets[at + 1] ?? lines.length + 1) - 1),
  }));
}
