declare module "*.css";

/** The text of each language's `studio*.ftl`, by its code. `tools/build-studio.js` fills it in. */
declare const WORDS: Record<string, string>;
