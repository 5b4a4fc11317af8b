import { type ParsedScript, parse } from 'unbash';
import { LineCounter } from 'yaml';
import { memoizeWeakly } from '../../core/memoize.js';
import type { ScriptText } from './trace.js';

/** Bash would not finish a script with a syntax error either, so such a script is empty. */
export function parseScript({ text }: ScriptText): ParsedScript {
  const script = parse(text);
  return script.errors?.length ? parse('') : script;
}

const linesOf = memoizeWeakly(({ text }: ScriptText) => {
  const lines = new LineCounter();
  for (const { index } of `\n${text}`.matchAll(/\n/g)) lines.addNewLine(index);
  return lines;
});

/** The file and line of an offset in a script. */
export function sourceIn(script: ScriptText, offset: number): string {
  return `${script.path}:${script.line + linesOf(script).linePos(offset).line - 1}`;
}
