import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const INTERRUPTED = 'The run was interrupted. Run it again to finish: nothing is done twice.';

/**
 * Runs `work` and returns its exit code, or that of `onError` or of the signal that stopped it.
 * The first signal lets the work clean up after itself. A second one ends the process.
 */
export async function runInterruptibly(
  work: (signal: AbortSignal) => Promise<number>,
  onError: (error: unknown) => Promise<number> | number,
): Promise<number> {
  const controller = new AbortController();
  let signalExitCode: number | undefined;

  function interrupt(name: (typeof SIGNALS)[number]): void {
    const code = 128 + constants.signals[name];
    // The listener stays, because execa ends the process at once if it is the only listener.
    if (signalExitCode !== undefined) process.exit(code);
    signalExitCode = code;
    controller.abort(new Error(INTERRUPTED));
  }

  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } catch (error) {
    const errorExitCode = await onError(error);
    return signalExitCode ?? errorExitCode;
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
