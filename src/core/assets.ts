import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * The path of a file that lies beside a module, both in `src/` and in the flat `dist/`. `new
 * URL(name, import.meta.url)` is avoided: the bundler rewrites it and corrupts binaries.
 */
export function assetPath(moduleUrl: string, name: string): string {
  return join(dirname(fileURLToPath(moduleUrl)), name);
}
