import { isUtf8 } from 'node:buffer';

/** Splits git's `-z` output. In a name that is not UTF-8, high bytes are escaped, as in `\xe9`. */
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
