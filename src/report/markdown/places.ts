import { posix } from 'node:path';
import { repositoryUrl } from '../../core/records/pull-request.js';
import type { Report } from '../../core/records/report.js';
import type { LineRange } from '../../core/text/lines.js';
import { nameOfPlace } from '../labels.js';
import { code, link } from './syntax.js';

const LANGUAGES: Readonly<Record<string, string>> = {
  '.py': 'python',
  '.pyi': 'python',
  '.js': 'js',
  '.jsx': 'jsx',
  '.ts': 'ts',
  '.tsx': 'tsx',
  '.go': 'go',
  '.java': 'java',
};

export function languageOf(path: string): string {
  return LANGUAGES[posix.extname(path)] ?? 'text';
}

/** `cart.py:12`, linked to those lines of the reviewed commit if GitHub has it. */
export function place(
  report: Report,
  at: LineRange & { readonly path: string; readonly commit?: string; readonly cell?: number },
): string {
  const { path, line, endLine } = at;
  const isRange = endLine > line;
  const label = code(nameOfPlace(path, at));
  const home = homeOf(report);
  if (!home) return label;

  // Going through UTF-8 replaces a lone surrogate, on which encoding would throw.
  const file = Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
  const lines = isRange ? `#L${line}-L${endLine}` : `#L${line}`;
  const page = `${home.url}/blob/${at.commit ?? home.commit}/${file}`;
  return link(label, at.cell ? page : page + lines);
}

export function commitLink(report: Report, commit: string): string {
  const home = homeOf(report);
  return link(code(commit.slice(0, 7)), home && `${home.url}/commit/${commit}`);
}

/** Where GitHub has the commit that was read. It does not have a work tree. */
function homeOf({ subject }: Report): { url: string; commit?: string } | undefined {
  const { pullRequest, issue, branch, base } = subject;
  if (pullRequest) return { url: repositoryUrl(pullRequest), commit: pullRequest.headSha };
  return issue?.address && branch ? { url: repositoryUrl(issue.address), commit: base } : undefined;
}
