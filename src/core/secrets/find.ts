export interface Secret {
  readonly rule: string;
  readonly start: number;
  readonly end: number;
  readonly value: string;
}

export function findSecrets(_text: string, _path?: string): Secret[] {
  return [];
}
