export { hubFile } from './hub.js';
