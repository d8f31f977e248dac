import { Queue } from "../core/queue.ts";

const FIRST_SIZE = 4;
/** Up to this many flags, comparing them is quicker than going from slot to slot. */
const FEW_FLAGS = 16;

/**
 * Where flatMap keeps its inner subscriptions. Reactor reuses the slot that has been free longest,
 * and that decides the order in which waiting values come out. A flag marks each slot that needs
 * attention, so that a round costs little however many are idle.
 */
export class Slots<T> {
  isClosed = false;
  private entries: (T | undefined)[] = [];
  private readonly flagged = new Set<number>();
  private readonly free = new Queue<number>();

  get isEmpty(): boolean {
    return this.free.size === this.entries.length;
  }

  add(entry: T): number {
    if (this.free.isEmpty) this.grow();
    const slot = this.free.shift()!;
    this.entries[slot] = entry;
    return slot;
  }

  remove(slot: number): void {
    this.entries[slot] = undefined;
    this.flag(slot, false);
    this.free.push(slot);
  }

  flag(slot: number, isRaised: boolean): void {
    if (isRaised) this.flagged.add(slot);
    else this.flagged.delete(slot);
  }

  /** One round over the flagged slots. It sees flags that are raised ahead of it on the way. */
  *flaggedFrom(first: number): Generator<[number, T]> {
    const size = this.entries.length;
    for (const [start, end] of [
      [first, size],
      [0, first],
    ]) {
      for (
        let slot = this.nextFlagged(start, end);
        slot < end;
        slot = this.nextFlagged(slot + 1, end)
      ) {
        yield [slot, this.entries[slot]!];
      }
    }
  }

  /** Takes no more entries, and gives those that it has. */
  close(): T[] {
    this.isClosed = true;
    return this.entries.filter((entry) => entry !== undefined);
  }

  /** The first flagged slot from `start` on, or `end` if there is none before that. */
  private nextFlagged(start: number, end: number): number {
    let found = end;
    if (this.flagged.size <= FEW_FLAGS) {
      for (const slot of this.flagged) if (slot >= start && slot < found) found = slot;
    } else {
      for (found = start; found < end && !this.flagged.has(found);) found++;
    }
    return found;
  }

  private grow(): void {
    const size = Math.max(2 * this.entries.length, FIRST_SIZE);
    while (this.entries.length < size) this.free.push(this.entries.push(undefined) - 1);
  }
}
