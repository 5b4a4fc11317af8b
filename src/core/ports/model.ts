import { CodeCraftError } from '../errors.js';

export interface ModelMessage {
  readonly role: 'user' | 'assistant';
  readonly content: string;
}

export interface ModelRequest {
  readonly system: string;
  readonly messages: readonly ModelMessage[];
  /** The JSON Schema that the reply must fit. */
  readonly output: { readonly name: string; readonly schema: Readonly<Record<string, unknown>> };
  /** For the answer. The adapter adds `thinkingTokens`. */
  readonly maxOutputTokens: number;
  /** By default the model's own. */
  readonly thinkingTokens?: number;
  readonly signal: AbortSignal;
}

export interface ModelReply {
  readonly text: string;
  readonly stop: 'complete' | 'cut-off' | 'refused';
  /** Zero when the server does not say. */
  readonly inputTokens: number;
  /** Thinking included. */
  readonly outputTokens: number;
  /** The server would not take the schema, so the model saw it only in the prompt. */
  readonly wasSchemaRefused?: boolean;
}

/** One attempt at one model. Retries and fallbacks belong to the agent loop. */
export interface Model {
  /** `provider/id`. */
  readonly name: string;
  /** Output that the model may spend before it answers, until it proves to need more. */
  readonly thinkingTokens: number;
  /** How long one call may take. */
  readonly timeoutMs: number;
  /** The most tokens, output cap included, that a request is known to be allowed. */
  readonly requestLimit?: number;
  /** What its provider's free tier allows, where that is known. */
  readonly freeRequestsAMinute?: number;
  /**
   * Tells this model from every other, and cannot be guessed without its key. Nothing if the
   * server cannot be asked what it serves.
   */
  identify(signal?: AbortSignal): Promise<string | undefined>;
  /** Throws a `ModelError` for every fault of the provider or the network. */
  complete(request: ModelRequest): Promise<ModelReply>;
}

/** Something that a model may look up. It only reads. */
export interface Tool {
  readonly name: string;
  /** What it gives, and what its argument is. */
  readonly description: string;
  run(argument: string): Promise<string>;
}

export type ModelFault =
  | 'bad-key'
  | 'unknown-model'
  | 'quota'
  | 'rate-limit'
  | 'too-large'
  | 'transient'
  | 'unreachable'
  | 'timeout'
  | 'invalid-output'
  | 'rejected';

export interface ModelErrorDetails {
  readonly fault: ModelFault;
  readonly message: string;
  readonly remedy: string;
  /** How long the provider asks us to wait. */
  readonly waitMs?: number;
  /** For `too-large`: the limit, if the provider names it. */
  readonly limit?: number;
  /** For `invalid-output`: what the model wrote, and its provider would not pass on as a reply. */
  readonly failedGeneration?: string;
  /** The provider answered with a server error. */
  readonly isServerError?: boolean;
  /** Set if the output cap was refused as too high. */
  readonly outputCap?: { readonly limit?: number };
  /** Set if the provider named its free tier as the limit that was reached. */
  readonly freeTier?: { readonly requestsAMinute?: number };
}

/** It has no `cause`: an SDK's error may hold the request, and so the key. */
export class ModelError extends CodeCraftError {
  override readonly name = 'ModelError';
  readonly fault: ModelFault;
  readonly waitMs: number | undefined;
  readonly limit: number | undefined;
  readonly failedGeneration: string | undefined;
  readonly isServerError: boolean;
  readonly outputCap: ModelErrorDetails['outputCap'];
  readonly freeTier: ModelErrorDetails['freeTier'];

  constructor(details: ModelErrorDetails) {
    const { fault, message, remedy } = details;
    super({ code: `model-${fault}`, message, remedy });
    this.fault = fault;
    this.waitMs = details.waitMs;
    this.limit = details.limit;
    this.failedGeneration = details.failedGeneration;
    this.isServerError = details.isServerError ?? false;
    this.outputCap = details.outputCap;
    this.freeTier = details.freeTier;
  }
}
