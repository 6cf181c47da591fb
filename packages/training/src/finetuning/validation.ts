import type { Session } from '@relayout/runtime';
import { type Calibration, fitCalibration, getMonitor, type PredictionRecord, predict } from '@relayout/tasks';
import type { Plan } from './plan.js';

/** Runs the model on the validation set. Returns the metric that selects the best epoch, and the fitted calibration. */
export async function validateModel(
  { validation, config }: Plan,
  session: Session,
): Promise<{ score: number; calibration: Calibration }> {
  const records: PredictionRecord[] = [];
  for (const { document, prepared } of validation)
    records.push({ gold: document, predicted: await predict(session, config, document, prepared) });
  return { score: getMonitor(config)?.compute(records, config) ?? 0, calibration: fitCalibration(config, records) };
}
