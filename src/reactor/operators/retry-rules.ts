/* The companion chain that a `RetrySpec` stands for. */
import { IllegalArgumentException, type Throwable } from "../../jdk/exceptions.ts";
import { world } from "../../simulation/world.ts";
import type { Combiner, Consumer, Predicate } from "../callbacks.ts";
import type { ContextView } from "../context.ts";
import { describeMillis } from "../core/detail.ts";
import type { Inner } from "../core/outlet.ts";
import type { Stage } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import type { RetrySpec } from "../retry.ts";
import { type Scheduler, Schedulers } from "../schedulers.ts";
import { andThen, flatMapValue } from "./chain.ts";
import { concatMap } from "./concat-map.ts";
import { withStrategy } from "./continuing.ts";
import type { RetrySignal } from "./resubscribe.ts";
import {
  defer,
  error,
  fromCallable,
  fromRunnable,
  just,
  noting,
  suppliedError,
} from "./sources.ts";
import { delay } from "./time.ts";

/** Times are in ms. */
export interface Backoff {
  least: number;
  most: number;
  multiplier: number;
  jitter: number;
  scheduler?: Scheduler;
}

export interface Rules {
  detail: string;
  maxAttempts: number;
  isTransient: boolean;
  filter: Predicate<Throwable>;
  context: ContextView;
  before: Consumer<RetrySignal>[];
  beforeAsync: ((signal: RetrySignal) => Inner<unknown>)[];
  after: Consumer<RetrySignal>[];
  afterAsync: ((signal: RetrySignal) => Inner<unknown>)[];
  exhausted?: Combiner<RetrySpec, RetrySignal, Throwable>;
  backoff?: Backoff;
}

export function companionFor(
  signals: Stage<RetrySignal>,
  rules: Rules,
  spec: RetrySpec,
): Stage<unknown> {
  const jitter = rules.backoff?.jitter ?? 0;
  if (jitter < 0 || jitter > 1) {
    throw new IllegalArgumentException("jitterFactor must be between 0 and 1 (default 0.5)");
  }
  const decide = (signal: RetrySignal): Stage<unknown> => {
    const retries = rules.isTransient ? signal.totalRetriesInARow() : signal.totalRetries();
    const giveUp = (): Throwable | Promise<Throwable> =>
      rules.exhausted?.(spec, signal) ?? exhaustion(rules, signal);
    const isRetryable = fromCallable(() => rules.filter(signal.failure()));
    return flatMapValue(isRetryable, (matches) => {
      if (!matches) return andThen(noting("no match"), error(signal.failure()));
      return retries < rules.maxAttempts ? permit(rules, signal, retries) : suppliedError(giveUp);
    });
  };
  return withStrategy(concatMap(signals, decide), "stop");
}

/** Emits when the retry may start. */
function permit(rules: Rules, signal: RetrySignal, retries: number): Stage<number> {
  const { backoff } = rules;
  const hooks = (plain: Rules["before"], waiting: Rules["beforeAsync"]): Stage<unknown>[] => [
    ...plain.map((hook) => fromRunnable(() => hook(signal))),
    ...waiting.map((hook) => defer(() => hook(signal))),
  ];
  const millis = backoff ? pauseBefore(retries, backoff) : 0;
  const pause =
    millis > 0
      ? [
          noting(`retry ${signal.totalRetries() + 1} in ${describeMillis(millis)}`),
          delay(millis, backoff?.scheduler ?? Schedulers.parallel()),
        ]
      : [];
  const steps = [
    ...hooks(rules.before, rules.beforeAsync),
    ...pause,
    ...hooks(rules.after, rules.afterAsync),
  ];
  return steps.reduceRight<Stage<number>>((rest, step) => andThen(step, rest), just(retries));
}

function pauseBefore(retries: number, { least, most, multiplier, jitter }: Backoff): number {
  const base = Math.min(least * multiplier ** retries, most, Number.MAX_SAFE_INTEGER);
  if (least === 0) return 0;
  const reach = Math.trunc((base * Math.trunc(100 * jitter)) / 100);
  const lowest = Math.max(Math.trunc(least - base), -reach);
  const highest = Math.min(Math.trunc(most - base), reach);
  const shift = highest > lowest ? Math.floor(world().random() * (highest - lowest)) : 0;
  return Math.round(base) + Math.min(lowest, 0) + shift;
}

function exhaustion({ isTransient, maxAttempts }: Rules, signal: RetrySignal): Throwable {
  const total = signal.totalRetries();
  const count = isTransient
    ? `${signal.totalRetriesInARow()}/${maxAttempts} in a row (${total} total)`
    : `${total}/${maxAttempts}`;
  return Exceptions.retryExhausted(`Retries exhausted: ${count}`, signal.failure());
}
