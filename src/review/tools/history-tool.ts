import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { defineTool } from '../../agent/tools.js';
import { groupBy } from '../../core/group-by.js';
import type { ModelTool } from '../../core/ports/model.js';
import type { LineHistory } from '../../core/records/change.js';
import { hideSecretsIn } from '../../core/secrets/redact.js';
import { truncate } from '../../core/text/format.js';
import { joinRanges, splitLines } from '../../core/text/lines.js';
import type { CodeAccess } from './code-access.js';
import { NO_SUCH_FILE, pathInput, positionInput, sideInput } from './tool-input.js';

const MAX_LINES = 200;
const MAX_COMMITS = 8;
const MAX_MESSAGE_LENGTH = 700;
const ID_LENGTH = 8;

export function createHistoryTool(access: CodeAccess): ModelTool {
  const { change, redactor } = access;
  return defineTool({
    name: 'history',
    description: 'The blame of some lines, and the messages of the commits that changed them.',
    input: z.object({
      path: pathInput,
      line: z.int().min(1),
      endLine: positionInput,
      side: sideInput,
    }),
    async run({ path, line, endLine: wanted = line, side }) {
      const file = await access.open(path, side);
      if (!file) return NO_SUCH_FILE;
      const endLine = Math.min(wanted, line + MAX_LINES - 1, splitLines(file.head.text).length);
      if (endLine < line) return 'The file has no such lines.';
      const history = await change[side]?.lineHistory(path, { line, endLine }, MAX_COMMITS);
      if (!history) return 'Git cannot trace those lines.';

      const log = history.commits.map(({ id, date, message }) => {
        hideSecretsIn({ text: message, path: '' }, redactor);
        return `${id.slice(0, ID_LENGTH)} ${date} ${truncate(redactor.redact(message), MAX_MESSAGE_LENGTH)}`;
      });
      return joinSections(
        describeBlame(history, line),
        quoteUntrusted('log', log.join('\n\n')),
        endLine < wanted ? `This ends at line ${endLine}.` : '',
        log.length === MAX_COMMITS
          ? 'Older commits are left out. Fewer lines reach further back.'
          : '',
        history.isShallow
          ? 'The clone is shallow, so its oldest commit stands for all before it.'
          : '',
      );
    },
  });
}

function describeBlame({ blame }: LineHistory, first: number): string {
  const lines = blame.map((id, at) => ({ id, line: first + at, endLine: first + at }));
  const rows = [...groupBy(lines, ({ id }) => id)].map(([id, own]) => {
    const ranges = joinRanges(own).map(({ line, endLine }) =>
      line === endLine ? line : `${line}-${endLine}`,
    );
    return `${id.slice(0, ID_LENGTH)} last changed ${ranges.join(', ')}`;
  });
  return rows.join('\n');
}
