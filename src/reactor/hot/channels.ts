/* What stands behind each kind of `Sinks.many()`. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { type Stage, stage } from "../core/stage.ts";
import { Audience } from "./audience.ts";
import { Broadcast } from "./broadcast.ts";
import { EmitResult } from "./emit-result.ts";
import { type History, Replay } from "./replay.ts";
import { Unicast } from "./unicast.ts";

export interface Channel<T> {
  stage: Stage<T>;
  subscribers(): number;
  offer(value: T): EmitResult;
  end(error?: Throwable): EmitResult;
}

const { OK, FAIL_CANCELLED, FAIL_OVERFLOW, FAIL_TERMINATED, FAIL_ZERO_SUBSCRIBER } = EmitResult;
const SMALLEST_QUEUE = 8;

function unless(refusal: EmitResult | undefined, action: () => void): EmitResult {
  if (!refusal) action();
  return refusal ?? OK;
}

export function unicast<T>(isBuffered: boolean): Channel<T> {
  const refusal = isBuffered ? undefined : "Unicast Sinks.Many allows only a single Subscriber";
  const sink = new Unicast<T>({ refusal });
  const { backlog } = sink;
  const closed = (): EmitResult | undefined => {
    if (backlog.ending) return FAIL_TERMINATED;
    if (backlog.isCancelled) return FAIL_CANCELLED;
    return isBuffered || sink.hasSubscriber ? undefined : FAIL_ZERO_SUBSCRIBER;
  };
  const full = (): EmitResult | undefined =>
    isBuffered || backlog.outstanding > 0 ? undefined : FAIL_OVERFLOW;
  return {
    stage: sink.stage,
    subscribers: () =>
      Number(
        sink.hasSubscriber && !backlog.isCancelled && !(backlog.ending && backlog.queue.isEmpty),
      ),
    offer: (value) => unless(closed() ?? full(), () => backlog.push(value)),
    end: (error) => unless(closed(), () => sink.end(error)),
  };
}

export function multicast<T>(size: number, autoCancel: boolean): Channel<T> {
  // Reactor's queues come in powers of two.
  const capacity = size === 1 ? 1 : 2 ** Math.ceil(Math.log2(Math.max(size, SMALLEST_QUEUE)));
  let isCancelled = false;
  let isTerminated = false;
  let wasOffered = false;
  let lost = 0;
  /** Those who come after the cancel hear only of the end, which a later error still changes. */
  const latecomers = new Audience<T>();
  latecomers.dismiss();
  const hub: Broadcast<T> = new Broadcast({
    onDeserted() {
      if (!autoCancel) return;
      isCancelled = true;
      hub.queue.clear();
      hub.end();
    },
  });
  // Reactor notices the cancel only as it makes its queue, for the first value. After that it
  // reports success until that queue, which nobody reads, is full.
  const lose = (): EmitResult => {
    if (!wasOffered) return FAIL_CANCELLED;
    return lost++ < capacity ? OK : FAIL_OVERFLOW;
  };
  const offer = (value: T): EmitResult => {
    if (isTerminated) return FAIL_TERMINATED;
    if (isCancelled) return lose();
    wasOffered = true;
    if (hub.queue.size >= capacity) return hub.size === 0 ? FAIL_ZERO_SUBSCRIBER : FAIL_OVERFLOW;
    hub.push(value);
    return OK;
  };
  return {
    stage: stage((out) => (isCancelled ? latecomers : hub).join(out)),
    subscribers: () => hub.size,
    offer,
    end: (error) =>
      unless(isTerminated ? FAIL_TERMINATED : undefined, () => {
        isTerminated = true;
        latecomers.dismiss(error);
        hub.end(error);
      }),
  };
}

/** Keeps nothing. A subscriber without demand misses the value or, with `allOrNothing`, all do. */
export function direct<T>(allOrNothing: boolean): Channel<T> {
  const audience = new Audience<T>();
  return {
    stage: stage((out) => audience.join(out)),
    subscribers: () => audience.members.length,
    offer(value) {
      const { members } = audience;
      if (audience.ending) return FAIL_TERMINATED;
      if (members.length === 0) return FAIL_ZERO_SUBSCRIBER;
      const ready =
        allOrNothing && audience.commonDemand === 0
          ? []
          : members.filter(({ requested }) => requested > 0);
      for (const member of members) {
        if (ready.includes(member)) audience.send(member, value);
        else member.out.drop(value);
      }
      return ready.length > 0 ? OK : FAIL_OVERFLOW;
    },
    end: (error) => unless(audience.ending && FAIL_TERMINATED, () => audience.dismiss(error)),
  };
}

export function replaying<T>(history: History, first?: T): Channel<T> {
  const hub = new Replay<T>(history);
  if (first !== undefined) hub.push(first);
  return {
    stage: stage((out) => hub.join(out)),
    subscribers: () => hub.size,
    offer: (value) => unless(hub.ending && FAIL_TERMINATED, () => hub.push(value)),
    end: (error) => unless(hub.ending && FAIL_TERMINATED, () => hub.end(error)),
  };
}
