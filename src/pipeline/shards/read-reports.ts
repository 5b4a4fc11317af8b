import { readFile, stat } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { z } from 'zod';
import { type CodeCraftError, usageError } from '../../core/errors.js';
import type { Finding } from '../../core/records/finding.js';
import { MAX_SHARDS, type Report } from '../../core/records/report.js';
import { reportSchema } from '../../report/schema/report.js';
import { findFiles } from '../../scan/expand-glob.js';
import type { StoredReport } from './validate-reports.js';

const MAX_REPORT_MIB = 100;
const JSON_HINT =
  'Give what this version of CodeCraft wrote with `--format json`, and nothing else.';

/**
 * Reads the reports that these files, folders and globs name. A name may match nothing, because a
 * failed shard leaves no file. The merge reports that shard as missing.
 */
export async function readReports(sources: readonly (string | Report)[]): Promise<StoredReport[]> {
  const directory = resolve('.');
  const paths = new Set<string>();
  for (const name of sources.filter((source) => typeof source === 'string')) {
    for (const path of await findReports(name, directory)) paths.add(path);
    if (paths.size > MAX_SHARDS) {
      throw badReport(
        name,
        `brings the total to more than ${MAX_SHARDS} files`,
        'Name only the reports.',
      );
    }
  }

  const stored = sources.flatMap((source, at) =>
    typeof source === 'string' ? [] : parseReport(source, `number ${at + 1}`),
  );
  for (const path of paths) {
    const name = relative(directory, path).startsWith('..') ? path : relative(directory, path);
    stored.push(parseReport(await readJson(path, name), name));
  }
  if (stored.length > 0) return stored;
  throw usageError({
    code: 'reports-missing',
    message: `There is no report in ${sources.join(', ') || 'the list'}.`,
    remedy: 'Check that the shards ran, and that their JSON reports were downloaded there.',
  });
}

async function findReports(name: string, directory: string): Promise<string[]> {
  const found = await findFiles(name, directory);
  const [only] = found ?? [];
  const isFolder = only !== undefined && (await stat(only)).isDirectory();
  const paths = isFolder ? await findFiles('**/*.json', only) : found;
  if (paths) return paths;
  throw badReport(name, 'holds too many folders', 'Name a smaller folder.');
}

async function readJson(path: string, name: string): Promise<unknown> {
  const stats = await stat(path);
  if (!stats.isFile()) throw badReport(name, 'is not a file', JSON_HINT);
  if (stats.size > MAX_REPORT_MIB * 1024 * 1024) {
    throw badReport(name, `is over ${MAX_REPORT_MIB} MiB`, JSON_HINT);
  }
  const text = await readFile(path, 'utf8').catch(() => {
    throw badReport(name, 'cannot be read', 'Check its permissions.');
  });
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message is not shown, because it quotes the file, which may hold anything.
    throw badReport(name, text === '' ? 'is empty' : 'is not JSON', JSON_HINT);
  }
}

function parseReport(data: unknown, name: string): StoredReport {
  const result = reportSchema.safeParse(data);
  if (!result.success) {
    const field = z.core.toDotPath(result.error.issues[0]?.path ?? []) || 'version';
    throw badReport(name, `is not a CodeCraft report: \`${field}\` is missing or wrong`, JSON_HINT);
  }
  const report: Report = result.data;
  const { shard, findings, subject } = report;
  if (shard && shard.index > shard.total)
    throw badReport(name, 'has a shard number above its total', JSON_HINT);
  if (!findings.every(isWellFormed)) throw badReport(name, 'has a malformed finding', JSON_HINT);
  if (subject.kind === 'paths') {
    throw badReport(
      name,
      'covers whole files instead of a change',
      'Give the reports of a pull request or a branch.',
    );
  }
  return { name, report };
}

/** The id is checked because it goes unescaped into commit messages and hidden markers. */
function isWellFormed({ id, path, line, endLine }: Finding): boolean {
  return /^[\da-f]{16}$/.test(id) && line <= endLine && !/^\/|(^|\/)\.\.(\/|$)/.test(path);
}

function badReport(name: string, problem: string, remedy: string): CodeCraftError {
  return usageError({ code: 'bad-report', message: `The report ${name} ${problem}.`, remedy });
}
