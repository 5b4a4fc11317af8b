import type { Environment } from '../../core/ports/environment.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import { count } from '../../core/text/words.js';
import { wrappedColumns } from '../../report/columns.js';
import { plainText } from '../../report/plain-text.js';
import { type Page, stack } from '../../report/text/page.js';
import { type Check, check, type Outcome, problemOf } from '../doctor/check.js';
import { examineToken } from '../doctor/github.js';
import { checkMachine } from '../doctor/machine.js';
import { checkModels } from '../doctor/models.js';
import { type LocalSettings, readLocalSettings } from '../local-settings.js';
import { cacheDirOf, surroundingsOf } from '../surroundings.js';
import type { Answer } from './answer.js';
import { type Dotenv, withDotenv } from './dotenv.js';

export interface DoctorFlags {
  readonly offline?: boolean;
  readonly model?: string;
  readonly repoPath?: string;
  readonly config?: string;
  readonly sandbox?: boolean;
  readonly cacheDir?: string;
}

/** Tries everything that a run depends on, the way that a run would. */
export async function doctor(
  flags: DoctorFlags,
  processEnv: Environment,
): Promise<Answer<{ ok: boolean; checks: Check[] }>> {
  const { env, sources, complaints } = await readDotenv(flags.repoPath ?? '.', processEnv);
  const surroundings = surroundingsOf({ env });
  const options = { ...flags, sources, cacheDir: cacheDirOf(flags.cacheDir, env) };

  const settings = readLocalSettings(flags, env);
  const spec = flags.model ?? (await settings.catch(() => undefined))?.config.model;
  const found = await Promise.all([
    checkMachine(options, surroundings),
    check('settings', async () => describeSettings(await settings)),
    complaints,
    check('github', () => examineToken(options, surroundings)),
    checkModels({ ...options, spec, requireKey: flags.model !== undefined }, surroundings).catch(
      (error): Check => ({ name: 'model', ...problemOf(error) }),
    ),
  ]);

  const { redact } = surroundings.redactor;
  const checks = found.flat().map(({ message, remedy, ...rest }) => ({
    ...rest,
    message: redact(message),
    remedy: remedy && redact(remedy),
  }));
  const problems = checks.filter(({ status }) => status === 'problem').length;
  const verdict = problems === 0 ? 'No problems.' : `${count(problems, 'problem')}.`;
  return {
    data: { ok: problems === 0, checks },
    lines: (page) => stack([checksTable(page, checks), [verdict]]),
    exitCode: problems === 0 ? EXIT_CODES.passed : EXIT_CODES.incomplete,
  };
}

async function readDotenv(
  folder: string,
  env: Environment,
): Promise<Dotenv & { complaints: Check[] }> {
  try {
    const dotenv = await withDotenv(folder, env);
    const { warning: message } = dotenv;
    return { ...dotenv, complaints: message ? [{ name: '.env', status: 'note', message }] : [] };
  } catch (error) {
    return { env, sources: {}, complaints: [{ name: '.env', ...problemOf(error) }] };
  }
}

function describeSettings({ file }: LocalSettings): Outcome {
  const message = file ? `${file} is valid.` : 'There is no .codecraft.yml, so the defaults apply.';
  return { status: 'ok', message };
}

function checksTable(page: Page, checks: readonly Check[]): string[] {
  const { green, yellow, red, bold } = page.colors;
  const paints = { ok: green, note: yellow, problem: red };
  const rows = checks.map(({ status, name, message, remedy = '' }) => [
    paints[status](status),
    bold(name),
    plainText(`${message} ${remedy}`),
  ]);
  return wrappedColumns(page, rows);
}
