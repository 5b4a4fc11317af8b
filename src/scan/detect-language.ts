import { posix } from 'node:path';
import type { SourceFile } from '../core/text/source.js';
import { parsableCodeOf } from '../syntax/embedded-scripts.js';

const SHEBANG = /^#![^\n]{0,100}\b(?:python[\d.]*|uv run)\b/;
const SHELL_SHEBANG = /^#![^\n]{0,100}[/ ](sh|bash|dash|ksh|ash|bats)(?=\s|$)/;
const SHELL_EXTENSION = /\.(sh|bash|dash|ksh|bats)$/;

/** Python modules and stubs, and Python scripts that have a shebang instead of an extension. */
export function isPythonSource({ path, text }: SourceFile): boolean {
  return /\.py[iw]?$/i.test(path) || (posix.extname(path) === '' && SHEBANG.test(text));
}

/** The shell of a script that ShellCheck can read. A shebang, as for zsh, outweighs the extension. */
export function shellOf({ path, text }: SourceFile): string | undefined {
  const extension = SHELL_EXTENSION.exec(path)?.[1];
  if (!extension && posix.extname(path) !== '') return undefined;
  if (text.startsWith('#!')) return SHELL_SHEBANG.exec(text)?.[1];
  // A `.sh` file without a shebang is usually sourced by bash.
  return extension === 'sh' ? 'bash' : extension;
}

export function languageNameOf(file: SourceFile): string | undefined {
  return isPythonSource(file) ? 'python' : parsableCodeOf(file)?.language.name;
}
