import type { ObservedOutcome } from '../../../core/records/observations.js';
import type { TestStatement, TestVariant, VariantStep } from '../../../core/records/variants.js';
import { containsLine } from '../../../core/text/lines.js';
import { wordsIn } from '../../reach/changed-code.js';
import type { RequestSeed } from '../request-seed.js';

/** A variant, and how it came from its seed. */
export interface PlannedVariant extends TestVariant {
  /** Absent for a variant of a test that makes no request. */
  readonly seed?: RequestSeed;
  /** For a single call: what its seed gave in an earlier run of the head. */
  readonly recorded?: ObservedOutcome;
  /** Set if another call comes before the observed one, in case the first leaves some state. */
  readonly repeatsCall?: 'the same' | 'the edited first' | 'the edited last';
  /** One phrase for each edit, such as `without name`. */
  readonly edits: readonly string[];
  /** An edit may have made the caller someone who has no right to what is asked for. */
  readonly changesCaller: boolean;
  /** An edit may have made a call or a row that the project's own code never would. */
  readonly isUnrealistic?: boolean;
  /** Its path names something that does not exist. */
  readonly asksForMissing?: boolean;
  /** Lower numbers run first. */
  readonly rank: number;
}

/** What one edit changes in a variant. */
export interface VariantEdit
  extends Partial<
    Pick<
      PlannedVariant,
      | 'steps'
      | 'request'
      | 'growth'
      | 'fixtures'
      | 'changesCaller'
      | 'isUnrealistic'
      | 'asksForMissing'
    >
  > {
  readonly name: string;
  readonly rank: number;
}

export function applyEdit(parent: PlannedVariant, { name, ...edit }: VariantEdit): PlannedVariant {
  return {
    ...parent,
    ...edit,
    edits: [...parent.edits, name],
    isUnrealistic: parent.isUnrealistic || edit.isUnrealistic,
    changesCaller: parent.changesCaller || edit.changesCaller === true,
  };
}

export function codeOf({ steps }: PlannedVariant): string {
  return steps.map(({ text }) => text).join('\n');
}

/** An assertion is kept only if what it checks may change something, as a request can. */
const HAS_EFFECT = /\b(post|put|patch|delete|log_?in|save|create|register)\w*\(/;
/** A request that only reads, and whose response no later statement needs. */
const READS_ONLY = /^(?:(\w+) = )?(?:await )?[\w.]*client\.get\(/;
/** An assignment that calls nothing. */
const BUILDS_VALUE = /^(\w+) = [^(]*$/;

/** The statements that run before the one at `line`, outside of its loops and conditions. */
export function stepsBefore(statements: readonly TestStatement[], line: number): VariantStep[] {
  return statements.flatMap((statement) => {
    const { checked } = statement;
    if (containsLine(statement, line)) return stepsWithin(statement, line);
    const isLeftOut = statement.line > line || (checked !== undefined && !HAS_EFFECT.test(checked));
    return isLeftOut ? [] : { text: textOf(statement), statement };
  });
}

function stepsWithin({ text, block, body = [] }: TestStatement, line: number): VariantStep[] {
  // The statements of a loop may need its variable.
  if (block === 'loop' || !body.some((inner) => containsLine(inner, line))) return [];
  const opening = block === 'scope' && text ? [{ text, opensScope: true }] : [];
  return [...opening, ...stepsBefore(body, line)];
}

/** A whole statement, without its assertions. */
function textOf({ text, block, body = [] }: TestStatement): string {
  if (block !== 'scope') return text;
  const inner =
    body
      .filter(({ checked }) => checked === undefined)
      .map(textOf)
      .join('\n') || 'pass';
  return text ? `${text}\n${inner.replaceAll(/^/gm, '    ')}` : inner;
}

/** Every statement of a test, with each assertion as an observation. It ends at an expected error. */
export function observedSteps(statements: readonly TestStatement[]): VariantStep[] {
  const steps: VariantStep[] = [];
  const all = statements.flatMap((statement) => statement.inlined ?? statement);
  for (const [at, statement] of all.entries()) {
    const { text, block, body = [], checked } = statement;
    if (block === 'raises') return [...steps, ...observedSteps(body)];
    // A scope that is not last must end before what follows, so its assertions are left out.
    if (block === 'scope' && (at === all.length - 1 || !text)) {
      steps.push(...(text ? [{ text, opensScope: true }] : []), ...observedSteps(body));
    } else if (checked !== '') {
      steps.push({ text: textOf(statement), statement, isObserved: checked !== undefined });
    }
  }
  return steps;
}

/** Whether the test changes something after its request, which may be to undo what that did. */
export function cleansUp({ seed, test }: PlannedVariant): boolean {
  return test.statements.some(
    ({ line, text }) => seed && line > seed.line && HAS_EFFECT.test(text),
  );
}

/** Leaves out the statements that only read or build a value, if nothing after them uses it. */
export function withoutUnusedSteps(
  steps: readonly VariantStep[],
  laterCode: string,
): VariantStep[] {
  const used = new Set(wordsIn(laterCode));
  const lastFirst = steps.toReversed().filter(({ text }) => {
    // Such a request may log the client in.
    const read = /log_?in|auth|token|join/i.test(text) ? null : READS_ONLY.exec(text);
    const found = read ?? BUILDS_VALUE.exec(text);
    if (found && !used.has(found[1] ?? '')) return false;
    for (const word of wordsIn(text.replace(READS_ONLY, ''))) used.add(word);
    return true;
  });
  return lastFirst.reverse();
}
