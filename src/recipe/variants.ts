// Ranks the variants in which a project runs its tests: a matrix's rows, tox's environments, jobs.

/** Each word that marks an unusual variant, and how much it counts against it. */
const PENALTIES: readonly (readonly [RegExp, number])[] = [
  [/windows|macos|darwin|\b(win(32|64)?|mac|osx|ios|android|freebsd)\b/, 100],
  [
    /pypy|graalpy|pyodide|wasm|wasi|musl|aarch64|\barm|i686|s390|powerpc|riscv|miri|\b3\.?\d+t\b/,
    20,
  ],
  [
    /nightly|beta|alpha|canary|\brc\b|\b(dev|devel|tip|next|head|pre|experimental|unstable)\b|(?<!do|re)main\b|master\b/,
    10,
  ],
  [/\bmin(imal|imum)?(\b|deps|ver)|lowest|oldest|legacy|msrv/, 5],
  [/oracle|mssql|sqlserver|cockroach|cluster|sentinel/, 4],
  [/mysql|maria/, 2],
  // SQLite needs no server, so it is preferred wherever it is offered.
  [/postg|psql|psycopg|\bpg|valkey/, 1],
];

/** Zero for the most ordinary variant. 100 or more if it cannot run on Linux. */
export function penaltyOf(description: string): number {
  const text = description.toLowerCase().replaceAll('_', '-');
  return PENALTIES.reduce((sum, [pattern, penalty]) => sum + (pattern.test(text) ? penalty : 0), 0);
}

export const OTHER_SYSTEM_PENALTY = 100;

/** The most ordinary first and, among equals, those with the newest versions. */
export function rankVariants<Variant>(
  variants: readonly Variant[],
  describe: (variant: Variant) => string,
): Variant[] {
  const rows = variants.map((variant) => {
    const text = describe(variant);
    return {
      variant,
      penalty: penaltyOf(text),
      numbers: (text.match(/\d+(\.\d+)+|\d\d+|[2-9]/g) ?? []).join('.'),
    };
  });
  rows.sort(
    (a, b) => a.penalty - b.penalty || b.numbers.localeCompare(a.numbers, 'en', { numeric: true }),
  );
  return rows.map(({ variant }) => variant);
}
