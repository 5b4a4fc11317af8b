import type { FileWrite } from '../records/change.js';
import type { Evidence } from '../records/finding.js';
import type { Observation } from '../records/observations.js';
import type { VariantWriter } from '../records/variants.js';
import type { CommandResult } from './sandbox.js';
/** The scanner named in the evidence of a finding that comes from a suite's overall results. */
export declare const SUITE_SCANNER = "suite";
/** The rule of a finding that reports an edit which no test notices. */
export declare const MUTANT_RULE = "tests/unnoticed-mutant";
export declare function isFromSuite(evidence: Evidence): boolean;
export interface StackFrame {
    /** Relative to the repository's root. Frames outside the repository are left out. */
    readonly path: string;
    readonly line: number;
}
export interface TestFailure {
    /**
     * `assertion`: an assert, `pytest.fail`, a doctest or an unmet `raises`. `import`: an ImportError
     * while the test ran. `warning`: a warning raised as an error. `setup`: a fixture failed.
     * `collection`: the file did not load. `crash`: the interpreter died in this test. `build`: a
     * step that the tests need first, such as compiling, failed.
     */
    readonly kind: 'assertion' | 'exception' | 'hang' | 'crash' | 'import' | 'warning' | 'setup' | 'collection' | 'build';
    /** One line, such as `IndexError: list index out of range`. */
    readonly message: string;
    /** The runner's report, cut to a few thousand characters, without the copy's own path. */
    readonly output: string;
    /** Outermost first. */
    readonly frames: readonly StackFrame[];
    /** The command of a `build` that failed, to run from the repository's root. */
    readonly command?: string;
    /** The id that selects that build alone, if the runner has one. */
    readonly buildId?: string;
    /** The declared package that could not be installed, if the test failed for lack of it. */
    readonly missingPackage?: string;
}
export interface TestResult {
    /**
     * Selects the test again. With every runner it is the file's path from the repository's root,
     * each enclosing class or group, and the test's name, joined by `::`. A file that did not load or
     * compile is one result, whose id is its path.
     */
    readonly id: string;
    /** The test's file, and the line where it is defined, if known. */
    readonly path: string;
    readonly line?: number;
    /** An expected failure counts as skipped. */
    readonly outcome: 'passed' | 'failed' | 'skipped';
    readonly failure?: TestFailure;
}
/** Lists every line of a multi-line statement, and only the header of a compound statement. */
export interface FileCoverage {
    readonly executed: readonly number[];
    readonly missed: readonly number[];
    /** The lines that each test function ran, by its id. */
    readonly byTest?: Readonly<Record<string, readonly number[]>>;
    /** The lines that each test file ran, from a runner that cannot tell its tests apart. */
    readonly byTestFile?: Readonly<Record<string, readonly number[]>>;
}
export interface TestRequest {
    /** Applied, in order, to a fresh copy of the installed head. No run sees another's changes. */
    readonly overlay?: readonly FileWrite[];
    /**
     * Test ids or files; by default the whole suite. Those that do not exist give no result. A runner
     * may run their neighbours too, and leaves out those results.
     */
    readonly select?: readonly string[];
    /**
     * Test ids and files that have already run, with or without a `select`. A runner leaves out those
     * that it can, and may run the others again.
     */
    readonly skip?: readonly string[];
    /** A test file to run before all others. Only pytest, whose files share a process, uses it. */
    readonly first?: string;
    /** Skips the reset, so that the run sees the files as the last run left them. */
    readonly keepFiles?: boolean;
    /** The files to measure. A copy of one that is installed elsewhere does not count. */
    readonly coverage?: readonly string[];
    /** Also measures which test ran which of their lines. */
    readonly coverageByTest?: boolean;
    /**
     * Reports what variants observe or, with `records`, the requests and values of tests. The coverage is
     * then by variant or request. No test starts later than `stopAfterMs` after the first has ended.
     * With `variants`, the runner may leave out those with other keys.
     */
    readonly observe?: {
        readonly records: boolean;
        readonly stopAfterMs: number;
        readonly variants?: readonly string[];
    };
    /** A test that takes longer fails as a `hang`, and the run goes on. */
    readonly perTestTimeoutMs?: number;
    readonly timeoutMs: number;
}
export interface TestRun {
    /** `broken`: the runner stopped early (bad settings, a broken `conftest.py`, a crash). */
    readonly ending: 'finished' | 'timed-out' | 'broken';
    /** What stopped a `broken` run, if the runner can tell. */
    readonly failure?: TestFailure;
    /** The tests that ended, even if the run did not. */
    readonly results: readonly TestResult[];
    /** After a timeout, the files all of whose tests ended. Only needed if `skip` takes no ids. */
    readonly completedFiles?: readonly string[];
    /** A file that could not be measured is absent, which does not mean that it was not run. */
    readonly coverage: ReadonlyMap<string, FileCoverage>;
    readonly observations?: readonly Observation[];
    /** The end of what the runner printed. */
    readonly output: string;
    readonly milliseconds: number;
}
export interface ScriptRequest extends Pick<TestRequest, 'overlay' | 'timeoutMs'> {
    /** Bash runs it in the project's folder. */
    readonly script: string;
}
/** Runs a script in a fresh copy of the installed project, with its services. */
export type RunScript = (request: ScriptRequest) => Promise<CommandResult>;
/** What a model must know to write a test that the runner collects. */
interface TestStyle {
    /** Such as `TypeScript`. */
    readonly language: string;
    /** Such as `Vitest`. */
    readonly framework: string;
    /** A few sentences on imports, names and the like. They can quote the project, so are untrusted. */
    readonly conventions: string;
}
/** An installed project, ready to run tests in the sandbox. */
export interface TestRunner {
    /** Such as `pytest 9.2.0 on Python 3.13.5`. */
    readonly description: string;
    /** If false, every run's `coverage` is empty, which does not mean that nothing was run. */
    readonly measuresCoverage: boolean;
    /**
     * The parts of the project's own test command that this runner does not reproduce, as whole
     * sentences. With any, a run is incomplete, and a new test's failure may not be the change's fault.
     */
    readonly gaps?: readonly string[];
    /** Set if it runs tests that the project's own commands may leave out, or run in another way. */
    readonly isApproximate?: boolean;
    /** The files that the whole suite runs. Needed if `select` can run a file that it leaves out. */
    readonly testFiles?: readonly string[];
    /** Set if `select` only filters the results, so that every run takes as long as the suite. */
    readonly alwaysRunsAll?: boolean;
    /** Set if it can `observe`. */
    readonly variantWriter?: VariantWriter;
    /** Whether these tests can check a file in this language. Pytest can check only Python. */
    canCheck(path: string): boolean;
    /**
     * An unused path at which the project's own settings would collect a new test file named for
     * `topic`. In some languages, a test belongs in the package of the `source` file that it tests.
     * If `source` is a test file, the path is beside it.
     */
    newTestPath(topic: string, source?: string): string;
    /** How to write the test of `source` at `testPath`, which `newTestPath` gave. */
    styleOf(testPath: string, source: string): TestStyle;
    run(request: TestRequest): Promise<TestRun>;
    /** Set only in the sandbox. */
    readonly runScript?: RunScript;
}
/** Another install of the same project, in which one run can go on beside a run in the first. */
export interface SecondInstall {
    /** Starts to install, if that is likely to save time on runs of this length. */
    prepare(expectedMs: number): void;
    /** Undefined if the install was not ready before `other` ended. */
    runDuring(other: Promise<unknown>, request: TestRequest): Promise<TestRun | undefined>;
}
export {};
