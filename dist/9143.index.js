export const id = 9143;
export const ids = [9143];
export const modules = {

/***/ 99143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _google_generative_ai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33094);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21210);
/* harmony import */ var _parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89323);
/* harmony import */ var _portable_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39975);
// This SDK is past its end of life. No other file may import it, so that it is easy to replace.





const STOPS = {
    STOP: 'complete',
    MAX_TOKENS: 'cut-off',
    CONTINUATION: 'cut-off',
    MALFORMED_RESPONSE: 'cut-off',
};
const tokenCount = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nonnegative().catch(0);
const part = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default(''), thought: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional() });
const candidate = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    content: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ parts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(part).default([]) }).optional(),
    finishReason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default('STOP'),
});
const generation = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    candidates: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(candidate).default([]),
    promptFeedback: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ blockReason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() }).optional(),
    usageMetadata: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        promptTokenCount: tokenCount,
        candidatesTokenCount: tokenCount,
        thoughtsTokenCount: tokenCount,
    })
        .prefault({ promptTokenCount: 0, candidatesTokenCount: 0, thoughtsTokenCount: 0 }),
});
function connect(endpoint) {
    const { baseUrl, key = '', id = _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.gemini.id } = endpoint;
    const model = new _google_generative_ai__WEBPACK_IMPORTED_MODULE_0__/* .GoogleGenerativeAI */ .ij(key).getGenerativeModel({ model: id }, { baseUrl });
    let acceptsSchema = true;
    /** Gemini does not say when it rejects a schema, so retry without it. The prompt has a copy. */
    async function complete(request) {
        if (acceptsSchema) {
            try {
                const schema = (0,_portable_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .portableSchema */ .h)(request.output.schema, { isForGemini: true });
                return await generate(request, schema);
            }
            catch (error) {
                if (!isUnexplainedRejection(error))
                    throw error;
            }
        }
        try {
            const reply = await generate(request, undefined);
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
    async function generate(request, schema) {
        // The SDK ignores a signal that is already aborted.
        request.signal.throwIfAborted();
        // The SDK keeps only the message of a network error, and drops its cause.
        let networkError;
        const send = (input, init) => endpoint.fetch(input, init).catch((error) => {
            networkError = error;
            throw error;
        });
        try {
            const result = await withFetch(send, () => model.generateContent(buildBody(request, schema), { signal: request.signal }));
            return readGeneration(result.response);
        }
        catch (error) {
            if (error instanceof _google_generative_ai__WEBPACK_IMPORTED_MODULE_0__/* .GoogleGenerativeAIFetchError */ .q8) {
                // The SDK puts the address and the status before Google's own sentence.
                error.message = error.message.replace(/^.*?: \[\d{3} [^\]]*\] /, '');
            }
            throw networkError ?? error;
        }
    }
    return { id, complete };
}
function isUnexplainedRejection(error) {
    const { fault, outputCap } = (0,_parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_2__/* .parseSdkError */ .U)(error);
    return fault === 'rejected' && !outputCap;
}
/**
 * The SDK has no option for a `fetch`, but it reads the global one before its first `await`. The
 * global is put back in the same synchronous step, so no other code can see the change.
 */
function withFetch(send, start) {
    const original = globalThis.fetch;
    globalThis.fetch = send;
    try {
        return start();
    }
    finally {
        globalThis.fetch = original;
    }
}
function buildBody(request, schema) {
    const { system, messages, maxOutputTokens } = request;
    return {
        systemInstruction: system,
        contents: messages.map(({ role, content }) => ({
            role: role === 'assistant' ? 'model' : 'user',
            parts: [{ text: content }],
        })),
        generationConfig: {
            maxOutputTokens,
            responseMimeType: 'application/json',
            // This field is newer than the SDK's types, but the SDK passes it on.
            responseJsonSchema: schema,
        },
    };
}
/** The SDK's `text()` would mix thoughts into the answer, and hide that it was cut off. */
function readGeneration(response) {
    const { candidates, promptFeedback, usageMetadata: usage } = generation.parse(response);
    const [first] = candidates;
    const reason = promptFeedback?.blockReason ?? first?.finishReason ?? 'STOP';
    const answer = first?.content?.parts.filter(({ thought }) => !thought) ?? [];
    return {
        text: answer.map(({ text }) => text).join(''),
        stop: STOPS[reason] ?? 'refused',
        inputTokens: usage.promptTokenCount,
        outputTokens: usage.candidatesTokenCount + usage.thoughtsTokenCount,
    };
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
