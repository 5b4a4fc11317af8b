import { type TomlTable, textOf } from './config-formats.js';

/** The path or URL in a dependency's table, for which Poetry, Pipenv and uv have similar keys. */
export function locationOf(dependency: TomlTable): string | undefined {
  const { git, rev, tag, branch, ref, subdirectory, path, url, file } = dependency;
  if (typeof path === 'string') return path.startsWith('.') ? path : `./${path}`;
  if (typeof git !== 'string') return textOf(url ?? file);
  const revision = textOf(rev ?? tag ?? branch ?? ref);
  const folder = subdirectory ? `#subdirectory=${subdirectory}` : '';
  return `git+${git.replace(/^git\+/, '')}${revision ? `@${revision}` : ''}${folder}`;
}
