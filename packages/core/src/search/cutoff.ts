// Picks the best of many scores by counting them into buckets. Like a score, this only orders work.

const BUCKETS = 256;
const MAX_SAMPLE = 1 << 14;
const ABOVE_ALL = 0x3fffffff;
const counts = /* @__PURE__ */ new Int32Array(BUCKETS);

/** Takes every score under `below`, and the first `ties` from there up to `above`. */
export interface Cutoff {
  readonly below: number;
  readonly above: number;
  readonly ties: number;
}

/**
 * Picks the `wanted` lowest of `count` scores, which lie `stride` apart, without sorting them.
 * A long list is only sampled, so about that many pass, and always at least one.
 */
export function findCutoff(
  scores: Int32Array,
  stride: number,
  count: number,
  wanted: number,
): Cutoff {
  if (count <= wanted) return { below: ABOVE_ALL, above: ABOVE_ALL, ties: 0 };
  const skip = Math.ceil(count / MAX_SAMPLE);
  const end = count * stride;
  let least = scores[0];
  let most = least;
  for (let at = 0; at < end; at += stride * skip) {
    if (scores[at] < least) least = scores[at];
    if (scores[at] > most) most = scores[at];
  }
  const shift = 32 - Math.clz32(((most - least) / BUCKETS) | 0);
  counts.fill(0);
  for (let at = 0; at < end; at += stride * skip) counts[(scores[at] - least) >> shift] += skip;
  let bucket = 0;
  let ties = wanted;
  while (counts[bucket] < ties) ties -= counts[bucket++];
  return { below: least + (bucket << shift), above: least + ((bucket + 1) << shift), ties };
}
