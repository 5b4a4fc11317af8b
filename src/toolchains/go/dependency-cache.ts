import { posix } from 'node:path';
import type { CachedDownloads } from '../build-tool.js';
import { readModuleSettings } from './open-tool.js';

const MODULE_FILE = /(^|\/)go\.(mod|sum|work|work\.sum)$/;
/**
 * Every test binary needs the runtime and `testing`, which take longer than most downloads. Go
 * ignores a `go.mod` that lies directly in the temporary folder.
 */
const TEST_EMPTY_PACKAGE = `cd "$(mktemp -d)" && echo 'module empty' >go.mod &&
printf 'package empty\\nimport "testing"\\nfunc TestEmpty(t *testing.T) {}\\n' >empty_test.go &&
GOWORK=off go test -count=1 .`;

export const GO_DOWNLOADS: CachedDownloads = {
  name: 'go',
  // A `replace` line can name any module of the repository.
  selectFiles: (paths, folder) =>
    paths.includes(posix.join(folder, 'vendor/modules.txt'))
      ? []
      : paths.filter((path) => MODULE_FILE.test(path)),
  readSettings: readModuleSettings,
  folders: ['go-modules', 'go-builds'],
  afterDownload: (workspace) => workspace.install('', ['sh', '-c', TEST_EMPTY_PACKAGE]),
};
