import { splitLines } from '../../core/text/lines.js';

/** The `/codecraft` commands, with the descriptions that `help` shows. */
export const COMMENT_COMMANDS = {
  review: { argument: '', does: 'Reads the whole change afresh. It runs no code.' },
  test: { argument: '', does: 'Runs the suite, and compares the base with the head.' },
  fix: { argument: '', does: 'Finds and proves bugs, and pushes the fixes that the tests verify.' },
  ignore: {
    argument: '[reason]',
    does: "In a finding's thread, dismisses it, here and on later pull requests.",
  },
  ask: { argument: '<question>', does: 'Answers a question about the change. It needs a model.' },
  remember: { argument: '<rule>', does: 'Gives the reviewers a rule for all pull requests.' },
  help: { argument: '', does: 'Shows this table.' },
} as const;

export interface ParsedCommand {
  /** The name in lower case, which may not be a known command. */
  readonly name: string;
  /** The text after the name, to the end of the comment. */
  readonly argument: string;
}

const INVOCATION = /^ {0,3}\/codecraft(?=\s|$)[ \t\xa0]*(\S*)(.*)$/is;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;

/** Parses the first line that starts with `/codecraft`, outside code, quotes and HTML comments. */
export function parseCommand(body: string): ParsedCommand | undefined {
  const lines = splitLines(body.replace(/^\uFEFF/, '').replace(/<!--[\s\S]*?(?:-->|$)/g, ''));
  let fence: string | undefined;
  for (const [at, line] of lines.entries()) {
    const mark = FENCE.exec(line)?.[1];
    if (fence) {
      if (mark?.startsWith(fence)) fence = undefined;
      continue;
    }
    fence = mark;
    const [, word, rest = ''] = INVOCATION.exec(line) ?? [];
    if (word === undefined) continue;
    const name = word.toLowerCase().replace(/[:,.!]$/, '') || 'help';
    return { name, argument: [rest, ...lines.slice(at + 1)].join('\n').trim() };
  }
  return undefined;
}
