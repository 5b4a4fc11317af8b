import { z } from 'zod';
/** Every setting, its default and its description. The docs and `action.yml` are made from this. */
export declare const configSchema: z.ZodObject<{
    version: z.ZodDefault<z.ZodLiteral<1>>;
    agents: z.ZodDefault<z.ZodArray<z.ZodEnum<{
        documentation: "documentation";
        logic: "logic";
        performance: "performance";
        quality: "quality";
        security: "security";
    }>>>;
    model: z.ZodOptional<z.ZodString>;
    depth: z.ZodDefault<z.ZodEnum<{
        full: "full";
        quick: "quick";
    }>>;
    cache: z.ZodDefault<z.ZodBoolean>;
    'custom-prompt': z.ZodOptional<z.ZodString>;
    instructions: z.ZodDefault<z.ZodArray<z.ZodObject<{
        paths: z.ZodArray<z.ZodString>;
        text: z.ZodString;
    }, z.core.$strict>>>;
    rules: z.ZodDefault<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        message: z.ZodString;
        severity: z.ZodDefault<z.ZodEnum<{
            critical: "critical";
            high: "high";
            info: "info";
            low: "low";
            medium: "medium";
        }>>;
        category: z.ZodDefault<z.ZodEnum<{
            documentation: "documentation";
            logic: "logic";
            performance: "performance";
            quality: "quality";
            security: "security";
        }>>;
        paths: z.ZodOptional<z.ZodArray<z.ZodString>>;
        exclude: z.ZodOptional<z.ZodArray<z.ZodString>>;
        pattern: z.ZodOptional<z.ZodString>;
        query: z.ZodOptional<z.ZodString>;
        language: z.ZodOptional<z.ZodEnum<{
            go: "go";
            java: "java";
            javascript: "javascript";
            python: "python";
            tsx: "tsx";
            typescript: "typescript";
        }>>;
    }, z.core.$strict>>>;
    ignore: z.ZodDefault<z.ZodArray<z.ZodString>>;
    'skip-drafts': z.ZodDefault<z.ZodBoolean>;
    'skip-labels': z.ZodDefault<z.ZodArray<z.ZodString>>;
    severity: z.ZodDefault<z.ZodEnum<{
        critical: "critical";
        high: "high";
        info: "info";
        low: "low";
        medium: "medium";
    }>>;
    'fail-on': z.ZodDefault<z.ZodEnum<{
        critical: "critical";
        high: "high";
        info: "info";
        low: "low";
        medium: "medium";
        none: "none";
    }>>;
    'fail-on-reviewed': z.ZodDefault<z.ZodBoolean>;
    'fail-on-incomplete': z.ZodDefault<z.ZodBoolean>;
    'comment-severity': z.ZodDefault<z.ZodEnum<{
        critical: "critical";
        high: "high";
        info: "info";
        low: "low";
        medium: "medium";
    }>>;
    'max-comments': z.ZodDefault<z.ZodInt>;
    fix: z.ZodDefault<z.ZodEnum<{
        off: "off";
        push: "push";
        suggest: "suggest";
    }>>;
    'max-fix-rounds': z.ZodDefault<z.ZodInt>;
    'commit-tests': z.ZodDefault<z.ZodBoolean>;
    'allow-failing-tests': z.ZodDefault<z.ZodBoolean>;
    'setup-command': z.ZodOptional<z.ZodString>;
    'prepare-command': z.ZodOptional<z.ZodString>;
    'test-command': z.ZodOptional<z.ZodString>;
    'test-report': z.ZodOptional<z.ZodString>;
    'test-env': z.ZodDefault<z.ZodUnion<readonly [z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>]>>, z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>]>>;
    services: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        image: z.ZodString;
        host: z.ZodOptional<z.ZodString>;
        port: z.ZodOptional<z.ZodInt>;
        user: z.ZodOptional<z.ZodString>;
        password: z.ZodOptional<z.ZodString>;
        databases: z.ZodOptional<z.ZodArray<z.ZodString>>;
        extensions: z.ZodOptional<z.ZodArray<z.ZodString>>;
        'replica-set': z.ZodOptional<z.ZodString>;
    }, z.core.$strict>]>>>;
    versions: z.ZodOptional<z.ZodObject<{
        bun: z.ZodOptional<z.ZodString>;
        go: z.ZodOptional<z.ZodString>;
        gradle: z.ZodOptional<z.ZodString>;
        java: z.ZodOptional<z.ZodString>;
        maven: z.ZodOptional<z.ZodString>;
        node: z.ZodOptional<z.ZodString>;
        python: z.ZodOptional<z.ZodString>;
        rust: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>>;
    'system-packages': z.ZodOptional<z.ZodArray<z.ZodString>>;
    projects: z.ZodDefault<z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        'setup-command': z.ZodOptional<z.ZodString>;
        'prepare-command': z.ZodOptional<z.ZodString>;
        'test-command': z.ZodOptional<z.ZodString>;
        'test-report': z.ZodOptional<z.ZodString>;
        'test-env': z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>]>>, z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>]>>;
        'test-network': z.ZodOptional<z.ZodBoolean>;
        services: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            image: z.ZodString;
            host: z.ZodOptional<z.ZodString>;
            port: z.ZodOptional<z.ZodInt>;
            user: z.ZodOptional<z.ZodString>;
            password: z.ZodOptional<z.ZodString>;
            databases: z.ZodOptional<z.ZodArray<z.ZodString>>;
            extensions: z.ZodOptional<z.ZodArray<z.ZodString>>;
            'replica-set': z.ZodOptional<z.ZodString>;
        }, z.core.$strict>]>>>;
        versions: z.ZodOptional<z.ZodObject<{
            bun: z.ZodOptional<z.ZodString>;
            go: z.ZodOptional<z.ZodString>;
            gradle: z.ZodOptional<z.ZodString>;
            java: z.ZodOptional<z.ZodString>;
            maven: z.ZodOptional<z.ZodString>;
            node: z.ZodOptional<z.ZodString>;
            python: z.ZodOptional<z.ZodString>;
            rust: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>;
        'system-packages': z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>>;
    wheelhouse: z.ZodOptional<z.ZodString>;
    'test-network': z.ZodDefault<z.ZodBoolean>;
    'skip-checks': z.ZodDefault<z.ZodArray<z.ZodEnum<{
        "alembic-migrations": "alembic-migrations";
        "django-migrations": "django-migrations";
        "go-vet": "go-vet";
        mypy: "mypy";
        pyright: "pyright";
        tsc: "tsc";
        ty: "ty";
    }>>>;
    compare: z.ZodDefault<z.ZodEnum<{
        auto: "auto";
        off: "off";
        on: "on";
    }>>;
    'compare-seconds': z.ZodDefault<z.ZodNumber>;
    'mutation-seconds': z.ZodDefault<z.ZodNumber>;
    rehearse: z.ZodDefault<z.ZodBoolean>;
    'start-command': z.ZodOptional<z.ZodString>;
    'health-path': z.ZodOptional<z.ZodString>;
    'max-request-tokens': z.ZodOptional<z.ZodInt>;
    'max-test-seconds': z.ZodDefault<z.ZodNumber>;
    'max-minutes': z.ZodDefault<z.ZodNumber>;
    'max-disk-gb': z.ZodDefault<z.ZodNumber>;
    'max-tokens': z.ZodDefault<z.ZodInt>;
}, z.core.$strict>;
export type Config = z.output<typeof configSchema>;
/** Settings from flags, inputs or a library caller, which override the file. */
export type ConfigOverrides = Partial<Omit<Config, 'version'>>;
