import { expect } from 'vitest';
import { CodeCraftError, explain } from '../../src/core/errors.js';

/** What the user is told. Anything but a usage error fails the test. */
export function usageErrorText(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(CodeCraftError);
    expect(error).toMatchObject({ kind: 'usage' });
    return explain(error);
  }
  return expect.unreachable('The settings were accepted.');
}
