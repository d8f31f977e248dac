/* For the simulated libraries, whose inner chains stay off the timeline. */
import { assemble, asLibrary, type Publisher } from "./core/publisher.ts";
import { passThrough } from "./core/operator.ts";
import type { Stage } from "./core/stage.ts";
import { Flux } from "./flux.ts";
import { Mono } from "./mono.ts";
import { noting } from "./operators/sources.ts";

/** One traced stage, such as `bodyToMono`, made of the hidden chain that `build` gives. */
export function libraryMono<T>(name: string, build: () => Mono<T>, detail?: string): Mono<T> {
  return new Mono(assemble(hidden(build), { name, type: "Mono", detail }));
}

export function libraryFlux<T>(name: string, build: () => Publisher<T>, detail?: string): Flux<T> {
  return new Flux(assemble(hidden(build), { name, type: "Flux", detail }));
}

/** An empty Mono that leaves a remark on the lane of the traced stage that it is part of. */
export function note<T = never>(text: string): Mono<T> {
  return new Mono(noting(text));
}

/** Reactor names a chain after its last operator, as in a timeout's message. */
function hidden<T>(build: () => Publisher<T>): Stage<T> {
  const { stage } = asLibrary(build);
  return { ...passThrough(stage), maker: stage.maker };
}
