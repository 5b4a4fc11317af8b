export declare const FORMATS: readonly ['text', 'json', 'markdown', 'sarif'];
export type Format = (typeof FORMATS)[number];
