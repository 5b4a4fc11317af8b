type Texts = Readonly<Record<string, string>>;

/** A server that the operator trusts, and those of its tools that the explorer may use. */
export type McpServer = { readonly name: string; readonly tools: readonly string[] } & (
  | { readonly command: string; readonly args: readonly string[]; readonly env: Texts }
  | { readonly url: string; readonly headers: Texts }
);
