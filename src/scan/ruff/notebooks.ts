import { notebookCells } from '../../core/text/notebook.js';
import type { SourceFile } from '../../core/text/source.js';
import type { RuffDiagnostic, RuffPosition } from './diagnostic.js';

/** Ruff understands IPython's magics, and applies its notebook rules, only in an `.ipynb` file. */
export function toNotebookJson(script: SourceFile): string {
  const cells = notebookCells(script).map(({ lines }) => ({
    cell_type: 'code',
    execution_count: null,
    metadata: {},
    outputs: [],
    source: lines.join('\n'),
  }));
  return JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 4 });
}

/** Converts Ruff's rows, which count from the start of each cell, to rows of the script. */
export function toScriptPositions(
  script: SourceFile,
  diagnostics: readonly RuffDiagnostic[],
): RuffDiagnostic[] {
  const cells = notebookCells(script);
  return diagnostics.map((diagnostic) => {
    const offset = cells[(diagnostic.cell ?? 1) - 1]?.offset ?? 0;
    const move = ({ row, column }: RuffPosition): RuffPosition => ({ row: row + offset, column });
    const { location, end_location } = diagnostic;
    return { ...diagnostic, location: move(location), end_location: move(end_location), fix: null };
  });
}
