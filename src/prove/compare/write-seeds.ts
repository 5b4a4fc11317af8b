import { z } from 'zod';
import { joinSections } from '../../agent/prompt-text.js';
import { runAgent } from '../../agent/run-agent.js';
import type { AgentSession } from '../../agent/session.js';
import type { ChangedFile } from '../../core/records/change.js';
import type { ChangedFunction } from '../../core/records/comparison.js';
import { LISTING_LEGEND } from '../../review/prompt/code-listing.js';
import { UNTRUSTED_NOTICE } from '../../review/prompt/shared-sections.js';
import { outline } from '../../syntax/outline.js';
import { createTestFile, findTestFileProblem } from '../test-writing/test-file.js';
import { buildCodePrompts } from '../test-writing/test-prompts.js';
import type { TestedProject } from '../tested-project.js';

const MAX_FILES = 5;
const MAX_FUNCTIONS_PER_FILE = 6;
const MAX_SEEDS_PER_FILE = 12;
const MAX_TRIES = 2;
const TEST_OR_ASSERTION = /^\s*(assert\b|(async )?def test|class Test)/m;

const SYSTEM = joinSections(
  `You write short Python scripts that make given functions run. Each is run on the code before and after a change, and its arguments are then varied to find where the two differ.
- A script is imports, then plain statements that call the public API as its users do, with ordinary, legal arguments written as literals.
- Reach a private function through its public callers. Use only names that exist both before and after the change.
- No test function, assertion, mock, network, clock, randomness or sleep.
- Use only the standard library and what the project already imports.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

const seedsSchema = z.object({
  seeds: z
    .array(z.string())
    .overwrite((seeds) => seeds.slice(0, MAX_SEEDS_PER_FILE))
    .max(MAX_SEEDS_PER_FILE)
    .describe('Whole scripts, or none.'),
});

export interface SeedScripts {
  readonly scripts: readonly string[];
  /** Why some scripts could not be written. */
  readonly failures: readonly string[];
}

/** Asks a model for calls of the functions that no test or annotation gave an input for. */
export async function writeSeeds(
  project: TestedProject,
  unreached: readonly ChangedFunction[],
  session: AgentSession,
): Promise<SeedScripts> {
  const files = project.code.filter(
    ({ path, kind }) => !kind && unreached.some((it) => it.path === path),
  );
  const written = await Promise.all(
    files.slice(0, MAX_FILES).map((file) => writeSeedsForFile(project, file, unreached, session)),
  );
  return {
    scripts: written.flatMap(({ scripts }) => scripts),
    failures: written.flatMap(({ failures }) => failures),
  };
}

async function writeSeedsForFile(
  project: TestedProject,
  file: ChangedFile,
  unreached: readonly ChangedFunction[],
  session: AgentSession,
): Promise<SeedScripts> {
  const own = unreached.filter(({ path }) => path === file.path).slice(0, MAX_FUNCTIONS_PER_FILE);
  const { definitions } = await outline(file.head);
  const places = definitions.filter(({ name }) => own.some((it) => it.function === name));
  if (places.length === 0) return { scripts: [], failures: [] };
  const wanted = places.map(({ name }) => name).join(', ');
  const request = `No input runs the changed lines of these functions to a result: ${wanted}. Write one or two scripts for each, which reach its changed lines.`;
  let scripts: string[] = [];

  const outcome = await runAgent(
    {
      name: 'seeds',
      system: SYSTEM,
      ...(await buildCodePrompts(project, { file, places, request })),
      reply: seedsSchema,
      maxOutputTokens: 1200,
      maxTries: MAX_TRIES,
      async check({ seeds }) {
        scripts = (await Promise.all(seeds.map(validScript))).flatMap((script) => script ?? []);
        if (scripts.length > 0 || seeds.length === 0) return undefined;
        return 'Each script must be valid Python: imports and calls, with no test and no assertion.';
      },
    },
    session,
  );
  return { scripts, failures: outcome.kind === 'failed' ? [outcome.reason] : [] };
}

async function validScript(seed: string): Promise<string | undefined> {
  const file = createTestFile('seed.py', seed);
  if (findTestFileProblem(file) || TEST_OR_ASSERTION.test(file.text)) return undefined;
  return (await outline(file)).parses ? file.text : undefined;
}
