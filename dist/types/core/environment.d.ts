/** The process's variables. Only `entry/` reads the real ones, and hands them down. */
export type Environment = Readonly<Record<string, string | undefined>>;
