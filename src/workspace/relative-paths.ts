export * from '../core/paths/relative-paths.js';
