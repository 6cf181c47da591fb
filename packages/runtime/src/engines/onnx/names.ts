// Prefixes that distinguish state, state updates and results among an ONNX graph's inputs and outputs.

export const getStateInputName = (name: string): string => `state:${name}`;
export const getStateOutputName = (name: string): string => `update:${name}`;
export const getResultOutputName = (name: string): string => `output:${name}`;
