import type { Environment } from '../../core/ports/environment.js';
import { redactFields } from '../../core/secrets/redact.js';
import { count } from '../../core/text/format.js';
import { type LoadedDotenv, loadDotenv } from '../../pipeline/setup/dotenv.js';
import { readLocalSettings } from '../../pipeline/setup/local-settings.js';
import { createRunContext } from '../../pipeline/setup/run-context.js';
import type { CommandOutput } from '../../report/command-output.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { wrappedColumns } from '../../report/text/columns.js';
import { joinBlocks, type Page } from '../../report/text/layout.js';
import { checkGitHubToken } from './check-github-token.js';
import { checkMachine } from './check-machine.js';
import { checkModels } from './check-models.js';
import { formatRecipe } from './format-recipe.js';
import { listRecipes, type ProjectRecipe } from './list-recipes.js';
import { type DoctorCheck, type DoctorOptions, problemFromError, runCheck } from './run-check.js';

/** Tries the tools, sandbox, settings and keys as a real run would, and lists the recipes. */
export async function runDoctor(
  flags: DoctorOptions,
  processEnv: Environment,
): Promise<CommandOutput<{ ok: boolean; checks: DoctorCheck[]; recipes: ProjectRecipe[] }>> {
  const { env, sources, checks: dotenvChecks } = await readDotenv(flags.repoPath, processEnv);
  const context = createRunContext({ env, sources });

  const settings = readLocalSettings(flags, env);
  const config = (await settings.catch(() => undefined))?.config;
  const spec = flags.model ?? config?.model;
  const found = await Promise.all([
    checkMachine(flags, context),
    runCheck('settings', async () => ({ status: 'ok', message: describeSettings(await settings) })),
    dotenvChecks,
    runCheck('github', () => checkGitHubToken(flags, context)),
    checkModels({ ...flags, spec, requireKey: flags.model !== undefined }, context).catch(
      (error): DoctorCheck => ({ name: 'model', ...problemFromError(error) }),
    ),
  ]);

  const recipes = await (config
    ? listRecipes(flags.repoPath, config, context)
    : Promise.resolve([])
  ).catch((error) => {
    found.push({ name: 'recipe', ...problemFromError(error) });
    return [];
  });

  const checks = redactFields(found.flat(), ['message', 'remedy'], context.redactor.redact);
  const problems = checks.filter(({ status }) => status === 'problem').length;
  const summary = problems === 0 ? 'No problems.' : `${count(problems, 'problem')}.`;
  return {
    data: { ok: problems === 0, checks, recipes },
    lines: (page) =>
      joinBlocks([
        ...recipes.map((recipe) => formatRecipe(page, recipe)),
        formatChecks(page, checks),
        [summary],
      ]),
  };
}

async function readDotenv(
  folder: string | undefined,
  env: Environment,
): Promise<LoadedDotenv & { checks: DoctorCheck[] }> {
  try {
    const dotenv = await loadDotenv(folder ?? '.', env);
    const { warning: message } = dotenv;
    return { ...dotenv, checks: message ? [{ name: '.env', status: 'note', message }] : [] };
  } catch (error) {
    return { env, sources: {}, checks: [{ name: '.env', ...problemFromError(error) }] };
  }
}

function describeSettings({ file }: { readonly file?: string }): string {
  return file ? `${file} is valid.` : 'There is no .codecraft.yml, so the defaults apply.';
}

function formatChecks(page: Page, checks: readonly DoctorCheck[]): string[] {
  const { green, yellow, red, bold } = page.colors;
  const colorByStatus = { ok: green, note: yellow, problem: red };
  const rows = checks.map(({ status, name, message, remedy = '' }) => [
    colorByStatus[status](status),
    bold(name),
    logSafeText(`${message} ${remedy}`),
  ]);
  return wrappedColumns(page, rows);
}
