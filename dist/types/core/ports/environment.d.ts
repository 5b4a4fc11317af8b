/** Environment variables. Only `entry/` reads `process.env`, and passes it down. */
export type Environment = Readonly<Record<string, string | undefined>>;
