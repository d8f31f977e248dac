import type { World } from "./world.ts";

interface Job {
  run: () => void;
  cause: number;
  next?: Job;
}

/** Calls that wait their turn, in order. Linked, so that joining two lists costs nothing. */
export interface ParkedWork {
  first?: Job;
  last?: Job;
  /** Whether a callback holds the thread. If not, the stack merely grew too deep. */
  held: boolean;
}

/** Nested calls between stages. Beyond this they are parked, so no chain overflows the stack. */
const DEEPEST = 100;

/**
 * Stands in for a Java thread's stack, which JavaScript cannot freeze. When a callback blocks,
 * the real stack unwinds, and each call made on the way out is parked. Once the callback ends
 * they are replayed depth first: the order in which Java would have made them.
 */
export class CallStack {
  depth = 0;
  private parked?: ParkedWork;

  constructor(private readonly world: World) {}

  /** Whether the next call has to be parked instead of made. */
  get mustWait(): boolean {
    return this.parked !== undefined || this.depth > DEEPEST || this.world.ended;
  }

  park(run: () => void): void {
    const job = { run, cause: this.world.cause };
    join((this.parked ??= { held: false }), { first: job, last: job });
  }

  /** Parks every call from here on. `resume` makes them. */
  hold(): ParkedWork {
    return (this.parked = { held: true });
  }

  /**
   * Starts a stack of its own: runs `action`, then `rest`.
   * @returns Whether all of it is done. If not, a callback holds the thread and keeps the rest.
   */
  resume(action: () => void, rest: ParkedWork = { held: false }): boolean {
    const { world, depth } = this;
    const { cause } = world;
    let job: Job | undefined = { run: action, cause, next: rest.first };
    let last = rest.last;
    try {
      while (job && !world.ended) {
        this.depth = 0;
        world.cause = job.cause;
        job.run();
        job = job.next;
        const parked = this.parked;
        if (!parked) continue;
        this.parked = undefined;
        if (job) join(parked, { first: job, last });
        if (parked.held) return false;
        ({ first: job, last } = parked);
      }
      return true;
    } finally {
      this.depth = depth;
      world.cause = cause;
    }
  }
}

function join(work: ParkedWork, more: Pick<ParkedWork, "first" | "last">): void {
  if (work.last) work.last.next = more.first;
  else work.first = more.first;
  work.last = more.last;
}
