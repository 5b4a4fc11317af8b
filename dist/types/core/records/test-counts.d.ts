/** One affected project, and its suite's run on the head. */
export interface ProjectTests {
    /** The project's folder, with its kind if the folder holds several projects. */
    readonly name: string;
    /** Absent if the suite did not run. `skipped` in the report says why. */
    readonly runner?: string;
    readonly passed: number;
    readonly failed: number;
    readonly skipped: number;
}
/** The suite's coverage of the changed lines of code outside the tests. */
export interface ChangedLineCounts {
    readonly covered: number;
    readonly missed: number;
    /** Lines of functions in files that have no coverage, mostly because no test loads them. */
    readonly unmeasured: number;
}
/** How well the tests notice small edits that break the changed lines. */
export interface MutantCounts {
    /** The changed lines that tests run and that have a mutant, and how many there was time for. */
    readonly lines: number;
    readonly tried: number;
    readonly unnoticed: number;
}
