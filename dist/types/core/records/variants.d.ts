import type { LineRange } from '../text/lines.js';
import type { SourceFile } from '../text/source.js';
import type { ClientRequest, Json, RecordedRoute, RecordedTest, RecordedValues } from './observations.js';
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
/** The arguments of a call, or another literal, which a variant may replace as a whole. */
export interface DataPart {
    readonly start: number;
    readonly end: number;
    /** The name of the function, or of the variable. */
    readonly name: string;
    /** What is not a literal is marked as code: see `request-values.ts`. */
    readonly value: Json;
    /** `observed`: the arguments of the call that gives the observed value. */
    readonly kind: 'arguments' | 'observed' | 'value';
    /** A statement starts with this call's `name`, so that another call can go before it. */
    readonly startsStatement?: boolean;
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
    readonly data?: readonly DataPart[];
}
/** One of the project's tests, from which variants are made. */
export interface SeedTest {
    readonly file: SourceFile;
    readonly recorded: RecordedTest;
    /** As the file's outline has it. */
    readonly name: string;
    readonly statements: readonly TestStatement[];
    readonly surroundings?: Surroundings;
    /** `table`: a loop or a helper gave it values. `invented`: no test has these statements. */
    readonly origin?: 'table' | 'invented';
}
/** What must stay around statements that were taken out of their test. */
export interface Surroundings {
    /** The file's top level, and then each group that the test is in. */
    readonly levels: readonly SurroundingLevel[];
    /** Such as `it`. */
    readonly testFunction: string;
    /** The test's parameter, if the statements use it. */
    readonly parameter?: string;
    /** Hooks run before or after each test. */
    readonly hasHooks: boolean;
}
export interface SurroundingLevel {
    /** Its offset in the file, which tells it from other groups. */
    readonly at: number;
    /** Such as `describe`. It is empty for a plain block. */
    readonly groupFunction: string;
    readonly statements: readonly {
        readonly at: number;
        readonly text: string;
    }[];
}
/** One assertion's call, with no more of its test than it needs. The last statement is the call. */
export interface CallSeed extends SeedTest {
    /** Set if the call is a request. */
    readonly request?: ClientRequest;
    /** The test writes the handlers of its own request, as the tests of a web framework do. */
    readonly definesHandlers: boolean;
}
/** A statement of a variant. The statements after one that `opensScope` are its body. */
export interface VariantStep {
    readonly text: string;
    readonly opensScope?: boolean;
    /** It is an expression whose value is observed. */
    readonly isObserved?: boolean;
    /** The statement that it is a copy of. */
    readonly statement?: TestStatement;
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
    readonly isPromise?: boolean;
    /** No work that is left running may fail either. */
    readonly settles?: boolean;
} & ({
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
    readonly kind: 'ends';
    readonly step: number;
} | {
    readonly kind: 'member';
    readonly step: number;
    /** A key of a `ValueSnapshot`. */
    readonly member: string;
    readonly source: string;
    readonly isEqual: boolean;
} | {
    readonly kind: 'argument';
    readonly step: number;
    /** A key of a snapshot's `changedArguments`. */
    readonly name: string;
    /** By default, it is as it was before the call. */
    readonly source?: string;
} | {
    readonly kind: 'raises';
    readonly step: number;
    readonly error: string;
} | {
    readonly kind: 'value';
    readonly step: number;
    readonly value?: Json;
    readonly text?: string;
});
/** For tests that are lists of statements with fixtures, which are varied whole. */
export interface TestReader {
    readonly kind: 'tests';
    /** `name` is as in `SeedTest`. Undefined if the file does not have the test's source. */
    readTest(file: SourceFile, recorded: RecordedTest, name: string): Promise<SeedTest | undefined>;
    /** The statements of the function that holds this line. */
    readStatements(file: SourceFile, line: number): Promise<readonly TestStatement[]>;
    /** The name of the loop counter in a `growth`. */
    readonly counter: string;
}
/** For tests that are made by loops and callbacks, whose calls are taken out and varied alone. */
export interface CallReader {
    readonly kind: 'calls';
    /** Whether only a run of the file can tell some of its calls' arguments. */
    needsValues(file: SourceFile): Promise<boolean>;
    /** Their statements have no parts yet, since few of them will be varied. */
    readCalls(file: SourceFile, recorded: readonly RecordedValues[]): Promise<CallSeed[]>;
    withParts(seed: CallSeed): Promise<CallSeed>;
    /** Calls of these exported functions, from their types and from the examples in `others`. */
    inventCalls(request: InventedCallsRequest): Promise<CallSeed[]>;
    readRoutes(files: readonly SourceFile[]): Promise<RecordedRoute[]>;
    /** The type errors of each new test file. Undefined if the project has no types to check. */
    countTypeErrors(files: readonly SourceFile[], timeoutMs: number): Promise<ReadonlyMap<string, number> | undefined>;
    /** What stands for an argument that is left out. */
    readonly absent: Json;
    /** Whether this code means the same in every test. */
    isConstant(code: string): boolean;
    /** Values of other types that code often takes in place of this text or this code. */
    equivalentsOf(value: string): Json[];
}
export interface InventedCallsRequest {
    readonly source: SourceFile;
    /** As the file's outline has them. */
    readonly names: readonly string[];
    /** Source files and documents that may call them or declare their types. */
    readonly others: readonly SourceFile[];
    /** A test whose place and imports the calls should follow. */
    readonly example: SourceFile;
}
/** Reads and writes one language's tests, for a runner that can observe them. */
export interface VariantWriter {
    readonly reader: TestReader | CallReader;
    literal(value: Json): string;
    /**
     * A file to put beside `source`, for groups of variants that share their steps. It has the `names`
     * of their tests if it may run others too. `share` is its part of the run's time.
     */
    writeBatch(source: SourceFile, groups: readonly (readonly [TestVariant, ...TestVariant[]])[], share: number): Promise<{
        readonly text: string;
        readonly names?: readonly string[];
    }>;
    /**
     * A file to put beside the test's own, with one ordinary test whose name has these words. It has
     * a `name` if the file may run other tests too.
     */
    writeProof(variant: TestVariant, expectation: Expectation, words: string): Promise<{
        readonly text: string;
        readonly name?: string;
    }>;
}
