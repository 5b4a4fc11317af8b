import { type RecipeFiles, sourceAt } from '../files.js';
import { type IniSections, parseIniLines } from '../formats/ini.js';
import { fieldsOf, readTomlValue, textsOf, valueAt } from '../formats/toml.js';
import { quoteWord } from '../shell/arguments.js';
import { type ScriptText, scriptAt } from '../shell/trace.js';

const MAX_SECTIONS = 100;

/** Tox's settings in any of its formats, as the sections of a `tox.ini` with tox 3's key names. */
export async function readToxSettings(
  files: RecipeFiles,
  paths: readonly string[],
): Promise<IniSections | undefined> {
  for (const path of paths) {
    const text = await files.read(path);
    const sections = path.endsWith('.toml')
      ? fromToml(path, text)
      : parseIniLines({ text, path, line: 1 });
    if (![...sections.keys()].some((name) => /^(tox$|tox:tox$|testenv)/.test(name))) continue;
    return new Map(
      [...sections]
        .slice(0, MAX_SECTIONS)
        .map(([name, keys]) => [
          name.replace('tox:tox', 'tox'),
          new Map(
            [...keys].map(([key, lines]) => [
              name.startsWith('gh-actions') ? key : normalizeToxKey(key),
              lines,
            ]),
          ),
        ]),
    );
  }
  return undefined;
}

/** Tox 4 writes `set_env` for `setenv`, and reads both. */
export function normalizeToxKey(key: string): string {
  return key.replaceAll('_', '');
}

function fromToml(path: string, text: string): IniSections {
  const tox = readTomlValue(text, ...(path.endsWith('pyproject.toml') ? ['tool', 'tox'] : []));
  const [legacy] = textsOf(valueAt(tox, 'legacy_tox_ini'));
  if (legacy)
    return parseIniLines(scriptAt(sourceAt(path, text, text.indexOf(legacy.slice(0, 40))), legacy));
  if (fieldsOf(tox).length === 0) return new Map();

  const tables: [name: string, header: string, table: unknown][] = [
    ['tox', 'tox', tox],
    ['testenv', 'env_run_base', valueAt(tox, 'env_run_base')],
    ...fieldsOf(valueAt(tox, 'env')).map(([name, table]): [string, string, unknown] => [
      `testenv:${name}`,
      `env.${name}`,
      table,
    ]),
  ];
  return new Map(
    tables.map(([name, header, table]) => {
      const keys = fieldsOf(table).map(([key, value]): [string, ScriptText[]] => {
        const source = sourceAt(path, text, text.indexOf(`\n${key}`, text.indexOf(header)) + 1);
        return [key, linesOf(value).map((line) => scriptAt(source, line))];
      });
      return [name, new Map(keys)];
    }),
  );
}

function linesOf(value: unknown): string[] {
  if (!Array.isArray(value)) {
    return [
      ...textsOf(value),
      ...fieldsOf(value).flatMap(([name, it]) => textsOf(it).map((text) => `${name}=${text}`)),
    ];
  }
  return value.flatMap((item) =>
    Array.isArray(item) ? [item.map(wordOf).join(' ')] : textsOf(item),
  );
}

function wordOf(item: unknown): string {
  if (typeof item === 'string') return item.includes('{') ? item : quoteWord(item);
  return valueAt(item, 'replace') === 'posargs'
    ? `{posargs:${textsOf(valueAt(item, 'default')).map(wordOf).join(' ')}}`
    : '';
}
