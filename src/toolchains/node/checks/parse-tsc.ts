import type { CheckProblem } from '../../../core/ports/checks.js';
import { splitLines } from '../../../core/text/lines.js';

const ERROR = /^(?:(?<file>\S.*?)\((?<line>\d+),\d+\): )?error (?<code>TS\d+): (?<message>.*)/;
/** Unused names, implicit `any`, and other rules that only a compiler option asks for. */
const STRICTNESS =
  /^TS(613[38]|619[2689]|6205|2578|411[134]|70(0[568]|1[0-9]|2[2-9]|3[0-4]|4\d|5[0-3])|1484|1205)$/;
const MISSING_MODULE = /^TS(2307|2792|7016|258[0-4]|259[1-3]|6305)$/;
/** After an error in any file's syntax, the compiler checks no types. */
const SYNTAX_ERROR =
  /^TS(100[2359]|1010|1068|1109|1110|112[678]|113[4-8]|116[01]|143[45]|17002|17008)$/;

/** Reads the output of `tsc --pretty false`. `locate` gives the repository's path of a file. */
export function parseTsc(output: string, locate: (file: string) => string | undefined) {
  const problems: CheckProblem[] = [];
  let isStopped = false;
  // An error's details are indented below it.
  for (const block of output.split(/\r?\n(?=\S)/)) {
    const { file, line, code, message = '' } = ERROR.exec(block)?.groups ?? {};
    if (!code) continue;
    isStopped ||= !file || /[jt]sconfig[^/]*\.json$/.test(file) || SYNTAX_ERROR.test(code);
    const path = file && locate(file);
    if (!path) continue;
    const printed = splitLines(block).join('\n');
    problems.push({ path, line: Number(line), code, message, output: printed, kind: kindOf(code) });
  }
  return { problems, isStopped };
}

function kindOf(code: string): CheckProblem['kind'] {
  if (MISSING_MODULE.test(code)) return 'missing-module';
  return STRICTNESS.test(code) ? 'strictness' : 'fault';
}
