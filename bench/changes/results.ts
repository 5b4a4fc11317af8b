import { countProofs, describeProof } from '../support/proofs.js';
import { formatTable, type Row } from '../support/table.js';
import { MOST_FALSE_FINDINGS, meetsTarget, type Score } from './score.js';

/** The table, whatever needs reading, and the verdict. */
export function formatResults(scores: readonly Score[]): string {
  const rows = scores.map((score) => rowOf(score.change.id, score.change.kind, [score]));
  const table = formatTable([...rows, rowOf('Total', '', scores)]);
  const notes = scores.flatMap(notesOn).join('');
  return [table, notes, verdictOn(scores)].filter(Boolean).join('\n');
}

function rowOf(name: string, kind: string, scores: readonly Score[]): Row {
  const { proven, wrong } = countProofs(scores);
  return {
    Change: name,
    Kind: kind,
    'Behaviour changes': sum(scores, 'behaviourChanges'),
    Proven: proven,
    False: wrong,
    Inputs: sum(scores, 'inputs'),
    Seconds: sum(scores, 'seconds'),
  };
}

function sum(scores: readonly Score[], key: 'behaviourChanges' | 'inputs' | 'seconds'): number {
  return scores.reduce((total, score) => total + score[key], 0);
}

function notesOn({ change, proofs, gap }: Score): string[] {
  const gaps = gap === undefined ? [] : [`incomplete. ${gap}`];
  return [...gaps, ...proofs.map(describeProof)].map((note) => `- ${change.id}: ${note}\n`);
}

function verdictOn(scores: readonly Score[]): string {
  const { wrong, unlabelled } = countProofs(scores);
  const incomplete = scores.filter(({ gap }) => gap !== undefined).length;
  return [
    `False proven findings (model-labelled): ${wrong}. Unlabelled: ${unlabelled}.`,
    `Changes: ${scores.length}. Incomplete: ${incomplete}.`,
    `The target of at most ${MOST_FALSE_FINDINGS} is ${meetsTarget(scores) ? 'met' : 'NOT met'}.`,
  ].join('\n');
}
