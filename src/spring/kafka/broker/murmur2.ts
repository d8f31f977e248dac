const SEED = 0x9747b28c;
const MULTIPLIER = 0x5bd1e995;

/** The hash that Kafka's producer takes of a key. */
export function murmur2(bytes: Uint8Array): number {
  const whole = bytes.length & ~3;
  const littleEndian = (at: number): number =>
    bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  let hash = SEED ^ bytes.length;
  for (let at = 0; at < whole; at += 4) {
    const block = Math.imul(littleEndian(at), MULTIPLIER);
    hash = Math.imul(hash, MULTIPLIER) ^ Math.imul(block ^ (block >>> 24), MULTIPLIER);
  }
  // Past the end, a missing byte counts as zero.
  if (whole < bytes.length) hash = Math.imul(hash ^ littleEndian(whole), MULTIPLIER);
  hash = Math.imul(hash ^ (hash >>> 13), MULTIPLIER);
  return hash ^ (hash >>> 15);
}
