import { readFile, stat } from 'node:fs/promises';
import { relative } from 'node:path';
import { z } from 'zod';
import { type CodeCraftError, usageError } from '../../core/errors.js';
import { decodeSource } from '../../core/text/source.js';
import { findFiles } from '../expand-glob.js';
import { type SarifRun, sarifSchema } from './schema.js';

const LIMITS = { files: 100, mebibytes: 50 };
const FORMAT_REMEDY = 'Have the tool write SARIF 2.1.0, and nothing else, to that file.';

/** Reads the SARIF files that these paths and globs name. Each must match at least one file. */
export async function readSarif(names: readonly string[], directory: string): Promise<SarifRun[]> {
  const paths = new Set<string>();
  for (const name of names) {
    const found = await findFiles(name, directory);
    if (!found) {
      throw badSarifError(name, 'is a glob over too many folders', 'Start it at a smaller folder.');
    }
    if (found.length === 0) {
      const remedy = `Run the tool first, and give the file's path from ${directory}.`;
      throw badSarifError(name, 'does not exist', remedy);
    }
    for (const path of found) paths.add(path);
    if (paths.size > LIMITS.files) {
      const problem = `brings the total to more than ${LIMITS.files} files`;
      throw badSarifError(name, problem, 'Name fewer files.');
    }
  }

  const runs: SarifRun[][] = [];
  for (const path of paths) runs.push(await readRuns(path, relative(directory, path)));
  return runs.flat();
}

async function readRuns(path: string, name: string): Promise<SarifRun[]> {
  const stats = await stat(path);
  if (!stats.isFile())
    throw badSarifError(name, 'is not a file', 'For a folder, write `FOLDER/*.sarif`.');
  if (stats.size > LIMITS.mebibytes * 1024 * 1024) {
    const remedy = 'Run the tool on fewer files, or with fewer rules.';
    throw badSarifError(name, `is over ${LIMITS.mebibytes} MiB`, remedy);
  }
  const bytes = await readFile(path).catch(() => {
    throw badSarifError(name, 'cannot be read', 'Check its permissions.');
  });

  const result = sarifSchema.safeParse(parseJson(bytes, name));
  if (result.success) return result.data.runs;
  const field = z.core.toDotPath(result.error.issues[0]?.path ?? []) || 'version';
  throw badSarifError(name, `is not SARIF 2.1.0: \`${field}\` is missing or wrong`, FORMAT_REMEDY);
}

function parseJson(bytes: Uint8Array, name: string): unknown {
  try {
    return JSON.parse(decodeSource(name, { bytes, mode: '100644' })?.text ?? '');
  } catch {
    // The parser's message is left out, because it quotes the file, which could be any file.
    throw badSarifError(name, bytes.length === 0 ? 'is empty' : 'is not JSON', FORMAT_REMEDY);
  }
}

function badSarifError(name: string, problem: string, remedy: string): CodeCraftError {
  return usageError({ code: 'bad-sarif', message: `The SARIF file ${name} ${problem}.`, remedy });
}
