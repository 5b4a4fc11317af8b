// Reads what mypy, ty and Pyright print. `locate` gives the repository's path of a file.
import { z } from 'zod';
import type { CheckProblem } from '../../../core/ports/checks.js';
import { parseJson } from '../../../core/text/json.js';
import { splitLines } from '../../../core/text/lines.js';

/** Undefined if the output is not a report at all. */
export type ErrorParser = (
  output: string,
  locate: (file: string) => string | undefined,
) => CheckProblem[] | undefined;

const MYPY_LINE =
  /^(?<file>.+?\.pyi?):(?<line>\d+)(?::\d+)*: (?<level>error|note): (?<message>.*?)(?: {2}\[(?<code>[\w-]+)\])?$/;
const TY_LINE = /^(?<file>.+?\.pyi?):(?<line>\d+):\d+: error\[(?<code>[\w-]+)\]:? (?<message>.*)/;

const MISSING_MODULE =
  /^(import(-not-found|-untyped)?|unresolved-import|reportMissing(Imports|ModuleSource|TypeStubs))$/;
/** A package that we did not install also causes many of these, by making its names untyped. */
const STRICTNESS =
  /^(no-untyped-\w+|no-any-\w+|untyped-decorator|type-arg|var-annotated|unused-(type-)?ignore(-comment)?|ignore-without-code|redundant-\w+|explicit-\w+|unreachable|deprecated|truthy-\w+|report(Unknown|Unused(?!Coroutine)|Untyped|Unnecessary|Private|Implicit|Missing(Parameter|TypeArg)|Deprecated|ConstantRedefinition)\w*)$/;
const UNTYPED_NAME = /^(Untyped decorator|Class cannot subclass)|does not explicitly export/;

function kindOf(code: string, message: string): CheckProblem['kind'] {
  if (MISSING_MODULE.test(code) && !/ has no member /.test(message)) return 'missing-module';
  return STRICTNESS.test(code) || UNTYPED_NAME.test(message) ? 'strictness' : 'fault';
}

/** Its JSON output is too recent for many of the versions that projects pin. */
export const parseMypy: ErrorParser = (output, locate) => {
  const problems: CheckProblem[] = [];
  for (const text of splitLines(output)) {
    const { file, line, level, message = '', code = 'misc' } = MYPY_LINE.exec(text)?.groups ?? {};
    const path = file && locate(file);
    const last = problems.at(-1);
    if (!path) continue;
    if (level === 'error') {
      const kind = kindOf(code, message);
      problems.push({ path, line: Number(line), code, message, output: text, kind });
    } else if (last?.path === path && last.line === Number(line)) {
      problems[problems.length - 1] = { ...last, output: `${last.output}\n${text}` };
    }
  }
  return /^(Found \d+ errors?|Success: no issues)/m.test(output) || problems.length > 0
    ? problems
    : undefined;
};

export const parseTy: ErrorParser = (output, locate) => {
  if (!/^(Found \d+ diagnostics?|All checks passed)/m.test(output)) return undefined;
  return splitLines(output).flatMap((text) => {
    const { file, line, message = '', code = '' } = TY_LINE.exec(text)?.groups ?? {};
    const path = file && locate(file);
    if (!path) return [];
    return { path, line: Number(line), code, message, output: text, kind: kindOf(code, message) };
  });
};

const pyrightSchema = z.object({
  generalDiagnostics: z.array(
    z.object({
      file: z.string(),
      severity: z.string(),
      message: z.string(),
      rule: z.string().default('syntax'),
      range: z.object({ start: z.object({ line: z.number(), character: z.number() }) }).optional(),
    }),
  ),
});

export const parsePyright: ErrorParser = (output, locate) => {
  const report = pyrightSchema.safeParse(parseJson(/^\{$.*^\}$/ms.exec(output)?.[0] ?? '')).data;
  return report?.generalDiagnostics.flatMap(({ file, severity, message, rule, range }) => {
    const path = locate(file);
    if (!path || severity !== 'error') return [];
    const [line, column] = [(range?.start.line ?? 0) + 1, (range?.start.character ?? 0) + 1];
    const printed = `${path}:${line}:${column} - error: ${message} (${rule})`;
    const [first = ''] = splitLines(message);
    return { path, line, code: rule, message: first, output: printed, kind: kindOf(rule, first) };
  });
};
