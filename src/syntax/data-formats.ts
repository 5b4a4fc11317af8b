import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { parseAllDocuments } from 'yaml';
import type { SourceFile } from '../core/text/source.js';

const isYaml = (text: string): boolean =>
  parseAllDocuments(text, { logLevel: 'silent' }).every(({ errors }) => errors.length === 0);

const PARSERS: Readonly<Record<string, (text: string) => unknown>> = {
  '.json': (text) => JSON.parse(text) !== undefined,
  '.toml': parseToml,
  '.yaml': isYaml,
  '.yml': isYaml,
};

/** False only for JSON, TOML or YAML that does not parse. */
export function parsesAsData({ path, text }: SourceFile): boolean {
  try {
    return PARSERS[posix.extname(path)]?.(text) !== false;
  } catch {
    return false;
  }
}
