import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export interface Interruption {
  readonly signal: AbortSignal;
  /** The shell's exit code for the signal that arrived, if one did. */
  exitCode(): number | undefined;
  stopListening(): void;
}

/** The first signal lets the run clean up after itself. A second one ends the process. */
export function listenForInterruption(): Interruption {
  const controller = new AbortController();
  let exitCode: number | undefined;

  function stopListening(): void {
    for (const name of SIGNALS) process.off(name, interrupt);
  }

  function interrupt(name: (typeof SIGNALS)[number]): void {
    const code = 128 + constants.signals[name];
    // The listener stays, because execa ends the process at once if it is the only listener.
    if (exitCode !== undefined) process.exit(code);
    exitCode = code;
    controller.abort(
      new Error('The run was interrupted. Run it again to finish: nothing is done twice.'),
    );
  }

  for (const name of SIGNALS) process.on(name, interrupt);
  return { signal: controller.signal, exitCode: () => exitCode, stopListening };
}
