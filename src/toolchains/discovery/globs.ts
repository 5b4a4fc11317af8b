import picomatch from 'picomatch';

/** A workspace's list of members, in which `!` excludes. */
export function matchesMembers(globs: readonly string[]): (folder: string) => boolean {
  const tidy = (list: string[]) =>
    list.map((glob) => glob.replace(/^!?(\.\/)?/, '').replace(/\/+$/, '')).filter(Boolean);
  const isListed = picomatch(tidy(globs.filter((glob) => !glob.startsWith('!'))));
  const isExcluded = picomatch(tidy(globs.filter((glob) => glob.startsWith('!'))));
  return (folder) => isListed(folder) && !isExcluded(folder);
}
