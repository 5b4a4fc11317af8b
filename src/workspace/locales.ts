import { join } from 'node:path';
import type { InstallRequest } from './install-request.js';
import type { WorkspaceLayout } from './layout.js';

/** The locales that were asked for and that commands can use. */
export interface Locales {
  readonly names: readonly string[];
  readonly variables: Readonly<Record<string, string>>;
}

/** GitHub's runners have it, and PostgreSQL's Docker image sorts text by it. */
export const ENGLISH_LOCALE = 'en_US.UTF-8';

const LOCALE_VARIABLE = /^(LANG|LC_[A-Z]+)$/;
const UTF8_LOCALE = /^[a-z]{2,3}_[A-Z]{2}\.(UTF|utf)-?8$/;
const TIMEOUT_MS = 60_000;

/** Prints each name that works. LOCPATH hides the system's own locales, so it needs them all. */
const SCRIPT = `folder=$1; shift
has() { [ "$(LC_ALL=$1 locale charmap 2>/dev/null)" = UTF-8 ]; }
for name; do has "$name" || mkdir -p "$folder"; done
for name; do
  if [ -d "$folder" ] && localedef -i "\${name%.*}" -f UTF-8 "$folder/$name" >/dev/null 2>&1
  then echo "compiled $name"
  elif has "$name"; then echo "$name"
  fi
done`;

/** Compiles the locales that the recipe needs and the machine lacks, if it has their sources. */
export async function prepareLocales(
  { recipe, sandbox }: InstallRequest,
  { runFolder }: WorkspaceLayout,
): Promise<Locales> {
  const wanted = new Set(
    recipe.variables
      .filter(({ name, value }) => LOCALE_VARIABLE.test(name) && UTF8_LOCALE.test(value))
      .map(({ value }) => value),
  );
  if (recipe.services.some(({ kind }) => kind === 'postgres')) wanted.add(ENGLISH_LOCALE);
  if (wanted.size === 0) return { names: [], variables: {} };

  const folder = join(runFolder, 'home', '.locales');
  const { output } = await sandbox.run({
    argv: ['sh', '-c', SCRIPT, 'sh', folder, ...wanted],
    cwd: runFolder,
    network: 'loopback',
    timeoutMs: TIMEOUT_MS,
  });
  return {
    names: [...wanted].filter((name) => output.includes(name)),
    variables: output.includes('compiled') ? { LOCPATH: folder } : {},
  };
}
