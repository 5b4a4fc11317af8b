import { isWithin } from '../../workspace/relative-paths.js';
import type { CachedDownloads } from '../cached-downloads.js';

const BUILD_LOGIC = /(^|\/)(buildSrc|build-logic)\//;
const BUILD_FILE =
  /\.(gradle(\.kts)?|lockfile)$|(^|\/)(gradle\.properties|gradlew|version(\.\w+)?|gradle\/.+)$/i;
const SOURCE = /(^|\/)src\//;

export const GRADLE_DOWNLOADS: CachedDownloads = {
  name: 'gradle',
  selectFiles: (paths, folder) =>
    paths
      .filter((path) => isWithin(folder, path))
      .filter((path) => BUILD_LOGIC.test(path) || (BUILD_FILE.test(path) && !SOURCE.test(path))),
  // Versions are exact, and Gradle itself checks snapshots and ranges daily.
  isLocked: () => true,
  // The rest of Gradle's cache holds paths in files that it checks by hash.
  folders: ['gradle/caches/modules-2'],
};
