import { ints, longs, to } from "../lang/arithmetic.ts";
import { atOnce } from "../lang/methods.ts";
import { text } from "../lang/text.ts";
import type { Lambda } from "./functions.ts";

/** Threads take turns only where one blocks, so a plain field is atomic. */
export class AtomicReference {
  constructor(protected value: unknown = null) {}

  get(): unknown {
    return this.value;
  }

  set(value: unknown): void {
    this.value = value;
  }

  getAndSet(value: unknown): unknown {
    const old = this.value;
    this.value = value;
    return old;
  }

  compareAndSet(expected: unknown, value: unknown): boolean {
    const matches = this.value === expected;
    if (matches) this.value = value;
    return matches;
  }

  getAndUpdate(update: Lambda): unknown {
    return this.getAndSet(atOnce(update(this.value), "an atomic update"));
  }

  updateAndGet(update: Lambda): unknown {
    this.getAndUpdate(update);
    return this.value;
  }

  accumulateAndGet(operand: unknown, combine: Lambda): unknown {
    return this.updateAndGet((value) => combine(value, operand));
  }

  toString(): string {
    return text(this.value);
  }

  toJSON(): unknown {
    return this.value;
  }
}

export class AtomicBoolean extends AtomicReference {
  constructor(value = false) {
    super(value);
  }
}

export class AtomicLong extends AtomicReference {
  protected readonly add = longs["+"];

  constructor(value = 0) {
    super(value);
  }

  getAndAdd(amount: unknown): unknown {
    return this.getAndSet(this.add(this.value, amount));
  }

  addAndGet(amount: unknown): unknown {
    return (this.value = this.add(this.value, amount));
  }

  incrementAndGet(): unknown {
    return this.addAndGet(1);
  }

  decrementAndGet(): unknown {
    return this.addAndGet(-1);
  }

  getAndIncrement(): unknown {
    return this.getAndAdd(1);
  }

  getAndDecrement(): unknown {
    return this.getAndAdd(-1);
  }

  intValue(): unknown {
    return to.int(this.value);
  }

  longValue(): unknown {
    return this.value;
  }

  doubleValue(): unknown {
    return to.double(this.value);
  }
}

export class AtomicInteger extends AtomicLong {
  protected override readonly add = ints["+"];
}

export class LongAdder {
  #sum: unknown = 0;

  add(amount: unknown): void {
    this.#sum = longs["+"](this.#sum, amount);
  }

  increment(): void {
    this.add(1);
  }

  sum(): unknown {
    return this.#sum;
  }

  longValue(): unknown {
    return this.#sum;
  }

  toString(): string {
    return text(this.#sum);
  }
}
