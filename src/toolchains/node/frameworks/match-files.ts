import { posix } from 'node:path';
import picomatch from 'picomatch';

/** A filter that is a file, a glob, or a folder in which the paths that match `isTest` are taken. */
export function matchPath(filter: string, isTest: (path: string) => boolean) {
  const place = posix.normalize(filter).replace(/\/$/, '');
  const matchesGlob = picomatch(place || '.');
  return (path: string) => {
    const isInside = place === '.' ? !path.startsWith('../') : path.startsWith(`${place}/`);
    return path === place || matchesGlob(path) || (isInside && isTest(path));
  };
}

/** A filter that matches any part of a path, ignoring case. It may end in a line number. */
export function matchPart(filter: string) {
  const part = posix.normalize(filter.replace(/:\d+$/, '')).toLowerCase();
  return (path: string) => /^\.\/?$/.test(part) || path.toLowerCase().includes(part);
}

/** A filter that is a glob, or a module's name as `require` takes it. */
export function matchModule(filter: string) {
  const name = posix.normalize(filter).replace(/\/$/, '');
  const matchesGlob = matchPath(filter, () => false);
  return (path: string) => matchesGlob(path) || [`${name}.js`, `${name}/index.js`].includes(path);
}
