import { groupBy } from '../../core/group-by.js';
import { isPython } from '../../core/paths/file-roles.js';
import { type Change, touchesChange } from '../../core/records/change.js';
import type { FindingDraft } from '../../core/records/finding.js';
import { inlineCode, listSome } from '../../core/text/format.js';
import type { BrokenUse } from './check-use.js';
import type { Fault, Place } from './describe-fault.js';
import { CALLER_RULES, CALLERS_SCANNER } from './rules.js';

export interface ExplainedUse {
  readonly broken: BrokenUse;
  readonly fault: Fault;
}

type Group = readonly [ExplainedUse, ...ExplainedUse[]];

const MAX_LISTED_CALLERS = 5;
const MAX_LISTED_FAULTS = 5;
const MAX_STORED_CALLERS = 50;
const STILL = {
  'removed-name': 'It is still used at',
  'removed-module': 'It is still imported at',
  'changed-signature': 'It is still called the old way at',
};

/** One finding for each line and rule, since names that are removed together share a line. */
export function writeFindings(change: Change, uses: readonly ExplainedUse[]): FindingDraft[] {
  const byFault = groupBy(uses, ({ fault }) => JSON.stringify([fault.cause, fault.place?.path]));
  const faults = [...byFault.values()].map((group) => ({ group, ...placeOf(change, group) }));
  const byLine = groupBy(
    faults,
    ({ path, line, group }) => `${group[0].broken.rule}:${line}:${path}`,
  );

  return [...byLine.values()].map(([{ path, line, group }, ...others]) => {
    const groups = [group, ...others.map((other) => other.group)];
    const { rule } = group[0].broken;
    const all = groups.flat();
    const more = groups.slice(MAX_LISTED_FAULTS).map(([{ fault }]) => inlineCode(fault.name));
    const sentences = groups.slice(0, MAX_LISTED_FAULTS).map(describe);
    if (more.length > 0) sentences.push(`The same goes for ${listSome(more)}.`);
    const callers = all.map(({ broken, fault }) => ({
      path: broken.path,
      line: broken.use.line,
      name: fault.name,
    }));
    const distinct = [...new Map(callers.map((each) => [JSON.stringify(each), each])).values()];
    return {
      path,
      line,
      endLine: line,
      rule: `${CALLERS_SCANNER}/${rule}`,
      category: CALLER_RULES[rule].category,
      severity: all.some(({ broken }) => failsWhenRun(broken)) ? 'high' : 'medium',
      title: others.length > 0 ? CALLER_RULES[rule].title : group[0].fault.title,
      message: sentences.join(' '),
      evidence: {
        kind: 'scanned',
        scanner: CALLERS_SCANNER,
        callers: distinct.slice(0, MAX_STORED_CALLERS),
      },
    };
  });
}

/** Without a changed line of its own, a fault goes on a caller, and on a changed one if there is one. */
function placeOf({ files }: Change, group: Group): Place {
  const callers = callersOf(group);
  const isChanged = ({ path, line }: Place): boolean =>
    files.some((file) => file.path === path && touchesChange(file, { line, endLine: line }));
  const [{ fault, broken }] = group;
  const { path, line } = fault.place ??
    callers.find(isChanged) ??
    callers[0] ?? { ...broken, ...broken.use };
  return { path, line };
}

function callersOf(group: Group): Place[] {
  const places = group.map(({ broken }) => ({ path: broken.path, line: broken.use.line }));
  return places.sort((a, b) => a.path.localeCompare(b.path, 'en') || a.line - b.line);
}

function describe(group: Group): string {
  const [{ fault, broken }] = group;
  const all = callersOf(group);
  // A module's import is the only line to mend, however often the file then uses it.
  const places = all.filter(
    (it, at) => broken.rule !== 'removed-module' || all[at - 1]?.path !== it.path,
  );
  const listed = [...new Set(places.map(({ path, line }) => inlineCode(`${path}:${line}`)))];
  return `${fault.cause} ${STILL[broken.rule]} ${listSome(listed, MAX_LISTED_CALLERS)}.`;
}

function failsWhenRun({ rule, use, path }: BrokenUse): boolean {
  return !use.isTypeOnly && (rule !== 'changed-signature' || isPython(path));
}
