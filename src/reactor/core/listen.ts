import { world } from "../../simulation/world.ts";
import type { SubscriptionRecord } from "../../trace/trace.ts";
import { Context } from "../context.ts";
import { Link } from "./link.ts";
import type { Receiver, Stage } from "./stage.ts";

type FinalSubscriber = NonNullable<SubscriptionRecord["subscriber"]>;

/** Subscribes at the end of a chain. `subscriber` says who did, for the timeline. */
export function listen<T>(
  source: Stage<T>,
  receiver: Receiver<T>,
  subscriber: FinalSubscriber,
  context = Context.empty(),
): void {
  new Link(source, receiver, { context, subscriber }).subscribe();
}

/** Describes the program's current call as a subscriber. */
export function calledAs(name: string): FinalSubscriber {
  const current = world();
  return { name, line: current.recorder.isFull ? undefined : current.callSite() };
}
