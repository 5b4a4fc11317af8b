export type Provider = 'gemini' | 'groq' | 'openai' | 'anthropic';

interface Message {
  readonly role: 'user' | 'assistant';
  readonly content: string;
}

export interface ReceivedRequest {
  readonly provider: Provider;
  readonly model: string;
  /** The title of the reply's schema. */
  readonly agent: string;
  readonly system: string;
  /** All user turns, joined. */
  readonly prompt: string;
  /** The results of one reply's calls are one user turn. */
  readonly messages: readonly Message[];
  /** With `tools`, the schema is that of the tool which takes the answer. */
  readonly format: 'json_schema' | 'json_object' | 'text' | 'tools';
  /** The names of the native tools. */
  readonly tools: readonly string[];
  readonly schema?: unknown;
  readonly maxOutputTokens: number;
  readonly body: Readonly<Record<string, unknown>>;
}

/** A string as the input is sent as it is, on the wires that can carry broken JSON. */
export type Call = readonly [tool: string, input: object | string];

export interface Completion {
  readonly type: 'completion';
  readonly text: string;
  readonly calls?: readonly Call[];
  readonly stop: 'complete' | 'cut-off' | 'refused';
}

/** Each wire has its own words for these. */
export type Fault =
  | { readonly type: 'bad-key' | 'unknown-model' | 'quota' | 'too-large' }
  | { readonly type: 'rate-limit'; readonly seconds: number }
  | { readonly type: 'http'; readonly status: number; readonly error: ErrorFields };

interface ErrorFields {
  readonly message: string;
  readonly [field: string]: unknown;
}

export type Action = Completion | Fault | { readonly type: 'hang' } | { readonly type: 'drop' };

class Scripted {
  constructor(readonly action: Action) {}
}

/** A plain object is submitted, or else sent as JSON. The functions below make every other answer. */
export type Answer = object;

export function actionOf(answer: Answer, { format }: ReceivedRequest): Action {
  const completion = { type: 'completion', text: '', stop: 'complete' } as const;
  if (!(answer instanceof Scripted)) {
    return format === 'tools'
      ? { ...completion, calls: [['submit', answer]] }
      : { ...completion, text: JSON.stringify(answer) };
  }
  const { action } = answer;
  if (action.type !== 'completion' || !action.calls || format === 'tools') return action;
  const calls = action.calls.map(([tool, input]) => ({ tool, input }));
  return { ...completion, text: JSON.stringify({ calls }) };
}

/** Native calls if the request offers tools, and otherwise a list in the reply's JSON. */
export function callTools(...calls: Call[]): Answer {
  return new Scripted({ type: 'completion', text: '', calls, stop: 'complete' });
}

export function rawText(text: string): Answer {
  return new Scripted({ type: 'completion', text, stop: 'complete' });
}

export function cutOff(text = ''): Answer {
  return new Scripted({ type: 'completion', text, stop: 'cut-off' });
}

export function refusal(): Answer {
  return new Scripted({ type: 'completion', text: '', stop: 'refused' });
}

/** `fields` join the message in the body's `error` object. */
export function httpError(status: number, message = 'Scripted error.', fields = {}): Answer {
  return new Scripted({ type: 'http', status, error: { message, ...fields } });
}

export function rateLimited(seconds: number): Answer {
  return new Scripted({ type: 'rate-limit', seconds });
}

export function quotaSpent(): Answer {
  return new Scripted({ type: 'quota' });
}

export function tooLarge(): Answer {
  return new Scripted({ type: 'too-large' });
}

/** Never answers. */
export function hang(): Answer {
  return new Scripted({ type: 'hang' });
}

export function dropConnection(): Answer {
  return new Scripted({ type: 'drop' });
}
