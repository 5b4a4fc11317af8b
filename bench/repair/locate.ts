// How often the planner, with no model, ranks the code of a real bug near the top.
import { writeFile } from 'node:fs/promises';
import { runCommand } from '../support/analyze.js';
import { formatTable } from '../support/table.js';
import { buildCases, type Case, programFor } from './options.js';
import { type Order, rankByBm25 } from './plain-bm25.js';

const MEASURES = [
  { of: 'file', top: 1 },
  { of: 'file', top: 3, target: 0.85 },
  { of: 'function', top: 1 },
  { of: 'function', top: 5, target: 0.6 },
] as const;

type Ranks = Record<'file' | 'function', number>;

const { cases } = await buildCases(programFor('bench:locate').parse());
const results: { id: string; planner: Ranks; bm25: Ranks }[] = [];
for (const each of cases) {
  const { bug, repository } = each;
  results.push({
    id: bug.id,
    planner: ranksIn(await plan(each), each),
    bm25: ranksIn(await rankByBm25(repository, bug.report), each),
  });
}

const rows = results.map(({ id, planner, bm25 }) => ({
  Row: id,
  File: shown(planner.file),
  Function: shown(planner.function),
  'BM25: file': shown(bm25.file),
  'BM25: function': shown(bm25.function),
}));
console.log(formatTable(rows));
console.log(formatTable(MEASURES.map(summarize)));

async function plan({ bug, repository }: Case): Promise<Order> {
  const issue = `${repository}.md`;
  await writeFile(issue, bug.report);
  const flags = ['--issue-file', issue, '--model', 'none'];
  const { report, stderr } = await runCommand('repair', repository, flags);
  if (!report?.repair) throw new Error(`repair gave no ranking for ${bug.id}:\n${stderr}`);
  return report.repair;
}

function ranksIn({ files, places }: Order, { bug }: Case): Ranks {
  const rankOf = (index: number): number => (index === -1 ? Infinity : index + 1);
  return {
    file: rankOf(files.findIndex(({ path }) => path === bug.file)),
    function: rankOf(
      places.findIndex((it) => it.path === bug.file && it.function === bug.function),
    ),
  };
}

function shown(rank: number): string {
  return Number.isFinite(rank) ? String(rank) : '-';
}

function summarize(measure: (typeof MEASURES)[number]) {
  const hits = (ranker: 'planner' | 'bm25'): number =>
    results.filter((result) => result[ranker][measure.of] <= measure.top).length;
  const share = (count: number): string =>
    `${count} of ${results.length} (${Math.round((100 * count) / results.length)}%)`;
  const target = 'target' in measure ? measure.target : 0;
  if (hits('planner') < target * results.length) process.exitCode = 1;
  return {
    Measure: `The right ${measure.of} in the top ${measure.top}`,
    Planner: share(hits('planner')),
    'Plain BM25': share(hits('bm25')),
    Target: target ? `${100 * target}%` : '',
  };
}
