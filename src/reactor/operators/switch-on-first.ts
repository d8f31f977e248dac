import {
  CancellationException,
  IllegalStateException,
  type Throwable,
} from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Deferred, Inlet } from "../core/demand.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { Signal } from "../signal.ts";

export function switchOnFirst<T, R>(
  source: Stage<T>,
  choose: (first: Signal<T>, all: Stage<T>) => Inner<R>,
  cancelsSource: boolean,
): Stage<R> {
  return stage((out) => {
    const inlet = new Inlet(0);
    const chosen = new Deferred();
    let first: Signal<T> | undefined;
    let reader: Outlet<T> | undefined;
    let progress: "unsent" | "sending" | "sent" = "unsent";
    let ending: { error?: Throwable } | undefined;
    const request = (n: number): void => {
      if (progress !== "unsent") return inlet.request(n);
      progress = "sending";
      reader!.next(first!.get()!);
      afterwards(() => {
        progress = "sent";
        if (ending) reader!.end(ending.error);
        if (n > 1) inlet.request(n - 1);
      });
    };
    const all = stage<T>((subscriber) => {
      if (reader)
        return subscriber.error(
          new IllegalStateException("FluxSwitchOnFirst allows only one Subscriber"),
        );
      reader = subscriber;
      if (first!.isOnNext()) subscriber.open({ request, cancel: () => ending || inlet.cancel() });
      else subscriber.end(ending?.error);
    });
    const abandonSource = (): void =>
      afterwards(() => {
        if (ending || inlet.isCancelled) return;
        inlet.cancel();
        reader?.error(new CancellationException("FluxSwitchOnFirst has already been cancelled"));
      });
    const end = (error?: Throwable): void => {
      if (chosen.isCancelled) return;
      if (error || cancelsSource) abandonSource();
      out.end(error);
    };
    const decide = (signal: Signal<T>): void => {
      first = signal;
      const follow = (result: Stage<R>): void =>
        out.forward(result, { open: chosen.open, error: end, complete: end });
      out.derive(() => choose(signal, all), "The transformer returned a null value", follow, end);
    };
    const endOfSource = (error?: Throwable): void => {
      ending = { error };
      if (!first) decide(error ? Signal.error(error, out.context) : Signal.complete(out.context));
      else if (progress === "sent") reader!.end(error);
    };
    const cancel = (): void => {
      chosen.cancel();
      abandonSource();
    };
    out.subscribeTo(source, {
      open(subscription) {
        inlet.open(subscription);
        out.open({ request: (n) => chosen.request(n), cancel });
        inlet.request(1);
      },
      next: (value) => (first ? reader!.next(value) : decide(Signal.next(value, out.context))),
      error: endOfSource,
      complete: endOfSource,
    });
  });
}
