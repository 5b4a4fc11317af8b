/** Must equal the version in package.json, which a test checks. */
export const VERSION = '1.0.0';
