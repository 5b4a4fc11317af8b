import { z } from 'zod';
import type { ModelErrorDetails, ModelFault } from '../core/ports/model.js';

/** An error from any provider's SDK, in one shape. `message` is the provider's. */
export interface SdkError extends Omit<ModelErrorDetails, 'remedy' | 'isServerError'> {
  /** Absent when no HTTP error came: the connection failed, or the reply was unreadable. */
  readonly status: number | undefined;
  /** The whole error body, with its codes. */
  readonly text: string;
}

const optionalText = z.string().optional().catch(undefined);
const errorBody = z.looseObject({ message: optionalText, failed_generation: optionalText });

const sdkErrorSchema = z
  .object({
    status: z.number().optional().catch(undefined),
    message: z.string(),
    headers: z
      .custom<Headers>((value) => typeof (value as Headers | undefined)?.get === 'function')
      .optional()
      .catch(undefined),
    // Groq's and Anthropic's clients keep the whole body, and OpenAI's only its `error` field.
    error: z
      .union([z.object({ error: errorBody }).transform(({ error }) => error), errorBody])
      .optional()
      .catch(undefined),
  })
  .catch({ message: 'Unknown error.' });

const BAD_KEY = /API_KEY_INVALID|invalid_api_key|API key (not valid|expired)|incorrect API key/i;
const UNKNOWN_MODEL =
  /model_not_found|model_decommissioned|invalid model|model\b.{0,100}\bnot (found|exist)/i;
const TOO_LARGE =
  /context[ _](length|size|window|limit)|request too large|(prompt|input) is too long|input token count/i;
/** Waiting does not fix these. "Quota" and "billing" would match per-minute limits too. */
const SPENT_QUOTA = /insufficient_quota|per ?day|\([RT]PD\)|limit: 0\b|credit balance|spend.* cap/i;
const INVALID_OUTPUT = /json_validate_failed|tool_use_failed/;
/** llama.cpp says this with a 500, and OpenRouter with a 404. */
const NO_TOOLS = /tools param requires|support tool use|not support tools/i;
const STATED_LIMIT = /(?:\bLimit|"n_ctx":|maximum context length is) ?(\d{3,})/;
const OUTPUT_CAP = /max_?(?:completion_|output_?|new_)?tokens/i;
const TOO_HIGH =
  /too (?:large|high|big)|(?:less|greater) than|range|exceed|fewer|at most|[<>]=? ?\d/i;
const STATED_OUTPUT_CAP =
  /(?:at most|equal to|<=|>|\[1,|afford|max_model_len=|\(inclusive\) to)[ `']{0,2}(\d{3,})/;
/** These errors mention the output cap too, but mean that the whole request is too large. */
const WHOLE_REQUEST = /maximum context length|context limit|request too large/i;
const MIN_USEFUL_CAP = 2048;
const FREE_TIER = /free.?tier/i;
const STATED_REQUEST_RATE = /RequestsPerMinute(?:(?!quotaId).)*?"quotaValue":"?(\d+)/;
const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

export function parseSdkError(thrown: unknown): SdkError {
  const { status, message, headers, error } = sdkErrorSchema.parse(thrown);
  // The generated text is not searched: it is about the user's code, and may match any pattern.
  const { failed_generation: generation, ...body } = error ?? {};
  const text = error ? JSON.stringify(body) : message;
  const outputCap = refusedOutputCap(status, text);
  const noReply = neverConnected(thrown) ? 'unreachable' : 'transient';
  return {
    fault: status === undefined ? noReply : classifyResponse(status, text, Boolean(outputCap)),
    status,
    message: error?.message ?? message,
    text,
    waitMs: waitInHeader(headers?.get('retry-after')) ?? waitInText(text),
    limit: Number(STATED_LIMIT.exec(text)?.[1]) || undefined,
    failedGeneration: generation?.startsWith('max completion tokens reached') ? '' : generation,
    outputCap,
    freeTier:
      status === 429 && FREE_TIER.test(text)
        ? { requestsAMinute: Number(STATED_REQUEST_RATE.exec(text)?.[1]) || undefined }
        : undefined,
  };
}

function refusedOutputCap(status: number | undefined, text: string): SdkError['outputCap'] {
  if (status !== 400 && status !== 402 && status !== 422) return undefined;
  if (!OUTPUT_CAP.test(text) || !TOO_HIGH.test(text) || WHOLE_REQUEST.test(text)) return undefined;
  const limit = Number(STATED_OUTPUT_CAP.exec(text)?.[1]) || undefined;
  // OpenRouter answers 402 to a cap that the account's credit would not cover.
  return status === 402 && (limit ?? 0) < MIN_USEFUL_CAP ? undefined : { limit };
}

function classifyResponse(status: number, text: string, isCapRefused: boolean): ModelFault {
  if (INVALID_OUTPUT.test(text)) return 'invalid-output';
  if (isCapRefused || NO_TOOLS.test(text)) return 'rejected';
  if (status === 413 || TOO_LARGE.test(text)) return 'too-large';
  if (status === 402 || SPENT_QUOTA.test(text)) return 'quota';
  if (status === 429) return 'rate-limit';
  // 498 is Groq's "no capacity".
  if (status >= 498 || status === 408 || status === 409) return 'transient';
  if (status === 404 || UNKNOWN_MODEL.test(text)) return 'unknown-model';
  if (status === 401 || status === 403 || BAD_KEY.test(text)) return 'bad-key';
  return 'rejected';
}

/** Whether no connection was made, so the model cannot have started on the request. */
function neverConnected(error: unknown, depth = 0): boolean {
  if (!(error instanceof Error) || depth > 4) return false;
  const code = 'code' in error ? error.code : undefined;
  return code === 'ECONNREFUSED' || code === 'ENOTFOUND' || neverConnected(error.cause, depth + 1);
}

/** `Retry-After` is seconds or a date. */
function waitInHeader(value: string | null | undefined) {
  if (!value) return undefined;
  const seconds = Number(value);
  const waitMs = Number.isNaN(seconds) ? Date.parse(value) - Date.now() : seconds * 1000;
  return Number.isFinite(waitMs) ? Math.max(0, Math.ceil(waitMs)) : undefined;
}

/** Gemini's `"retryDelay":"12s"`, or a sentence such as "try again in 1m9.5s". */
function waitInText(text: string) {
  const hint = /(?:"retryDelay":"|(?:try again|retry) in )((?:\d+(?:\.\d+)?(?:ms|s|m|h))+)/i;
  const duration = hint.exec(text)?.[1];
  if (!duration) return undefined;
  let waitMs = 0;
  for (const [, amount, unit = ''] of duration.toLowerCase().matchAll(/([\d.]+)([a-z]+)/g)) {
    waitMs += Number(amount) * (UNIT_MS[unit] ?? 0);
  }
  return Math.ceil(waitMs);
}
