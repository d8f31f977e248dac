/** More siblings of one kind than this fold into a summary. */
const MOST_UNFOLDED = 8;

/** Groups in the order of their first members. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Keeps the items in order, but gathers each numerous kind at the place of its first member. */
export function gatherCrowds<T>(items: readonly T[], kindOf: (item: T) => string): T[][] {
  const crowds = groupBy(items, kindOf).filter((group) => group.length > MOST_UNFOLDED);
  const crowdLedBy = new Map(crowds.map((crowd) => [crowd[0], crowd]));
  const gathered = new Set(crowds.flat());
  return items.flatMap((item) => {
    const crowd = crowdLedBy.get(item);
    if (crowd) return [crowd];
    return gathered.has(item) ? [] : [[item]];
  });
}
