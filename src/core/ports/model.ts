import { CodeCraftError } from '../errors.js';

/** The variables that give a run a model, as messages list them. */
export const MODEL_KEY_NAMES = 'GEMINI_API_KEY, GROQ_API_KEY, OPENAI_API_KEY or ANTHROPIC_API_KEY';

export type JsonSchema = Readonly<Record<string, unknown>>;

export interface ToolDefinition {
  /** Providers allow only letters, digits, `_` and `-`. */
  readonly name: string;
  readonly description: string;
  readonly inputSchema: JsonSchema;
}

export interface ModelTool extends ToolDefinition {
  /** The input is whatever the model wrote. A bad one gives a result that says what is wrong. */
  run(input: unknown): Promise<string>;
}

export interface ToolCall {
  /** Empty if the provider gave none. */
  readonly id: string;
  readonly name: string;
  /** JSON, which may be malformed. */
  readonly input: string;
}

export interface ToolResult {
  readonly call: ToolCall;
  readonly content: string;
}

export interface TextMessage {
  readonly role: 'user' | 'assistant';
  readonly content: string;
}

/** A reply with tool calls, and their results. */
interface ToolExchange {
  readonly role: 'tools';
  /** The reply's `original`. */
  readonly original: unknown;
  readonly results: readonly ToolResult[];
}

export type ModelMessage = TextMessage | ToolExchange;

export interface ModelRequest {
  readonly system: string;
  readonly messages: readonly ModelMessage[];
  /** The reply must fit a schema or may call tools, since several providers refuse both at once. */
  readonly output:
    | { readonly name: string; readonly schema: JsonSchema }
    | { readonly tools: readonly ToolDefinition[] };
  /** The limit for the answer alone. The adapter adds `thinkingTokens` to it. */
  readonly maxOutputTokens: number;
  /** Overrides `Model.thinkingTokens`. */
  readonly thinkingTokens?: number;
  readonly signal: AbortSignal;
}

export interface ModelReply {
  readonly text: string;
  readonly calls: readonly ToolCall[];
  /** The reply in the provider's own format, which must go back unchanged, with its signatures. */
  readonly original: unknown;
  readonly stop: 'complete' | 'cut-off' | 'refused';
  /** Zero when the server does not report usage. */
  readonly inputTokens: number;
  /** The part of `inputTokens` that the provider read from its prompt cache. */
  readonly cachedTokens: number;
  /** Includes thinking tokens. */
  readonly outputTokens: number;
  /** The server rejected the schema, so the model saw it only in the prompt. */
  readonly wasSchemaRefused?: boolean;
}

/** Calls one model once. Retries and fallbacks are the agent loop's job. */
export interface Model {
  /** `provider/id`. */
  readonly name: string;
  /** The initial allowance of output tokens for reasoning. It is raised if the model needs more. */
  readonly thinkingTokens: number;
  readonly timeoutMs: number;
  /** The known limit on the tokens of one request, including its output cap. */
  readonly requestLimit?: number;
  /** The rate limit of the provider's free tier, if known. */
  readonly freeRequestsAMinute?: number;
  /**
   * An id that is unique to this model and cannot be guessed without its API key. Undefined if the
   * server cannot be asked which model it serves.
   */
  identify(signal?: AbortSignal): Promise<string | undefined>;
  /** Throws a `ModelError` for every failure of the provider or the network. */
  complete(request: ModelRequest): Promise<ModelReply>;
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
  /** For `invalid-output`: the model's text, which the provider rejected as a reply. */
  readonly failedGeneration?: string;
  readonly isServerError?: boolean;
  /** Set if the provider rejected the output cap as too high. */
  readonly outputCap?: { readonly limit?: number };
  /** Set if the provider named its free tier as the limit that was reached. */
  readonly freeTier?: { readonly requestsAMinute?: number };
}

/** Has no `cause`, because an SDK's error may contain the request, and with it the API key. */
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
