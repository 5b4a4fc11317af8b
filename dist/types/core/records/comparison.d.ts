import type { StackFrame, TestRun } from '../ports/tests.js';
import type { ChangedFile, FileWrite } from './change.js';
/** A function that both sides have, and that the change edited or that reads a value it edited. */
export interface ChangedFunction {
    readonly path: string;
    /** With the classes around it, such as `Cart.total`. */
    readonly function: string;
}
export interface ComparisonRequest {
    /** Turns the head into the base. */
    readonly baseOverlay: readonly FileWrite[];
    /** Applied first, to compare other code than the head's, such as a mutant. */
    readonly headOverlay?: readonly FileWrite[];
    /** The changed code, without tests. */
    readonly files: readonly ChangedFile[];
    /** The head's suite, whose coverage says which tests to take inputs from. */
    readonly suite: TestRun;
    /** Short scripts to start from, in place of the tests: imports, then calls of the public API. */
    readonly seeds?: readonly string[];
    /** By default, every changed function. */
    readonly only?: readonly ChangedFunction[];
    /** Functions to leave out. */
    readonly searchedBefore?: readonly ChangedFunction[];
    readonly budgetMs: number;
    /**
     * How many mutated inputs to try for each function. With this and an ample `budgetMs`, the result
     * does not depend on how busy the machine is.
     */
    readonly maxInputs?: number;
}
export interface RaisedError {
    /** The names of its class and of that class's bases, nearest first. */
    readonly classes: readonly string[];
    /** The project's frames, outermost first. */
    readonly frames: readonly StackFrame[];
}
/** A `Difference`'s outcome on a side that hangs. */
export declare const HANGS = "does not return";
/** The end of an outcome in which no caller gets the error. */
export declare const UNHANDLED = ", which nothing handles";
/** The simplest input found on which the two sides disagree, for one cause. */
export interface Difference extends ChangedFunction {
    /** The likeliest line of the head. */
    readonly line: number;
    /**
     * `crash`: the base returns, and the head raises an error that no `raise` statement of the
     * project or test accounts for. `hang`: the base returns at once, and the head does
     * not. `docstring`: an example in the head's docstring holds on the base alone. `message`: both
     * raise the same error with different messages. `outcome`: any other result, error or state.
     *
     * For a request, `crash` is any error or a 500. `new-route`: the same, on a route that the base
     * lacks. `access`: the base refuses the caller, and the head serves them. `queries`: only the head
     * makes more queries with every row.
     */
    readonly kind: 'crash' | 'hang' | 'docstring' | 'outcome' | 'message' | 'new-route' | 'access' | 'queries';
    /** Set if `call` is a request. Such as `GET /items/{id}`. */
    readonly route?: string;
    /** Such as `natural_list([])`. Statements that set it up come first, joined by `; `. */
    readonly call: string;
    /** Such as `''`, `raises IndexError: list index out of range` or `does not return`. */
    readonly before: string;
    readonly after: string;
    /** A test file that should pass on the side that it pins, and fail on the other. */
    readonly test: string;
    /**
     * Set if `test` is a variant of a test in this file, whose fixtures it needs and beside which it
     * must lie. Its class may inherit other tests, so `testName` gives the end of its id.
     */
    readonly variantOf?: {
        readonly path: string;
        readonly testName?: string;
    };
    /** An earlier call may have left state for it. It is of no use if one call alone differs too. */
    readonly followsCall?: boolean;
    /** The side on which `test` passes: the base, unless the base hangs or a request crashes there. */
    readonly pins: 'base' | 'head';
    /** Each argument has a type that the tests, the annotations or the defaults use there. */
    readonly isLegal: boolean;
    /** The call uses no private name. */
    readonly isPublic: boolean;
    /** A passing test of the change shows the same difference, or the author declares it. */
    readonly isAsserted: boolean;
    /** What the head raises, if the base returns. */
    readonly error?: RaisedError;
    /**
     * Set if the base refuses the input on purpose and the head accepts it, though not merely because
     * it takes a new type. It names the base's error, or the function that returned false.
     */
    readonly check?: string;
}
export interface ComparedFunction extends ChangedFunction {
    /** Its own code changed. Otherwise it mentions a changed constant, import or class attribute. */
    readonly isEdited: boolean;
    /** How many inputs entered it. With none, it was never reached. */
    readonly inputs: number;
    /** Some input ran its changed lines to a result that could be compared. */
    readonly isCompared: boolean;
}
export interface FinishedComparison {
    readonly kind: 'compared';
    /** Sorted with the likeliest to matter first. */
    readonly differences: readonly Difference[];
    readonly functions: readonly ComparedFunction[];
    /** Distinct inputs that ran changed lines to a result, and those on which the sides agreed. */
    readonly inputs: number;
    readonly agreed: number;
}
/** The result of running both sides. It is untrusted: the project's code could have written it. */
export type Comparison = FinishedComparison
/** `unsupported` is by design, as with a Python that is too old. A reason is whole sentences. */
 | {
    readonly kind: 'unsupported' | 'failed';
    readonly reason: string;
};
/** Runs the base and the head on the same inputs, in the sandbox. */
export type Compare = (request: ComparisonRequest) => Promise<Comparison>;
