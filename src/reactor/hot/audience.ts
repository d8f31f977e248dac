import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Outlet } from "../core/outlet.ts";

/** One subscriber to a hot source. */
export interface Member<T> {
  out: Outlet<T>;
  requested: number;
  isCancelled: boolean;
}

/** A hot source's side of its subscribers. */
export interface Hub<T> {
  readonly size: number;
  readonly ending?: { error?: Throwable };
  join(out: Outlet<T>): void;
  push(value: T): void;
  /** @param first Runs just before the subscribers hear, once no value is on its way. */
  end(error?: Throwable, first?: () => void): void;
}

/** The subscribers of a hot source. One that comes after the end hears only of that. */
export class Audience<T> {
  /** Replaced at each change, so that a loop over it is not disturbed. */
  members: readonly Member<T>[] = [];
  ending?: { error?: Throwable };

  constructor(
    private readonly onChange: (change: "join" | "request" | "leave") => void = () => {},
  ) {}

  join(out: Outlet<T>): void {
    const member = { out, requested: 0, isCancelled: false };
    out.open({
      request: (n) => {
        member.requested += n;
        if (this.members.includes(member)) this.onChange("request");
      },
      cancel: () => {
        member.isCancelled = true;
        if (!this.members.includes(member)) return;
        this.members = this.members.filter((other) => other !== member);
        this.onChange("leave");
      },
    });
    afterwards(() => {
      if (member.isCancelled) return;
      if (this.ending) return out.end(this.ending.error);
      this.members = [...this.members, member];
      this.onChange("join");
    });
  }

  /** How many values the slowest of them can take. */
  get commonDemand(): number {
    return this.members.reduce((least, { requested }) => Math.min(least, requested), Infinity);
  }

  send(member: Member<T>, value: T): void {
    member.requested--;
    afterwards(() => member.isCancelled || member.out.next(value));
  }

  dismiss(error?: Throwable): void {
    const { members } = this;
    this.ending = { error };
    this.members = [];
    for (const member of members) afterwards(() => member.isCancelled || member.out.end(error));
  }
}
