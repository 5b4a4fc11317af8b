export const id = 5622;
export const ids = [5622];
export const modules = {

/***/ 55622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectMcp: () => (/* binding */ connectMcp)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs + 3 modules
var public_CN4qhfnu = __webpack_require__(77562);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/index.mjs + 2 modules
var dist = __webpack_require__(93638);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/stdio.mjs
var stdio = __webpack_require__(42494);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
// EXTERNAL MODULE: ./build/http/fetch.js
var fetch = __webpack_require__(25141);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/lines.js
var core_lines = __webpack_require__(88137);
// EXTERNAL MODULE: ./build/core/redact.js + 6 modules
var redact = __webpack_require__(60202);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
;// CONCATENATED MODULE: ./build/mcp/lookup.js





const MOST_DESCRIPTION_CHARACTERS = 500;
const MOST_SCHEMA_CHARACTERS = 1500;
const MOST_RESULT_CHARACTERS = 6000;
const MOST_READ_CHARACTERS = 1_000_000;
/** A server's tool as one of the agent loop's lookups, which take one string. */
function asLookup(server, tool, client, calling) {
    const { redactor, request } = calling;
    const purpose = (0,words/* truncate */.xv)(tool.description ?? '', MOST_DESCRIPTION_CHARACTERS).replace(/\s+/g, ' ');
    const schema = (0,words/* truncate */.xv)(JSON.stringify(tool.inputSchema), MOST_SCHEMA_CHARACTERS);
    return {
        name: `${server}.${tool.name}`,
        description: `${purpose} Its argument is a JSON object that fits ${schema}`,
        async run(argument) {
            const input = inputFor(tool, redactor.redact(argument));
            if (!input)
                return 'Give a JSON object as the argument.';
            try {
                const result = await client.callTool({ name: tool.name, arguments: input }, request);
                const texts = result.content.flatMap((part) => {
                    if (part.type === 'text')
                        return part.text;
                    return part.type === 'resource' && 'text' in part.resource ? part.resource.text : [];
                });
                const text = texts.join('\n') || JSON.stringify(result.structuredContent ?? 'Nothing.');
                return asQuotation(result.isError ? `The tool failed: ${text}` : text, redactor);
            }
            catch (error) {
                return asQuotation(`The tool failed: ${(0,errors/* explain */.WE)(error)}`, redactor);
            }
        },
    };
}
/** Models often give a search's words bare, which will do if the tool needs only one value. */
function inputFor({ inputSchema }, argument) {
    try {
        return schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).parse(JSON.parse(argument));
    }
    catch {
        const [only, ...others] = inputSchema.required ?? Object.keys(inputSchema.properties ?? {});
        return only !== undefined && others.length === 0 ? { [only]: argument } : undefined;
    }
}
/** Redacted before it is cut, since half of a secret is not recognised. */
function asQuotation(whole, redactor) {
    const text = whole.slice(0, MOST_READ_CHARACTERS);
    (0,redact/* hideSecretsIn */.zV)({ text, path: '' }, redactor);
    const lines = (0,core_lines/* splitLines */.uz)((0,words/* truncate */.xv)(redactor.redact(text), MOST_RESULT_CHARACTERS));
    return lines.map((line) => `> ${line}`).join('\n');
}

;// CONCATENATED MODULE: ./build/mcp/client.js






const TIMEOUT_MS = 30_000;
async function connectMcp(servers, { env, redactor, signal }) {
    const calling = { redactor, request: { timeout: TIMEOUT_MS, signal } };
    const connections = await Promise.all(servers.map((server) => connect(server, calling, env)));
    return {
        tools: connections.flatMap(({ tools }) => tools),
        problems: connections.flatMap(({ problems }) => problems),
        async close() {
            await Promise.allSettled(connections.map(({ close }) => close()));
        },
    };
}
async function connect(server, calling, env) {
    const client = new public_CN4qhfnu.t({ name: 'codecraft', version: version/* VERSION */.x });
    const close = () => client.close();
    try {
        await client.connect(transportTo(server, env), calling.request);
        const { tools: offered } = await client.listTools(undefined, calling.request);
        const allowed = offered.filter(({ name }) => server.tools.includes(name));
        const missing = server.tools.filter((wanted) => !allowed.some(({ name }) => name === wanted));
        return {
            tools: allowed.map((tool) => asLookup(server.name, tool, client, calling)),
            problems: missing.map((name) => `The MCP server \`${server.name}\` has no tool \`${name}\`.`),
            close,
        };
    }
    catch (error) {
        const problem = `The MCP server \`${server.name}\` could not be used: ${(0,errors/* explain */.WE)(error)}`;
        return { tools: [], problems: [problem], close };
    }
}
/** A program gets `PATH`, `HOME` and the like, and of our secrets only those that its entry names. */
function transportTo(server, ownEnv) {
    if ('url' in server) {
        const options = {
            requestInit: { headers: server.headers },
            fetch: (0,fetch/* fetchFor */.G)(server.url, ownEnv),
        };
        return new dist/* StreamableHTTPClientTransport */.jS(new URL(server.url), options);
    }
    const { command, args, env } = server;
    // What it prints has not passed the redactor.
    return new stdio/* StdioClientTransport */.oQ({ command, args: [...args], env, stderr: 'ignore' });
}


/***/ })

};
