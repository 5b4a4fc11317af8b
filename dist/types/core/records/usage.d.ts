export interface TokenUsage {
    readonly calls: number;
    readonly inputTokens: number;
    readonly outputTokens: number;
    /** The part of `inputTokens` that providers read from their prompt caches, at a lower price. */
    readonly cachedTokens?: number;
    /** Answers that came from the cache, and cost nothing. */
    readonly reused?: number;
}
export interface Usage extends TokenUsage {
    /** The models that answered, each as `provider/id`. */
    readonly models: readonly string[];
    readonly byAgent: Readonly<Record<string, TokenUsage>>;
}
