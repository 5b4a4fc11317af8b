import { checkpoint, diff, history, restore } from '../../commands/checkpoints/checkpoints.js';
import type { FileDifference } from '../../core/records/checkpoint.js';
import { splitLines } from '../../core/text/lines.js';
import { count, listSome } from '../../core/text/words.js';
import { wrappedColumns } from '../../report/columns.js';
import { plainText } from '../../report/plain-text.js';
import { paintDiffLine } from '../../report/text/code.js';
import { oneLine, type Page, paragraph, stack } from '../../report/text/page.js';
import { pathsOf } from '../../store/checkpoints/restore.js';
import type { CommandOutput } from './answer.js';

function say(page: Page, text: string): string[] {
  return paragraph(page, plainText(text));
}

export async function save(options: Parameters<typeof checkpoint>[0]): Promise<CommandOutput> {
  const data = await checkpoint(options);
  const { id, files } = data.checkpoint;
  const text = data.isNew
    ? `Saved ${count(files.length, 'file')} as checkpoint ${id}.`
    : `Nothing has changed since checkpoint ${id}.`;
  return { data, lines: (page) => say(page, text) };
}

export async function list(options: Parameters<typeof history>[0]): Promise<CommandOutput> {
  const checkpoints = await history(options);
  const rows = checkpoints.map(({ id, time, label, files }) =>
    [String(id), time.slice(0, 19).replace('T', ' '), label, listSome(pathsOf(files))].map((cell) =>
      oneLine(plainText(cell)),
    ),
  );
  return {
    data: { checkpoints },
    lines(page) {
      if (rows.length === 0) return say(page, 'There are no checkpoints.');
      const heading = ['Id', 'Saved (UTC)', 'Label', 'Files'].map(page.colors.dim);
      return wrappedColumns(page, [heading, ...rows]);
    },
  };
}

export async function compare(options: Parameters<typeof diff>[0]): Promise<CommandOutput> {
  const data = await diff(options);
  return {
    data,
    lines: (page) =>
      data.files.length > 0
        ? data.files.flatMap((file) => describeDifference(page, file))
        : say(page, `Nothing differs from checkpoint ${data.from}.`),
  };
}

function describeDifference(page: Page, { path, change, modes, diff }: FileDifference): string[] {
  return [
    ...(modes ? say(page, `The mode of ${path} went from ${modes.join(' to ')}.`) : []),
    ...(diff === undefined ? say(page, `${path} is ${change}, and cannot be shown as text.`) : []),
    ...splitLines(plainText(diff ?? '')).map((line) => paintDiffLine(page, line)),
  ];
}

export async function putBack(options: Parameters<typeof restore>[0]): Promise<CommandOutput> {
  const data = await restore(options);
  const { id, restored, removed, undo } = data;
  return {
    data,
    lines(page) {
      if (undo === undefined) return say(page, `The files are as checkpoint ${id} has them.`);
      const changes = [
        ...restored.flatMap((path) => say(page, `Restored ${path}`)),
        ...removed.flatMap((path) => say(page, `Removed ${path}`)),
      ];
      return stack([changes, say(page, `To undo this, run \`codecraft restore ${undo}\`.`)]);
    },
  };
}
