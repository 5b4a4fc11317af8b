import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { SEVERITIES } from '../../../src/core/records/finding.js';
import type { Files } from '../../support/repository.js';

const filesSchema = z.record(z.string(), z.string());

/** By path: a whole new text, `null` to delete the file, or replacements of text that occurs once. */
const editsSchema = z.record(
  z.string(),
  z.union([z.string(), z.null(), z.array(z.strictObject({ from: z.string(), to: z.string() }))]),
);

const caseSchema = z.strictObject({
  kind: z.string(),
  /** The fault must get a finding of this rule, and the twin none. */
  rule: z.string(),
  /** The least severity that counts as caught. */
  severity: z.enum(SEVERITIES),
  /** Where the finding must be: the fault's file, and a part of the line. */
  at: z.strictObject({ path: z.string(), text: z.string() }),
  /** Further files of the base, for this case alone. */
  base: filesSchema.default({}),
  fault: editsSchema,
  twin: editsSchema,
  /** Further flags of `analyze`. */
  flags: z.array(z.string()).default([]),
});

const projectSchema = z.strictObject({ base: filesSchema, cases: z.array(caseSchema) });

export interface ProjectCase extends Omit<z.output<typeof caseSchema>, 'base' | 'fault' | 'twin'> {
  /** The name of its YAML file. */
  readonly project: string;
  /** All the files of each version. */
  readonly base: Files;
  readonly fault: Files;
  readonly twin: Files;
}

/** Reads every YAML file of the folder. Each holds one small project, and cases that edit it. */
export function readProjectCases(folder: string): ProjectCase[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.yml'));
  return names.flatMap((name) => {
    const project = projectSchema.parse(parse(readFileSync(join(folder, name), 'utf8')));
    return project.cases.map((each) => {
      const base = { ...project.base, ...each.base };
      const [fault, twin] = [applyEdits(base, each.fault), applyEdits(base, each.twin)];
      return { ...each, project: basename(name, '.yml'), base, fault, twin };
    });
  });
}

function applyEdits(base: Files, edits: z.output<typeof editsSchema>): Files {
  const files = new Map(Object.entries(base));
  for (const [path, edit] of Object.entries(edits)) {
    if (edit === null) files.delete(path);
    else if (typeof edit === 'string') files.set(path, edit);
    else {
      for (const { from, to } of edit) {
        const parts = (files.get(path) ?? '').split(from);
        if (parts.length !== 2) throw new Error(`${path} must hold "${from}" exactly once.`);
        files.set(path, parts.join(to));
      }
    }
  }
  return Object.fromEntries(files);
}
