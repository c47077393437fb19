// The build gives this a file of its own. The library builds tables as it loads, so a user's bundler can leave it
// out of a page only as a whole file.
export { printParseErrorCode, visit, type JSONPath } from 'jsonc-parser';
