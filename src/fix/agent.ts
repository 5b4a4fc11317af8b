import { z } from 'zod';
import { quoted, sections } from '../agent/quoting.js';
import { runAgent } from '../agent/run.js';
import type { AgentSession } from '../agent/session.js';
import type { Change, ChangedFile } from '../core/records/change.js';
import type { Memory } from '../core/records/memory.js';
import { applyEdits } from '../core/text/edit.js';
import type { SourceFile } from '../core/text/source.js';
import { hunksOf } from '../gate/diff.js';
import type { Refusal } from '../gate/stack.js';
import { placeIn } from '../gate/target.js';
import { editSchema } from '../review/claims.js';
import { LISTING_LEGEND, promptsAround } from '../review/listing.js';
import { precedentsFor } from '../review/precedents.js';
import { describeFinding, describeIntent, UNTRUSTED_NOTICE } from '../review/prompt.js';
import type { OpenTarget } from './admission.js';

export const TRIES = 3;
const MAX_EDITS = 4;

const SYSTEM = sections(
  `You mend one bug with the smallest edit that treats its cause. The project's tests then decide.
- Edit only the file shown, near the bug. Keep what the author meant to do, and their style.
- Never special-case a test's input, just delete the code, swallow an error, silence a checker or touch a test.
- Add no line that the tests do not run.
If you see no sound fix, give no edits.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const replySchema = z.object({
  cause: z.string().describe('The cause, in one sentence.'),
  edits: z.array(editSchema).max(MAX_EDITS),
});

export interface FixRequest {
  readonly change: Change;
  readonly target: OpenTarget;
  readonly session: AgentSession;
  readonly memory: Memory;
  /** Puts a version of the file to the gate. What it returns is worth another try. */
  readonly submit: (version: SourceFile) => Promise<Refusal | undefined>;
}

export type FixOutcome =
  | { readonly kind: 'done' }
  /** Its last edit could not be applied to the file. */
  | { readonly kind: 'inapplicable'; readonly problem: string }
  | { readonly kind: 'failed'; readonly reason: string };

/** Asks for a fix, and sends back each refusal with its test output. */
export async function askForFix({
  change,
  target,
  session,
  memory,
  submit,
}: FixRequest): Promise<FixOutcome> {
  const { finding, current } = target;
  const place = placeIn(current, target);
  const { evidence } = finding;
  let problem: string | undefined;

  const outcome = await runAgent(
    {
      name: 'fix',
      system: SYSTEM,
      ...(await promptsAround(asChanged(target), [place], (listing) =>
        sections(
          describeIntent(change),
          precedentsFor(memory, finding),
          listing,
          quoted('bug', describeFinding({ ...finding, ...place })),
          evidence.kind === 'proven' ? quoted('failing-test', evidence.test) : '',
          evidence.kind === 'proven' ? quoted('output', evidence.output) : '',
        ),
      )),
      reply: replySchema,
      maxOutputTokens: 1200,
      priority: 'reserved',
      maxTries: TRIES,
      async check({ edits }) {
        if (edits.length === 0) return undefined;
        const edited = applyEdits(current, edits);
        problem = edited.kind === 'failed' ? edited.problem : undefined;
        if (edited.kind === 'failed') return retryWith(edited.problem);
        const refusal = await submit(edited.file);
        return refusal && retryWith(refusal.reason, refusal.output);
      },
    },
    session,
  );
  if (outcome.kind === 'failed') return outcome;
  return problem === undefined ? { kind: 'done' } : { kind: 'inapplicable', problem };
}

/** What a model is told of a try that was refused. */
export function retryWith(reason: string, output?: string): string {
  return sections(
    `That attempt was discarded. ${reason}`,
    output && quoted('output', output),
    'Start again from the code as it was shown.',
  );
}

/** The file with the earlier fixes in it, still marked against the base. */
function asChanged({ file, current }: OpenTarget): ChangedFile {
  if (current === file.head) return file;
  return { ...file, head: current, hunks: hunksOf({ before: file.base, after: current }) };
}
