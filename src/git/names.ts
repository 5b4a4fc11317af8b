import { isUtf8 } from 'node:buffer';

/** The entries of `-z` output. In one that is not UTF-8, each odd byte is spelt as `\xe9` is. */
export function splitNames(output: Buffer): string[] {
  return splitBytes(output).map(spell);
}

export function splitBytes(output: Buffer): Buffer[] {
  const entries = output.toString('latin1').split('\0');
  return entries.filter((entry) => entry !== '').map((entry) => Buffer.from(entry, 'latin1'));
}

export function spell(name: Buffer): string {
  if (isUtf8(name)) return name.toString();
  return name
    .toString('latin1')
    .replaceAll(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}
