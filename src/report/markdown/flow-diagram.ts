import { groupBy } from '../../core/group-by.js';
import type { FlowEdge, FlowEnd } from '../../core/records/overview.js';
import { truncate } from '../../core/text/format.js';
import { type Block, fence } from './syntax.js';

const ARROWS = { added: '==>|new|', kept: '-->', removed: '-.->|removed|' } as const;
const MAX_LABEL_LENGTH = 50;

/** A Mermaid flowchart of the calls, with a box for each file. */
export function flowDiagram(edges: readonly FlowEdge[]): Block {
  if (edges.length === 0) return undefined;
  const keyOf = ({ path, name }: FlowEnd) => JSON.stringify([path, name]);
  const ends = new Map(edges.flatMap(({ from, to }) => [from, to]).map((it) => [keyOf(it), it]));
  const idOf = (end: FlowEnd) => `n${[...ends.keys()].indexOf(keyOf(end))}`;

  const files = [...groupBy([...ends.values()], ({ path }) => path)].flatMap(([path, own], at) => [
    `  subgraph f${at}[${label(path)}]`,
    ...own.map((end) => `    ${idOf(end)}[${label(end.name)}]`),
    '  end',
  ]);
  const arrows = edges.map(({ from, to, kind }) => `  ${idOf(from)} ${ARROWS[kind]} ${idOf(to)}`);
  return fence(['flowchart LR', ...files, ...arrows], 'mermaid');
}

/** Mermaid reads markup even within quotes, so all but letters and digits become entity codes. */
function label(text: string): string {
  const shown = truncate(text, MAX_LABEL_LENGTH);
  return `"${shown.replace(/[^\p{L}\p{N}./]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
