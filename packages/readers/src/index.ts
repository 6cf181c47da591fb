export { listFiles } from './directories.js';
export { parseIcdar } from './formats/icdar.js';
export { isObject } from './formats/json-format.js';
export {
  isLabelStudioTask,
  type LabelStudioRegion,
  type LabelStudioTask,
  parseLabelStudioTask,
} from './formats/label-studio.js';
export { loadPixels } from './image/decode.js';
export { previewPages } from './image/preview.js';
export { imageSize } from './image/size.js';
export type { ReadOptions } from './options.js';
export { createPageFromWords } from './page.js';
export { readBytes, readDocument } from './read.js';
export { splitLine } from './split.js';
