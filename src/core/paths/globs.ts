import picomatch from 'picomatch';

/** As in `.gitignore`: a glob also matches a folder's contents and, with no slash, at any depth. */
export function matchesGlobs(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.flatMap((glob) => {
    const name = glob.replace(/\/+$/, '');
    const anchored = name.includes('/') ? name.replace(/^\.?\//, '') : `**/${name}`;
    return [anchored, `${anchored}/**`];
  });
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  // Picomatch's wildcards stop at a line break, which a file's name may hold.
  return (path) => matches(path.replace(/[\n\r\u2028\u2029]/g, ' '));
}
