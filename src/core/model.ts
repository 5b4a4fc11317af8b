export interface ModelMessage {
  readonly role: 'user' | 'assistant';
  readonly content: string;
}

export interface ModelRequest {
  readonly system: string;
  readonly messages: readonly ModelMessage[];
  /** The JSON Schema that the reply must fit. */
  readonly output: { readonly name: string; readonly schema: Readonly<Record<string, unknown>> };
  readonly maxOutputTokens: number;
  readonly signal: AbortSignal;
}

export interface ModelReply {
  readonly text: string;
  readonly stop: 'complete' | 'cut-off' | 'refused';
  readonly inputTokens: number;
  /** Thinking included. */
  readonly outputTokens: number;
}

/** One attempt at one model. Retries and fallbacks belong to the agent loop. */
export interface Model {
  /** `provider/id`. */
  readonly name: string;
  complete(request: ModelRequest): Promise<ModelReply>;
}
