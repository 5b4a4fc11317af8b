import { posix } from 'node:path';
import { repositoryUrl } from '../../core/records/pull-request.js';
import type { Report } from '../../core/records/report.js';
import type { LineRange } from '../../core/text/lines.js';
import { encodePath, formatLocation } from '../wording/labels.js';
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
  '.rs': 'rust',
};

export function languageOf(path: string): string {
  return LANGUAGES[posix.extname(path)] ?? 'text';
}

/** `cart.py:12`, linked to those lines of the reviewed commit if GitHub has it. */
export function locationLink(
  report: Report,
  at: LineRange & { readonly path: string; readonly commit?: string; readonly cell?: number },
): string {
  const { path, line, endLine } = at;
  const label = code(formatLocation(path, at));
  const repository = linkBase(report);
  if (!repository) return label;

  const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
  const page = `${repository.url}/blob/${at.commit ?? repository.commit}/${encodePath(path)}`;
  return link(label, at.cell ? page : page + lines);
}

/** `label` is Markdown, and is linked to this line of the reviewed commit if GitHub has it. */
export function fileLink(report: Report, label: string, path: string, line: number): string {
  const base = linkBase(report);
  return link(label, base && `${base.url}/blob/${base.commit}/${encodePath(path)}#L${line}`);
}

export function commitLink(report: Report, commit: string): string {
  const repository = linkBase(report);
  return link(code(commit.slice(0, 7)), repository && `${repository.url}/commit/${commit}`);
}

/** The repository and commit to link to. Undefined for a local work tree. */
function linkBase({ subject }: Report): { url: string; commit?: string } | undefined {
  const { pullRequest, issue, branch, base } = subject;
  if (pullRequest) return { url: repositoryUrl(pullRequest), commit: pullRequest.headSha };
  return issue?.address && branch ? { url: repositoryUrl(issue.address), commit: base } : undefined;
}
