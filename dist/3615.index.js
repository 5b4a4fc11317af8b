export const id = 3615;
export const ids = [3615];
export const modules = {

/***/ 41272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ connectChat)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89323);
/* harmony import */ var _portable_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39975);
/* harmony import */ var _token_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56013);




/** Enough to try both simpler response formats, and the other name of the token cap. */
const MAX_DIALECT_CHANGES = 3;
const parts = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().catch('') }))
    .transform((list) => list.map(({ text }) => text).join(''));
/** Gemini's own endpoint puts its signature in a further field of the call. */
const toolCall = zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().catch(''),
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('function').catch('function'),
    function: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        // Some local servers send an object.
        arguments: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()
            .transform((it) => (typeof it === 'string' ? it : JSON.stringify(it ?? {}))),
    }),
});
const choice = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    finish_reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        content: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), parts]).nullish(),
        refusal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
        tool_calls: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(toolCall).nullish(),
        // DeepSeek and OpenRouter need these back with the calls. Groq refuses any unknown field.
        reasoning_content: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
        reasoning_details: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    }),
});
const completion = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    choices: zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([choice], zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()),
    usage: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        prompt_tokens: _token_count_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenCount */ .j,
        prompt_tokens_details: _token_count_js__WEBPACK_IMPORTED_MODULE_2__/* .cachedTokenCount */ .f,
        completion_tokens: _token_count_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenCount */ .j,
    })
        .nullish(),
});
/** Starts with a strict schema, and remembers the dialect that the server accepts instead. */
function connectChat(id, capParameter, send) {
    // DeepSeek refuses a schema, in words that we do not know and so cannot detect.
    const format = id.startsWith('deepseek-') ? 'json_object' : 'json_schema';
    let knownDialect = { format, capParameter };
    function markIfSchemaRefused(reply, used, { output }) {
        return used.format === format || 'tools' in output
            ? reply
            : { ...reply, wasSchemaRefused: true };
    }
    async function complete(request) {
        let dialect = knownDialect;
        for (let changes = 0;; changes++) {
            try {
                const reply = readCompletion(await send(buildBody(id, request, dialect), request.signal));
                // Keep the dialect only after a success, which shows that the old one caused the error.
                if (changes > 0)
                    knownDialect = dialect;
                return markIfSchemaRefused(reply, dialect, request);
            }
            catch (error) {
                const next = nextDialect(dialect, error, request);
                if (!next || changes === MAX_DIALECT_CHANGES)
                    throw error;
                dialect = next;
            }
        }
    }
    return { id, complete };
}
function buildBody(id, request, { format, capParameter }) {
    const { system, messages, output } = request;
    return {
        model: id,
        messages: [{ role: 'system', content: system }, ...messages.flatMap(toChatMessages)],
        tools: 'tools' in output ? output.tools.map((tool) => toChatTool(id, tool)) : undefined,
        response_format: 'schema' in output ? responseFormat(id, format, output) : undefined,
        [capParameter]: request.maxOutputTokens,
    };
}
function toChatMessages(message) {
    if (message.role !== 'tools')
        return [message];
    const results = message.results.map(({ call, content }) => ({ role: 'tool', tool_call_id: call.id, content }));
    return [message.original, ...results];
}
function toChatTool(id, { name, description, inputSchema }) {
    const parameters = (0,_portable_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .portableSchema */ .h)(inputSchema, { vendor: vendorOf(id), isForTool: true });
    return { type: 'function', function: { name, description, parameters } };
}
function responseFormat(id, type, output) {
    if (type === 'text')
        return undefined;
    if (type === 'json_object')
        return { type };
    const legalName = output.name.replace(/[^\w-]/g, '_').slice(0, 64);
    const portable = (0,_portable_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .portableSchema */ .h)(output.schema, { vendor: vendorOf(id) });
    return { type, json_schema: { name: legalName, strict: true, schema: portable } };
}
/** Gateways such as OpenRouter pass a schema on to the model's own provider. */
function vendorOf(id) {
    if (/claude/i.test(id))
        return 'anthropic';
    return /gemini/i.test(id) ? 'gemini' : 'other';
}
function nextDialect(dialect, error, { output }) {
    const failure = (0,_parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSdkError */ .U)(error);
    if (failure.fault !== 'rejected' || failure.outputCap)
        return undefined;
    if (failure.text.includes(dialect.capParameter)) {
        const capParameter = dialect.capParameter === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
        return { ...dialect, capParameter };
    }
    if ('tools' in output)
        return undefined;
    const aboutFormat = /response.format|schema|json.(object|mode)|structured output|invalid.argument/i;
    if (dialect.format === 'text' || !aboutFormat.test(failure.text))
        return undefined;
    return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
}
function readCompletion(body) {
    const { choices, usage } = completion.parse(body);
    const { refusal: _, content = null, ...message } = choices[0].message;
    const calls = message.tool_calls ?? [];
    return {
        text: content ?? '',
        calls: calls.map(({ id, function: { name, arguments: input } }) => ({ id, name, input })),
        original: { role: 'assistant', content, ...message },
        stop: stopReasonOf(choices[0]),
        inputTokens: usage?.prompt_tokens ?? 0,
        cachedTokens: usage?.prompt_tokens_details ?? 0,
        outputTokens: usage?.completion_tokens ?? 0,
    };
}
function stopReasonOf({ finish_reason: reason, message, }) {
    if (message.refusal || reason === 'content_filter')
        return 'refused';
    return reason === 'length' ? 'cut-off' : 'complete';
}


/***/ }),

/***/ 43615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./node_modules/openai/index.mjs + 152 modules
var openai = __webpack_require__(93674);
// EXTERNAL MODULE: ./build/core/ports/model.js
var model = __webpack_require__(60128);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/model/chat-completions.js
var chat_completions = __webpack_require__(41272);
// EXTERNAL MODULE: ./build/model/defaults.js
var defaults = __webpack_require__(21210);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/model/token-count.js
var token_count = __webpack_require__(56013);
;// CONCATENATED MODULE: ./build/model/openai-responses.js


const functionCall = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('function_call'),
    call_id: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    arguments: schemas/* string */.YjP(),
});
const message = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('message'),
    content: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), text: schemas/* string */.YjP().catch('') })),
});
const response = schemas/* object */.Ikc({
    output: schemas/* array */.YOg(schemas/* unknown */.L5J()),
    incomplete_details: schemas/* object */.Ikc({ reason: schemas/* string */.YjP().optional() }).nullish(),
    usage: schemas/* object */.Ikc({
        input_tokens: token_count/* tokenCount */.j,
        input_tokens_details: token_count/* cachedTokenCount */.f,
        output_tokens: token_count/* tokenCount */.j,
    })
        .nullish(),
});
async function completeWithResponses(client, model, { system, messages, maxOutputTokens, signal }, tools) {
    const body = await client.responses.create({
        model,
        instructions: system,
        input: messages.flatMap(toItems),
        tools: tools.map(({ name, description, inputSchema }) => ({
            type: 'function',
            name,
            description,
            parameters: inputSchema,
            strict: false,
        })),
        max_output_tokens: maxOutputTokens,
        // Nothing is kept on the server, so the reasoning has to go back with the next request.
        store: false,
        include: ['reasoning.encrypted_content'],
    }, { signal });
    return readResponse(body);
}
function toItems(turn) {
    if (turn.role !== 'tools')
        return [turn];
    const outputs = turn.results.map(({ call, content }) => ({
        type: 'function_call_output',
        call_id: call.id,
        output: content,
    }));
    return [...turn.original, ...outputs];
}
function readResponse(body) {
    const { output, incomplete_details: incomplete, usage } = response.parse(body);
    const parts = output.flatMap((item) => message.safeParse(item).data?.content ?? []);
    const calls = output.flatMap((item) => functionCall.safeParse(item).data ?? []);
    const isRefused = incomplete?.reason === 'content_filter' || parts.some(({ type }) => type === 'refusal');
    const stop = incomplete ? 'cut-off' : 'complete';
    return {
        text: parts.map(({ text }) => text).join(''),
        calls: calls.map(({ call_id: id, name, arguments: input }) => ({ id, name, input })),
        original: output,
        stop: isRefused ? 'refused' : stop,
        inputTokens: usage?.input_tokens ?? 0,
        cachedTokens: usage?.input_tokens_details ?? 0,
        outputTokens: usage?.output_tokens ?? 0,
    };
}

// EXTERNAL MODULE: ./build/model/parse-sdk-error.js
var parse_sdk_error = __webpack_require__(89323);
;// CONCATENATED MODULE: ./build/model/openai.js







async function connect(endpoint, signal) {
    const client = createClient(endpoint);
    const id = endpoint.id ?? (await findServedModel(client, signal));
    // Ollama silently ignores the newer name, whereas servers that refuse the older one say so.
    const capParameter = (0,defaults/* isOpenAi */.Dk)(endpoint.baseUrl) ? 'max_completion_tokens' : 'max_tokens';
    const chat = (0,chat_completions/* connectChat */.B)(id, capParameter, (body, signal) => client.chat.completions.create(body, { signal }));
    let needsResponses = (0,defaults/* isOpenAi */.Dk)(endpoint.baseUrl);
    async function complete(request) {
        const { output } = request;
        if (!('tools' in output))
            return chat.complete(request);
        if (!needsResponses) {
            try {
                return await chat.complete(request);
            }
            catch (error) {
                // Azure and other gateways pass on OpenAI's own refusal.
                if (!(0,parse_sdk_error/* parseSdkError */.U)(error).text.includes('/v1/responses'))
                    throw error;
                needsResponses = true;
            }
        }
        return completeWithResponses(client, id, request, output.tools).catch((error) => {
            if ((0,defaults/* isOpenAi */.Dk)(endpoint.baseUrl) || (0,parse_sdk_error/* parseSdkError */.U)(error).status !== 404)
                throw error;
            const message = `${id} takes tools only at /responses, which its server lacks.`;
            throw new model/* ModelError */.m({ fault: 'rejected', message, remedy: 'Choose another `model`.' });
        });
    }
    return { id, complete };
}
function createClient({ baseUrl, key, fetch }) {
    return new openai/* default */.Ay({
        baseURL: baseUrl,
        // The client insists on a key, even when the header is then left out.
        apiKey: key ?? 'none',
        defaultHeaders: key ? {} : { Authorization: null },
        organization: null,
        project: null,
        logLevel: 'off',
        maxRetries: 0,
        timeout: (0,defaults/* defaultsFor */.wW)('openai', baseUrl).timeoutMs,
        fetch,
    });
}
async function findServedModel(client, signal) {
    const ids = await listModels(client, signal);
    // A gateway to OpenAI lists many models, or has no list.
    if (!ids || ids.includes(defaults/* DEFAULTS */.zY.openai.id))
        return defaults/* DEFAULTS */.zY.openai.id;
    const [first] = ids;
    if (first && ids.length === 1)
        return first;
    const { host } = new URL(client.baseURL);
    throw new model/* ModelError */.m({
        fault: 'unknown-model',
        message: first ? `${host} serves several models: ${(0,format/* listSome */.XT)(ids)}.` : `${host} lists no model.`,
        remedy: `Name one in \`model\`, as \`openai/${first ?? 'ID'}\`.`,
    });
}
async function listModels(client, signal) {
    try {
        const { data } = await client.models.list({ signal });
        return data.map(({ id }) => id);
    }
    catch (error) {
        const { status } = (0,parse_sdk_error/* parseSdkError */.U)(error);
        if (status === 404 || status === 405 || status === 501)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 39975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ portableSchema)
/* harmony export */ });
/** `description` is left out, because the prompt's copy of the schema already pays for it. */
const KEYWORDS = {
    anthropic: ['title', 'type', 'enum'],
    // On a list of rich objects, a length exceeds Gemini's undocumented limit on complexity.
    gemini: ['title', 'type', 'enum', 'minimum', 'maximum'],
    other: ['title', 'type', 'enum', 'minimum', 'maximum', 'minItems', 'maxItems'],
};
const TOOL_KEYWORDS = ['description', 'required'];
/**
 * Narrows a schema to what a provider's strict mode accepts: few
 * keywords, closed objects, every key required. The reply is still checked against the whole.
 */
function portableSchema(schema, options) {
    if (schema.$ref)
        return { $ref: schema.$ref };
    const keywords = [...KEYWORDS[options.vendor], ...(options.isForTool ? TOOL_KEYWORDS : [])];
    const kept = keywords.filter((keyword) => keyword in schema);
    const result = Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]]));
    const choices = schema.anyOf ?? schema.oneOf;
    if ('const' in schema)
        result.enum = [schema.const];
    if (Array.isArray(choices))
        result.anyOf = choices.map((it) => portableSchema(it, options));
    if (isObject(schema.items))
        result.items = portableSchema(schema.items, options);
    if (isObject(schema.$defs))
        result.$defs = portableSchemas(schema.$defs, options);
    if (isObject(schema.properties)) {
        result.properties = portableSchemas(schema.properties, options);
        if (options.isForTool)
            return result;
        result.required = Object.keys(schema.properties);
        result.additionalProperties = false;
    }
    return result;
}
function portableSchemas(schemas, options) {
    return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [
        name,
        isObject(schema) ? portableSchema(schema, options) : schema,
    ]));
}
function isObject(value) {
    return typeof value === 'object' && value !== null;
}


/***/ }),

/***/ 56013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ cachedTokenCount),
/* harmony export */   j: () => (/* binding */ tokenCount)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

/** A count in a provider's report of usage, where any field may be missing or null. */
const tokenCount = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative().catch(0);
const cachedTokenCount = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ cached_tokens: tokenCount })
    .transform((details) => details.cached_tokens)
    .catch(0);


/***/ })

};
