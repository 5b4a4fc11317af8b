import type { Change, ChangedFile } from '../core/records/change.js';
import { type Finding, isAtLeast } from '../core/records/finding.js';
import type { Skipped } from '../core/records/report.js';
import { hunksBetween } from '../core/text/line-diff.js';
import { splitLines } from '../core/text/lines.js';
import { isNotebook, notebookCells, notebookToScript } from '../core/text/notebook.js';
import { identifyFinding } from '../syntax/finding-id.js';
import { RUFF_SCANNER_NAME as RUFF } from './ruff/diagnostics-to-matches.js';
import { scanChange } from './scan-change.js';
import type { Scanner } from './scanner.js';

/** IPython magics that define names which Ruff cannot see, and would report as undefined. */
const MAGIC_THAT_DEFINES_NAMES =
  /^\s*%(run|pylab|store|load|autoimport)\b|^%%(capture +\w|cython|sql|R\b)/m;

/** Runs Ruff on changed notebook cells. It reports only `medium` and above, and offers no fix. */
export async function scanNotebooks(
  change: Change,
  scanners: readonly Scanner[],
): Promise<{ findings: Finding[]; skipped: Skipped[]; checks: string[] }> {
  const notebooks = change.files.filter(({ path, kind }) => kind === 'data' && isNotebook(path));
  const scripts = new Map(notebooks.flatMap(asScript).map((each) => [each.path, each]));
  if (scripts.size === 0) return { findings: [], skipped: [], checks: [] };

  const files = [...scripts.values()];
  const ruff = scanners.filter(({ name }) => name === RUFF);
  const scan = await scanChange({ ...change, files, cutPaths: [], whole: undefined }, ruff);
  const findings: Finding[] = [];
  for (const { finding } of scan.matches) {
    const script = scripts.get(finding.path);
    if (!script || !isAtLeast(finding.severity, 'medium')) continue;
    if (finding.rule === 'ruff/F821' && MAGIC_THAT_DEFINES_NAMES.test(script.head.text)) continue;
    findings.push(relocateToCell(await identifyFinding(finding, script), script));
  }
  return { findings, skipped: scan.skipped, checks: scan.checks };
}

interface NotebookScript extends ChangedFile {
  readonly notebook: string;
}

function asScript(notebook: ChangedFile): NotebookScript[] {
  const head = notebookToScript(notebook.head);
  if (!head) return [];
  const base = notebook.base && notebookToScript(notebook.base);
  const hunks = hunksBetween(splitLines(base?.text ?? ''), splitLines(head.text));
  return [{ path: head.path, head, base, hunks, notebook: notebook.path }];
}

function relocateToCell(finding: Finding, script: NotebookScript): Finding {
  const cell = notebookCells(script.head).findLast(({ offset }) => offset <= finding.line);
  const { number = 1, offset = 0, lines = [] } = cell ?? {};
  const within = (line: number): number => Math.max(1, Math.min(line - offset, lines.length));
  const [line, endLine] = [within(finding.line), within(finding.endLine)];
  return { ...finding, path: script.notebook, cell: number, line, endLine };
}
