import type { FlowEdge, FlowEnd } from '../core/records/overview.js';
import { containsLine } from '../core/text/lines.js';
import { findMentions } from '../syntax/mentions.js';
import { outlineWithUnnamed } from '../syntax/unnamed-functions.js';
import type { CodeAccess, Side } from './tools/code-access.js';

const MAX_EDGES = 8;

/**
 * Keeps the calls that the code bears out: both ends are defined where the model says, and the first
 * names the second. Returns none unless there are several, and one between files is new or gone.
 */
export async function checkFlow(
  claimed: readonly Omit<FlowEdge, 'kind'>[],
  access: CodeAccess,
): Promise<FlowEdge[]> {
  const edges = new Map<string, FlowEdge>();
  for (const call of claimed.slice(0, MAX_EDGES)) {
    const [now, before] = [
      await findCall(call, 'head', access),
      await findCall(call, 'base', access),
    ];
    const found = now ?? before;
    const oldKind = now ? 'kept' : 'removed';
    if (found) edges.set(JSON.stringify(found), { ...found, kind: before ? oldKind : 'added' });
  }
  const all = [...edges.values()];
  const hasChanged = all.some(({ from, to, kind }) => kind !== 'kept' && from.path !== to.path);
  return hasChanged && all.length > 1 ? all : [];
}

async function findCall(call: Omit<FlowEdge, 'kind'>, side: Side, access: CodeAccess) {
  const [from, to] = [await findEnd(call.from, side, access), await findEnd(call.to, side, access)];
  if (!from || !to || from.definition === to.definition) return undefined;
  // A constructor is called by the name of its class.
  const name = to.end.name.replace(/\.(__init__|constructor)$/, '').replace(/.*\./, '');
  const isNamed = (await findMentions(from.file, name)).some(
    ({ line, role }) => role !== 'definition' && containsLine(from.definition, line),
  );
  return isNamed ? { from: from.end, to: to.end } : undefined;
}

async function findEnd({ path, name }: FlowEnd, side: Side, access: CodeAccess) {
  const renamed = side === 'base' && access.change.files.find((it) => it.path === path)?.base?.path;
  const file = (await access.open(renamed || path, side))?.head;
  const definitions = file ? (await outlineWithUnnamed(file)).definitions : [];
  const definition =
    definitions.find((it) => it.name === name) ??
    definitions.find((it) => it.name.endsWith(`.${name}`));
  return file && definition && { file, definition, end: { path, name: definition.name } };
}
