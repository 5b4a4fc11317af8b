/** The same as package.json's, which a test checks. */
export const VERSION = '1.0.0';
