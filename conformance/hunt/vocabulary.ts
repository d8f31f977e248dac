/**
 * The pieces of random chains, in a notation that is Java and, but for its arrows, TypeScript.
 * Every piece gives integers. `{a|b}` is a choice, and the helpers are those of `programs.ts`.
 * Durations are unlike each other, because timers that fall due together race on a real JVM.
 */

export type Kind = "Flux" | "Mono";

const INNER_FLUX = "{pair(v)|timedPair(v)|maybe(v)|flaky(v)|at(v % 4 * 29 + 7, v)}";
const INNER_MONO = "{at(v % 4 * 29 + 7, v + 1)|now(v + 1)|maybe(v)|flaky(v)}";
const OTHER_FLUX =
  'spy("other", {items(0)|items(2)|items(5)|ticks(71, 3)|broken(items(1))|broken(ticks(71, 2))})';
const OTHER_MONO = 'spyOne("other", {now(8)|at(59, 8)|at(263, 8)|none()|failure()|failureAt(59)})';
const TEST = "v -> {v % 2 == 0|v < 3|v > 2|v == 99|risky(v) > 0}";
const SCHEDULER = "Schedulers.{single|parallel}()";
const RETRY = "Retry.{max(1)|fixedDelay(2, ms(43))|backoff(2, ms(43)).jitter(0)}";

export const SOURCES: Record<Kind, string[]> = {
  Flux: [
    "items({0|1|3|6|40})",
    "ticks(100, {1|3|6})",
    "broken(items({0|2|5}))",
    "broken(ticks(100, {1|4}))",
    "items({2|5}).concatWith(Flux.never())",
    "items(6).concatMap(v -> at(v * 37 % 150 + 1, v))",
  ],
  Mono: [
    "now({2|3})",
    "at(100, {2|3})",
    "none()",
    "at(100, 1).filter(v -> v > 1)",
    "failure()",
    "failureAt(100)",
  ],
};

const FOR_BOTH = [
  "map(v -> {v + 1|risky(v)})",
  `filter(${TEST})`,
  "filterWhen(v -> {at(17, v % 2 == 0)|now(v > 1)})",
  "handle((v, sink) -> odd(v, sink)).map(v -> toInt(v))",
  "defaultIfEmpty(7)",
  "delayUntil(v -> {at(23, v)|flaky(v)})",
  "delaySubscription(ms(31))",
  "elapsed().map(t -> toInt(t.getT1()))",
  "timeout(ms({83|131}))",
  "take(ms({83|251}))",
  `takeUntilOther(${OTHER_MONO})`,
  "onErrorReturn(9)",
  "onErrorComplete()",
  'onErrorMap(e -> new IllegalArgumentException("mapped"))',
  "retry({1|2})",
  `retryWhen(${RETRY})`,
  `publishOn(${SCHEDULER})`,
  `subscribeOn(${SCHEDULER})`,
  "cache()",
  "share()",
  'doFinally(type -> print("finally " + type))',
  'doOnTerminate(() -> print("terminate"))',
  'doAfterTerminate(() -> print("after terminate"))',
  'doOnEach(signal -> print("each " + signal.getType()))',
  "doOnNext(v -> risky(v))",
];

const FLUX_TO_FLUX = [
  `flatMap(v -> ${INNER_FLUX})`,
  `flatMap(v -> ${INNER_FLUX}, {1|2|4})`,
  `flatMapDelayError(v -> ${INNER_FLUX}, 2, 1)`,
  `flatMapSequential(v -> ${INNER_FLUX}{|, 2})`,
  `concatMap(v -> ${INNER_FLUX}{|, 2})`,
  `switchMap(v -> ${INNER_FLUX})`,
  "flatMapIterable(v -> twice(v))",
  "mapNotNull(v -> v % 2 == 0 ? null : v)",
  "take({0|1|2|4}{|, false})",
  `{takeWhile|takeUntil|skipWhile|skipUntil}(${TEST})`,
  "{skip|skipLast|takeLast}({1|2})",
  "{distinct|distinctUntilChanged}(v -> v % 3)",
  "scan({|10, }(a, b) -> a + b)",
  "index().map(t -> toInt(t.getT1()) + t.getT2())",
  "sort()",
  "buffer({2|3|2, 3|3, 1|ms(233)}).map(all -> sum(all))",
  "bufferTimeout({2|3}, ms(139)).hide().map(all -> sum(all))",
  "window({2|3}).hide().{flatMap|concatMap}(w -> w.hide().reduce(0, (a, b) -> a + b).hide())",
  "groupBy(v -> v % 2).hide().flatMap(g -> g.hide())",
  "sample(ms(173))",
  "{delayElements|delaySequence}(ms(47))",
  "limitRate({1|2|4})",
  "onBackpressure{Buffer|Drop|Latest|Error}()",
  "onBackpressureBuffer(2{|, BufferOverflowStrategy.DROP_OLDEST|, BufferOverflowStrategy.DROP_LATEST})",
  `publishOn(${SCHEDULER}, 2)`,
  "repeat(1)",
  "startWith(0)",
  "{publish|replay}(2).{autoConnect|refCount}()",
  `{concatWith|mergeWith|switchIfEmpty|thenMany|or|startWith}(${OTHER_FLUX})`,
  `{zipWith|withLatestFrom}(${OTHER_FLUX}, (a, b) -> a + b)`,
  `onErrorResume(e -> ${OTHER_FLUX})`,
  `timeout(ms(83), ${OTHER_FLUX})`,
  `transform(f -> Flux.{concatDelayError|mergeSequential|firstWithValue}(f, ${OTHER_FLUX}))`,
  `transform(f -> Flux.combineLatest(f, ${OTHER_FLUX}, (a, b) -> toInt(a) + toInt(b)))`,
];

const FLUX_TO_MONO = [
  "{next|single|singleOrEmpty|last|ignoreElements}()",
  "{single|last}(7)",
  "elementAt({0|2}{|, 7})",
  "reduce({|10, }(a, b) -> a + b)",
  "count().map(n -> toInt(n))",
  "{collectList|collectSortedList}().map(all -> sum(all))",
  `{all|any}(${TEST}).map(yes -> yes ? 1 : 0)`,
  "hasElements().map(yes -> yes ? 1 : 0)",
  `then(${OTHER_MONO})`,
];

const MONO_TO_MONO = [
  `flatMap(v -> ${INNER_MONO})`,
  `zipWhen(v -> ${INNER_MONO}, (a, b) -> a + b)`,
  `zipWith(${OTHER_MONO}, (a, b) -> a + b)`,
  `{then|switchIfEmpty|or}(${OTHER_MONO})`,
  `onErrorResume(e -> ${OTHER_MONO})`,
  `timeout(ms(83), ${OTHER_MONO})`,
  `transform(m -> Mono.firstWithValue(m, ${OTHER_MONO}))`,
  `transform(m -> Mono.{when|whenDelayError}(m, ${OTHER_MONO})).hide().thenReturn(5)`,
  `transform(m -> Mono.zipDelayError(m, ${OTHER_MONO})).map(t -> t.getT1() + t.getT2())`,
  "thenReturn(5)",
  "delayElement(ms(47))",
  "hasElement().map(yes -> yes ? 1 : 0)",
  "single()",
  'doOnSuccess(v -> print("success " + v))',
];

const MONO_TO_FLUX = [
  `flatMapMany(v -> ${INNER_FLUX})`,
  `{concatWith|mergeWith|thenMany}(${OTHER_FLUX})`,
  "flatMapIterable(v -> twice(v))",
  "expand(v -> v < 5 ? at(19, v + 1) : none())",
  "repeat(2)",
  "flux()",
];

/** By the kind of publisher that a stage is called on, and the kind that it gives. */
export const STAGES: Record<Kind, Record<Kind, string[]>> = {
  Flux: { Flux: [...FOR_BOTH, ...FLUX_TO_FLUX], Mono: FLUX_TO_MONO },
  Mono: { Mono: [...FOR_BOTH, ...MONO_TO_MONO], Flux: MONO_TO_FLUX },
};
