import { parseJson } from '../../../core/text/json.js';
import { listOf, stringsOf, type TomlTable, tableAt, textOf } from './config-formats.js';
import { type DependencySet, dependencySetOf, purposeOf } from './dependency-set.js';
import { locationOf } from './package-location.js';
import { isPublicIndex } from './requirements-file.js';

const OTHER_SECTIONS = ['source', 'packages', 'requires', 'scripts', 'pipenv'];
const MARKER_NAMES = /^(sys_platform|os_name|platform_\w+|python(_full)?_version)$/;

/** Converts a section of a Pipfile, such as `packages`, to `uv pip install` arguments. */
export function pipfileRequirements(pipfile: TomlTable, section: string): string[] {
  return Object.entries(tableAt(pipfile, section)).map(([name, value]) =>
    requirementOf(name, typeof value === 'string' ? { version: value } : tableAt(value)),
  );
}

/** `dev-packages`, and the categories that the project names itself. */
export function readPipfileCategories(pipfile: TomlTable): DependencySet[] {
  return Object.keys(pipfile)
    .filter((section) => !OTHER_SECTIONS.includes(section))
    .map((section) => {
      const group = section.replace(/-packages$/, '');
      const members = pipfileRequirements(pipfile, section);
      return { ...dependencySetOf(`the Pipfile's ${section}`, purposeOf(group), members), group };
    });
}

/** As in Pipenv, the first source replaces the public index. */
export function pipfileIndexOptions(pipfile: TomlTable): string[] {
  return stringsOf(listOf(pipfile.source).map((source) => tableAt(source).url)).flatMap(
    (url, at) => (isPublicIndex(url) ? [] : `--${at === 0 ? 'default-index' : 'index'}=${url}`),
  );
}

/** The locked packages that come from an index, in the shape that the other lock files have. */
export function parsePipfileLock(text: string): TomlTable[] {
  const sections = Object.entries(tableAt(parseJson(text))).filter(([name]) => name !== '_meta');
  // A package that several sections list is installed at the version in `default`.
  sections.sort(([a], [b]) => Number(a === 'default') - Number(b === 'default'));
  const locked = new Map(sections.flatMap(([, packages]) => Object.entries(tableAt(packages))));
  return [...locked].map(([name, entry]) => ({
    name,
    version: /^==(.+)/.exec(textOf(tableAt(entry).version) ?? '')?.[1],
  }));
}

function requirementOf(name: string, dependency: TomlTable): string {
  const extras = stringsOf(dependency.extras);
  const withExtras = (text: string) => (extras.length > 0 ? `${text}[${extras.join(',')}]` : text);
  const url = locationOf(dependency);
  // The key of a local package may be a hash rather than its name.
  if (url?.startsWith('.')) return withExtras(url);

  const version = (textOf(dependency.version) ?? '').replace(/^\*$/, '').replace(/^(?=\d)/, '==');
  const requirement = url ? `${withExtras(name)} @ ${url}` : `${withExtras(name)}${version}`;
  const markers = Object.entries(dependency).flatMap(([key, value]) => {
    if (key === 'markers') return `(${value})`;
    return MARKER_NAMES.test(key) ? `(${key} ${value})` : [];
  });
  return markers.length > 0 ? `${requirement} ; ${markers.join(' and ')}` : requirement;
}
