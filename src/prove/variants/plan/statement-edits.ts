import { groupBy } from '../../../core/group-by.js';
import type {
  EditablePart,
  SeedTest,
  TestStatement,
  VariantWriter,
} from '../../../core/records/variants.js';
import { truncate } from '../../../core/text/format.js';
import { containsLine } from '../../../core/text/lines.js';
import type { Hints } from './hints.js';
import { otherLiterals, otherValues } from './other-values.js';
import type { PlannedVariant, VariantEdit } from './variant.js';

const MAX_SWAPS = 2;
const MAX_SHOWN_LENGTH = 50;
/** Without these statements, or with other values in them, the test is not one of the application. */
export const CONFIGURES_TEST =
  /mock|(?<!(client|factory)\.)patch|return_value|side_effect|\bsettings\.|config\b|environ|override|\bimport |\b(vi|jest|sinon)\.|spyOn|process\.env/i;
export const LOGS_IN = /log_?in|authenticat|credential|sign_?in|token/i;
const MAKES_REQUEST = /(client|agent|\))\s*\.(post|put|patch|delete)\(/;
/** Another value here may make a row someone else's. Such a row, unlike most, may have to exist. */
const NAMES_OWNER = /user|owner|author|customer|account|member|creator|profile|tenant|team/i;
/** Not every string is legal for an argument with such a name. */
const HAS_FORMAT = /(^|_)(format|fmt|template|regex|pattern|encoding|locale|tz|timezone)$/;
/** A name that is not set would only end the variant. */
const SETS_NAME = /^([\w, ]+(:[^=]+)? = |(class|def|async def|const|let|var|(async )?function) |@)/;

export interface StatementContext {
  readonly writer: VariantWriter;
  readonly hints: Hints;
  /** What the recorded tests of the same file pass in each slot. */
  readonly valuesBySlot: ReadonlyMap<string, readonly string[]>;
}

/** An edit of one statement, as its new text. */
interface TextEdit extends Pick<VariantEdit, 'name' | 'rank' | 'changesCaller' | 'isUnrealistic'> {
  readonly text: string;
}

export function listValuesBySlot(tests: readonly SeedTest[]): StatementContext['valuesBySlot'] {
  const all = (statements: readonly TestStatement[]): TestStatement[] =>
    statements.flatMap((it) => [it, ...all(it.inlined ?? it.body ?? [])]);
  const passed = all(tests.flatMap(({ statements }) => statements)).flatMap(({ text, parts }) =>
    parts.map(({ slot, start, end }) => ({ slot, text: text.slice(start, end) })),
  );
  const bySlot = [...groupBy(passed, ({ slot }) => slot)];
  return new Map(bySlot.map(([slot, uses]) => [slot, [...new Set(uses.map(({ text }) => text))]]));
}

/** Drops a statement or an argument, edits a literal, or swaps a value for another of its kind. */
export function editStatements(
  { steps, test, request }: PlannedVariant,
  context: StatementContext,
): VariantEdit[] {
  return steps.flatMap((step, at) => {
    const { text, statement } = step;
    if (!statement || statement.text !== text) return [];
    const types = statement.parts.filter(({ widerTypes }) => widerTypes);
    const isConfiguring = CONFIGURES_TEST.test(text);
    const [logsIn, isRequest] = [LOGS_IN.test(text), MAKES_REQUEST.test(text)];
    const addsRow = test.recorded.insertLines.some((line) => containsLine(statement, line));
    const dropped = {
      name: `without ${showStatement(text)}`,
      rank: logsIn ? 1 : 3,
      steps: steps.toSpliced(at, 1),
      changesCaller: logsIn,
      isUnrealistic: !request || !(logsIn || isRequest || (addsRow && !NAMES_OWNER.test(text))),
    };
    const edited = (isConfiguring ? types : statement.parts)
      .flatMap((part) => editPart(text, part, context, request !== undefined))
      .map(({ text: other, isUnrealistic, ...edit }) => ({
        ...edit,
        steps: steps.with(at, { ...step, text: other }),
        // Any client can send what an earlier request is edited to.
        isUnrealistic: isUnrealistic && !isRequest,
      }));
    return isConfiguring || step.isObserved || SETS_NAME.test(text) ? edited : [dropped, ...edited];
  });
}

/** `isSetUp`: the value only makes a row for a request, and may be one that no form would accept. */
function editPart(
  text: string,
  part: EditablePart,
  context: StatementContext,
  isSetUp: boolean,
): TextEdit[] {
  const { writer, hints, valuesBySlot } = context;
  const { start, end, slot, value, removal, isPayload, widerTypes } = part;
  // With another URL, the set-up would only fail.
  if (String(value).startsWith('/')) return [];
  const own = text.slice(start, end);
  const logsIn = LOGS_IN.test(text);
  const [callee, name = ''] = slot.split(/\.(?=[^.]*$)/);
  const isNamed = /^\D/.test(name);
  const rank = 3 + 2 * (isNamed ? hints.distanceOf(name) : 1);
  const replace = (other: string, otherRank: number, isUnrealistic: boolean): TextEdit => ({
    name: `with ${showStatement(other)} for ${isNamed ? name : showStatement(own)} in ${callee || 'the test'}`,
    rank: otherRank,
    text: text.slice(0, start) + other + text.slice(end),
    changesCaller: logsIn || NAMES_OWNER.test(`${name} ${own}`),
    isUnrealistic,
  });
  if (widerTypes) {
    return widerTypes.map((type) => ({
      ...replace(type, hints.readsTypes ? 1 : 9, false),
      name: `with ${showStatement(type)} as the type of ${name}`,
    }));
  }
  const others = (valuesBySlot.get(slot) ?? [])
    .filter((other) => other !== own)
    .slice(0, MAX_SWAPS);
  const swaps = others.map((other) => replace(other, logsIn ? 1 : rank + 1, false));
  if (logsIn) return swaps;

  const sameType = value === undefined ? [] : otherLiterals(value, hints);
  const literals = (isPayload ? otherValues(value, hints) : sameType).map((other, at) => {
    const isOdd = isSetUp ? other !== 0 && typeof other !== 'boolean' : HAS_FORMAT.test(name);
    return replace(writer.literal(other), rank + 2 * at, isOdd && !isPayload);
  });
  const removals = (removal ? [removal] : []).map(([from, to]) => ({
    name: `with no ${name} in ${callee}`,
    rank: rank - 1,
    text: text.slice(0, from) + text.slice(to),
    // A key of a dictionary may be required, unlike a named argument that the base does without.
    isUnrealistic: !isPayload && !/^\w+ ?=/.test(text.slice(from)),
  }));
  return [...swaps, ...literals, ...removals];
}

export function showStatement(text: string): string {
  return truncate(text.replaceAll(/\s+/g, ' '), MAX_SHOWN_LENGTH);
}
