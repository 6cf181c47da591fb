/** The epoch with the highest validation score so far. */
export interface BestEpoch {
  epoch: number;
  /** The value of the monitored metric. */
  score: number;
}

/** Tracks a validation metric, higher being better, and stops training when it no longer improves. */
export class EarlyStopping {
  /**
   * @param patience The number of epochs without improvement after which training stops.
   * @param best The state from a checkpoint, when resuming.
   */
  constructor(
    private readonly patience: number,
    public best?: BestEpoch,
  ) {}

  /** Records an epoch's score, and returns whether it is the new best. A tie counts as an improvement. */
  update(epoch: number, score: number): boolean {
    const isBest = score >= (this.best?.score ?? -Infinity);
    if (isBest) this.best = { epoch, score };
    return isBest;
  }

  shouldStop(epoch: number): boolean {
    return this.best !== undefined && epoch - this.best.epoch >= this.patience;
  }
}
