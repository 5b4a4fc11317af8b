import type { CachedDownloads } from '../build-tool.js';
import { buildSettingsXml } from './mirror-settings.js';

const BUILD_FILE = /(^|\/)(pom\.xml|\.mvn\/.+)$/;
/** Maven remembers a failed download in such a file, and would not try it again for a day. */
const FAILURE_NOTES = ['-name', '*.lastUpdated', '-delete'];

export const MAVEN_DOWNLOADS: CachedDownloads = {
  name: 'maven',
  selectFiles: (paths) => paths.filter((path) => BUILD_FILE.test(path)),
  readSettings: (env) => buildSettingsXml(env, ''),
  folders: ['maven'],
  afterDownload: (workspace) => workspace.install('', ['find', workspace.caches, ...FAILURE_NOTES]),
};
