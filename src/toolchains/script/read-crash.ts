import { z } from 'zod';
import type { CommandResult } from '../../core/ports/sandbox.js';
import type { StackFrame } from '../../core/ports/tests.js';
import type { ScriptFailure, ScriptLimits } from '../../core/records/script.js';
import { parseJson } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';

const crashSchema = z.object({
  type: z.string(),
  message: z.string(),
  frames: z.array(z.object({ path: z.string(), line: z.int().min(1).catch(1) })),
  names: z.array(z.string()),
});

/** The exception that ended a script. `names` are the candidates for a misspelt name. */
export type ScriptCrash = z.output<typeof crashSchema>;

const FAILURE_KINDS: Readonly<Record<string, ScriptFailure['kind']>> = {
  SyntaxError: 'syntax',
  IndentationError: 'indentation',
  TabError: 'indentation',
  NameError: 'name',
  UnboundLocalError: 'name',
  ReferenceError: 'name',
  AttributeError: 'attribute',
  ImportError: 'import',
  ModuleNotFoundError: 'import',
};

const NODE_ERROR = /^(\w*Error)(?: \[\w+\])?: (.*)$/m;
const NODE_LOCATION = /(\/[^\n():]+\.[cm]?js):(\d+)/g;
/** One oversized allocation raises an error before the sandbox has to end the process. */
const ALLOCATION_ERROR = /^(\w*MemoryError|RangeError: Array buffer allocation failed)/;
const NODE_OUT_OF_MEMORY =
  /^(FATAL ERROR:|# Fatal) .*(out of memory|OOM)|^terminate called .*bad_alloc/m;

/** Reads our Python hook's record, or else Node's output. Only the user's own frames are kept. */
export function readCrash(record: string, output: string, root: string): ScriptCrash | undefined {
  const crash = crashSchema.safeParse(parseJson(record)).data ?? parseNodeCrash(output);
  const frames = crash?.frames.flatMap(({ path, line }): StackFrame | [] => {
    const isOwn = path.startsWith(`${root}/`) && !path.includes('/node_modules/');
    return isOwn ? { path: path.slice(root.length + 1), line } : [];
  });
  return crash && { ...crash, frames: frames ?? [] };
}

function parseNodeCrash(output: string): ScriptCrash | undefined {
  const [, type, message = ''] = NODE_ERROR.exec(output) ?? [];
  if (!type || !/^Node\.js v\d/m.test(output)) return undefined;
  const locations = [...output.replaceAll('file://', '').matchAll(NODE_LOCATION)];
  const frames = locations.map(([, path = '', line]) => ({ path, line: Number(line) }));
  return { type, message, frames: frames.reverse(), names: [] };
}

/** Says why a script failed. Undefined if it succeeded. */
export function classifyFailure(
  { ending, exitCode, output }: CommandResult,
  crash: ScriptCrash | undefined,
  { seconds, memoryMiB, outputKiB }: ScriptLimits,
): ScriptFailure | undefined {
  if (exitCode === 0) return undefined;
  const location = crash?.frames.at(-1);
  const byLimit = (kind: ScriptFailure['kind'], limit: string): ScriptFailure => ({
    kind,
    message: `The ${kind} limit of ${limit} ended it.`,
    ...location,
  });
  if (ending === 'timed-out') return byLimit('time', `${seconds} s`);
  if (ending === 'too-much-output') return byLimit('output', `${outputKiB} KiB`);
  const allocationFailed = crash
    ? ALLOCATION_ERROR.test(`${crash.type}: ${crash.message}`)
    : NODE_OUT_OF_MEMORY.test(output);
  if (ending === 'out-of-memory' || allocationFailed) {
    return byLimit('memory', `${memoryMiB} MiB`);
  }
  if (!crash) {
    const message = ending === 'signalled' ? 'A signal ended it.' : `It exited with ${exitCode}.`;
    return { kind: 'exit', message };
  }
  const isImport = /^Cannot find (module|package)/.test(crash.message);
  const message = [crash.type, splitLines(crash.message)[0]].filter(Boolean).join(': ');
  return {
    kind: isImport ? 'import' : (FAILURE_KINDS[crash.type] ?? 'exception'),
    message,
    ...location,
  };
}
