export const id = 9825;
export const ids = [9825];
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

/***/ 19825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _langchain_groq__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51);
/* harmony import */ var _chat_completions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41272);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21210);



function connect(endpoint) {
    const { baseUrl, key, fetch, id = _defaults_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULTS */ .zY.groq.id } = endpoint;
    const groq = new _langchain_groq__WEBPACK_IMPORTED_MODULE_0__/* .ChatGroq */ .M({
        model: id,
        apiKey: key,
        // Groq's documentation gives the address with this path, which the client adds itself.
        baseUrl: baseUrl.replace(/\/openai\/v1$/, ''),
        timeout: _defaults_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULTS */ .zY.groq.timeoutMs,
        maxRetries: 0,
        fetch,
        // The default handler rewrites errors, and takes Groq's usual 429 for a spent quota.
        onFailedAttempt(error) {
            throw error;
        },
    });
    groq.client.logLevel = 'off';
    // More reasoning would not fit in the free plan's token limit.
    const effort = id.startsWith('openai/gpt-oss') ? { reasoning_effort: 'low' } : {};
    // Unlike `invoke`, this runs no callbacks, so no variable can send the prompt to LangSmith.
    return (0,_chat_completions_js__WEBPACK_IMPORTED_MODULE_1__/* .connectChat */ .B)(id, 'max_completion_tokens', (body, signal) => groq.completionWithRetry({ ...body, ...effort }, { signal }));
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
