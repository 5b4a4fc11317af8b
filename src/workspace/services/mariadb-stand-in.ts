import { AbortedRunError } from '../../core/ports/sandbox.js';
import type { TestRun, TestRunner } from '../../core/ports/tests.js';
import type { Recipe } from '../../core/records/recipe.js';
import { truncate } from '../../core/text/format.js';

/** How MySQL refuses SQL that MariaDB may accept. */
const REFUSED_SQL =
  /(error in your SQL syntax|Unknown (collation|system variable|storage engine)|FUNCTION \S+ does not exist|can't have a default value|target table \S+ for update in FROM|only_full_group_by).*/;

/** Where MySQL stands in for MariaDB, a statement that it refuses must not prove a bug. */
export function withStandInCheck(runner: TestRunner, { services }: Recipe): TestRunner {
  if (!services.some(({ flavor }) => flavor === 'mariadb')) return runner;
  return { ...runner, run: async (request) => checkRun(await runner.run(request)) };
}

function checkRun(run: TestRun): TestRun {
  const failures = [run, ...run.results].flatMap(({ failure }) => failure ?? []);
  const texts = failures.flatMap(({ message, output }) => [message, output]);
  if (run.ending === 'broken') texts.push(run.output);
  const refusal = REFUSED_SQL.exec(texts.join('\n'))?.[0];
  if (!refusal) return run;
  throw new AbortedRunError({
    code: 'service-failed',
    message: `MySQL stands in for MariaDB, and refused SQL that MariaDB may accept: ${truncate(refusal, 300)}`,
    remedy: 'Start MariaDB yourself, pass its address in `test-env`, and set `test-network`.',
  });
}
