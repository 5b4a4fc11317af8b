// The servers that a project's settings name in their source code.
import type { RecipeVariable, ServiceKind } from '../../core/records/recipe.js';
import { sourceAt } from '../files.js';
import { type NamedServer, serversInParts, serversInUrls } from '../services/from-variables.js';
import type { ProjectHints } from './project-hints.js';

const URL_LITERAL =
  /["'`]((?:postg|mysql|mariadb|redis|mongodb)[\w+]*:\/\/[^\s"'`${}%]{1,200})["'`]/g;
const DJANGO_ENGINE = /["']ENGINE["']: ?["'][\w.]*\.(postg|mysql)\w*["']/g;
/** A literal, or the default with which a variable is read. */
const DJANGO_FIELD =
  /["'](NAME|USER|PASSWORD|HOST|PORT)["']: ?(?:[\w.]+\(["'](\w+)["'], ?(?:default=)?)?(?:["']|(?=\d))([\w.@-]*)/g;
const MAX_DATABASE_TEXT = 600;
const MAX_MATCHES = 8;

/** `variables` take the place of the defaults in the settings. */
export function serversInSettings(
  { settings }: ProjectHints,
  variables: readonly RecipeVariable[],
): NamedServer[] {
  return settings.flatMap(({ path, text }) => {
    const matches = (pattern: RegExp) => [...text.matchAll(pattern)].slice(0, MAX_MATCHES);
    const urls = matches(URL_LITERAL).map(({ 1: value = '', index }) => ({
      name: '',
      value,
      source: sourceAt(path, text, index),
    }));
    const databases = matches(DJANGO_ENGINE).flatMap(({ 1: engine, index }) => {
      const source = sourceAt(path, text, index);
      const block =
        text.slice(text.lastIndexOf('{', index), index + MAX_DATABASE_TEXT).split('}')[0] ?? '';
      const fields = [...block.matchAll(DJANGO_FIELD)].map(([, field, name, value = '']) => ({
        name: `DB_${field}`,
        value: variables.find((it) => it.name === name)?.value ?? value,
        source,
      }));
      const kind: ServiceKind = engine === 'mysql' ? 'mysql' : 'postgres';
      return serversInParts(fields, kind)[0] ?? { kind, source, isOutside: false };
    });
    return [...serversInUrls(urls), ...databases];
  });
}
