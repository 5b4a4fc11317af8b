import { readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { parse } from 'dotenv';
import { decodeSettingsFile } from '../../config/decode-user-file.js';
import type { Environment } from '../../core/ports/environment.js';
import { findWorkTree, isTracked } from '../../git/work-tree.js';

/** Only CodeCraft's variables are read, because a project's `.env` also holds its own. */
const ALLOWED_VARIABLES =
  /^((GEMINI|GROQ|OPENAI|ANTHROPIC)_API_KEY|(GOOGLE_GEMINI|GROQ|OPENAI|ANTHROPIC)_BASE_URL|GITHUB_(TOKEN|WEBHOOK_SECRET)|LOG_LEVEL)$/;

export interface LoadedDotenv {
  /** The real environment, with the file's values for the variables that it does not set. */
  readonly env: Environment;
  /** The file's name, for each variable that came from it. */
  readonly sources: Readonly<Record<string, string>>;
  readonly warning?: string;
}

/** Reads the first `.env` found in the folder, its repository's root or the current folder. */
export async function loadDotenv(folder: string, env: Environment): Promise<LoadedDotenv> {
  const workTree = await findWorkTree(resolve(folder), env).catch(() => undefined);
  for (const directory of new Set([resolve(folder), workTree?.root ?? '.', '.'])) {
    const bytes = await readFile(join(directory, '.env')).catch(() => undefined);
    if (!bytes) continue;

    const name = relative('.', join(directory, '.env'));
    const variables = Object.entries(parse(decodeSettingsFile(bytes, name))).filter(
      ([key, value]) => ALLOWED_VARIABLES.test(key) && value !== '' && !env[key],
    );
    if (variables.length === 0) continue;
    // A tracked file is part of the change, which could send our requests to its own server.
    if (await isTracked(resolve(directory), '.env', env)) {
      const warning = `${name} was not read, because git tracks it. Run \`git rm --cached ${name}\`.`;
      return { env, sources: {}, warning };
    }
    const sources = Object.fromEntries(variables.map(([key]) => [key, name]));
    return { env: { ...env, ...Object.fromEntries(variables) }, sources };
  }
  return { env, sources: {} };
}
