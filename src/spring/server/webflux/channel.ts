import type { SimulatedThread } from "../../../simulation/thread.ts";
import { world } from "../../../simulation/world.ts";
import type { ExchangeLog } from "../../http/wire/exchange-log.ts";

/** A caller's connection. Only its event loop may touch it, so a held loop holds up its answer. */
export class Channel {
  private waiting = 0;

  constructor(
    private readonly loop: SimulatedThread,
    private readonly log: ExchangeLog,
  ) {}

  /** Runs a task on the loop: at once if this is the loop, and no earlier task still waits. */
  run(task: () => void): void {
    if (world().thread === this.loop && this.waiting === 0) task();
    else this.later(task);
  }

  later(task: () => void): void {
    const { serving } = world();
    this.waiting++;
    world().serving = this.log.record.id;
    this.loop.schedule(() => {
      this.waiting--;
      task();
    });
    world().serving = serving;
  }
}
