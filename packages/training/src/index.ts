export type { StepSettings } from './adamw.js';
export { type Example, pageExamples } from './batches.js';
export * from './doctor.js';
export * from './evaluate.js';
export * from './inspect.js';
export type { PlanOptions } from './plan.js';
export { PRESETS, type Preset, type Recipe } from './recipe.js';
export * from './train.js';
export { type StepResult, Trainer, type TrainerOptions } from './trainer.js';
