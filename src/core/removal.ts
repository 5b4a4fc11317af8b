const EXIT_DELAY_MS = 2000;
const FOREVER_MS = 2 ** 31 - 1;

/**
 * Another process is deleting `folder`, and goes on after we exit. This delays only our exit, and
 * only briefly, so that an ordinary run has left nothing behind when it ends.
 */
export function delayExitFor(removal: Promise<unknown>, folder: string, ownPid: number): void {
  // A container ends with its first process. Its /tmp goes with it, but a mounted folder stays.
  const wouldBeLeft = ownPid === 1 && !folder.startsWith('/tmp/');
  const timer = setTimeout(() => {}, wouldBeLeft ? FOREVER_MS : EXIT_DELAY_MS);
  const release = () => clearTimeout(timer);
  removal.then(release, release);
}
