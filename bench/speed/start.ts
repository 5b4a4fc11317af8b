import type { Ratio } from './ratio.js';
import { codecraft, race, time } from './timing.js';

export async function measureStart(): Promise<Ratio[]> {
  const seconds = await race(
    21,
    async () => (await time(codecraft('--version'))).seconds,
    async () => (await time([process.execPath, '-e', '0'])).seconds,
  );
  return [{ measure: '`--version`, against `node -e 0`', unit: 's', ...seconds, target: 2 }];
}
