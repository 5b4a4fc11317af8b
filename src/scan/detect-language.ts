import { posix } from 'node:path';
import type { SourceFile } from '../core/text/source.js';
import { parsableCodeOf } from '../syntax/embedded-scripts.js';

const SHEBANG = /^#![^\n]{0,100}\b(?:python[\d.]*|uv run)\b/;

/** Python modules and stubs, and Python scripts that have a shebang instead of an extension. */
export function isPythonSource({ path, text }: SourceFile): boolean {
  return /\.py[iw]?$/i.test(path) || (posix.extname(path) === '' && SHEBANG.test(text));
}

export function languageNameOf(file: SourceFile): string | undefined {
  return isPythonSource(file) ? 'python' : parsableCodeOf(file)?.language.name;
}
