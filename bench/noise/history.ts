import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { execa } from 'execa';
import { classifyFile } from '../../src/core/paths/file-kinds.js';
import { createLogger } from '../../src/core/ports/log.js';
import { addedRanges, type ChangedFile } from '../../src/core/records/change.js';
import { isAtLeast } from '../../src/core/records/finding.js';
import { hunksBetween, sliceLines } from '../../src/core/text/line-diff.js';
import { splitLines } from '../../src/core/text/lines.js';
import { newSource } from '../../src/core/text/source.js';
import { createGit } from '../../src/git/run.js';
import { openSnapshot } from '../../src/git/snapshot/snapshot.js';
import { createLinterScanner } from '../../src/scan/linters/scanner.js';
import { LINTERS } from '../../src/scan/linters/table.js';
import { scanBothSides } from '../../src/scan/scan-both-sides.js';
import type { Match } from '../../src/scan/scanner.js';
import { openToolbox } from '../../src/workspace/toolbox.js';
import { git } from '../support/repository.js';
import { formatTable } from '../support/table.js';
import { readLabels } from './labels.js';

const command = new Command('bench:linters')
  .argument('<clones...>', 'git repositories')
  .option(
    '--commits <count>',
    'how many of the latest commits to read for each kind of file',
    '150',
  )
  .parse();

const FILE_KINDS = [
  ['*.js', '*.mjs', '*.cjs', '*.jsx', '*.ts', '*.tsx', '*.vue', '*.svelte'],
  ['.github/workflows', '*action.yml'],
  ['*.sh', '*Dockerfile*'],
];
const NO_BLOB = /^0+$/;
/** Without a project's settings, no rule is turned off. */
const NO_SETTINGS = { read: async () => undefined };

/** Each commit's files are put in a folder of its own, so that one run of a tool reads them all. */
async function readEdits(clone: string, patterns: readonly string[]): Promise<ChangedFile[]> {
  const flags = ['--no-merges', '--raw', '--no-abbrev', '--diff-filter=AMR', '--format=%H'];
  const log = await git(clone, 'log', ...flags, `-${command.opts().commits}`, '--', ...patterns);
  let commit = '';
  const edits = splitLines(log).flatMap((line) => {
    const [, before = '', after = '', path] = /^:\d+ 100\d+ (\w+) (\w+) .*\t(.+)$/.exec(line) ?? [];
    if (/^\w+$/.test(line)) commit = line.slice(0, 8);
    return path ? [{ path: `${commit}/${path}`, before, after }] : [];
  });
  const texts = await readBlobs(
    clone,
    edits.flatMap(({ before, after }) => [before, after]),
  );

  return edits.flatMap(({ path, before, after }) => {
    const [old, text] = [texts.get(before), texts.get(after)];
    if (text === undefined || (old === undefined && !NO_BLOB.test(before))) return [];
    const sides = {
      head: newSource(path, text),
      base: old === undefined ? undefined : newSource(path, old),
    };
    if (classifyFile(sides)) return [];
    return { path, ...sides, hunks: hunksBetween(splitLines(old ?? ''), splitLines(text)) };
  });
}

async function readBlobs(cwd: string, ids: readonly string[]): Promise<Map<string, string>> {
  const input = [...new Set(ids)].join('\n');
  const { stdout } = await execa('git', ['cat-file', '--batch'], {
    cwd,
    input,
    encoding: 'buffer',
    maxBuffer: 2 ** 30,
  });
  const output = Buffer.from(stdout);
  const texts = new Map<string, string>();
  for (let at = 0; at < output.length; ) {
    const end = output.indexOf('\n', at) + 1 || output.length;
    const [id = '', , size] = output.toString('utf8', at, end).split(' ');
    if (size) texts.set(id, output.toString('utf8', end, end + Number(size)));
    at = size ? end + Number(size) + 1 : end;
  }
  return texts;
}

function countAddedLines(file: ChangedFile): number {
  const lines = splitLines(file.head.text);
  return addedRanges(file)
    .flatMap((range) => sliceLines(lines, range))
    .filter((line) => line.trim()).length;
}

function keyOf({ finding }: Match): string {
  return `${finding.path}:${finding.line}`;
}

const labels = readLabels();
const { env } = process;
const log = createLogger(() => {}, String);
const toolbox = openToolbox({ cacheDir: resolve('.cache/codecraft'), env, log });
const totals = LINTERS.map((linter) => ({
  linter,
  lines: 0,
  low: 0,
  serious: 0,
  right: 0,
  unlabelled: 0,
}));

for (const clone of command.args) {
  const name = basename(clone);
  console.error(`Reading ${name}`);
  const head = openSnapshot(createGit({ cwd: clone, env }), await git(clone, 'rev-parse', 'HEAD'));
  const edits = (
    await Promise.all(FILE_KINDS.map((patterns) => readEdits(clone, patterns)))
  ).flat();
  for (const total of totals) {
    const { linter } = total;
    const files = edits.filter(({ head }) => linter.extract(head).length > 0);
    const scanner = createLinterScanner(linter, NO_SETTINGS, {
      path: () => toolbox.linter(linter.id),
      env,
    });
    const change = { head, files, unreviewed: [], touchedPaths: [] };
    const result = await scanBothSides(change, scanner);
    // A report merges the matches of one rule on one line.
    const matches = [
      ...new Map(result.matches.map((it) => [`${keyOf(it)} ${it.finding.rule}`, it])).values(),
    ];
    const serious = matches.filter(({ finding }) => isAtLeast(finding.severity, 'medium'));
    total.lines += files.reduce((sum, file) => sum + countAddedLines(file), 0);
    total.low += matches.length - serious.length;
    total.serious += serious.length;
    for (const match of serious) {
      const [key, { finding }] = [keyOf(match), match];
      const label = labels[name]?.[key];
      total.right += Number(label?.right ?? false);
      total.unlabelled += Number(!label);
      if (!label) console.log(`${name} ${key} ${finding.rule}: ${finding.message}`);
    }
  }
}

console.log(
  formatTable(
    totals.map(({ linter, lines, low, serious, right, unlabelled }) => ({
      Tool: linter.name,
      'Changed lines': lines,
      low,
      'Medium+': serious,
      'Medium+ per 2,000': ((2000 * serious) / Math.max(1, lines)).toFixed(2),
      Right: right,
      Unlabelled: unlabelled,
    })),
  ),
);
