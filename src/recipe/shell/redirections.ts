import type { Redirection } from 'unbash';
import { expandText, type ShellState } from './expand.js';
import type { TracedCommand } from './trace.js';

type Streams = Pick<TracedCommand, 'input' | 'output'>;

/** What a command reads and writes. Its errors, and output that is thrown away, do not matter. */
export function readRedirections(redirections: readonly Redirection[], shell: ShellState): Streams {
  const streams = redirections.map((it): Streams => {
    if (it.type === 'HereDoc')
      return {
        input: {
          text: expandText({ ...it.body, parts: it.body.parts, value: it.body.text }, shell),
        },
      };
    const target = it.target ? expandText(it.target, shell) : '';
    if (it.type === 'HereString') return { input: { text: `${target}\n` } };
    if (it.operator === '<') return { input: { path: target } };
    const isOutput = /^>>?$/.test(it.operator) && !it.descriptor && !target.startsWith('/dev/');
    return isOutput ? { output: { path: target, appends: it.operator === '>>' } } : {};
  });
  return Object.assign({}, ...streams);
}

/** What `echo` or `cat` would write. */
export function pipedInput({ words: [program, ...args], input }: TracedCommand): Streams['input'] {
  if (program === 'echo')
    return { text: `${args.filter((it) => !/^-[en]$/.test(it)).join(' ')}\n` };
  if (program !== 'cat' || args.length > 1) return undefined;
  return args[0] === undefined ? input : { path: args[0] };
}
