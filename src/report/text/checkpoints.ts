import type {
  Checkpoint,
  Differences,
  FileDifference,
  Restoration,
  Saving,
} from '../../core/records/checkpoint.js';
import { count, listSome } from '../../core/text/format.js';
import { splitLines } from '../../core/text/lines.js';
import { pathsOf } from '../../store/checkpoints/restore.js';
import type { CommandOutput } from '../command-output.js';
import { logSafeText } from '../log-safe-text.js';
import { paintDiffLine } from './code-blocks.js';
import { wrappedColumns } from './columns.js';
import { joinBlocks, oneLine, type Page, paragraph } from './layout.js';

function sentence(page: Page, text: string): string[] {
  return paragraph(page, logSafeText(text));
}

export function formatSavedCheckpoint(data: Saving): CommandOutput {
  const { id, files } = data.checkpoint;
  const text = data.isNew
    ? `Saved ${count(files.length, 'file')} as checkpoint ${id}.`
    : `Nothing has changed since checkpoint ${id}.`;
  return { data, lines: (page) => sentence(page, text) };
}

export function formatHistory(checkpoints: readonly Checkpoint[]): CommandOutput {
  const rows = checkpoints.map(({ id, time, label, files }) =>
    [String(id), time.slice(0, 19).replace('T', ' '), label, listSome(pathsOf(files))].map((cell) =>
      oneLine(logSafeText(cell)),
    ),
  );
  return {
    data: { checkpoints },
    lines(page) {
      if (rows.length === 0) return sentence(page, 'There are no checkpoints.');
      const heading = ['Id', 'Saved (UTC)', 'Label', 'Files'].map(page.colors.dim);
      return wrappedColumns(page, [heading, ...rows]);
    },
  };
}

export function formatDifferences(data: Differences): CommandOutput {
  return {
    data,
    lines: (page) =>
      data.files.length > 0
        ? data.files.flatMap((file) => describeDifference(page, file))
        : sentence(page, `Nothing differs from checkpoint ${data.from}.`),
  };
}

function describeDifference(page: Page, { path, change, modes, diff }: FileDifference): string[] {
  return [
    ...(modes ? sentence(page, `The mode of ${path} went from ${modes.join(' to ')}.`) : []),
    ...(diff === undefined
      ? sentence(page, `${path} is ${change}, and cannot be shown as text.`)
      : []),
    ...splitLines(logSafeText(diff ?? '')).map((line) => paintDiffLine(page, line)),
  ];
}

export function formatRestoration(data: Restoration): CommandOutput {
  const { id, restored, removed, undo } = data;
  return {
    data,
    lines(page) {
      if (undo === undefined) return sentence(page, `The files are as checkpoint ${id} has them.`);
      const changes = [
        ...restored.flatMap((path) => sentence(page, `Restored ${path}`)),
        ...removed.flatMap((path) => sentence(page, `Removed ${path}`)),
      ];
      return joinBlocks([
        changes,
        sentence(page, `To undo this, run \`codecraft restore ${undo}\`.`),
      ]);
    },
  };
}
