export const id = 8234;
export const ids = [8234];
export const modules = {

/***/ 18234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66427);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88343);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21210);
/* harmony import */ var _portable_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39975);
/* harmony import */ var _schema_fallback_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32014);
/* harmony import */ var _token_count_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56013);






const STOPS = {
    max_tokens: 'cut-off',
    model_context_window_exceeded: 'cut-off',
    refusal: 'refused',
};
/** Anthropic caches a prompt only up to a block with this mark. */
const CACHED = { cache_control: { type: 'ephemeral' } };
const textBlock = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('text'), text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const toolUse = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('tool_use'),
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    input: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J(),
});
const response = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    content: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()),
    stop_reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    usage: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        input_tokens: _token_count_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenCount */ .j,
        cache_creation_input_tokens: _token_count_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenCount */ .j,
        cache_read_input_tokens: _token_count_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenCount */ .j,
        output_tokens: _token_count_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenCount */ .j,
    })
        .nullish(),
});
function connect(endpoint) {
    const { baseUrl, key, fetch, id = _defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULTS */ .zY.anthropic.id } = endpoint;
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_5__/* .Anthropic */ .N({
        // The client adds this path itself, and gateways often document their address with it.
        baseURL: baseUrl.replace(/\/v1$/, ''),
        apiKey: key,
        authToken: null,
        logLevel: 'off',
        maxRetries: 0,
        timeout: _defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULTS */ .zY.anthropic.timeoutMs,
        fetch,
    });
    async function send(request, sendsSchema) {
        const body = { model: id, ...buildBody(request, sendsSchema) };
        return readResponse(await client.messages.create(body, { signal: request.signal }));
    }
    return { id, complete: (0,_schema_fallback_js__WEBPACK_IMPORTED_MODULE_2__/* .withSchemaFallback */ .k)(send) };
}
function buildBody({ system, messages, output, maxOutputTokens }, sendsSchema) {
    // Writing to the cache costs extra, and only a request with tools is likely to be continued.
    const cachedAt = 'tools' in output ? messages.length - 1 : undefined;
    const body = {
        max_tokens: maxOutputTokens,
        system: [{ type: 'text', text: system, ...CACHED }],
        messages: messages.flatMap((message, at) => toMessages(message, at === cachedAt)),
    };
    if ('tools' in output) {
        const tools = output.tools.map(({ name, description, inputSchema }) => ({
            name,
            description,
            input_schema: { ...inputSchema, type: 'object' },
        }));
        return { ...body, tools };
    }
    if (!sendsSchema)
        return body;
    const schema = (0,_portable_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .portableSchema */ .h)(output.schema, { vendor: 'anthropic' });
    return { ...body, output_config: { format: { type: 'json_schema', schema } } };
}
function toMessages(message, isCached) {
    const mark = isCached ? CACHED : {};
    if (message.role !== 'tools') {
        return [{ role: message.role, content: [{ type: 'text', text: message.content, ...mark }] }];
    }
    const results = message.results.map(({ call, content }, at, all) => ({
        type: 'tool_result',
        tool_use_id: call.id,
        content,
        ...(at === all.length - 1 && mark),
    }));
    return [
        { role: 'assistant', content: message.original },
        { role: 'user', content: results },
    ];
}
function readResponse(body) {
    const { content, stop_reason: reason, usage } = response.parse(body);
    const calls = content.flatMap((block) => toolUse.safeParse(block).data ?? []);
    const cachedTokens = usage?.cache_read_input_tokens ?? 0;
    return {
        text: content.map((block) => textBlock.safeParse(block).data?.text ?? '').join(''),
        calls: calls.map(({ id, name, input = {} }) => ({ id, name, input: JSON.stringify(input) })),
        original: content,
        stop: STOPS[reason ?? ''] ?? 'complete',
        // `input_tokens` counts only what follows the last cached block.
        inputTokens: usage ? usage.input_tokens + usage.cache_creation_input_tokens + cachedTokens : 0,
        cachedTokens,
        outputTokens: usage?.output_tokens ?? 0,
    };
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

/***/ 32014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withSchemaFallback)
/* harmony export */ });
/* harmony import */ var _parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89323);

/** For providers that do not say when they reject a schema. The prompt has a copy of it. */
function withSchemaFallback(send) {
    let acceptsSchema = true;
    async function sendForSchema(request) {
        if (acceptsSchema) {
            try {
                return await send(request, true);
            }
            catch (error) {
                if (!isUnexplainedRejection(error))
                    throw error;
            }
        }
        try {
            const reply = await send(request, false);
            acceptsSchema = false;
            return { ...reply, wasSchemaRefused: true };
        }
        catch (error) {
            // A second rejection shows that the schema was not the cause.
            if (!isUnexplainedRejection(error))
                acceptsSchema = false;
            throw error;
        }
    }
    return (request) => ('tools' in request.output ? send(request, false) : sendForSchema(request));
}
function isUnexplainedRejection(error) {
    const { fault, outputCap } = (0,_parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSdkError */ .U)(error);
    return fault === 'rejected' && !outputCap;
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
