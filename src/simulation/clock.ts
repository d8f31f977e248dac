import TinyQueue from "tinyqueue";

export interface Timer {
  cancel(): void;
}

/** Work that is due. The clock stands still until a promise that it returns has settled. */
type Action = () => void | Promise<void>;

class Entry implements Timer {
  constructor(
    readonly at: number,
    readonly order: number,
    public action: Action | undefined,
  ) {}

  cancel(): void {
    this.action = undefined;
  }
}

/** Virtual time: it jumps from one scheduled action to the next, in a fixed order. */
export class Clock {
  now = 0;
  private scheduled = 0;
  private readonly queue = new TinyQueue<Entry>([], (a, b) => a.at - b.at || a.order - b.order);

  schedule(delay: number, action: Action): Timer {
    return this.add(new Entry(this.now + Math.max(delay, 0), ++this.scheduled, action));
  }

  /** Goes ahead of all else that is due now. */
  scheduleFirst(action: Action): Timer {
    return this.add(new Entry(this.now, -++this.scheduled, action));
  }

  /** Runs actions until none is left, or `mayGoOn`, asked before each, says no. */
  async run(mayGoOn: () => boolean): Promise<void> {
    // A message arrives only after all microtasks have run, and far sooner than a timer would.
    const { port1, port2 } = new MessageChannel();
    try {
      for (let entry = this.queue.pop(); entry; entry = this.queue.pop()) {
        if (!entry.action) continue;
        if (!mayGoOn()) return;
        this.now = entry.at;
        await entry.action();
        await new Promise((drained) => {
          port1.onmessage = drained;
          port2.postMessage(null);
        });
      }
    } finally {
      port1.close();
    }
  }

  private add(entry: Entry): Timer {
    if (entry.at !== Infinity) this.queue.push(entry);
    return entry;
  }
}
