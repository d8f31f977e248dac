import { Queue } from "../core/queue.ts";

const FIRST_SIZE = 4;

/**
 * Where flatMap keeps its inner subscriptions. Reactor reuses the slot that has been free longest,
 * and that decides the order in which waiting values come out. A flag marks each slot that needs
 * attention, so that a round costs little however many are idle.
 */
export class Slots<T> {
  isClosed = false;
  private entries: (T | undefined)[] = [];
  private flags = new Uint8Array(0);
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
    this.flags[slot] = Number(isRaised);
  }

  /** One round over the flagged slots. It sees flags that are raised ahead of it on the way. */
  *flaggedFrom(first: number): Generator<[number, T]> {
    const size = this.entries.length;
    for (const [start, end] of [
      [first, size],
      [0, first],
    ]) {
      let slot = this.flags.indexOf(1, start);
      for (; slot >= 0 && slot < end; slot = this.flags.indexOf(1, slot + 1)) {
        yield [slot, this.entries[slot]!];
      }
    }
  }

  /** Takes no more entries, and gives those that it has. */
  close(): T[] {
    this.isClosed = true;
    return this.entries.filter((entry) => entry !== undefined);
  }

  private grow(): void {
    const size = Math.max(2 * this.entries.length, FIRST_SIZE);
    const flags = new Uint8Array(size);
    flags.set(this.flags);
    this.flags = flags;
    while (this.entries.length < size) this.free.push(this.entries.push(undefined) - 1);
  }
}
