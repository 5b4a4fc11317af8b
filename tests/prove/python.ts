import type { Report } from '../../src/core/records/report.js';

export function lines(...texts: string[]): string {
  return `${texts.join('\n')}\n`;
}

/** A function's source. In `lines`, a blank line follows it. */
export function def(signature: string, ...body: string[]): string {
  return lines(`def ${signature}:`, ...body.map((line) => `    ${line}`));
}

/** Each finding's place, with the names of the tests that prove it. */
export function blamed({ findings }: Report): Record<string, string[]> {
  const entries = findings.map(({ path, line, evidence }) => {
    const ids = evidence.kind === 'proven' ? [evidence.test, ...(evidence.alsoFailing ?? [])] : [];
    return [`${path}:${line}`, ids.map((id) => id.split('::').at(-1)).sort()];
  });
  return Object.fromEntries(entries);
}

/** The reasons why the run is incomplete. */
export function gaps({ skipped }: Report): string[] {
  return skipped.filter(({ incomplete }) => incomplete).map(({ reason }) => reason);
}
