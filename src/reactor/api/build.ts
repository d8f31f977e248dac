/* For the layers that belong to one class only. The shared ones load before either class does. */
import { Throwable } from "../../jdk/exceptions.ts";
import { requireNonNull, UsageError } from "../../jdk/program-errors.ts";
import type { Mapper, Supplier } from "../callbacks.ts";
import { isIterable } from "../core/arguments.ts";
import { assemble, type OperatorCall, type Publisher, stageOf } from "../core/publisher.ts";
import type { Stage } from "../core/stage.ts";
import { Flux } from "../flux.ts";
import { Mono } from "../mono.ts";
import { error, suppliedError } from "../operators/sources.ts";
import { Tuple } from "../tuples.ts";

export function build<T>(stage: Stage<T>, call: OperatorCall): Publisher<T> {
  const assembled = assemble(stage, call);
  return call.type === "Mono" ? new Mono(assembled) : new Flux(assembled);
}

export function newMono<T>(
  factory: string,
  stage: Stage<T>,
  args: readonly unknown[] = [],
): Mono<T> {
  return new Mono(assemble(stage, { name: `Mono.${factory}`, type: "Mono", args }));
}

export function newFlux<T>(
  factory: string,
  stage: Stage<T>,
  args: readonly unknown[] = [],
): Flux<T> {
  return new Flux(assemble(stage, { name: `Flux.${factory}`, type: "Flux", args }));
}

export function failing<T>(failure: Throwable | Supplier<Throwable>, factory: string): Stage<T> {
  if (typeof failure === "function") return suppliedError(failure);
  if (requireNonNull(failure, "error") instanceof Throwable) return error(failure);
  throw new UsageError(
    `${factory} needs a Java exception, such as new IllegalStateException("why").`,
  );
}

/** Publishers given one by one, or as one list. */
export type Several<P> = P[] | [Iterable<P>];

export function listOfSources<P>(args: Several<P>): P[] {
  return (args.length === 1 && isIterable(args[0]) ? [...args[0]] : args) as P[];
}

export function stagesOf<T>(sources: readonly Publisher<T>[], factory: string): Stage<T>[] {
  return sources.map((source) => stageOf(source, factory));
}

export interface Combination {
  sources: Publisher<unknown>[];
  combine: Mapper<unknown[], unknown>;
  prefetch?: number;
}

/** Takes apart the many forms of `zip` and `combineLatest`. */
export function combinationOf(args: readonly unknown[]): Combination {
  const combiner = args.find((argument) => typeof argument === "function");
  const prefetch = args.find((argument) => typeof argument === "number");
  const rest = args.filter((argument) => argument !== combiner && argument !== prefetch);
  const sources = listOfSources(rest as Several<Publisher<unknown>>);
  const isPairwise = args.length === 3 && rest.length === 2 && args[2] === combiner;
  const combine = (values: unknown[]): unknown => {
    if (!combiner) return new Tuple(values);
    return isPairwise ? combiner(...values) : combiner(values);
  };
  return { sources, combine, prefetch };
}

/** For each type in `V`, a Mono of it. */
export type MonosOf<V extends unknown[]> = { [Index in keyof V]: Mono<V[Index]> };

/** For each type in `V`, a publisher of it. */
export type PublishersOf<V extends unknown[]> = { [Index in keyof V]: Publisher<V[Index]> };
