// Keeps the base's test results for later pushes, which have the same base.
import { z } from 'zod';
import type { TestRun } from '../../core/ports/tests.js';
import { type Redactor, redactAll } from '../../core/secrets/redact.js';
import type { Cache } from '../../store/reply-cache.js';
import type { TestedProject } from '../tested-project.js';

/** Without a lock file, the same manifests may soon give other packages. */
const MAX_AGE_MS = 24 * 60 * 60 * 1000;

const entrySchema = z.object({
  savedAt: z.number(),
  // Only we write these entries.
  run: z.custom<Omit<TestRun, 'coverage'>>((value) => typeof value === 'object' && value !== null),
});

/** `own`: the base's own install. `head`: the head's, with the base's files. */
type BaseInstall = 'own' | 'head';

export interface BaseRunStore {
  /** Returns an earlier run of the same tests, or else calls `run` and keeps its result. */
  reuse(
    install: BaseInstall,
    select: readonly string[] | undefined,
    run: () => Promise<TestRun>,
  ): Promise<TestRun>;
  /** Whether an earlier run has shown that the base can be installed. */
  hasOwnInstall(): Promise<boolean>;
}

/** `installInputs` are the touched files that decide what the head's install holds. */
export function openBaseRunStore(
  cache: Cache,
  { change, name, runner, recipe }: TestedProject,
  { installInputs, redactor }: { installInputs: readonly string[]; redactor: Redactor },
): BaseRunStore {
  async function keyOf(install: BaseInstall, subject: unknown): Promise<string> {
    const packages = install === 'head' && (await change.head.digest(installInputs));
    const setup = [name, runner.description, recipe, packages];
    return JSON.stringify(['base', change.base?.commit, setup, subject]);
  }

  return {
    async reuse(install, select, runNow) {
      const key = await keyOf(install, select ?? 'suite');
      const entry = entrySchema.safeParse(await cache.read(key)).data;
      if (entry && Date.now() - entry.savedAt < MAX_AGE_MS) {
        return { ...entry.run, coverage: new Map() };
      }
      const run = await runNow();
      const kept = { ...run, coverage: undefined, output: '' };
      const holdsSecret = JSON.stringify(redactAll(kept, redactor)) !== JSON.stringify(kept);
      if (run.ending !== 'finished' || holdsSecret) return run;
      await cache.write(key, { savedAt: Date.now(), run: kept });
      if (install === 'own') await cache.write(await keyOf(install, 'installed'), Date.now());
      return run;
    },
    async hasOwnInstall() {
      const savedAt = await cache.read(await keyOf('own', 'installed'));
      return typeof savedAt === 'number' && Date.now() - savedAt < MAX_AGE_MS;
    },
  };
}
