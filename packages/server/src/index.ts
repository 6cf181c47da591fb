export { openApi } from './openapi.js';
export { type ServeOptions, type Server, serve } from './serve.js';
