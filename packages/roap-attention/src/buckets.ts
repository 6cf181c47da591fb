/**
 * The relative position bucket of a signed distance, as in T5 and LayoutLMv3. Each sign has half of the buckets. Half of those hold one
 * distance each, and the rest widen logarithmically up to `maxDistance`.
 */
function getRelativeBucket(distance: number, numBuckets: number, maxDistance: number): number {
  const bucketsPerSign = numBuckets >> 1;
  const maxExact = numBuckets >> 2;
  const magnitude = Math.abs(distance);
  const logBucket =
    maxExact +
    Math.floor(((bucketsPerSign - maxExact) * Math.log2(magnitude / maxExact)) / Math.log2(maxDistance / maxExact));
  return (
    (distance > 0 ? bucketsPerSign : 0) + (magnitude < maxExact ? magnitude : Math.min(bucketsPerSign - 1, logBucket))
  );
}

/** The bucket of every distance from `−maxDistance` to `maxDistance`. Clamp greater distances to that range. */
export function bucketTable(numBuckets: number, maxDistance: number): Int32Array {
  return new Int32Array(2 * maxDistance + 1).map((_, i) => getRelativeBucket(i - maxDistance, numBuckets, maxDistance));
}
