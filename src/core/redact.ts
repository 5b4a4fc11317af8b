export const REDACTED = '[REDACTED]';

/** The one filter for prompts, comments, logs, reports and commit messages. */
export interface Redactor {
  /** Hides this exact value from now on. */
  add(secret: string): void;
  /** Keeps every line break, so that line numbers still hold. */
  redact(text: string): string;
}

export function createRedactor(): Redactor {
  const secrets = new Set<string>();
  return {
    add(secret) {
      if (secret) secrets.add(secret);
    },
    redact(text) {
      return [...secrets].reduce((result, secret) => result.replaceAll(secret, REDACTED), text);
    },
  };
}
