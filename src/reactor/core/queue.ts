const LEAST_WORTH_COMPACTING = 64;

/** First in, first out, at a constant cost. `Array.shift` has none on long arrays. */
export class Queue<T> {
  private items: T[] = [];
  private head = 0;

  get size(): number {
    return this.items.length - this.head;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** The item that is `index` places from the front. */
  peek(index = 0): T | undefined {
    return this.items[this.head + index];
  }

  push(item: T): void {
    this.items.push(item);
  }

  shift(): T | undefined {
    if (this.isEmpty) return undefined;
    const item = this.items[this.head++];
    if (this.head >= LEAST_WORTH_COMPACTING && this.head >= this.size) {
      this.items = this.items.slice(this.head);
      this.head = 0;
    }
    return item;
  }

  /** Empties the queue, and gives what was in it. */
  clear(): T[] {
    const items = this.items.slice(this.head);
    this.items = [];
    this.head = 0;
    return items;
  }
}
