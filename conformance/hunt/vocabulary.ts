/**
 * The pieces of random chains, in Java. Every piece gives integers. `{a|b}` is a choice, and the
 * helpers are those of `Chain.java`.
 * Durations are unlike each other, because timers that fall due together race on a real JVM.
 */

export type Kind = "Flux" | "Mono";

const INNER_FLUX = `{pair(v)|timedPair(v)|maybe(v)|flaky(v)|at(v % 4 * 29 + 7, v)|Mono.just(v)|spy("inner", items(3))|spy("inner", ticks(37, 2))|now(risky(v))}`;
const INNER_MONO = `{at(v % 4 * 29 + 7, v + 1)|now(v + 1)|maybe(v)|flaky(v)|Mono.just(v)|spyOne("inner", at(37, v))|now(risky(v))}`;
const OTHER_FLUX =
  'spy("other", {items(0)|items(2)|items(5)|ticks(71, 3)|broken(items(1))|broken(ticks(71, 2))})';
const OTHER_MONO = 'spyOne("other", {now(8)|at(59, 8)|at(263, 8)|none()|failure()|failureAt(59)})';
const TEST = "v -> {v % 2 == 0|v < 3|v > 2|v == 99|risky(v) > 0}";
const SCHEDULER = "Schedulers.{single|parallel|boundedElastic}()";
const RETRY =
  "Retry.{max(1)|fixedDelay(2, ms(43))|backoff(2, ms(43)).jitter(0)|maxInARow(1)|from(signals -> signals.take(2))}";

export const SOURCES: Record<Kind, string[]> = {
  Flux: [
    "items({0|1|3|6|40})",
    "ticks(100, {1|3|6})",
    "broken(items({0|2|5}))",
    "broken(ticks(100, {1|4}))",
    "items({2|5}).concatWith(at(25000, 9))",
    "{created|generated|sunk}({2|5})",
    "items(6).concatMap(v -> at(v * 37 % 150 + 1, v))",
  ],
  Mono: [
    "now({2|3})",
    "Mono.fromCallable(() -> {slow|risky}({2|3}))",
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
  "map(v -> slow(v))",
  'onErrorContinue((e, v) -> print("skipped " + v))',
  "materialize().hide().<Integer>dematerialize()",
  `delaySubscription(${OTHER_MONO})`,
  `timeout(${OTHER_MONO})`,
  `cancelOn(${SCHEDULER})`,
  "cache(ms(191))",
];

const FLUX_TO_FLUX = [
  `flatMap(v -> ${INNER_FLUX})`,
  `flatMap(v -> ${INNER_FLUX}, {1|2|4})`,
  `flatMapDelayError(v -> ${INNER_FLUX}, 2, 1)`,
  `flatMapSequential(v -> ${INNER_FLUX}{|, 2})`,
  `concatMap(v -> ${INNER_FLUX}{|, 2})`,
  `switchMap(v -> ${INNER_FLUX})`,
  `flatMap(v -> ${INNER_FLUX}, 2, {1|2})`,
  `flatMapSequentialDelayError(v -> ${INNER_FLUX}, 2, 1)`,
  `concatMapDelayError(v -> ${INNER_FLUX}{|, 2|, false, 2})`,
  "{expand|expandDeep}(v -> v % 3 != 0 ? {now(v + 1)|at(19, v + 1)} : none())",
  `{bufferUntil|bufferWhile}(${TEST}).hide().map(all -> sum(all))`,
  "bufferUntilChanged(v -> v / 2).hide().map(all -> sum(all))",
  "window({ms(233)|2, 3|3, 1}).hide().flatMap(w -> w.hide().reduce(0, (a, b) -> a + b).hide())",
  "{sampleFirst|skip}(ms(173))",
  "sampleTimeout(v -> at(v % 2 * 90 + 53, v))",
  'onBackpressureBuffer(ms(151), 2, v -> print("evicted " + v))',
  "limitRate(4, {0|1|2})",
  "zipWithIterable(List.of(1, 2, 3), (a, b) -> a + b)",
  "repeatWhen(rounds -> rounds.hide().take(2).concatMap(n -> at(43, n)))",
  "switchOnFirst((first, all) -> all.hide().skip({0|1}))",
  "publish(shared -> shared.hide().{take(2)|mergeWith(shared.hide())})",
  "cache({0|1})",
  `skipUntilOther(${OTHER_MONO})`,
  `transform(f -> Flux.mergeDelayError(2, f, ${OTHER_FLUX}))`,
  'transform(f -> Flux.using(() -> 0, resource -> f, resource -> print("close"), {true|false}))',
  `transform(f -> Flux.usingWhen(${OTHER_MONO}, resource -> f, resource -> spyOne("close", at(11, 0))))`,
  "flatMapIterable(v -> twice(v){|, 2})",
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
  "{next|shareNext|single|singleOrEmpty|last|ignoreElements}()",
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
  "singleOptional().map(o -> o.orElse(0))",
  "repeatWhenEmpty(2, rounds -> rounds)",
  "cacheInvalidateIf(v -> v > 2)",
  'transform(m -> Mono.using(() -> 0, resource -> m, resource -> print("close"), {true|false}))',
  `transform(m -> Mono.usingWhen(${OTHER_MONO}, resource -> m, resource -> spyOne("close", at(11, 0))))`,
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
