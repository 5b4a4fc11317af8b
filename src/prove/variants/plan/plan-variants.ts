import { codeIn } from '../../../core/records/request-values.js';
import type { SeedTest, VariantWriter } from '../../../core/records/variants.js';
import type { AffectedCode } from '../affected-code.js';
import type { Recording } from '../recording.js';
import type { RequestSeed } from '../request-seed.js';
import { editCaller } from './caller-edits.js';
import { type Hints, readHints } from './hints.js';
import { editRequest } from './request-edits.js';
import { editStatements, listValuesBySlot } from './statement-edits.js';
import {
  applyEdit,
  observedSteps,
  type PlannedVariant,
  stepsBefore,
  withoutUnusedSteps,
} from './variant.js';

/** What each step between a seed and the change adds to its variants' ranks. */
const RANK_PER_DISTANCE = 1.5;
const RANK_OF_UNSEEN = 6;

export interface PlanContext {
  readonly writer: VariantWriter;
  readonly affected: AffectedCode;
  readonly recording: Recording;
  /** The seeds that coverage shows to enter a changed function. */
  readonly entering: ReadonlySet<RequestSeed | undefined>;
  readonly typeCheckMs: number;
}

/** The seed's own request, after its test's set-up. */
export function uneditedRequest(seed: RequestSeed): PlannedVariant {
  const { seedTest: test, request, line, ids, callers, states } = seed;
  const { path, query, headers, body } = request;
  const usedLater = [
    ...codeIn([path, query, headers, body?.value ?? null]),
    request.client.code,
    ...codeIn(request.options),
    ...ids.map(({ code }) => code),
    ...[...callers, ...states].flatMap(({ statements }) => statements),
  ];
  const steps = withoutUnusedSteps(stepsBefore(test.statements, line), usedLater.join(' '));
  return {
    key: '',
    test,
    seed,
    steps,
    request,
    edits: [],
    changesCaller: false,
    rank: rankOfSeed(seed),
  };
}

export function uneditedTest(test: SeedTest): PlannedVariant {
  return {
    key: '',
    test,
    steps: observedSteps(test.statements),
    edits: [],
    changesCaller: false,
    rank: 0,
  };
}

/** Every variant that is one edit away. */
export function editsOf(parent: PlannedVariant, context: PlanContext): PlannedVariant[] {
  const { writer, affected, recording } = context;
  const { seed, request, steps, test } = parent;
  const hints = readHints(affected, seed?.handler?.text);
  const valuesBySlot = listValuesBySlot(
    [...recording.tests.values()].filter(({ file }) => file === test.file),
  );
  const edits = editStatements(parent, { writer, hints, valuesBySlot });
  if (seed && request) {
    const states = seed.states.map((state) => ({
      name: `with ${state.name}`,
      rank: 1.5 + rankOfState(state, hints),
      isUnrealistic: state.isUnrealistic,
      steps: [...steps, ...state.statements.map((text) => ({ text }))],
    }));
    const callers = parent.changesCaller
      ? []
      : editCaller(parent, request, seed, recording.requests);
    edits.push(...callers, ...editRequest(request, seed, hints, recording.requests), ...states);
  }
  const extraRank = seed ? rankOfSeed(seed) + (isUnseen(seed, context) ? RANK_OF_UNSEEN : 0) : 0;
  return edits.map((edit) => applyEdit(parent, { ...edit, rank: edit.rank + extraRank }));
}

/** Whether only a name links the seed to the change, while other seeds are seen to run it. */
export function isUnseen(seed: RequestSeed | undefined, { affected, entering }: PlanContext) {
  if (!seed || seed.distance < 1 || affected.isPartlyUnmeasured) return false;
  return entering.size > 0 && !entering.has(seed);
}

function rankOfSeed({ distance, turn }: RequestSeed): number {
  return RANK_PER_DISTANCE * (distance + turn);
}

/** Emptying a table comes first, as does a column or a choice that the changed lines name. */
function rankOfState({ modelOrField = '', value }: RequestSeed['states'][number], hints: Hints) {
  if (value === undefined) return 0;
  const choice = /^'(\w+)'$/.exec(value)?.[1];
  const ofColumn = 4 * hints.distanceOf(modelOrField);
  return choice ? Math.min(ofColumn + 2, 4 * hints.distanceOf(choice)) : ofColumn;
}

/** The same for variants that would run the same code. */
export function identityOf({ test, steps, request, growth }: PlannedVariant): string {
  return JSON.stringify([test.recorded.id, steps.map(({ text }) => text), request, growth]);
}
