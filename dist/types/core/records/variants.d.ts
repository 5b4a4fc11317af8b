import type { LineRange } from '../text/lines.js';
import type { SourceFile } from '../text/source.js';
import type { ClientRequest, Json, RecordedTest } from './observations.js';
/** A part of a statement that a variant may replace, by its offsets in the statement's text. */
export interface EditablePart {
    readonly start: number;
    readonly end: number;
    /** What it is passed as, such as `create_user.name`. Parts with one slot are of one kind. */
    readonly slot: string;
    /** Set for a literal. */
    readonly value?: string | number | boolean;
    /** Set for a named argument or a key: the text that leaving it out removes. */
    readonly removal?: readonly [start: number, end: number];
    /** It is in data that comes from outside, as a form's does, so any value is legal, and so is none. */
    readonly isPayload?: boolean;
    /** Set for a type annotation: other ways to write a type that allows the same values. */
    readonly widerTypes?: readonly string[];
}
/** A statement of a test, without its indent. */
export interface TestStatement extends LineRange {
    /** For a `block` that is a `scope`, only its header. Inner assertions are left out. */
    readonly text: string;
    /** `scope`: the body runs within it, as in `with`. `raises`: it expects its body to fail. */
    readonly block?: 'scope' | 'raises' | 'loop' | 'other';
    readonly body?: readonly TestStatement[];
    /** Set for an assertion: the expression that it checks, or `''`. */
    readonly checked?: string;
    /** Set if it only calls a helper of the same file: the helper's parameters, then its statements. */
    readonly inlined?: readonly TestStatement[];
    readonly parts: readonly EditablePart[];
}
/** One of the project's tests, from which variants are made. */
export interface SeedTest {
    readonly file: SourceFile;
    readonly recorded: RecordedTest;
    /** As the file's outline has it. */
    readonly name: string;
    readonly statements: readonly TestStatement[];
}
/** A statement of a variant. The statements after one that `opensScope` are its body. */
export interface VariantStep {
    readonly text: string;
    readonly opensScope?: boolean;
    /** It is an expression whose value is observed. */
    readonly isObserved?: boolean;
}
/** A test's statements with some edits. Without a request, its own steps are observed. */
export interface TestVariant {
    readonly key: string;
    readonly test: SeedTest;
    readonly steps: readonly VariantStep[];
    readonly request?: ClientRequest;
    /** Statements that add one row. The request is then made with few rows, and with more. */
    readonly growth?: readonly string[];
    /** Other tests' fixtures that it uses. */
    readonly fixtures?: readonly string[];
}
/** How many rows a variant's `growth` has added at each of its two requests. */
export declare const GROWTH_ROWS: readonly [2, 5];
/** What a variant's test asserts. `step` is the last step that it runs, if it has no request. */
export type Expectation = {
    readonly kind: 'status';
    readonly status: number;
} | {
    readonly kind: 'no-server-error';
} | {
    readonly kind: 'location';
    readonly location: string;
}
/** Without a `value`, the path's last key is absent. */
 | {
    readonly kind: 'json';
    readonly path: readonly (string | number)[];
    readonly value?: Json;
} | {
    readonly kind: 'length';
    readonly path: readonly (string | number)[];
    readonly length: number;
} | {
    readonly kind: 'text';
    readonly text: string;
    readonly isPresent: boolean;
} | {
    readonly kind: 'queries';
    readonly library: string;
} | {
    readonly kind: 'returns';
    readonly step: number;
} | {
    readonly kind: 'raises';
    readonly step: number;
    readonly error: string;
} | {
    readonly kind: 'value';
    readonly step: number;
    readonly value?: Json;
    readonly text?: string;
};
/** Reads and writes one language's tests, for a runner that can observe them. */
export interface VariantWriter {
    /** `name` is as in `SeedTest`. Undefined if the file does not have the test's source. */
    readTest(file: SourceFile, recorded: RecordedTest, name: string): Promise<SeedTest | undefined>;
    /** The statements of the function that holds this line. */
    readStatements(file: SourceFile, line: number): Promise<readonly TestStatement[]>;
    literal(value: Json): string;
    /** The name of the loop counter in a `growth`. */
    readonly counter: string;
    /** A file to put beside `source`, with a test for each group of variants that share their steps. */
    writeBatch(source: SourceFile, groups: readonly (readonly [TestVariant, ...TestVariant[]])[]): Promise<{
        readonly text: string;
        readonly names: readonly string[];
    }>;
    /** A file to put beside the test's own, with one ordinary test whose name has these words. */
    writeProof(variant: TestVariant, expectation: Expectation, words: string): Promise<{
        readonly text: string;
        readonly name: string;
    }>;
}
