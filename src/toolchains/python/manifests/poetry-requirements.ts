import { listOf, stringsOf, type TomlTable, tableAt, textOf } from './config-formats.js';
import { packageNameOf } from './dependency-set.js';
import { locationOf } from './package-location.js';
import { isPublicIndex } from './requirements-file.js';

const CLAUSE = /(\^|~=|~|[<>!=]=|[<>=])?\s*v?(\d[\w.*+!-]*)/g;

/** A Poetry constraint as standard specifiers, one for each alternative. Empty allows anything. */
export function specifiersOf(constraint: string): string[] {
  return constraint
    .split(/\|\|?/)
    .map((alternative) =>
      [...alternative.matchAll(CLAUSE)]
        .map(([, operator = '=', version = '']) => standardClause(operator, version))
        .join(','),
    );
}

function standardClause(operator: string, version: string): string {
  if (operator === '=') return `==${version}`;
  if (operator !== '^' && operator !== '~') return operator + version;

  const lowest = version.replace(/\.\*$/, '');
  const parts = (/^\d+(\.\d+)*/.exec(lowest)?.[0] ?? '0').split('.').map(Number);
  const firstNonZero = parts.findIndex((part) => part > 0);
  const caretIndex = firstNonZero < 0 ? parts.length - 1 : firstNonZero;
  const bumpIndex = operator === '^' ? caretIndex : Math.min(1, parts.length - 1);
  return `>=${lowest},<${[...parts.slice(0, bumpIndex), (parts[bumpIndex] ?? 0) + 1].join('.')}`;
}

/** Converts a table of Poetry dependencies to standard requirements, without optional ones. */
export function poetryRequirements(dependencies: TomlTable): string[] {
  return Object.entries(dependencies)
    .filter(([name]) => name !== 'python')
    .flatMap(([name, value]) =>
      (Array.isArray(value) ? value : [value])
        .map((variant) => (typeof variant === 'string' ? { version: variant } : tableAt(variant)))
        .filter((variant: TomlTable) => variant.optional !== true)
        .map((variant) => requirementOf(name, variant)),
    );
}

function requirementOf(name: string, dependency: TomlTable): string {
  const extras = stringsOf(dependency.extras);
  const named = extras.length > 0 ? `${name}[${extras.join(',')}]` : name;
  const location = locationOf(dependency);
  // Requirements have no "or", and the last alternative is usually the newest.
  const version = specifiersOf(textOf(dependency.version) ?? '*').at(-1);
  const requirement = location ? `${named} @ ${location}` : `${named}${version}`;
  const markers = markersOf(dependency);
  return markers.length > 0 ? `${requirement} ; ${markers.join(' and ')}` : requirement;
}

export function markersOf({ markers, platform, python }: TomlTable): string[] {
  const pythons = specifiersOf(textOf(python) ?? '').map((specifier) =>
    specifier.replace(/([<>!=~]=?)([^,]+)/g, pythonMarker).replaceAll(',', ' and '),
  );
  return [
    textOf(markers) ?? '',
    typeof platform === 'string' ? `sys_platform == "${platform}"` : '',
    pythons.includes('') ? '' : pythons.join(' or '),
  ].flatMap((marker) => (marker ? `(${marker})` : []));
}

function pythonMarker(_clause: string, operator: string, version: string): string {
  const variable = version.split('.').length > 2 ? 'python_full_version' : 'python_version';
  return `${variable} ${operator} "${version}"`;
}

/**
 * uv's options for Poetry's package sources. As in Poetry, a primary source replaces PyPI, an
 * explicit one serves only the packages that name it, and a supplemental one is a last resort.
 */
export function poetryIndexOptions(poetry: TomlTable, lock: TomlTable, tied: readonly string[]) {
  const sources = listOf(poetry.source).map((source) => tableAt(source));
  const isPypi = ({ name, url }: TomlTable) =>
    typeof url === 'string' ? isPublicIndex(url) : textOf(name)?.toLowerCase() === 'pypi';
  const own = sources.filter((source) => typeof source.url === 'string' && !isPypi(source));
  const primary = own.filter(
    ({ priority = 'primary', secondary }) =>
      !secondary && (priority === 'primary' || priority === 'default'),
  );
  const last = sources.some(isPypi) ? undefined : primary.at(-1);
  // Where the lock takes a package that is not `tied` to its source, a stranger's must not win.
  const locked = listOf(lock.package)
    .map((it) => tableAt(it))
    .filter(({ name }) => !tied.includes(packageNameOf(textOf(name) ?? '')))
    .map((it) => tableAt(it, 'source').reference);
  const first = own.filter((it) => primary.includes(it) || locked.includes(it.name));
  const supplemental = own.filter((it) => !first.includes(it) && it.priority !== 'explicit');
  const optionOf = (it: TomlTable) => `--${it === last ? 'default-index' : 'index'}=${it.url}`;
  return { first: first.map(optionOf), supplemental: supplemental.map(optionOf) };
}
