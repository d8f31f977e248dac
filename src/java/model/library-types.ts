/*
 * The little of the libraries' typing that changes a result: enough to follow an element's type
 * down a chain, and so to tell an int from a long, or which overload is meant.
 */
import {
  agreed,
  argumentOf,
  arrayOf,
  BOOLEAN,
  boxed,
  CHAR,
  DOUBLE,
  INT,
  isKnown,
  LONG,
  named,
  promoted,
  type StaticType,
  STRING,
  unboxed,
  UNKNOWN,
} from "./types.ts";

/** A call, with a lambda's type being `Lambda<what it returns>`, and `Foo.class` `Class<Foo>`. */
type Rule = (receiver: StaticType, args: StaticType[]) => StaticType;

const LISTS =
  "List ArrayList LinkedList Collection Iterable Set HashSet TreeSet LinkedHashSet Queue Deque ArrayDeque CopyOnWriteArrayList";
const MAPS = "Map HashMap LinkedHashMap TreeMap ConcurrentHashMap ConcurrentMap";
const CHAINS = "Flux Mono Stream Optional";
const NUMBER_STREAMS = "IntStream LongStream DoubleStream";

const same: Rule = (receiver) => receiver;
const fixed =
  (type: StaticType): Rule =>
  () =>
    type;
const element: Rule = (receiver) => elementOf(receiver);
const holding =
  (name: string, rule: Rule): Rule =>
  (receiver, args) =>
    named(name || receiver.name, boxed(rule(receiver, args)));
const insideFirst: Rule = (_, [first = UNKNOWN]) => elementOf(first);
const insideResult: Rule = (receiver, args) => elementOf(insideFirst(receiver, args));
const common: Rule = (_, args) =>
  args[0]?.name === "[]" ? UNKNOWN : agreed(args.map((type) => boxed(type)));

/** Receivers, methods, and what they give. A static method's receiver is its class. */
const RESULTS: [string, string, Rule][] = [
  ["Flux", "range", holding("", fixed(INT))],
  ["Flux Mono", "interval delay", holding("", fixed(LONG))],
  [`${CHAINS} List Set`, "just of ofNullable", holding("", common)],
  ["Arrays", "asList", holding("List", common)],
  [
    "Flux Mono",
    "fromIterable fromArray fromStream fromCallable fromSupplier",
    holding("", (r, a) =>
      a[0]?.name === "Lambda" && r.name === "Flux" ? UNKNOWN : insideFirst(r, a),
    ),
  ],
  [CHAINS, "map cast ofType", holding("", insideFirst)],
  [
    CHAINS,
    "flatMap concatMap flatMapSequential switchMap flatMapIterable",
    (r, a) => holding(a[0]?.name === "Lambda" && r.name !== "Mono" ? "" : "?", insideResult)(r, a),
  ],
  ["Mono", "flatMap", holding("", insideResult)],
  ["Mono", "flatMapMany", holding("Flux", insideResult)],
  [
    `${CHAINS} ${NUMBER_STREAMS}`,
    "filter take skip limit distinct sorted sort peek log doOnNext doOnError doOnSubscribe doOnComplete doOnSuccess doOnCancel doOnRequest doFinally delayElements delayElement delaySubscription timeout retry retryWhen onErrorReturn onErrorResume onErrorMap defaultIfEmpty switchIfEmpty subscribeOn publishOn takeWhile takeUntil limitRate cache",
    same,
  ],
  ["Flux Mono", "count", holding("Mono", fixed(LONG))],
  ["Flux", "collectList", holding("Mono", holding("List", element))],
  ["Flux", "next last single", holding("Mono", element)],
  ["Flux", "reduce", holding("Mono", (r, a) => (a.length === 1 ? elementOf(r) : a[0]))],
  ["Flux Mono", "block blockFirst blockLast", element],
  [
    "Optional Supplier AtomicReference ResponseEntity",
    "get orElse orElseGet orElseThrow getBody",
    element,
  ],
  ["Stream", "toList", holding("List", element)],
  ["Stream", "findFirst min max", holding("Optional", element)],
  [`Stream ${NUMBER_STREAMS}`, "count", fixed(LONG)],
  [NUMBER_STREAMS, "range rangeClosed of iterate map", same],
  [NUMBER_STREAMS, "boxed", holding("Stream", element)],
  [NUMBER_STREAMS, "sum", element],
  [`Stream ${NUMBER_STREAMS}`, "mapToInt", fixed(named("IntStream"))],
  [`Stream ${NUMBER_STREAMS}`, "mapToLong", fixed(named("LongStream"))],
  [`Stream ${NUMBER_STREAMS}`, "mapToDouble", fixed(named("DoubleStream"))],
  [LISTS, "stream", holding("Stream", element)],
  [LISTS, "get getFirst getLast poll peek pop", element],
  [`${LISTS} ${MAPS} String StringBuilder`, "size length indexOf lastIndexOf", fixed(INT)],
  [
    `${LISTS} ${MAPS} String Optional`,
    "isEmpty contains containsKey isPresent equals",
    fixed(BOOLEAN),
  ],
  [MAPS, "get getOrDefault computeIfAbsent merge", (map) => argumentOf(map, 1)],
  [MAPS, "keySet", holding("Set", (map) => argumentOf(map))],
  [MAPS, "values", holding("Collection", (map) => argumentOf(map, 1))],
  [MAPS, "entrySet", (map) => named("Set", named("Map.Entry", ...map.args))],
  ["Map.Entry Tuple2 Tuple3", "getKey getT1", (pair) => argumentOf(pair)],
  ["Map.Entry Tuple2 Tuple3", "getValue getT2", (pair) => argumentOf(pair, 1)],
  ["Function", "apply", (fn) => argumentOf(fn, 1)],
  [
    "String",
    "toUpperCase toLowerCase trim strip substring replace repeat format formatted valueOf join",
    same,
  ],
  ["String StringBuilder", "charAt", fixed(CHAR)],
  ["String", "split", fixed(arrayOf(STRING))],
  ["String", "toCharArray", fixed(arrayOf(CHAR))],
  [
    "Integer AtomicInteger",
    "parseInt sum max min get incrementAndGet getAndIncrement decrementAndGet addAndGet MAX_VALUE MIN_VALUE",
    fixed(INT),
  ],
  [
    "Long AtomicLong",
    "parseLong sum max min get incrementAndGet getAndIncrement decrementAndGet addAndGet MAX_VALUE MIN_VALUE",
    fixed(LONG),
  ],
  ["Integer Long Double", "valueOf", same],
  [
    "System Duration Instant",
    "currentTimeMillis nanoTime toMillis toSeconds toNanos toEpochMilli",
    fixed(LONG),
  ],
  ["Duration", "ofMillis ofSeconds ofMinutes between", same],
  ["Math Double", "parseDouble sqrt pow floor ceil random PI E NaN", fixed(DOUBLE)],
  [
    "Math",
    "max min abs floorMod floorDiv addExact subtractExact multiplyExact",
    (_, [a = UNKNOWN, b = a]) => promoted(a, b),
  ],
  ["Math", "round", (_, [value]) => (value?.name === "double" ? LONG : UNKNOWN)],
  ["WebClient", "create", same],
  ["WebClient", "builder mutate", fixed(named("WebClient.Builder"))],
  ["WebClient.Builder", "baseUrl defaultHeader defaultHeaders filter clientConnector codecs", same],
  ["WebClient.Builder", "build", fixed(named("WebClient"))],
  ["CircuitBreaker", "of ofDefaults", same],
  ["RestClient", "create", same],
  ["RestClient", "builder mutate", fixed(named("RestClient.Builder"))],
  ["RestClient.Builder", "baseUrl defaultHeader defaultHeaders requestFactory", same],
  ["RestClient.Builder", "build", fixed(named("RestClient"))],
  ["*", "bodyToMono", holding("Mono", insideFirst)],
  ["*", "bodyToFlux", holding("Flux", insideFirst)],
  ["*", "intValue applyAsInt getAsInt hashCode compareTo ordinal", fixed(INT)],
  ["*", "longValue applyAsLong getAsLong", fixed(LONG)],
  ["*", "doubleValue applyAsDouble getAsDouble", fixed(DOUBLE)],
  ["*", "toString", fixed(STRING)],
];

const RULES = new Map(
  RESULTS.flatMap(([receivers, methods, rule]) =>
    receivers
      .split(" ")
      .flatMap((receiver) =>
        methods.split(" ").map((name) => [`${receiver}.${name}`, rule] as const),
      ),
  ),
);

export function libraryResult(receiver: StaticType, name: string, args: StaticType[]): StaticType {
  const rule = RULES.get(`${receiver.name}.${name}`) ?? RULES.get(`*.${name}`);
  const result = rule?.(receiver, args) ?? UNKNOWN;
  return result.name === "?" ? UNKNOWN : result;
}

const CONTAINERS = new Set(
  `${LISTS} ${CHAINS} [] Lambda Class Supplier AtomicReference ResponseEntity`.split(" "),
);
const STREAM_ELEMENTS = new Map([
  ["IntStream", INT],
  ["LongStream", LONG],
  ["DoubleStream", DOUBLE],
]);

/** What a collection, an array or a chain holds. */
export function elementOf(type: StaticType): StaticType {
  if (CONTAINERS.has(type.name)) return argumentOf(type);
  return STREAM_ELEMENTS.get(type.name) ?? UNKNOWN;
}

const GIVES_ELEMENT = new Set(
  "map flatMap flatMapMany concatMap flatMapSequential switchMap flatMapIterable filter doOnNext doOnSuccess subscribe forEach peek takeWhile takeUntil mapToInt mapToLong mapToDouble mapToObj anyMatch allMatch ifPresent removeIf".split(
    " ",
  ),
);

/** The types of the parameters of a lambda that follows the arguments `before` in a call. */
export function lambdaParameters(
  receiver: StaticType,
  name: string,
  before: StaticType[],
): StaticType[] {
  const item = elementOf(receiver);
  if (before.length === 0 && GIVES_ELEMENT.has(name)) {
    return MAPS.split(" ").includes(receiver.name) ? receiver.args : [item];
  }
  if (name !== "reduce" && name !== "scan") return [];
  const total = before.length === 0 ? item : boxed(before[0]);
  return [STREAM_ELEMENTS.has(receiver.name) && isKnown(total) ? unboxed(item) : total, item];
}

/** The same for a lambda that is assigned to one of the JDK's functional interfaces. */
export function functionalParameters({ name, args }: StaticType): StaticType[] {
  if (/^(Function|Consumer|Predicate|UnaryOperator)$/.test(name)) return args.slice(0, 1);
  if (/^Bi(Function|Consumer|Predicate)$/.test(name)) return args.slice(0, 2);
  if (/^(BinaryOperator|Comparator)$/.test(name)) return [...args, ...args];
  const number = STREAM_ELEMENTS.get(
    name.replace(/(Unary|Binary)Operator$|Function$|Predicate$/, "Stream"),
  );
  return number ? [number, number] : [];
}
