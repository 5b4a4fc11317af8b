import { inlineCode } from '../../../core/text/format.js';
import type { InstallState } from './install-state.js';

/** Such as `Python 3.12.1, with the packages of 2024-09-06`. */
export function describeInstall({ python, uploadLimit }: InstallState): string {
  const day = uploadLimit && new Date(uploadLimit.getTime() - 1).toISOString().slice(0, 10);
  return `Python ${python.interpreter.version}${day ? `, with the packages of ${day}` : ''}`;
}

export function describeUntestedPins({ unmet }: InstallState): string[] {
  return [...new Set(unmet.flatMap(({ changedPin }) => changedPin ?? []))].map(
    (pin) =>
      `The change locks ${inlineCode(pin)}, which could not be installed, so it was not tested.`,
  );
}

/** Tells the user of each package that is not installed as the project asks. */
export function warnOfInstall({ python, substitutes, excluded }: InstallState): void {
  const { log } = python.workspace.request;
  for (const { name, pin } of substitutes) {
    log.warn(`${name} could not be built, so the tests run with ${pin}.`);
  }
  for (const { name, cause } of excluded) {
    log.warn(`The tests run without ${name}, which could not be installed (${cause}).`);
  }
}
