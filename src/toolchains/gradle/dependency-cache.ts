import { isWithin } from '../../core/paths/relative-paths.js';
import type { CachedDownloads } from '../build-tool.js';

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
  // The rest of Gradle's cache holds paths in files that it checks by hash.
  folders: ['gradle/caches/modules-2'],
};
