#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { runCli } from '../index.js';
// On a machine with much memory, V8 lets the heap grow to four times what is in use before it
// collects garbage. A large change would then take memory that the project's tests need.
setFlagsFromString('--heap-growing-percent=40');
// Parsing makes many short-lived objects, and their space would otherwise grow in small steps.
setFlagsFromString('--semi-space-growth-factor=16');
process.exitCode = await runCli(process.argv.slice(2));
