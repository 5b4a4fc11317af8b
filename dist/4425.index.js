export const id = 4425;
export const ids = [4425];
export const modules = {

/***/ 41272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ connectChat)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89323);
/* harmony import */ var _portable_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39975);



/** Enough to try both simpler response formats, and the other name of the token cap. */
const MAX_DIALECT_CHANGES = 3;
const tokenCount = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative().catch(0);
const parts = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().catch('') }))
    .transform((list) => list.map(({ text }) => text).join(''));
const choice = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    finish_reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        content: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), parts]).nullish(),
        refusal: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    }),
});
const completion = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    choices: zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([choice], zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()),
    usage: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).nullish(),
});
/** Starts with a strict schema, and remembers the dialect that the server accepts instead. */
function connectChat(id, capParameter, send) {
    // DeepSeek refuses a schema, in words that we do not know and so cannot detect.
    const format = id.startsWith('deepseek-') ? 'json_object' : 'json_schema';
    let knownDialect = { format, capParameter };
    function markIfSchemaRefused(reply, used) {
        return used.format === format ? reply : { ...reply, wasSchemaRefused: true };
    }
    async function complete(request) {
        let dialect = knownDialect;
        for (let changes = 0;; changes++) {
            try {
                const reply = readCompletion(await send(buildBody(id, request, dialect), request.signal));
                // Keep the dialect only after a success, which shows that the old one caused the error.
                if (changes > 0)
                    knownDialect = dialect;
                return markIfSchemaRefused(reply, dialect);
            }
            catch (error) {
                const next = nextDialect(dialect, error);
                if (!next || changes === MAX_DIALECT_CHANGES)
                    throw error;
                dialect = next;
            }
        }
    }
    return { id, complete };
}
function buildBody(id, request, { format, capParameter }) {
    return {
        model: id,
        messages: [{ role: 'system', content: request.system }, ...request.messages],
        response_format: responseFormat(id, format, request.output),
        [capParameter]: request.maxOutputTokens,
    };
}
function responseFormat(id, type, output) {
    if (type === 'text')
        return undefined;
    if (type === 'json_object')
        return { type };
    const legalName = output.name.replace(/[^\w-]/g, '_').slice(0, 64);
    // Gateways such as OpenRouter pass the schema on to Gemini.
    const portable = (0,_portable_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .portableSchema */ .h)(output.schema, { isForGemini: /gemini/i.test(id) });
    return { type, json_schema: { name: legalName, strict: true, schema: portable } };
}
function nextDialect(dialect, error) {
    const failure = (0,_parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSdkError */ .U)(error);
    if (failure.fault !== 'rejected' || failure.outputCap)
        return undefined;
    if (failure.text.includes(dialect.capParameter)) {
        const capParameter = dialect.capParameter === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
        return { ...dialect, capParameter };
    }
    const aboutFormat = /response.format|schema|json.(object|mode)|structured output|invalid.argument/i;
    if (dialect.format === 'text' || !aboutFormat.test(failure.text))
        return undefined;
    return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
}
function readCompletion(body) {
    const { choices, usage } = completion.parse(body);
    return {
        text: choices[0].message.content ?? '',
        stop: stopReasonOf(choices[0]),
        inputTokens: usage?.prompt_tokens ?? 0,
        outputTokens: usage?.completion_tokens ?? 0,
    };
}
function stopReasonOf({ finish_reason: reason, message, }) {
    if (message.refusal || reason === 'content_filter')
        return 'refused';
    return reason === 'length' ? 'cut-off' : 'complete';
}


/***/ }),

/***/ 36806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93674);
/* harmony import */ var _core_ports_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60128);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71153);
/* harmony import */ var _chat_completions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41272);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21210);
/* harmony import */ var _parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89323);






async function connect(endpoint, signal) {
    const client = createClient(endpoint);
    const id = endpoint.id ?? (await findServedModel(client, signal));
    // Ollama silently ignores the newer name, whereas servers that refuse the older one say so.
    const capParameter = (0,_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpenAi */ .Dk)(endpoint.baseUrl) ? 'max_completion_tokens' : 'max_tokens';
    return (0,_chat_completions_js__WEBPACK_IMPORTED_MODULE_2__/* .connectChat */ .B)(id, capParameter, (body, signal) => client.chat.completions.create(body, { signal }));
}
function createClient({ baseUrl, key, fetch }) {
    return new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({
        baseURL: baseUrl,
        // The client insists on a key, even when the header is then left out.
        apiKey: key ?? 'none',
        defaultHeaders: key ? {} : { Authorization: null },
        organization: null,
        project: null,
        logLevel: 'off',
        maxRetries: 0,
        timeout: (0,_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultsFor */ .wW)('openai', baseUrl).timeoutMs,
        fetch,
    });
}
async function findServedModel(client, signal) {
    const ids = await listModels(client, signal);
    // A gateway to OpenAI lists many models, or has no list.
    if (!ids || ids.includes(_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULTS */ .zY.openai.id))
        return _defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULTS */ .zY.openai.id;
    const [first] = ids;
    if (first && ids.length === 1)
        return first;
    const { host } = new URL(client.baseURL);
    throw new _core_ports_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m({
        fault: 'unknown-model',
        message: first ? `${host} serves several models: ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(ids)}.` : `${host} lists no model.`,
        remedy: `Name one in \`model\`, as \`openai/${first ?? 'ID'}\`.`,
    });
}
async function listModels(client, signal) {
    try {
        const { data } = await client.models.list({ signal });
        return data.map(({ id }) => id);
    }
    catch (error) {
        const { status } = (0,_parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSdkError */ .U)(error);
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
const PLAIN_KEYWORDS = ['title', 'type', 'enum', 'minimum', 'maximum'];
/** On a list of rich objects, these exceed Gemini's undocumented limit on a schema's complexity. */
const LENGTH_KEYWORDS = ['minItems', 'maxItems'];
/**
 * Narrows a schema to what Gemini and the strict modes of OpenAI and Groq all accept: few
 * keywords, closed objects, every key required. The reply is still checked against the whole.
 */
function portableSchema(schema, options) {
    if (schema.$ref)
        return { $ref: schema.$ref };
    const keywords = options.isForGemini ? PLAIN_KEYWORDS : [...PLAIN_KEYWORDS, ...LENGTH_KEYWORDS];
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


/***/ })

};
