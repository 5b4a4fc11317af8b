import type { Snapshot } from '../../core/records/change.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { readSnapshotText } from '../../workspace/read-text.js';

/** The arguments of each directive of this name in a `go.mod` or `go.work`, in a block or not. */
export function parseDirectives(text: string, name: string): string[][] {
  const found: string[][] = [];
  let block: string | undefined;
  for (const line of splitLines(text)) {
    const tokens = line.replace(/\/\/.*/, '').match(/"[^"]*"|[()]|[^\s()]+/g) ?? [];
    const words = tokens.map((token) => token.replaceAll('"', ''));
    const [verb, ...values] = block ? [block, ...words] : words;
    if (words.at(-1) === '(') block = verb;
    else if (words.at(-1) === ')') block = undefined;
    else if (verb === name && values.length > 0) found.push(values);
  }
  return found;
}

export async function readModulePath(head: Snapshot, folder: string): Promise<string> {
  return parseDirectives(await readSnapshotText(head, folder, 'go.mod'), 'module')[0]?.[0] ?? '';
}

export function isGoSource(path: string): boolean {
  return path.endsWith('.go');
}

export function listDependencies({ path, text }: SourceFile): [name: string, version: string][] {
  if (!/(^|\/)go\.mod$/.test(path)) return [];
  const direct = splitLines(text).filter((line) => !line.includes('// indirect'));
  return parseDirectives(direct.join('\n'), 'require').map(([name = '', at = '']) => [name, at]);
}
