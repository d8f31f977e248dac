import type { SimulatedThread } from "../../../simulation/thread.ts";
import { world } from "../../../simulation/world.ts";

/** A connection that has been lent, or a place in the queue for one. */
export interface Loan {
  /** Gives back either. Only the first call counts. */
  release(): void;
}

/** `loop` is the thread on which a reactive driver delivers this connection's answers. */
type Borrower = (loop: SimulatedThread) => void;

/** A pool of connections, with a queue that has no limit. */
export class Connections {
  #lent = 0;
  readonly #waiting = new Set<() => void>();

  constructor(
    public size: number,
    private readonly nextLoop: () => SimulatedThread,
  ) {}

  borrow(borrower: Borrower): Loan {
    const current = world();
    const { serving, cause } = current;
    let hasConnection = false;
    const take = (): void => {
      hasConnection = true;
      this.#lent++;
      // What follows is on the borrower's behalf, whoever gave the connection back.
      const lender = { serving: current.serving, cause: current.cause };
      Object.assign(current, { serving, cause });
      borrower(this.nextLoop());
      Object.assign(current, lender);
    };
    if (this.#lent < this.size) take();
    else this.#waiting.add(take);
    return {
      release: () => {
        this.#waiting.delete(take);
        if (!hasConnection) return;
        hasConnection = false;
        this.#lent--;
        const [next] = this.#waiting;
        this.#waiting.delete(next);
        next?.();
      },
    };
  }
}
