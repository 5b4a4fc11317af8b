export declare const EDIT_KINDS: readonly ['added', 'changed', 'removed'];
export type EditKind = (typeof EDIT_KINDS)[number];
/** In the order in which to read them. */
export declare const FILE_ROLES: readonly ['migration', 'code', 'test', 'dependencies', 'settings', 'docs', 'generated'];
export type FileRole = (typeof FILE_ROLES)[number];
/**
 * `compared`: the base and the head ran its changed lines on the same inputs. `tested`: the suite
 * ran all of those lines. `unmeasured`: tests ran, but their runner reports no coverage.
 */
export declare const FUNCTION_CHECKS: readonly ['compared', 'tested', 'partly-tested', 'unchecked', 'unmeasured'];
export type FunctionCheck = (typeof FUNCTION_CHECKS)[number];
export interface EditedFunction {
    /** With the classes around it, such as `Cart.total`. */
    readonly name: string;
    readonly kind: EditKind;
    /** Absent for a function that was removed. */
    readonly line?: number;
    readonly check?: FunctionCheck;
}
export interface EditedRoute {
    /** Such as `GET /items/{id}`, without a prefix that another file puts before it. */
    readonly name: string;
    readonly kind: EditKind;
}
/** `before` and `after` are the versions asked for. One is absent if it was added or removed. */
export interface EditedDependency {
    readonly name: string;
    readonly before?: string;
    readonly after?: string;
}
export interface EditedFile {
    readonly path: string;
    readonly kind: EditKind;
    readonly renamedFrom?: string;
    readonly role: FileRole;
    /** The folder that it is listed under, if it is code. */
    readonly area?: string;
    readonly addedLines: number;
    readonly removedLines: number;
    readonly functions: readonly EditedFunction[];
    readonly routes: readonly EditedRoute[];
    readonly dependencies: readonly EditedDependency[];
}
export interface FlowEnd {
    readonly path: string;
    readonly name: string;
}
/** One definition's use of another. A model chose it, and both ends were found in the code. */
export interface FlowEdge {
    readonly from: FlowEnd;
    readonly to: FlowEnd;
    readonly kind: 'added' | 'kept' | 'removed';
}
/** A model's account of a change. */
export interface ChangeDescription {
    readonly text: string;
    /** Empty unless the flow between files changed. */
    readonly flow: readonly FlowEdge[];
}
/** What a change does. */
export interface Overview {
    /** In the order in which to read them: what is used comes before what uses it. */
    readonly files: readonly EditedFile[];
    readonly description?: ChangeDescription;
}
