import { z } from 'zod';
import { SEVERITIES } from '../../core/records/finding.js';

export const text = z.string();
export const texts = z.array(text);
export const amount = z.int().min(0);
export const lineNumber = z.int().min(1);
export const lines = { line: lineNumber, endLine: lineNumber };
export const path = text.describe("Relative to the repository's root, with forward slashes.");
export const severity = z.enum(SEVERITIES);
export const milliseconds = z.number().min(0);
