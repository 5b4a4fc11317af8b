type StringMap = Readonly<Record<string, string>>;

/** An MCP server that the operator trusts, with the tools that the explorer agent may use. */
export type McpServer = { readonly name: string; readonly tools: readonly string[] } & (
  | { readonly command: string; readonly args: readonly string[]; readonly env: StringMap }
  | { readonly url: string; readonly headers: StringMap }
);
