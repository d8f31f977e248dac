import { distance } from "fastest-levenshtein";

/** " Did you mean …?" for the known name that `name` is likely a slip for. Otherwise nothing. */
export function didYouMean(name: string, known: Iterable<string>): string {
  let best: string | undefined;
  let least = Math.min(2, Math.floor(name.length / 4)) + 1;
  for (const candidate of known) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits >= least || candidate === name) continue;
    best = candidate;
    least = edits;
  }
  return best ? ` Did you mean ${best}?` : "";
}
