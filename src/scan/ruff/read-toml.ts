import { parse } from 'smol-toml';
import { readSource, type Snapshot } from '../../core/records/change.js';

/** Undefined if the file is missing, or is not valid TOML. */
export async function readToml(snapshot: Snapshot, path: string): Promise<unknown> {
  const source = await readSource(snapshot, path);
  try {
    return source && parse(source.text, { integersAsBigInt: 'asNeeded' });
  } catch {
    return undefined;
  }
}
