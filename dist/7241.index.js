export const id = 7241;
export const ids = [7241];
export const modules = {

/***/ 65649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ createBudget)
/* harmony export */ });
const RESERVED_SHARE = 0.2;
const PUBLISHING_SHARE = 0.05;
const MOST_PUBLISHING_MS = 60_000;
/** The one budget of a run. Its clock starts now. */
function createBudget(limits) {
    const publishingMs = Math.min(limits.milliseconds * PUBLISHING_SHARE, MOST_PUBLISHING_MS);
    const end = performance.now() + limits.milliseconds - publishingMs;
    const ledger = [];
    const reuses = [];
    const waiting = [];
    let held = 0;
    function remainingMs(priority = 'ordinary') {
        return available(end - performance.now(), limits.milliseconds, priority);
    }
    function remainingTokens(priority = 'ordinary') {
        const { inputTokens, outputTokens } = total(ledger);
        return available(limits.tokens - inputTokens - outputTokens, limits.tokens, priority);
    }
    async function hold(tokens, priority) {
        while (held + tokens > remainingTokens(priority)) {
            if (tokens > remainingTokens(priority))
                return undefined;
            await new Promise((resolve) => waiting.push(resolve));
        }
        held += tokens;
        return {
            release(spending) {
                held -= tokens;
                if (spending)
                    ledger.push(spending);
                for (const wake of waiting.splice(0))
                    wake();
            },
        };
    }
    return {
        remainingMs,
        remainingTokens,
        hold,
        recordReuse: (agent) => reuses.push(agent),
        usage: () => summarize(ledger, reuses),
    };
}
function available(left, limit, priority) {
    const reserve = priority === 'ordinary' ? limit * RESERVED_SHARE : 0;
    return Math.max(0, Math.floor(left - reserve));
}
function summarize(ledger, reuses) {
    const agents = [...new Set([...ledger.map(({ agent }) => agent), ...reuses])].sort();
    const usageOf = (name) => total(ledger.filter(({ agent }) => agent === name), reuses.filter((agent) => agent === name).length);
    return {
        ...total(ledger, reuses.length),
        models: [...new Set(ledger.flatMap(({ model }) => model ?? []))],
        byAgent: Object.fromEntries(agents.map((name) => [name, usageOf(name)])),
    };
}
function total(calls, reused = 0) {
    return {
        calls: calls.length,
        inputTokens: calls.reduce((sum, call) => sum + call.inputTokens, 0),
        outputTokens: calls.reduce((sum, call) => sum + call.outputTokens, 0),
        ...(reused > 0 && { reused }),
    };
}


/***/ }),

/***/ 86084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ slotFor)
/* harmony export */ });
const NO_SLOT = { read: async () => undefined, write: async () => { } };
/** Where this model's answer to exactly this content is kept. */
async function slotFor(content, candidate, { cache, signal }) {
    if (!cache || !candidate)
        return NO_SLOT;
    candidate.identity ??= candidate.model.identify(signal);
    const identity = await candidate.identity;
    if (identity === undefined)
        return NO_SLOT;
    const key = JSON.stringify([identity, content]);
    return { read: () => cache.read(key), write: (value) => cache.write(key, value) };
}


/***/ }),

/***/ 25531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ut: () => (/* binding */ answerSchema),
/* harmony export */   cv: () => (/* binding */ exchange),
/* harmony export */   mK: () => (/* binding */ buildRequest),
/* harmony export */   ml: () => (/* binding */ shorten)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98439);
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50521);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23205);



function answerSchema({ reply, tools }) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .intersection */ .E$q(reply, tools?.length ? (0,_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupsSchema */ .xB)(tools) : zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({}));
}
/** The schema is in the prompt too: some endpoints ignore it, and others only enforce it. */
function buildRequest({ task, shortened, turns }, lastTurns, maxOutputTokens) {
    const { tools = [], schemaName = task.name } = task;
    const shape = jsonSchemaOf(task.reply);
    const lookups = tools.length > 0 ? jsonSchemaOf((0,_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupsSchema */ .xB)(tools)).properties : {};
    const schema = { title: schemaName, ...shape, properties: { ...lookups, ...shape.properties } };
    const instruction = 'Reply with one JSON object and nothing else. It must fit this JSON Schema:';
    return {
        system: (0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(task.system, tools.length > 0 ? (0,_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .describeTools */ .Bn)(tools) : '', `${instruction}\n${JSON.stringify(schema)}`),
        messages: [{ role: 'user', content: shortened ?? task.prompt }, ...turns, ...lastTurns],
        output: { name: schemaName, schema },
        maxOutputTokens,
    };
}
function jsonSchemaOf(schema) {
    const { $schema, ...shape } = zod__WEBPACK_IMPORTED_MODULE_3__/* .toJSONSchema */ .bl(schema, { io: 'input', override: tidy });
    return shape;
}
/** Changes to the shorter prompt, and says whether that is news. */
function shorten(conversation) {
    const { task } = conversation;
    if (conversation.shortened !== undefined || !task.shorterPrompt)
        return false;
    conversation.shortened = task.shorterPrompt();
    return conversation.shortened !== task.prompt;
}
/** What the model said, and our response. Providers refuse an empty turn. */
function exchange(said, response) {
    return [
        { role: 'assistant', content: said.trim() || '(nothing)' },
        { role: 'user', content: response.trim() || 'That was not accepted. Try again.' },
    ];
}
/** zod gives every integer the bounds of a safe one, which only cost tokens and grammar rules. */
function tidy({ jsonSchema }) {
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER)
        delete jsonSchema.minimum;
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER)
        delete jsonSchema.maximum;
}


/***/ }),

/***/ 46125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   B2: () => (/* binding */ fitRequest),
/* harmony export */   dL: () => (/* binding */ roomInPrompt)
/* harmony export */ });
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88137);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23627);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25531);
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50521);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9410);





const HALVINGS = 6;
const SHORT_TURN = 600;
/** What a provider counts against its limit: the input, and all the output that is allowed. */
function sizeOf(request, { model }) {
    return (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateRequestTokens */ .GL)(request) + request.maxOutputTokens + model.thinkingTokens;
}
/** How many more bytes the task's prompt could hold, for the model that would be asked first. */
function roomInPrompt(task, { candidates }) {
    const candidate = candidates.find(({ unusable }) => !unusable);
    if (candidate?.limit === undefined)
        return Infinity;
    const request = (0,_conversation_js__WEBPACK_IMPORTED_MODULE_0__/* .buildRequest */ .mK)({ task, turns: [] }, [], task.maxOutputTokens);
    return (candidate.limit - sizeOf(request, candidate)) * _tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .BYTES_PER_TOKEN */ .QU;
}
/**
 * The fullest request that the model takes, or the smallest that can be made. What goes first is
 * what matters least: context, earlier tries, the middle of long quotations, and then the end of
 * what was looked up.
 */
function fitRequest(conversation, attempt, candidate) {
    const build = () => (0,_conversation_js__WEBPACK_IMPORTED_MODULE_0__/* .buildRequest */ .mK)(conversation, attempt.repair ?? [], attempt.maxOutputTokens);
    const excess = (request) => sizeOf(request, candidate) - (candidate.limit ?? Infinity);
    let request = build();
    if (excess(request) > 0 && (0,_conversation_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(conversation))
        request = build();
    if (excess(request) > 0)
        request = withLastTurnOnly(request);
    for (let halving = 0; halving < HALVINGS && excess(request) > 0; halving += 1) {
        const messages = request.messages.map((turn) => ({
            ...turn,
            content: (0,_quoting_js__WEBPACK_IMPORTED_MODULE_2__/* .halveQuotations */ .AH)(turn.content),
        }));
        request = { ...request, messages };
    }
    if (excess(request) > 0)
        request = withResponseCut(request, excess(request) * _tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .BYTES_PER_TOKEN */ .QU);
    if (excess(request) <= 0)
        return request;
    const least = Math.ceil(conversation.task.maxOutputTokens / 2);
    return {
        ...request,
        maxOutputTokens: Math.max(least, request.maxOutputTokens - excess(request)),
    };
}
function withLastTurnOnly(request) {
    const [prompt, ...turns] = request.messages;
    const [said, response] = turns.slice(-2);
    if (!prompt || !said || !response)
        return request;
    return {
        ...request,
        messages: [prompt, { ...said, content: (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)(said.content, SHORT_TURN) }, response],
    };
}
/** Our last turn loses whole lines, but keeps its first and the request that ends it. */
function withResponseCut(request, bytes) {
    const response = request.messages.at(-1);
    if (!response || request.messages.length === 1)
        return request;
    const lines = (0,_core_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(response.content);
    if (lines.length < 3)
        return request;
    const ending = `\n(The rest does not fit.)\n${lines.pop()}`;
    for (let owed = bytes + Buffer.byteLength(ending); owed > 0 && lines.length > 1;) {
        owed -= Buffer.byteLength(lines.pop() ?? '') + 1;
    }
    const content = lines.join('\n') + ending;
    return { ...request, messages: request.messages.with(-1, { ...response, content }) };
}


/***/ }),

/***/ 50521:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ halveQuotations),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   V0: () => (/* binding */ sections)
/* harmony export */ });
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88137);

const QUOTED_RUN = /(?:^> .*\n)+/gm;
const SHORTEST_CUT = 8;
/** Untrusted text in a prompt. Every line is prefixed, so the text cannot close its own tag. */
function quoted(tag, text) {
    const lines = (0,_core_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(text).map((line) => `> ${line}`);
    return `<${tag}>\n${lines.join('\n')}\n</${tag}>`;
}
/** Joins a prompt's parts, leaving out the empty ones. */
function sections(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** Takes the middle half out of every long quotation. Code and instructions stay whole. */
function halveQuotations(prompt) {
    return prompt.replace(QUOTED_RUN, (run) => {
        const lines = (0,_core_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(run);
        if (lines.length < SHORTEST_CUT)
            return run;
        const kept = Math.ceil(lines.length / 4);
        return `${[...lines.slice(0, kept), '> ...', ...lines.slice(-kept)].join('\n')}\n`;
    });
}


/***/ }),

/***/ 57060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ runAgent)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/model.js
var core_model = __webpack_require__(71295);
// EXTERNAL MODULE: ./build/telemetry/spans.js
var spans = __webpack_require__(94489);
// EXTERNAL MODULE: ./build/agent/cache.js
var cache = __webpack_require__(86084);
// EXTERNAL MODULE: ./build/agent/conversation.js
var agent_conversation = __webpack_require__(25531);
// EXTERNAL MODULE: ./build/agent/fit.js
var fit = __webpack_require__(46125);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
;// CONCATENATED MODULE: ./build/agent/reply.js



/** Finds the answer in a model's text, which may fence it or put prose and thoughts around it. */
function readReply(text, schema) {
    // A broken answer must not lose to a small, well-formed example beside it.
    const [longest, ...others] = findObjects(text).sort((a, b) => b.length - a.length);
    if (longest === undefined)
        return { problem: 'It holds no JSON object.' };
    const reading = readObject(longest, schema);
    if ('problem' in reading)
        return reading;
    const hasRival = others
        .map((other) => readObject(other, schema))
        .some((other) => 'reply' in other && !(0,external_node_util_.isDeepStrictEqual)(other.reply, reading.reply));
    return hasRival ? { problem: 'It holds several different answers.' } : reading;
}
function readObject(json, schema) {
    let value;
    try {
        value = JSON.parse(json);
    }
    catch (error) {
        return { problem: `It is not valid JSON: ${(0,words/* truncate */.xv)((0,errors/* explain */.WE)(error), 200)}` };
    }
    const result = schema.safeParse(value);
    if (result.success)
        return { reply: result.data };
    const issues = result.error.issues.map(({ path, message }) => `${path.join('.') || 'the object'} (${(0,words/* truncate */.xv)(message, 200)})`);
    return { problem: `It does not fit the schema at ${(0,words/* listSome */.XT)(issues, 5)}.` };
}
/** The outermost objects that are not thoughts. One that never closes is kept, and fails later. */
function findObjects(text) {
    const landmark = /<\/?think>|\{\s*["}]/g;
    let objects = [];
    for (let match = landmark.exec(text); match; match = landmark.exec(text)) {
        if (match[0] === '</think>') {
            // Some chat templates open the block themselves, so only its end is in the reply.
            objects = [];
        }
        else if (match[0] === '<think>') {
            landmark.lastIndex = endOfThought(text, match.index);
        }
        else {
            const { json, end } = scanObject(text, match.index);
            objects.push(json);
            landmark.lastIndex = end;
        }
    }
    return objects;
}
function endOfThought(text, start) {
    const close = text.indexOf('</think>', start);
    return close < 0 ? text.length : close + '</think>'.length;
}
/** Reads to the matching brace. Its only mending is to escape control characters in strings. */
function scanObject(text, start) {
    let json = '';
    let depth = 0;
    let position = start;
    do {
        const character = text.charAt(position);
        const token = character === '"' ? scanString(text, position) : character;
        if (character === '{')
            depth++;
        if (character === '}')
            depth--;
        json += character === '"' ? escapeControls(token) : token;
        position += token.length;
    } while (depth > 0 && position < text.length);
    return { json, end: position };
}
function scanString(text, start) {
    let end = start + 1;
    while (end < text.length && text[end] !== '"')
        end += text[end] === '\\' ? 2 : 1;
    return text.slice(start, end + 1);
}
/** A backslash keeps its follower: before a raw newline it is an error, and must stay one. */
function escapeControls(string) {
    return string.replace(/\\.|\p{Cc}/gsu, (match) => match.length === 1 ? JSON.stringify(match).slice(1, -1) : match);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/telemetry/model-span.js

const FINISH_REASONS = { complete: 'stop', 'cut-off': 'length', refused: 'content_filter' };
/** One request, in OpenTelemetry's terms for generative AI, which MLflow and Langfuse both read. */
function inModelSpan(call, complete) {
    const [provider] = call.model.name.split('/');
    const idOf = () => call.model.name.split('/').slice(1).join('/');
    const attributes = {
        'gen_ai.operation.name': 'chat',
        'gen_ai.provider.name': provider === 'gemini' ? 'gcp.gemini' : provider,
        'gen_ai.agent.name': call.agent,
        'gen_ai.request.model': idOf(),
        'gen_ai.request.max_tokens': call.request.maxOutputTokens,
        'langfuse.observation.type': 'generation',
    };
    return (0,spans/* inSpan */._1)(`chat ${idOf()}`.trim(), attributes, async (span) => {
        const reply = await complete();
        span.annotate({
            // A local server's model is known only once it has been asked.
            'gen_ai.request.model': idOf(),
            'gen_ai.usage.input_tokens': reply.inputTokens,
            'gen_ai.usage.output_tokens': reply.outputTokens,
            'gen_ai.response.finish_reasons': [FINISH_REASONS[reply.stop]],
            ...(span.capturesContent && contentOf(call, reply)),
        });
        return reply;
    });
}
function contentOf({ request, redact }, reply) {
    const message = (role, content) => ({ role, parts: [{ type: 'text', content }] });
    const turns = request.messages.map(({ role, content }) => message(role, content));
    const input = JSON.stringify([message('system', request.system), ...turns]);
    const answer = message('assistant', redact(reply.text));
    const output = JSON.stringify([{ ...answer, finish_reason: FINISH_REASONS[reply.stop] }]);
    return {
        'gen_ai.input.messages': input,
        'gen_ai.output.messages': output,
        'langfuse.observation.input': input,
        'langfuse.observation.output': output,
    };
}

// EXTERNAL MODULE: ./build/agent/tokens.js
var tokens = __webpack_require__(9410);
;// CONCATENATED MODULE: ./build/agent/call.js





const SMALLEST_CONTEXT = 4096;
const PROMPT_CUT = "counted far fewer tokens than it was sent, so it may have cut the prompt. Raise its server's context, or lower `max-request-tokens`.";
/** The budget or a cancellation ends the agent: no retry or fallback can help. */
class Halt extends errors/* CodeCraftError */.W0 {
}
/** Sends one request, within the budget and redacted, and records its cost whatever comes of it. */
async function callModel(model, call, session) {
    const { budget, redactor, log } = session;
    const { agent, priority } = call;
    const request = {
        ...call.request,
        system: redactor.redact(call.request.system),
        messages: call.request.messages.map(({ role, content }) => ({
            role,
            content: redactor.redact(content),
        })),
    };
    const estimate = (0,tokens/* estimateRequestTokens */.GL)(request);
    const worstCase = estimate + request.maxOutputTokens + model.thinkingTokens;
    const hold = await budget.hold(worstCase, priority);
    if (!hold)
        throw outOfTokens();
    const halt = reasonToHalt(priority, session);
    if (halt) {
        hold.release();
        throw halt;
    }
    try {
        const reply = await inModelSpan({ model, agent, request, redact: redactor.redact }, () => completeInTime(model, { ...call, request }, session));
        const inputTokens = reply.inputTokens || estimate;
        if (seemsCut(inputTokens, estimate))
            log.warn(`${model.name} ${PROMPT_CUT}`);
        const outputTokens = reply.outputTokens || (0,tokens/* estimateTokens */.bP)(reply.text);
        hold.release({ agent, model: model.name, inputTokens, outputTokens });
        log.debug(`${agent}: ${model.name} read ${inputTokens} tokens and wrote ${outputTokens}.`);
        return reply;
    }
    catch (error) {
        hold.release({ agent, ...costOfFailure(error, estimate) });
        throw error;
    }
}
/** Ollama drops what its context cannot hold, and only its count of tokens tells. */
function seemsCut(read, estimate) {
    return estimate > SMALLEST_CONTEXT && read < 0.4 * estimate;
}
/** Waits, unless the run is cancelled first. */
async function wait(milliseconds, { signal }) {
    try {
        await (0,promises_.setTimeout)(milliseconds, undefined, { signal: signal && AbortSignal.any([signal]) });
    }
    catch {
        throw cancelled();
    }
}
async function completeInTime(model, call, session) {
    const remainingMs = session.budget.remainingMs(call.priority);
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), Math.min(remainingMs, model.timeoutMs));
    const signal = AbortSignal.any([timeout.signal, ...(session.signal ? [session.signal] : [])]);
    try {
        return await model.complete({ ...call.request, signal });
    }
    catch (error) {
        if (session.signal?.aborted)
            throw cancelled();
        if (timeout.signal.aborted)
            throw remainingMs < model.timeoutMs ? outOfTime() : timedOut(model);
        if (error instanceof core_model/* ModelError */.m)
            throw error;
        const message = `${model.name} failed: ${(0,errors/* explain */.WE)(error)}`;
        throw new core_model/* ModelError */.m({ fault: 'rejected', message, remedy: 'Try another `model`.' });
    }
    finally {
        clearTimeout(timer);
    }
}
/** A request that was turned away is free. One that the model may have begun is charged. */
function costOfFailure(error, inputTokens) {
    if (!(error instanceof core_model/* ModelError */.m))
        return { inputTokens, outputTokens: 0 };
    const begun = ['transient', 'timeout', 'invalid-output'].includes(error.fault);
    return {
        inputTokens: begun ? inputTokens : 0,
        outputTokens: (0,tokens/* estimateTokens */.bP)(error.failedGeneration ?? ''),
    };
}
function reasonToHalt(priority, { signal, budget }) {
    if (signal?.aborted)
        return cancelled();
    return budget.remainingMs(priority) === 0 ? outOfTime() : undefined;
}
function cancelled() {
    return new Halt({ code: 'cancelled', message: 'The run was cancelled.', remedy: '' });
}
function outOfTokens() {
    return new Halt({
        code: 'out-of-tokens',
        message: 'The token budget had too little left for the request.',
        remedy: 'Raise `max-tokens`, or review a smaller change.',
    });
}
function outOfTime() {
    return new Halt({
        code: 'out-of-time',
        message: 'The time budget ran out before the model answered.',
        remedy: 'Raise `max-minutes`, or choose a faster `model`.',
    });
}
function timedOut({ name, timeoutMs }) {
    return new core_model/* ModelError */.m({
        fault: 'timeout',
        message: `${name} did not answer within ${timeoutMs / 1000} seconds.`,
        remedy: 'Run again later, or choose a faster `model`.',
    });
}

;// CONCATENATED MODULE: ./build/agent/retry.js


/** Attempts in all. Any other fault gets one. */
const ATTEMPTS = {
    'rate-limit': 6,
    transient: 4,
    unreachable: 4,
    timeout: 2,
};
const LASTING_FAULTS = ['bad-key', 'unknown-model', 'quota'];
const LONGEST_WAIT_WITH_FALLBACK_MS = 60_000;
/** The one retry layer. Throws the last `ModelError`, or a `Halt`. */
async function callWithRetries(candidate, call, session) {
    for (let attempt = 1;; attempt++) {
        const backoffMs = session.backoffMs * 2 ** (attempt - 1);
        const result = await session.limiter.run(() => takeTurn(candidate, call, backoffMs, session));
        if (!(result instanceof core_model/* ModelError */.m))
            return result;
        const waitMs = result.waitMs ?? backoffMs;
        const isLast = attempt >= (ATTEMPTS[result.fault] ?? 1);
        // Each later agent would otherwise wait out the same silence.
        if (isLast && result.fault === 'unreachable')
            candidate.unusable = result;
        if (isLast)
            throw result;
        if (!canWait(waitMs, candidate, call, session))
            throw result;
        session.log.info(`${call.agent}: ${result.message} Trying again in ${waitMs / 1000} s.`);
        await wait(waitMs, session);
    }
}
/**
 * Returns the fault of a call that was made, and throws one that rules the call out. Both are
 * settled inside the limiter's slot, so that the next call in the queue knows of them.
 */
async function takeTurn(candidate, call, backoffMs, session) {
    await waitOutPause(candidate, call, session);
    if (candidate.unusable)
        throw candidate.unusable;
    try {
        const reply = await callModel(candidate.model, call, session);
        session.limiter.speedUp();
        return reply;
    }
    catch (error) {
        if (!(error instanceof core_model/* ModelError */.m))
            throw error;
        if (LASTING_FAULTS.includes(error.fault))
            candidate.unusable = error;
        if (error.fault === 'rate-limit') {
            const until = performance.now() + (error.waitMs ?? backoffMs);
            candidate.pause = { until: Math.max(until, candidate.pause?.until ?? 0), error };
            session.limiter.slowDown();
        }
        return error;
    }
}
async function waitOutPause(candidate, call, session) {
    // Another call may lengthen the pause meanwhile. The time budget bounds this.
    while (candidate.pause && candidate.pause.until > performance.now()) {
        const waitMs = Math.ceil(candidate.pause.until - performance.now());
        if (!canWait(waitMs, candidate, call, session))
            throw candidate.pause.error;
        await wait(waitMs, session);
    }
}
function canWait(waitMs, candidate, call, session) {
    const fallbacks = session.candidates.slice(session.candidates.indexOf(candidate) + 1);
    const hasFallback = fallbacks.some(({ unusable }) => !unusable);
    if (hasFallback && waitMs > LONGEST_WAIT_WITH_FALLBACK_MS)
        return false;
    return waitMs < session.budget.remainingMs(call.priority);
}

;// CONCATENATED MODULE: ./build/agent/ask.js







const RETREAT = 0.75;
/** Gets a reply that fits the schema from the cache, or else from one model. */
async function ask(candidate, conversation, session) {
    const { task, turns } = conversation;
    const { system, messages } = (0,agent_conversation/* buildRequest */.mK)({ task, turns }, [], 0);
    const slot = await (0,cache/* slotFor */.m)([system, messages], candidate, session);
    const cached = (0,agent_conversation/* answerSchema */.Ut)(task).safeParse(await slot.read());
    if (cached.success) {
        session.budget.recordReuse(task.name);
        return cached.data;
    }
    const answer = await askModel(candidate, conversation, session);
    await slot.write(answer);
    return answer;
}
/** One retry if the reply is cut off, and one repair. */
async function askModel(candidate, conversation, session) {
    const { task } = conversation;
    let attempt = { maxOutputTokens: task.maxOutputTokens, wasCutOff: false };
    for (;;) {
        const { text, stop } = await send(candidate, conversation, attempt, session);
        if (stop === 'refused')
            throw unusable(candidate, 'refused to answer');
        if (stop === 'cut-off') {
            attempt = afterCutOff(text, attempt, candidate, conversation);
            continue;
        }
        const reading = readReply(text, (0,agent_conversation/* answerSchema */.Ut)(task));
        if ('reply' in reading)
            return reading.reply;
        session.log.debug(`${task.name}: the reply cannot be used. ${reading.problem}`);
        if (attempt.repair)
            throw unusable(candidate, 'gave no usable JSON, even when asked again');
        const request = `That reply cannot be used. ${reading.problem}
Send the whole answer again, as one JSON object that fits the schema, and nothing else.`;
        attempt = { ...attempt, repair: (0,agent_conversation/* exchange */.cv)(text, request) };
    }
}
async function send(candidate, conversation, attempt, session) {
    const { name: agent, priority = 'ordinary' } = conversation.task;
    const request = (0,fit/* fitRequest */.B2)(conversation, attempt, candidate);
    const { refusal } = candidate;
    if (refusal && (0,fit/* sizeOf */.$d)(request, candidate) >= refusal.size)
        throw refusal.error;
    try {
        return await callWithRetries(candidate, { agent, priority, request }, session);
    }
    catch (error) {
        if (!(error instanceof core_model/* ModelError */.m))
            throw error;
        if (error.fault === 'too-large')
            lowerLimit(candidate, (0,fit/* sizeOf */.$d)(request, candidate), error);
        const canShrink = () => (0,tokens/* estimateRequestTokens */.GL)((0,fit/* fitRequest */.B2)(conversation, attempt, candidate)) <
            (0,tokens/* estimateRequestTokens */.GL)(request);
        if (error.fault === 'too-large' && !attempt.wasTooLarge && canShrink()) {
            return send(candidate, conversation, { ...attempt, wasTooLarge: true }, session);
        }
        if (error.fault !== 'invalid-output')
            throw error;
        // A provider that checks the JSON itself reports running out of room as an empty generation.
        const text = error.failedGeneration ?? '';
        return { text, stop: text ? 'complete' : 'cut-off' };
    }
}
/** A stated limit that the request seemed to keep shows that our estimate runs low. */
function lowerLimit(candidate, refused, error) {
    const stated = error.limit;
    if (refused < (candidate.refusal?.size ?? Infinity))
        candidate.refusal = { size: refused, error };
    const limit = stated !== undefined && stated < refused ? stated : Math.floor(refused * RETREAT);
    candidate.limit = Math.min(candidate.limit ?? Infinity, limit);
}
function afterCutOff(text, attempt, candidate, conversation) {
    if (attempt.wasCutOff)
        throw unusable(candidate, 'was cut off at its output limit twice');
    // With no text at all, thinking took the room, and less input alone seldom helps.
    const needsRoom = !(0,agent_conversation/* shorten */.ml)(conversation) || !text.trim();
    const room = needsRoom ? attempt.maxOutputTokens + candidate.model.thinkingTokens : 0;
    return { ...attempt, maxOutputTokens: attempt.maxOutputTokens + room, wasCutOff: true };
}
function unusable({ model }, what) {
    return new core_model/* ModelError */.m({
        fault: 'invalid-output',
        message: `${model.name} ${what}.`,
        remedy: 'Choose another `model`, or review a smaller change.',
    });
}

// EXTERNAL MODULE: ./build/agent/tools.js
var tools = __webpack_require__(23205);
;// CONCATENATED MODULE: ./build/agent/run.js







const NO_MODEL = 'No model is configured. Set GEMINI_API_KEY, GROQ_API_KEY or OPENAI_API_KEY.';
/** The one model loop. It throws only what the task's own functions throw. */
function runAgent(task, session) {
    const attributes = { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': task.name };
    return (0,spans/* inSpan */._1)(`invoke_agent ${task.name}`, attributes, () => converse(task, session));
}
async function converse(task, session) {
    const { lookupRounds = tools/* LOOKUP_ROUNDS */.Fu } = task;
    const conversation = { task, turns: [] };
    const lookups = [];
    let rounds = 0;
    let tries = 0;
    for (;;) {
        const answer = await askInOrder(conversation, session);
        if (answer.kind === 'failed')
            return answer;
        const { reply } = answer;
        if (reply.lookups?.length && rounds < lookupRounds) {
            rounds += 1;
            const results = await (0,tools/* runLookups */.$7)(reply.lookups, task.tools ?? []);
            lookups.push(...results);
            const response = (0,tools/* describeResults */.ws)(results, rounds === lookupRounds);
            conversation.turns.push(...(0,agent_conversation/* exchange */.cv)(JSON.stringify(reply), response));
            continue;
        }
        tries += 1;
        const objection = await task.check?.(reply);
        if (objection === undefined)
            return { kind: 'answered', reply, lookups };
        if (tries >= (task.maxTries ?? 1))
            return { kind: 'objected', reply, objection };
        conversation.turns.push(...(0,agent_conversation/* exchange */.cv)(JSON.stringify(reply), objection));
    }
}
async function askInOrder(conversation, session) {
    const reasons = new Set();
    const faults = [];
    for (const candidate of session.candidates) {
        try {
            return { kind: 'answered', reply: await ask(candidate, conversation, session) };
        }
        catch (error) {
            if (!(error instanceof core_model/* ModelError */.m || error instanceof Halt))
                throw error;
            reasons.add((0,errors/* explain */.WE)(error));
            if (!(error instanceof core_model/* ModelError */.m))
                break;
            faults.push(error.fault);
            session.log.info(`${conversation.task.name}: ${(0,errors/* explain */.WE)(error)}`);
        }
    }
    const reason = session.redactor.redact([...reasons].join(' ') || NO_MODEL);
    session.onFaults?.(faults, reason);
    return { kind: 'failed', reason, faults };
}


/***/ }),

/***/ 3996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ createAgentSession)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./build/agent/limiter.js

/** The five reviewers on three packs, and one call that does not have to wait for them. */
const MOST_CALLS = 16;
/** A rate limit shows a small quota, on which halving from the top would waste attempts. */
const AFTER_A_LIMIT = 3;
function createLimiter() {
    const limit = (0,p_limit/* default */.A)(MOST_CALLS);
    let window = MOST_CALLS;
    function resize(size) {
        window = Math.min(Math.max(size, 1), MOST_CALLS);
        limit.concurrency = Math.floor(window);
    }
    return {
        run: (call) => limit(call),
        slowDown: () => resize(Math.min(window / 2, AFTER_A_LIMIT)),
        speedUp: () => resize(window + 1 / (window + 1)),
    };
}

;// CONCATENATED MODULE: ./build/agent/session.js

function createAgentSession(options) {
    return {
        ...options,
        backoffMs: options.backoffMs ?? 1000,
        candidates: options.models.map((model) => ({
            model,
            limit: options.requestLimit ?? model.requestLimit,
        })),
        limiter: createLimiter(),
    };
}


/***/ }),

/***/ 9410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GL: () => (/* binding */ estimateRequestTokens),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   bP: () => (/* binding */ estimateTokens)
/* harmony export */ });
/** Code usually takes nearer four, so estimates lean high without a tokenizer for each model. */
const BYTES_PER_TOKEN = 3;
function estimateTokens(text) {
    return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
function estimateRequestTokens(request) {
    const turns = request.messages.map(({ content }) => content);
    return estimateTokens([request.system, ...turns, JSON.stringify(request.output.schema)].join(''));
}


/***/ }),

/***/ 23205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ runLookups),
/* harmony export */   Bn: () => (/* binding */ describeTools),
/* harmony export */   Fu: () => (/* binding */ LOOKUP_ROUNDS),
/* harmony export */   ws: () => (/* binding */ describeResults),
/* harmony export */   xB: () => (/* binding */ lookupsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _telemetry_spans_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94489);


const LOOKUP_ROUNDS = 2;
const LOOKUPS_A_ROUND = 4;
/**
 * Tools are asked for in the reply itself. Providers' own tool calls differ from one another,
 * cannot always be had beside a JSON schema, and are missing from many local servers.
 */
function lookupsSchema(tools) {
    const lookup = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ tool: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(tools.map(({ name }) => name)), argument: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ lookups: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(lookup).default([]) });
}
function describeTools(tools) {
    const list = tools.map(({ name, description }) => `- ${name}: ${description}`);
    return `If your answer depends on code that is not shown, do not guess: put up to ${LOOKUPS_A_ROUND} requests in \`lookups\`, and you will be asked again with their results. Otherwise leave it empty.\n${list.join('\n')}`;
}
function runLookups(lookups, tools) {
    const answers = lookups.slice(0, LOOKUPS_A_ROUND).map(async ({ tool, argument }) => {
        const attributes = { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': tool };
        const result = await (0,_telemetry_spans_js__WEBPACK_IMPORTED_MODULE_0__/* .inSpan */ ._1)(`execute_tool ${tool}`, attributes, async () => tools.find(({ name }) => name === tool)?.run(argument));
        return { tool, argument, result: result ?? 'There is no such tool.' };
    });
    return Promise.all(answers);
}
function describeResults(answers, isLastRound) {
    const results = answers.map(({ tool, argument, result }) => `${tool} ${JSON.stringify(argument)}:\n${result}`);
    const next = isLastRound
        ? 'There are no more lookups. Give your whole answer.'
        : 'Give your whole answer.';
    return [...results, next].join('\n\n');
}


/***/ }),

/***/ 93861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);


/**
 * The path of a file that lies beside a module, in `src/` and in the flat `dist/` alike.
 * `new URL(name, import.meta.url)` would do, but the bundler rewrites it and corrupts binaries.
 */
function assetPath(moduleUrl, name) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(moduleUrl)), name);
}


/***/ }),

/***/ 71295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ ModelError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

/** It has no `cause`: an SDK's error may hold the request, and so the key. */
class ModelError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 {
    name = 'ModelError';
    fault;
    waitMs;
    limit;
    failedGeneration;
    constructor({ fault, message, remedy, waitMs, limit, failedGeneration }) {
        super({ code: `model-${fault}`, message, remedy });
        this.fault = fault;
        this.waitMs = waitMs;
        this.limit = limit;
        this.failedGeneration = failedGeneration;
    }
}


/***/ }),

/***/ 21210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ isOpenAi),
/* harmony export */   wW: () => (/* binding */ defaultsFor),
/* harmony export */   zY: () => (/* binding */ DEFAULTS)
/* harmony export */ });
const MINUTE = 60_000;
/** The one table of default models. Providers retire ids, so expect to edit it. */
const DEFAULTS = {
    gemini: { id: 'gemini-3.8-flash', thinkingTokens: 8192, timeoutMs: 4 * MINUTE },
    // The free plan counts the output cap against 8,000 tokens a minute.
    groq: {
        id: 'openai/gpt-oss-120b',
        thinkingTokens: 1024,
        timeoutMs: 2 * MINUTE,
        requestLimit: 8000,
    },
    openai: { id: 'gpt-6.1-sol', thinkingTokens: 8192, timeoutMs: 4 * MINUTE },
    deepseek: { id: 'deepseek-flash', thinkingTokens: 8192, timeoutMs: 4 * MINUTE },
    // Often a small context on a slow machine, where parallel calls queue.
    other: { thinkingTokens: 1024, timeoutMs: 20 * MINUTE },
};
function defaultsFor(provider, baseUrl) {
    if (provider !== 'openai')
        return DEFAULTS[provider];
    if (isOpenAi(baseUrl))
        return DEFAULTS.openai;
    return new URL(baseUrl).hostname === 'api.deepseek.com' ? DEFAULTS.deepseek : DEFAULTS.other;
}
/** OpenAI itself, in any region, rather than a server that speaks its format. */
function isOpenAi(baseUrl) {
    return /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname);
}


/***/ }),

/***/ 31612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify),
/* harmony export */   f: () => (/* binding */ readFailure)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const optionalText = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().catch(undefined);
const errorBody = zod__WEBPACK_IMPORTED_MODULE_0__/* .looseObject */ ._H3({ message: optionalText, failed_generation: optionalText });
const sdkError = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional().catch(undefined),
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    headers: zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY((value) => typeof value?.get === 'function')
        .optional()
        .catch(undefined),
    // Groq's client keeps the whole body, and OpenAI's only its `error` field.
    error: zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ error: errorBody }).transform(({ error }) => error), errorBody])
        .optional()
        .catch(undefined),
})
    .catch({ message: 'Unknown error.' });
const BAD_KEY = /API_KEY_INVALID|invalid_api_key|API key (not valid|expired)|incorrect API key/i;
const UNKNOWN_MODEL = /model_not_found|model_decommissioned|invalid model|model\b.{0,100}\bnot (found|exist)/i;
const TOO_LARGE = /context[ _](length|size|window)|request too large|(prompt|input) is too long|input token count/i;
/** Waiting cannot mend these. The words "quota" and "billing" come with a minute's limit too. */
const SPENT_QUOTA = /insufficient_quota|per ?day|\([RT]PD\)|limit: 0\b|credit balance|spend.* cap/i;
const INVALID_OUTPUT = /json_validate_failed|tool_use_failed/;
const STATED_LIMIT = /(?:\bLimit|"n_ctx":|maximum context length is) ?(\d{3,})/;
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
function readFailure(thrown) {
    const { status, message, headers, error } = sdkError.parse(thrown);
    // The generation is about the user's code, and may hold any of the words that are looked for.
    const { failed_generation: generation, ...body } = error ?? {};
    const text = error ? JSON.stringify(body) : message;
    return {
        status,
        message: error?.message ?? message,
        text,
        isUnreachable: neverConnected(thrown),
        waitMs: waitInHeader(headers?.get('retry-after')) ?? waitInText(text),
        limit: Number(STATED_LIMIT.exec(text)?.[1]) || undefined,
        failedGeneration: generation?.startsWith('max completion tokens reached') ? '' : generation,
    };
}
function classify({ status, text, isUnreachable }) {
    if (status === undefined)
        return isUnreachable ? 'unreachable' : 'transient';
    if (INVALID_OUTPUT.test(text))
        return 'invalid-output';
    if (status === 413 || TOO_LARGE.test(text))
        return 'too-large';
    if (status === 402 || SPENT_QUOTA.test(text))
        return 'quota';
    if (status === 429)
        return 'rate-limit';
    // 498 is Groq's "no capacity".
    if (status >= 498 || status === 408 || status === 409)
        return 'transient';
    if (status === 404 || UNKNOWN_MODEL.test(text))
        return 'unknown-model';
    if (status === 401 || status === 403 || BAD_KEY.test(text))
        return 'bad-key';
    return 'rejected';
}
function neverConnected(error, depth = 0) {
    if (!(error instanceof Error) || depth > 4)
        return false;
    const code = 'code' in error ? error.code : undefined;
    return code === 'ECONNREFUSED' || code === 'ENOTFOUND' || neverConnected(error.cause, depth + 1);
}
/** `Retry-After` is seconds or a date. */
function waitInHeader(value) {
    if (!value)
        return undefined;
    const seconds = Number(value);
    const waitMs = Number.isNaN(seconds) ? Date.parse(value) - Date.now() : seconds * 1000;
    return Number.isFinite(waitMs) ? Math.max(0, Math.ceil(waitMs)) : undefined;
}
/** Gemini's `"retryDelay":"12s"`, or a sentence such as "try again in 1m9.5s". */
function waitInText(text) {
    const hint = /(?:"retryDelay":"|(?:try again|retry) in )((?:\d+(?:\.\d+)?(?:ms|s|m|h))+)/i;
    const duration = hint.exec(text)?.[1];
    if (!duration)
        return undefined;
    let waitMs = 0;
    for (const [, amount, unit = ''] of duration.toLowerCase().matchAll(/([\d.]+)([a-z]+)/g)) {
        waitMs += Number(amount) * (UNIT_MS[unit] ?? 0);
    }
    return Math.ceil(waitMs);
}


/***/ }),

/***/ 97948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PROVIDERS)
/* harmony export */ });
/** In the order in which a key picks one. */
const PROVIDERS = {
    gemini: {
        keyName: 'GEMINI_API_KEY',
        urlName: 'GOOGLE_GEMINI_BASE_URL',
        baseUrl: 'https://generativelanguage.googleapis.com',
        load: () => Promise.all(/* import() */[__webpack_require__.e(3094), __webpack_require__.e(9143)]).then(__webpack_require__.bind(__webpack_require__, 99143)),
    },
    groq: {
        keyName: 'GROQ_API_KEY',
        urlName: 'GROQ_BASE_URL',
        baseUrl: 'https://api.groq.com',
        load: () => Promise.all(/* import() */[__webpack_require__.e(51), __webpack_require__.e(9825)]).then(__webpack_require__.bind(__webpack_require__, 19825)),
    },
    openai: {
        keyName: 'OPENAI_API_KEY',
        urlName: 'OPENAI_BASE_URL',
        baseUrl: 'https://api.openai.com/v1',
        load: () => Promise.all(/* import() */[__webpack_require__.e(3674), __webpack_require__.e(6806)]).then(__webpack_require__.bind(__webpack_require__, 36806)),
    },
};


/***/ }),

/***/ 33277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ selectModels)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/model/defaults.js
var defaults = __webpack_require__(21210);
// EXTERNAL MODULE: ./build/core/digest.js
var digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/model.js
var model = __webpack_require__(71295);
// EXTERNAL MODULE: ./build/core/redact.js + 2 modules
var redact = __webpack_require__(34607);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/model/failure.js
var model_failure = __webpack_require__(31612);
// EXTERNAL MODULE: ./build/model/providers.js
var providers = __webpack_require__(97948);
;// CONCATENATED MODULE: ./build/model/errors.js






/** One sentence and a remedy, in the same words whichever agent met the fault. */
function toModelError(thrown, name, endpoint) {
    if (thrown instanceof model/* ModelError */.m)
        return thrown;
    const failure = (0,model_failure/* readFailure */.f)(thrown);
    const fault = (0,model_failure/* classify */.L)(failure);
    const [message, remedy] = describe(fault, failure, name, endpoint);
    const { waitMs, limit, failedGeneration } = failure;
    return new model/* ModelError */.m({ fault, message, remedy, waitMs, limit, failedGeneration });
}
function describe(fault, failure, name, endpoint) {
    const { keyName } = providers/* PROVIDERS */.x[endpoint.provider];
    const { host } = new URL(endpoint.baseUrl);
    switch (fault) {
        case 'bad-key':
            return endpoint.key
                ? [`${host} refused the key in ${keyName}.`, 'Set a valid key that may use this model.']
                : [`${host} asks for a key.`, `Set ${keyName}.`];
        case 'unknown-model':
            return [`${name} is retired, or unknown to ${host}.`, anotherModel(endpoint)];
        case 'quota':
            return [
                `The quota for ${name} is spent.`,
                'Wait for it to reset, raise it with the provider, or list a fallback in `model`.',
            ];
        case 'rate-limit':
            return [
                `${name} is over its rate limit.`,
                'Run again later, run fewer `agents`, or list a fallback in `model`.',
            ];
        case 'too-large':
            return [
                `The request is too large for ${name}.`,
                'Review a smaller change, or use a model or plan that takes more tokens.',
            ];
        case 'invalid-output':
            return [`${name} wrote JSON that its provider refused.`, 'Choose another `model`.'];
        case 'transient':
        case 'unreachable':
        case 'timeout':
            return failure.status
                ? [`${host} failed with a server error.`, 'Run again later, or list a fallback in `model`.']
                : [`No readable answer came from ${host}.`, checkAddress(endpoint)];
        case 'rejected':
            return [
                `${host} rejected the request for ${name}: "${quote(failure.message, endpoint)}".`,
                'Check that the model can chat and write JSON, or choose another `model`.',
            ];
    }
}
function anotherModel({ provider, baseUrl, id }) {
    const usual = (0,defaults/* defaultsFor */.wW)(provider, baseUrl).id;
    const example = usual && usual !== id ? `such as \`${provider}/${usual}\`` : `as \`${provider}/ID\``;
    const { urlName, baseUrl: usualUrl } = providers/* PROVIDERS */.x[provider];
    const path = usual ? '' : `, and check that ${urlName} ends as ${usualUrl} does`;
    return `Set \`model\` to one that it serves, ${example}${path}.`;
}
function checkAddress({ provider, baseUrl }) {
    const { urlName, baseUrl: usualUrl } = providers/* PROVIDERS */.x[provider];
    if (baseUrl === usualUrl)
        return 'Check the network, and run again.';
    return `Check that the server is running, and that ${urlName} reaches it from here.`;
}
/** Some servers echo the key that they were sent. */
function quote(message, { key }) {
    const safe = key ? message.replaceAll(key, redact/* REDACTED */.XF) : message;
    return (0,words/* truncate */.xv)(safe.replace(/\s+/g, ' ').trim().replace(/\.$/, ''), 300);
}

;// CONCATENATED MODULE: ./build/model/model.js





const IDENTIFY_TIMEOUT_MS = 10_000;
/** Connects on its first call, and turns whatever its SDK throws into a `ModelError`. */
function createModel(endpoint) {
    const { provider, baseUrl } = endpoint;
    const { thinkingTokens, timeoutMs, requestLimit } = (0,defaults/* defaultsFor */.wW)(provider, baseUrl);
    let connection;
    function name() {
        const id = connection?.id ?? endpoint.id;
        return id ? `${provider}/${id}` : provider;
    }
    async function connect(signal) {
        const adapter = await providers/* PROVIDERS */.x[provider].load();
        const opened = await adapter.connect(endpoint, signal);
        // Parallel first calls share one connection, and so what it learns.
        connection ??= opened;
        return connection;
    }
    return {
        get name() {
            return name();
        },
        thinkingTokens,
        timeoutMs,
        requestLimit,
        async identify(signal) {
            const limits = [AbortSignal.timeout(IDENTIFY_TIMEOUT_MS), ...(signal ? [signal] : [])];
            const id = endpoint.id ?? (await connect(AbortSignal.any(limits)).catch(() => undefined))?.id;
            if (id === undefined)
                return undefined;
            // With the key in it, a pull request cannot plant an answer in a cache inside the workspace.
            return (0,digest/* digestOf */.o)(JSON.stringify([baseUrl, id, endpoint.key]));
        },
        async complete(request) {
            checkKey(endpoint);
            try {
                const { complete } = connection ?? (await connect(request.signal));
                // Gemini's client ignores a signal that is already aborted.
                request.signal.throwIfAborted();
                const maxOutputTokens = request.maxOutputTokens + thinkingTokens;
                return await complete({ ...request, maxOutputTokens });
            }
            catch (error) {
                throw toModelError(error, name(), endpoint);
            }
        },
    };
}
/** Such a key cannot be put in a header, and the attempt would look like a network fault. */
function checkKey({ provider, key = '' }) {
    if (/^[ -~]*$/.test(key))
        return;
    throw new model/* ModelError */.m({
        fault: 'bad-key',
        message: `${providers/* PROVIDERS */.x[provider].keyName} holds a line break or a character that no key has.`,
        remedy: 'Copy the key again.',
    });
}

;// CONCATENATED MODULE: ./build/model/select.js




const PROVIDER_NAMES = Object.keys(providers/* PROVIDERS */.x);
/** Reads `provider/id[,provider/id...]` or `none`. Without a spec, the keys that are set decide. */
function selectModels(spec, env) {
    const wishes = readSpec(spec ?? '', env);
    const granted = wishes.filter(({ provider }) => accessVariable(provider, env));
    const denied = wishes.filter((wish) => !granted.includes(wish));
    return {
        models: granted.map((wish) => modelFor(wish, env)),
        keyNames: unique(granted.flatMap(({ provider }) => accessVariable(provider, env) ?? [])),
        missingKeys: unique(denied.map(({ provider }) => providers/* PROVIDERS */.x[provider].keyName)),
    };
}
function readSpec(spec, env) {
    const entries = unique(spec.split(',').map((entry) => entry.trim())).filter(Boolean);
    if (entries.some((entry) => entry.toLowerCase() === 'none')) {
        if (entries.length === 1)
            return [];
        throw badSpec('`none` is listed among other models.', 'Give it alone, or leave it out.');
    }
    const configured = PROVIDER_NAMES.filter((provider) => accessVariable(provider, env));
    if (entries.length === 0)
        return configured.slice(0, 1).map((provider) => ({ provider }));
    return entries.flatMap((entry) => readEntry(entry, configured));
}
function readEntry(entry, configured) {
    const [prefix = '', ...rest] = entry.split('/');
    const provider = PROVIDER_NAMES.find((name) => name === prefix.toLowerCase());
    if (provider)
        return [{ provider, id: rest.join('/') || undefined }];
    const example = `\`${configured[0] ?? 'openai'}/${entry}\``;
    const remedy = `Begin with one of ${PROVIDER_NAMES.join(', ')}, as in ${example}.`;
    if (rest.length > 0)
        throw badSpec(`There is no model provider \`${prefix}\`.`, remedy);
    if (configured.length > 1)
        throw badSpec(`Several providers could serve \`${entry}\`.`, remedy);
    // With no key at all, any of them might be the one that is missing.
    const providers = configured.length === 1 ? configured : PROVIDER_NAMES;
    return providers.map((name) => ({ provider: name, id: entry }));
}
function accessVariable(provider, env) {
    const { keyName, urlName } = providers/* PROVIDERS */.x[provider];
    if (read(keyName, env))
        return keyName;
    if (provider !== 'openai')
        return undefined;
    const baseUrl = read(urlName, env);
    // On a fork's pull request, a hosted service's address is still set when its key is not.
    const isHosted = baseUrl && URL.canParse(baseUrl) && (0,defaults/* defaultsFor */.wW)(provider, baseUrl).id;
    return baseUrl && !isHosted ? urlName : undefined;
}
function modelFor({ provider, id }, env) {
    const baseUrl = baseUrlFor(provider, env);
    const key = read(providers/* PROVIDERS */.x[provider].keyName, env);
    return createModel({ provider, baseUrl, key, id: id ?? (0,defaults/* defaultsFor */.wW)(provider, baseUrl).id });
}
function baseUrlFor(provider, env) {
    const { urlName, keyName, baseUrl } = providers/* PROVIDERS */.x[provider];
    const given = read(urlName, env) ?? baseUrl;
    const url = URL.canParse(given) ? new URL(given) : undefined;
    if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
        return given.replace(/\/+$/, '');
    }
    throw (0,errors/* usageError */.Wp)({
        code: 'bad-base-url',
        message: `${urlName} is not a plain http or https address.`,
        remedy: `Give one like ${baseUrl}, and put any credential in ${keyName}.`,
    });
}
/** An Action's secret that is not set arrives as a blank. */
function read(name, env) {
    return env[name]?.trim() || undefined;
}
function badSpec(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-model', message, remedy });
}
function unique(items) {
    return [...new Set(items)];
}


/***/ }),

/***/ 77761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ tellingLines),
/* harmony export */   Lu: () => (/* binding */ withoutRoot),
/* harmony export */   it: () => (/* binding */ cutMiddle)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88137);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23627);



const FIRST_COMPLAINT = /^(error\b|fatal\b|×|npm err|\[error\]|err_pnpm)/i;
const NOISE = /^npm (error|ERR!)( A complete log.*)?$|^\[ERROR\]( (To see|Re-run|For more|After corr|\[Help|-> \[Help).*)?$|^(hint|help|note):|^\[(stdout|stderr|notice)\]|^File "|^[|\s^~]+$/;
const OPENING_LINES = 3;
const CLOSING_LINES = 3;
/** The few lines of a failed installer's output that say what it tried, and what went wrong. */
function tellingLines(output) {
    const paragraphs = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output).split(/\n\s*\n/);
    const lines = paragraphs
        .filter((paragraph) => !/^\s*(hint|help):/.test(paragraph))
        .flatMap(_core_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)
        .map((line) => (0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(line.trim(), 400))
        .filter((line) => line && !NOISE.test(line));
    const complaint = lines.findIndex((line) => FIRST_COMPLAINT.test(line));
    if (complaint < 0)
        return lines.slice(-OPENING_LINES - CLOSING_LINES).join('\n');
    const rest = lines.slice(complaint + OPENING_LINES);
    const opening = lines.slice(complaint, complaint + OPENING_LINES);
    // A build's log is long, and its last lines are rarely the ones that name the fault.
    const errors = rest.filter((line) => /(?<!-W)error\b|exception\b/i.test(line));
    return [...opening, ...(errors.length > 0 ? errors : rest).slice(-CLOSING_LINES)].join('\n');
}
/** Keeps a long text's start, and more of its end, where the error usually is. */
function cutMiddle(text, most) {
    if (text.length <= most)
        return text;
    const gap = '\n[…]\n';
    const start = Math.floor(most / 4);
    return text.slice(0, start) + gap + text.slice(start + gap.length - most);
}
/** Plain text in which paths are relative to the project, wherever its copy lies. */
function withoutRoot(text, root) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replaceAll(`${root}/`, '').replaceAll(root, '.');
}


/***/ }),

/***/ 38997:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ openToolbox),
/* harmony export */   n: () => (/* binding */ pinOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16993);
/* harmony import */ var _core_assets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93861);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77761);







const STEP_TIMEOUT_MS = 300_000;
function openToolbox(options) {
    const requested = new Map();
    function once(tool) {
        const name = folderName(tool);
        const path = requested.get(name) ?? provide(tool, options);
        requested.set(name, path);
        return path;
    }
    return {
        ruff: () => once(program('ruff')),
        uv: () => once(program('uv')),
        wheels: (python) => once(testWheels(python)),
    };
}
function program(name) {
    const pipArguments = ['install', '--no-user', '--no-compile', '--target', '.'];
    return { packages: [name], path: `bin/${name}`, pipArguments };
}
function testWheels(python) {
    return {
        packages: ['pytest', 'coverage'],
        variant: `py${python}`,
        path: 'wheels',
        pipArguments: ['download', '--dest', 'wheels', '--python-version', python],
    };
}
function folderName({ packages, variant }) {
    const parts = [...packages.map(pinOf), variant, process.platform, process.arch];
    return parts.filter(Boolean).join('-').replaceAll('==', '-');
}
/** The requirement that pins a package, such as `ruff==1.2.3`. */
function pinOf(name) {
    const pins = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_core_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q)(import.meta.url, 'tool-pins.txt'), 'utf8').split(/\r?\n/);
    const pin = pins.find((line) => line.startsWith(`${name}==`));
    if (!pin)
        throw new Error(`tool-pins.txt does not pin ${name}.`);
    return pin;
}
async function provide(tool, { cacheDir, env, log }) {
    if (env.CODECRAFT_TOOLS)
        return readyMade((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(env.CODECRAFT_TOOLS, tool.path));
    const pins = tool.packages.map(pinOf);
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cacheDir, 'tools', folderName(tool));
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, tool.path);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return path;
    const label = pins.join(' and ').replaceAll('==', ' ');
    log.info(`Setting up ${label}`);
    try {
        await buildAtomically(folder, tool.path, (staging) => runPip([...tool.pipArguments, '--only-binary=:all:', ...pins], staging, env));
    }
    catch (cause) {
        const words = cause instanceof Error ? cause.message : String(cause);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CodeCraftError */ .W0({
            code: 'tool-setup-failed',
            message: `Could not set up ${label}: ${words.replace(/\.?$/, '.')}`,
            remedy: `It needs python3 with pip or venv, a package index, and write access to ${cacheDir}.`,
            cause,
        });
    }
    return path;
}
function readyMade(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return path;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CodeCraftError */ .W0({
        code: 'tool-missing',
        message: `CODECRAFT_TOOLS names a ready-made toolbox, but ${path} does not exist.`,
        remedy: 'Unset the variable, and CodeCraft sets up its own tools.',
    });
}
/** A folder appears whole or not at all. Of several processes that build it, the first wins. */
async function buildAtomically(folder, product, build) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder), { recursive: true });
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(`${folder}.partial-`);
    const staging = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'tool');
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(staging);
        await build(staging);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(staging, 0o755);
        // A cache cleaner may have taken the tool and left its folder.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, product))) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'damaged'));
        }
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(staging, folder);
    }
    catch (error) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, product)))
            throw error;
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(scratch, { recursive: true, force: true });
    }
}
async function runPip(args, cwd, env) {
    // An empty folder and `-I` keep the user's modules, and so the change under review, out of pip.
    const python = (0,execa__WEBPACK_IMPORTED_MODULE_6__/* .execa */ .Ho)({
        cwd,
        env: { ...env, PIP_REQUIRE_VIRTUALENV: '0', PIP_DISABLE_PIP_VERSION_CHECK: '1' },
        extendEnv: false,
        stdin: 'ignore',
        all: true,
        reject: false,
        timeout: STEP_TIMEOUT_MS,
    });
    async function mustRun(program, ...moduleArguments) {
        const result = await python(program, ['-I', '-m', ...moduleArguments]);
        if (result.code === 'ENOENT')
            throw new Error(`${program} was not found.`);
        if (result.failed)
            throw new Error((0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .tellingLines */ .$h)(result.all ?? '') || result.shortMessage);
    }
    const probe = await python('python3', ['-I', '-c', 'import pip']);
    if (!probe.failed)
        return mustRun('python3', 'pip', ...args);
    const venv = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(cwd), 'venv');
    await mustRun('python3', 'venv', venv);
    await mustRun((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(venv, 'bin', 'python'), 'pip', ...args);
}


/***/ }),

/***/ 5013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ openSandbox)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./build/core/assets.js
var assets = __webpack_require__(93861);
;// CONCATENATED MODULE: ./build/sandbox/keeper.js




const KEPT_STDERR = 2000;
function startKeeper(python, env) {
    const script = (0,assets/* assetPath */.Q)(import.meta.url, 'sandbox_keeper.py');
    // Enough for a version manager's shim to find its interpreter, and no secret.
    const { PATH, HOME, PYENV_ROOT, PYENV_VERSION, LD_LIBRARY_PATH } = env;
    const child = (0,external_node_child_process_.spawn)(python, ['-I', '-S', '-B', '-X', 'utf8', script], {
        cwd: '/',
        env: { PATH, HOME, PYENV_ROOT, PYENV_VERSION, LD_LIBRARY_PATH },
        // A signal to our process group must leave the keeper alive to clean up.
        detached: true,
        stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    const pipes = child.stdio;
    const [requests, replies, errors, lifeline] = pipes;
    let stderr = '';
    function remember(text) {
        stderr = `${stderr}${text}`.slice(-KEPT_STDERR);
    }
    errors.on('data', remember);
    child.on('error', remember);
    // A broken pipe means that the keeper has gone, which `ask` reports.
    for (const pipe of pipes)
        pipe.on('error', () => { });
    const lines = (0,external_node_readline_.createInterface)({ input: replies })[Symbol.asyncIterator]();
    const ended = new Promise((resolve) => child.on('close', (code) => resolve(code === 0)));
    function openHandles() {
        return [child, ...pipes.filter((pipe) => !pipe.destroyed)];
    }
    let waiting = 0;
    /** Only while we wait: an idle sandbox does not keep Node running. */
    async function holdingNodeOpen(work) {
        waiting += 1;
        for (const handle of openHandles())
            handle.ref();
        try {
            return await work;
        }
        finally {
            waiting -= 1;
            if (waiting === 0)
                for (const handle of openHandles())
                    handle.unref();
        }
    }
    async function exchange(request) {
        requests.write(`${JSON.stringify(request)}\n`);
        const line = await lines.next();
        if (line.done) {
            await ended;
            const lastWords = stderr.trim().split('\n').at(-1) || 'it was killed';
            throw sandboxFailure(`The sandbox's launcher, on ${python}, stopped: ${lastWords}`);
        }
        const reply = JSON.parse(line.value);
        if ('error' in reply)
            throw sandboxFailure(reply.error);
        return reply.value;
    }
    return {
        ask: (request) => holdingNodeOpen(exchange(request)),
        stopCommands: () => lifeline.destroy(),
        close() {
            lifeline.destroy();
            requests.end();
            return holdingNodeOpen(ended);
        },
    };
}
function sandboxFailure(message) {
    return new errors/* CodeCraftError */.W0({
        code: 'sandbox-failed',
        message: message.endsWith('.') ? message : `${message}.`,
        remedy: 'Run it again. If it fails the same way, see docs/sandbox.md for what it needs.',
    });
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./build/sandbox/files.js



// These look before they act, which is sound only while no command is running.
function isWithin(folder, path) {
    return `${path}${external_node_path_.sep}`.startsWith(`${folder}${external_node_path_.sep}`);
}
/** Whether every folder above `path` exists and is no link. */
async function hasPlainParents(path) {
    const parent = (0,external_node_path_.dirname)(path);
    return (await (0,promises_.realpath)(parent).catch(() => undefined)) === parent;
}
async function readPlainFile(path, maxBytes) {
    if (!(await hasPlainParents(path)))
        return undefined;
    const status = await (0,promises_.lstat)(path).catch(() => undefined);
    if (!status?.isFile() || status.size > maxBytes)
        return undefined;
    const flag = external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK;
    return (0,promises_.readFile)(path, { flag }).catch(() => undefined);
}

;// CONCATENATED MODULE: ./build/sandbox/limits.js
const KIB = 1024;
const MIB = 1024 * KIB;
const GIB = 1024 * MIB;
const DEFAULT_LIMITS = {
    memoryBytes: 4 * GIB,
    processes: 1024,
    fileBytes: 2 * GIB,
    outputBytes: 64 * MIB,
    keptOutputBytes: 256 * KIB,
};

// EXTERNAL MODULE: ./build/sandbox/system-paths.js
var system_paths = __webpack_require__(48218);
;// CONCATENATED MODULE: ./build/sandbox/sandbox.js







const STANDARD_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
const NEVER_STARTED = { ending: 'signalled', output: '', milliseconds: 0 };
async function createSandbox(keeper, premises, settings) {
    const { root } = premises;
    const { confine, signal } = settings;
    const workDir = (0,external_node_path_.join)(root, 'work');
    const systemPaths = confine ? await (0,system_paths/* readableSystemPaths */.Ep)() : [];
    const baseEnv = minimalEnvironment(premises, settings);
    // Git refuses to start if it can see its settings and cannot read them.
    if (confine && !systemPaths.includes('/etc/gitconfig'))
        baseEnv.GIT_CONFIG_NOSYSTEM = '1';
    // Files take turns with commands, so that nothing can plant a link after we have looked.
    const inTurn = (0,p_limit/* default */.A)(1);
    let disposal;
    signal?.addEventListener('abort', keeper.stopCommands);
    async function run(command) {
        if (disposal || signal?.aborted)
            return NEVER_STARTED;
        // Our own folders are readable already, and a link in them could lead anywhere.
        const extra = (command.readable ?? []).map((path) => (0,external_node_path_.resolve)(workDir, path));
        const readable = [...systemPaths, ...extra.filter((path) => !isWithin(root, path))];
        const env = { ...baseEnv, ...command.env };
        const cwd = (0,external_node_path_.resolve)(workDir, command.cwd);
        const limits = { ...DEFAULT_LIMITS, ...settings.limits, ...command.limits };
        return keeper.ask({ run: { ...command, cwd, env, limits, readable, devices: system_paths/* DEVICES */.W } });
    }
    async function handOver(path) {
        if (!isWithin(workDir, path) || !(await hasPlainParents(path))) {
            throw sandboxFailure(`${path} is outside the sandbox's work folder, or behind a link`);
        }
        await keeper.ask({ handOver: path });
    }
    async function readInside(path, maxBytes) {
        return isWithin(root, path) ? readPlainFile(path, maxBytes) : undefined;
    }
    async function dispose() {
        signal?.removeEventListener('abort', keeper.stopCommands);
        if (!(await keeper.close()))
            await (0,promises_.rm)(root, { recursive: true, force: true });
    }
    return {
        confined: confine,
        workDir,
        toolsDir: (0,external_node_path_.join)(root, 'tools'),
        run: (command) => inTurn(run, command),
        handOver: (path) => inTurn(handOver, (0,external_node_path_.resolve)(workDir, path)),
        readFile: (path, maxBytes) => inTurn(readInside, (0,external_node_path_.resolve)(workDir, path), maxBytes),
        dispose() {
            disposal ??= dispose();
            return disposal;
        },
    };
}
function minimalEnvironment({ root, user }, { confine, env }) {
    const usable = (0,system_paths/* searchPath */.oe)(env).filter((folder) => !confine || (0,system_paths/* isSystemSoftware */.HV)(folder));
    return {
        PATH: [...new Set([...usable, ...STANDARD_PATH])].join(external_node_path_.delimiter),
        LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
        USER: user,
        HOME: (0,external_node_path_.join)(root, 'home'),
        TMPDIR: (0,external_node_path_.join)(root, 'tmp'),
    };
}

;// CONCATENATED MODULE: ./build/sandbox/open.js






const TRIAL_TIMEOUT_MS = 30_000;
async function openSandbox(options) {
    if (process.platform === 'win32') {
        return { kind: 'unavailable', reason: 'Running code needs a POSIX system, such as WSL.' };
    }
    let reason;
    // The first may be too old, or built without ctypes.
    for (const python of findPythons(options.env)) {
        try {
            return { kind: 'ready', sandbox: await openWith(python, options) };
        }
        catch (error) {
            if (!(error instanceof errors/* CodeCraftError */.W0))
                throw error;
            reason ??= error.message;
        }
    }
    reason ??= 'The sandbox needs Python 3.8 or later, and there is no python3 on PATH.';
    return { kind: 'unavailable', reason };
}
/** The system's come first: the launcher runs unconfined, and `PATH` may lead into the project. */
function findPythons(env) {
    const found = (0,system_paths/* searchPath */.oe)(env)
        .map((folder) => (0,external_node_path_.join)(folder, 'python3'))
        .filter((path) => (0,external_node_fs_.existsSync)(path));
    return [...new Set([...found.filter(system_paths/* isSystemSoftware */.HV), ...found])];
}
async function openWith(python, options) {
    const { confine, env } = options;
    const keeper = startKeeper(python, env);
    let sandbox;
    try {
        const premises = await keeper.ask({ confine, parent: env.TMPDIR });
        sandbox = await createSandbox(keeper, premises, options);
        if (confine)
            await tryGuards(sandbox, options.signal);
        return sandbox;
    }
    catch (error) {
        await (sandbox ? sandbox.dispose() : keeper.close());
        throw error;
    }
}
/** A container or an outer sandbox may refuse any one guard, and only trying them tells. */
async function tryGuards(sandbox, signal) {
    const { exitCode, ending, output } = await sandbox.run({
        argv: ['true'],
        cwd: sandbox.workDir,
        network: 'loopback',
        timeoutMs: TRIAL_TIMEOUT_MS,
    });
    if (exitCode === 0 || signal?.aborted)
        return;
    throw sandboxFailure(`This system refused a confined command (${output.trim() || ending})`);
}


/***/ }),

/***/ 48218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ readableSystemPaths),
/* harmony export */   HV: () => (/* binding */ isSystemSoftware),
/* harmony export */   W: () => (/* binding */ DEVICES),
/* harmony export */   oe: () => (/* binding */ searchPath)
/* harmony export */ });
/* unused harmony export withoutCredentials */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


// Not all of /usr, nor /opt: checkouts and runners live in /usr/src and /opt, with credentials.
const SOFTWARE = ['', '/usr', '/usr/local'].flatMap((prefix) => ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'include', 'share'].map((name) => `${prefix}/${name}`));
const TOOLCHAINS = ['/usr/local/go', '/opt/hostedtoolcache', '/nix/store'];
const KERNEL = ['/proc', '/sys/devices/system', '/sys/fs/cgroup', '/sys/kernel/mm'];
/** By name, since /etc also holds keys, registry logins and proxy passwords that a user can read. */
const SETTINGS = [
    /^(passwd|group|nsswitch\.conf|shells)$/,
    /^(hosts|hostname|(host|resolv|gai)\.conf|services|protocols|networks)$/,
    /^(localtime|timezone|locale\.(alias|conf)|mime\.types|magic|fonts|terminfo|inputrc)$/,
    /^(ld\.so\..*|ld-musl-.*|alternatives|python[\d.]*|perl|java(-.*)?)$/,
    /^(.*-release|debian_version|ca-certificates|crypto-policies|gnutls)$/,
];
const NESTED_SETTINGS = [
    ...['certs', 'cert.pem', 'ca-bundle.pem', 'openssl.cnf'].map((name) => `/etc/ssl/${name}`),
    ...['ca-trust', 'tls/certs', 'tls/openssl.cnf'].map((name) => `/etc/pki/${name}`),
    // Debian's Maven cannot start without these. Its `settings.xml` stays closed.
    ...['m2.conf', 'logging', 'toolchains.xml'].map((name) => `/etc/maven/${name}`),
    // Python's `mimetypes` fails on any of these that it can see and cannot open.
    ...['/etc/apache2', '/etc/httpd', '/etc/httpd/conf', '/usr/local/etc'].map((folder) => `${folder}/mime.types`),
];
/** Tools stop at a settings file that they cannot open, so these are closed only for a reason. */
const TOOL_SETTINGS = [
    ...['gitconfig', 'gitattributes', 'pip.conf', 'uv/uv.toml'].map((name) => `/etc/${name}`),
    ...['/etc', '/usr/etc', '/usr/local/etc'].map((folder) => `${folder}/npmrc`),
];
const CREDENTIAL = /:\/\/[^/\s]*@|token|passw|secret|authorization|_auth|PRIVATE KEY|extraheader|[?&][\w-]+=/i;
/** Commands may read and write these. */
const DEVICES = 'null zero full random urandom tty ptmx pts shm'
    .split(' ')
    .map((name) => `/dev/${name}`);
/** What every confined command may read. */
async function readableSystemPaths() {
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)('/etc');
    const settings = names.filter((name) => SETTINGS.some((pattern) => pattern.test(name)));
    return [
        ...SOFTWARE,
        ...TOOLCHAINS,
        ...KERNEL,
        ...settings.map((name) => `/etc/${name}`),
        ...NESTED_SETTINGS,
        ...(await withoutCredentials(TOOL_SETTINGS)),
    ];
}
async function withoutCredentials(files) {
    const texts = await Promise.all(files.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8').catch(() => '')));
    return files.filter((_, index) => !CREDENTIAL.test(texts[index] ?? ''));
}
/** A relative entry would find programs in the code under review. */
function searchPath(env) {
    const folders = (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(folder));
    return [...new Set(folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.normalize)(folder)))];
}
function isSystemSoftware(path) {
    return [...SOFTWARE, ...TOOLCHAINS].some((folder) => `${path}/`.startsWith(`${folder}/`));
}


/***/ })

};
