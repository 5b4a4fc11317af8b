import { z } from 'zod';
declare const json: z.ZodJSONSchema;
/** Each character of `content` is one byte. */
declare const upload: z.ZodObject<{
    name: z.ZodString;
    contentType: z.ZodString;
    content: z.ZodString;
}, z.core.$strip>;
/** Its strings may hold expressions of the test: see `request-values.ts`. */
declare const request: z.ZodObject<{
    client: z.ZodObject<{
        code: z.ZodString;
        style: z.ZodString;
        isAsync: z.ZodBoolean;
    }, z.core.$strip>;
    method: z.ZodString;
    path: z.ZodString;
    query: z.ZodRecord<z.ZodString, z.ZodJSONSchema>;
    headers: z.ZodRecord<z.ZodString, z.ZodJSONSchema>;
    options: z.ZodRecord<z.ZodString, z.ZodJSONSchema>;
    body: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<{
        format: "form" | "json" | "raw";
        value: z.JSONType;
        contentType?: string | undefined;
        files?: Record<string, {
            name: string;
            contentType: string;
            content: string;
        }> | undefined;
    }, unknown, z.core.$ZodTypeInternals<{
        format: "form" | "json" | "raw";
        value: z.JSONType;
        contentType?: string | undefined;
        files?: Record<string, {
            name: string;
            contentType: string;
            content: string;
        }> | undefined;
    }, unknown>>>>, z.ZodTransform<{
        format: "form" | "json" | "raw";
        value: z.JSONType;
        contentType?: string | undefined;
        files?: Record<string, {
            name: string;
            contentType: string;
            content: string;
        }> | undefined;
    } | undefined, {
        format: "form" | "json" | "raw";
        value: z.JSONType;
        contentType?: string | undefined;
        files?: Record<string, {
            name: string;
            contentType: string;
            content: string;
        }> | undefined;
    } | null | undefined>>;
}, z.core.$strip>;
/** A value of any type, as source code. Each key is the code that reads a part, such as `.items[0]`. */
declare const snapshot: z.ZodObject<{
    source: z.ZodOptional<z.ZodString>;
    members: z.ZodRecord<z.ZodString, z.ZodString>;
    openEnded: z.ZodArray<z.ZodString>;
    changedArguments: z.ZodRecord<z.ZodString, z.ZodObject<{
        before: z.ZodString;
        after: z.ZodString;
    }, z.core.$strip>>;
    isPromise: z.ZodBoolean;
}, z.core.$strip>;
export declare const CONTAINER = "an object";
/** A response has a `status`. A response's body, or a value, is in `json` or else in `text`. */
declare const outcome: z.ZodObject<{
    status: z.ZodOptional<z.ZodInt>;
    location: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<string, unknown, z.core.$ZodTypeInternals<string, unknown>>>>, z.ZodTransform<string | undefined, string | null | undefined>>;
    json: z.ZodOptional<z.ZodJSONSchema>;
    text: z.ZodOptional<z.ZodString>;
    snapshot: z.ZodOptional<z.ZodObject<{
        source: z.ZodOptional<z.ZodString>;
        members: z.ZodRecord<z.ZodString, z.ZodString>;
        openEnded: z.ZodArray<z.ZodString>;
        changedArguments: z.ZodRecord<z.ZodString, z.ZodObject<{
            before: z.ZodString;
            after: z.ZodString;
        }, z.core.$strip>>;
        isPromise: z.ZodBoolean;
    }, z.core.$strip>>;
    hangs: z.ZodOptional<z.ZodBoolean>;
    received: z.ZodOptional<z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        line: z.ZodInt;
        values: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>>;
    madeError: z.ZodOptional<z.ZodBoolean>;
    error: z.ZodOptional<z.ZodObject<{
        classes: z.ZodArray<z.ZodString>;
        message: z.ZodString;
        frames: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            line: z.ZodInt;
        }, z.core.$strip>>;
        isDeliberate: z.ZodBoolean;
        isBuiltin: z.ZodBoolean;
        isUnhandled: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
    queries: z.ZodObject<{
        count: z.ZodInt;
        writes: z.ZodInt;
        digest: z.ZodString;
        library: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<string, unknown, z.core.$ZodTypeInternals<string, unknown>>>>, z.ZodTransform<string | undefined, string | null | undefined>>;
    }, z.core.$strip>;
    milliseconds: z.ZodNumber;
}, z.core.$strip>;
export declare const observationSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
    kind: z.ZodLiteral<"test">;
    id: z.ZodString;
    milliseconds: z.ZodNumber;
    parameters: z.ZodRecord<z.ZodString, z.ZodString>;
    fixtures: z.ZodArray<z.ZodString>;
    insertLines: z.ZodArray<z.ZodInt>;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"request">;
    test: z.ZodString;
    label: z.ZodString;
    line: z.ZodInt;
    request: z.ZodObject<{
        client: z.ZodObject<{
            code: z.ZodString;
            style: z.ZodString;
            isAsync: z.ZodBoolean;
        }, z.core.$strip>;
        method: z.ZodString;
        path: z.ZodString;
        query: z.ZodRecord<z.ZodString, z.ZodJSONSchema>;
        headers: z.ZodRecord<z.ZodString, z.ZodJSONSchema>;
        options: z.ZodRecord<z.ZodString, z.ZodJSONSchema>;
        body: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<{
            format: "form" | "json" | "raw";
            value: z.JSONType;
            contentType?: string | undefined;
            files?: Record<string, {
                name: string;
                contentType: string;
                content: string;
            }> | undefined;
        }, unknown, z.core.$ZodTypeInternals<{
            format: "form" | "json" | "raw";
            value: z.JSONType;
            contentType?: string | undefined;
            files?: Record<string, {
                name: string;
                contentType: string;
                content: string;
            }> | undefined;
        }, unknown>>>>, z.ZodTransform<{
            format: "form" | "json" | "raw";
            value: z.JSONType;
            contentType?: string | undefined;
            files?: Record<string, {
                name: string;
                contentType: string;
                content: string;
            }> | undefined;
        } | undefined, {
            format: "form" | "json" | "raw";
            value: z.JSONType;
            contentType?: string | undefined;
            files?: Record<string, {
                name: string;
                contentType: string;
                content: string;
            }> | undefined;
        } | null | undefined>>;
    }, z.core.$strip>;
    route: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<string, unknown, z.core.$ZodTypeInternals<string, unknown>>>>, z.ZodTransform<string | undefined, string | null | undefined>>;
    outcome: z.ZodObject<{
        status: z.ZodOptional<z.ZodInt>;
        location: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<string, unknown, z.core.$ZodTypeInternals<string, unknown>>>>, z.ZodTransform<string | undefined, string | null | undefined>>;
        json: z.ZodOptional<z.ZodJSONSchema>;
        text: z.ZodOptional<z.ZodString>;
        snapshot: z.ZodOptional<z.ZodObject<{
            source: z.ZodOptional<z.ZodString>;
            members: z.ZodRecord<z.ZodString, z.ZodString>;
            openEnded: z.ZodArray<z.ZodString>;
            changedArguments: z.ZodRecord<z.ZodString, z.ZodObject<{
                before: z.ZodString;
                after: z.ZodString;
            }, z.core.$strip>>;
            isPromise: z.ZodBoolean;
        }, z.core.$strip>>;
        hangs: z.ZodOptional<z.ZodBoolean>;
        received: z.ZodOptional<z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            line: z.ZodInt;
            values: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>>;
        madeError: z.ZodOptional<z.ZodBoolean>;
        error: z.ZodOptional<z.ZodObject<{
            classes: z.ZodArray<z.ZodString>;
            message: z.ZodString;
            frames: z.ZodArray<z.ZodObject<{
                path: z.ZodString;
                line: z.ZodInt;
            }, z.core.$strip>>;
            isDeliberate: z.ZodBoolean;
            isBuiltin: z.ZodBoolean;
            isUnhandled: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>;
        queries: z.ZodObject<{
            count: z.ZodInt;
            writes: z.ZodInt;
            digest: z.ZodString;
            library: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<string, unknown, z.core.$ZodTypeInternals<string, unknown>>>>, z.ZodTransform<string | undefined, string | null | undefined>>;
        }, z.core.$strip>;
        milliseconds: z.ZodNumber;
    }, z.core.$strip>;
    ids: z.ZodArray<z.ZodObject<{
        code: z.ZodString;
        name: z.ZodString;
        owner: z.ZodString;
        type: z.ZodEnum<{
            number: "number";
            path: "path";
            text: "text";
            uuid: "uuid";
        }>;
    }, z.core.$strip>>;
    callers: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        statements: z.ZodArray<z.ZodString>;
        once: z.ZodOptional<z.ZodArray<z.ZodString>>;
        client: z.ZodOptional<z.ZodString>;
        modelOrField: z.ZodOptional<z.ZodString>;
        value: z.ZodOptional<z.ZodString>;
        isUnrealistic: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
    states: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        statements: z.ZodArray<z.ZodString>;
        once: z.ZodOptional<z.ZodArray<z.ZodString>>;
        client: z.ZodOptional<z.ZodString>;
        modelOrField: z.ZodOptional<z.ZodString>;
        value: z.ZodOptional<z.ZodString>;
        isUnrealistic: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
    growths: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        statements: z.ZodArray<z.ZodString>;
        once: z.ZodOptional<z.ZodArray<z.ZodString>>;
        client: z.ZodOptional<z.ZodString>;
        modelOrField: z.ZodOptional<z.ZodString>;
        value: z.ZodOptional<z.ZodString>;
        isUnrealistic: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"route">;
    method: z.ZodString;
    path: z.ZodString;
    parameters: z.ZodRecord<z.ZodString, z.ZodEnum<{
        number: "number";
        path: "path";
        text: "text";
        uuid: "uuid";
    }>>;
    handler: z.ZodObject<{
        path: z.ZodString;
        name: z.ZodString;
        lines: z.ZodOptional<z.ZodObject<{
            line: z.ZodInt;
            endLine: z.ZodInt;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    query: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
    requiredQuery: z.ZodDefault<z.ZodArray<z.ZodString>>;
    body: z.ZodOptional<z.ZodObject<{
        format: z.ZodEnum<{
            form: "form";
            json: "json";
            raw: "raw";
        }>;
        value: z.ZodJSONSchema;
        contentType: z.ZodOptional<z.ZodString>;
        files: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            name: z.ZodString;
            contentType: z.ZodString;
            content: z.ZodString;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"values">;
    path: z.ZodString;
    site: z.ZodInt;
    values: z.ZodArray<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"outcome">;
    variant: z.ZodString;
    step: z.ZodInt;
    outcome: z.ZodObject<{
        status: z.ZodOptional<z.ZodInt>;
        location: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<string, unknown, z.core.$ZodTypeInternals<string, unknown>>>>, z.ZodTransform<string | undefined, string | null | undefined>>;
        json: z.ZodOptional<z.ZodJSONSchema>;
        text: z.ZodOptional<z.ZodString>;
        snapshot: z.ZodOptional<z.ZodObject<{
            source: z.ZodOptional<z.ZodString>;
            members: z.ZodRecord<z.ZodString, z.ZodString>;
            openEnded: z.ZodArray<z.ZodString>;
            changedArguments: z.ZodRecord<z.ZodString, z.ZodObject<{
                before: z.ZodString;
                after: z.ZodString;
            }, z.core.$strip>>;
            isPromise: z.ZodBoolean;
        }, z.core.$strip>>;
        hangs: z.ZodOptional<z.ZodBoolean>;
        received: z.ZodOptional<z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            line: z.ZodInt;
            values: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>>;
        madeError: z.ZodOptional<z.ZodBoolean>;
        error: z.ZodOptional<z.ZodObject<{
            classes: z.ZodArray<z.ZodString>;
            message: z.ZodString;
            frames: z.ZodArray<z.ZodObject<{
                path: z.ZodString;
                line: z.ZodInt;
            }, z.core.$strip>>;
            isDeliberate: z.ZodBoolean;
            isBuiltin: z.ZodBoolean;
            isUnhandled: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>;
        queries: z.ZodObject<{
            count: z.ZodInt;
            writes: z.ZodInt;
            digest: z.ZodString;
            library: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodType<string, unknown, z.core.$ZodTypeInternals<string, unknown>>>>, z.ZodTransform<string | undefined, string | null | undefined>>;
        }, z.core.$strip>;
        milliseconds: z.ZodNumber;
    }, z.core.$strip>;
}, z.core.$strip>], "kind">;
export type Json = z.output<typeof json>;
export type Observation = z.output<typeof observationSchema>;
export type Upload = z.output<typeof upload>;
export type ClientRequest = z.output<typeof request>;
export type ObservedOutcome = z.output<typeof outcome>;
export type ValueSnapshot = z.output<typeof snapshot>;
export type RecordedValues = Extract<Observation, {
    kind: 'values';
}>;
export type RecordedTest = Extract<Observation, {
    kind: 'test';
}>;
export type RecordedRequest = Extract<Observation, {
    kind: 'request';
}>;
export type RecordedRoute = Extract<Observation, {
    kind: 'route';
}>;
export declare function observationsOf<Kind extends Observation['kind']>({ observations }: {
    readonly observations?: readonly Observation[];
}, kind: Kind): (Extract<{
    kind: "test";
    id: string;
    milliseconds: number;
    parameters: Record<string, string>;
    fixtures: string[];
    insertLines: number[];
}, {
    kind: Kind;
}> | Extract<{
    kind: "request";
    test: string;
    label: string;
    line: number;
    request: {
        client: {
            code: string;
            style: string;
            isAsync: boolean;
        };
        method: string;
        path: string;
        query: Record<string, z.JSONType>;
        headers: Record<string, z.JSONType>;
        options: Record<string, z.JSONType>;
        body: {
            format: "form" | "json" | "raw";
            value: z.JSONType;
            contentType?: string | undefined;
            files?: Record<string, {
                name: string;
                contentType: string;
                content: string;
            }> | undefined;
        } | undefined;
    };
    route: string | undefined;
    outcome: {
        status?: number | undefined;
        location: string | undefined;
        json?: z.JSONType | undefined;
        text?: string | undefined;
        snapshot?: {
            source?: string | undefined;
            members: Record<string, string>;
            openEnded: string[];
            changedArguments: Record<string, {
                before: string;
                after: string;
            }>;
            isPromise: boolean;
        } | undefined;
        hangs?: boolean | undefined;
        received?: {
            path: string;
            line: number;
            values: string[];
        }[] | undefined;
        madeError?: boolean | undefined;
        error?: {
            classes: string[];
            message: string;
            frames: {
                path: string;
                line: number;
            }[];
            isDeliberate: boolean;
            isBuiltin: boolean;
            isUnhandled?: boolean | undefined;
        } | undefined;
        queries: {
            count: number;
            writes: number;
            digest: string;
            library: string | undefined;
        };
        milliseconds: number;
    };
    ids: {
        code: string;
        name: string;
        owner: string;
        type: "number" | "path" | "text" | "uuid";
    }[];
    callers: {
        name: string;
        statements: string[];
        once?: string[] | undefined;
        client?: string | undefined;
        modelOrField?: string | undefined;
        value?: string | undefined;
        isUnrealistic?: boolean | undefined;
    }[];
    states: {
        name: string;
        statements: string[];
        once?: string[] | undefined;
        client?: string | undefined;
        modelOrField?: string | undefined;
        value?: string | undefined;
        isUnrealistic?: boolean | undefined;
    }[];
    growths: {
        name: string;
        statements: string[];
        once?: string[] | undefined;
        client?: string | undefined;
        modelOrField?: string | undefined;
        value?: string | undefined;
        isUnrealistic?: boolean | undefined;
    }[];
}, {
    kind: Kind;
}> | Extract<{
    kind: "route";
    method: string;
    path: string;
    parameters: Record<string, "number" | "path" | "text" | "uuid">;
    handler: {
        path: string;
        name: string;
        lines?: {
            line: number;
            endLine: number;
        } | undefined;
    };
    query: Record<string, z.JSONType>;
    requiredQuery: string[];
    body?: {
        format: "form" | "json" | "raw";
        value: z.JSONType;
        contentType?: string | undefined;
        files?: Record<string, {
            name: string;
            contentType: string;
            content: string;
        }> | undefined;
    } | undefined;
}, {
    kind: Kind;
}> | Extract<{
    kind: "values";
    path: string;
    site: number;
    values: (string | null)[];
}, {
    kind: Kind;
}> | Extract<{
    kind: "outcome";
    variant: string;
    step: number;
    outcome: {
        status?: number | undefined;
        location: string | undefined;
        json?: z.JSONType | undefined;
        text?: string | undefined;
        snapshot?: {
            source?: string | undefined;
            members: Record<string, string>;
            openEnded: string[];
            changedArguments: Record<string, {
                before: string;
                after: string;
            }>;
            isPromise: boolean;
        } | undefined;
        hangs?: boolean | undefined;
        received?: {
            path: string;
            line: number;
            values: string[];
        }[] | undefined;
        madeError?: boolean | undefined;
        error?: {
            classes: string[];
            message: string;
            frames: {
                path: string;
                line: number;
            }[];
            isDeliberate: boolean;
            isBuiltin: boolean;
            isUnhandled?: boolean | undefined;
        } | undefined;
        queries: {
            count: number;
            writes: number;
            digest: string;
            library: string | undefined;
        };
        milliseconds: number;
    };
}, {
    kind: Kind;
}>)[];
export {};
