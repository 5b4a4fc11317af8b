import type { SourceFile } from '../../core/text/source.js';
import { outline } from '../../syntax/outline.js';
import type { DeclaredRoute } from '../toolchain.js';
import { readRoutes } from './variants/routes.js';

/** Next.js and SvelteKit take a route's path from its folder, and its methods from its exports. */
const ROUTE_FILE = /(?:^|\/)(?:app|routes)((?:\/[^/]+)*)\/(?:route|\+server)\.[jt]s$/;
const METHOD = /^(GET|POST|PUT|PATCH|DELETE)$/;

export async function listRoutes(file: SourceFile): Promise<DeclaredRoute[]> {
  const folder = ROUTE_FILE.exec(file.path)?.[1]?.replaceAll(/\/\([^/]*\)/g, '');
  const exported = folder === undefined ? [] : (await outline(file)).definitions;
  const declared = await readRoutes([file]);
  return [
    ...exported
      .filter(({ name }) => METHOD.test(name))
      .map((lines) => ({ name: `${lines.name} ${folder || '/'}`, lines })),
    ...declared.map(({ method, path, handler }) => ({
      name: `${method} ${path}`,
      lines: handler.lines,
    })),
  ];
}
