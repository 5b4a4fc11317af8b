const EXIT_DELAY_MS = 2000;
const FOREVER_MS = 2 ** 31 - 1;

/**
 * Delays our exit briefly while another process deletes `folder`, so that a normal run leaves
 * nothing behind. That process carries on if we exit first.
 */
export function delayExitForRemoval(
  removal: Promise<unknown>,
  folder: string,
  ownPid: number,
): void {
  // A container stops when process 1 exits. Its /tmp is discarded, but a mounted folder stays.
  const wouldBeLeft = ownPid === 1 && !folder.startsWith('/tmp/');
  const timer = setTimeout(() => {}, wouldBeLeft ? FOREVER_MS : EXIT_DELAY_MS);
  const release = () => clearTimeout(timer);
  removal.then(release, release);
}
