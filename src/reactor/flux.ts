import { build } from "./api/build.ts";
import { FluxPacing } from "./api/flux-pacing.ts";
import type { OperatorCall, Publisher } from "./core/publisher.ts";
import type { Stage } from "./core/stage.ts";

/** Any number of values over time, then completion or an error. Nothing runs until something subscribes. */
export class Flux<out T> extends FluxPacing<T> {
  /** @internal */
  get kind(): "Flux" {
    return "Flux";
  }

  /** @internal */
  protected build<R>(stage: Stage<R>, call: OperatorCall): Publisher<R> {
    return build(stage, call);
  }

  /** @internal */
  protected companion<R>(stage: Stage<R>): Flux<R> {
    return new Flux(stage);
  }
}
