/* Every class that a Java program can use without declaring it. */
import { Duration } from "../../jdk/duration.ts";
import * as javaExceptions from "../../jdk/lang/exceptions.ts";
import { NEW } from "../../jdk/lang/methods.ts";
import * as boxes from "../../jdk/lang/numbers.ts";
import * as strings from "../../jdk/lang/strings.ts";
import { parseDuration } from "../../jdk/reflect/builtin-classes.ts";
import { JsonInclude } from "../../jdk/reflect/json-properties.ts";
import { JavaObject } from "../../jdk/reflect/object-model.ts";
import { DateTimeException, DateTimeParseException } from "../../jdk/time/fields.ts";
import * as time from "../../jdk/time/moments.ts";
import * as atomics from "../../jdk/util/atomics.ts";
import { BigDecimal, RoundingMode } from "../../jdk/util/big-decimal.ts";
import { Base64, URLDecoder, URLEncoder } from "../../jdk/util/codecs.ts";
import { Collectors } from "../../jdk/util/collectors.ts";
import { Comparator, identity, Predicate } from "../../jdk/util/functions.ts";
import {
  ArrayDeque,
  ArrayList,
  Arrays,
  ConcurrentLinkedQueue,
  CopyOnWriteArrayList,
  List,
} from "../../jdk/util/lists.ts";
import * as maps from "../../jdk/util/map-methods.ts";
import { Entry } from "../../jdk/util/map-views.ts";
import { numberSources } from "../../jdk/util/number-stream.ts";
import { Collections, Objects } from "../../jdk/util/static-methods.ts";
import { sources, Stream } from "../../jdk/util/stream.ts";
import { CountDownLatch, Executors } from "../../reactor/concurrent/executors.ts";
import { Semaphore } from "../../reactor/concurrent/semaphore.ts";
import { Thread } from "../../reactor/thread.ts";
import { RunEnded } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import * as boot from "../../spring/boot/library.ts";
import * as globals from "../globals.ts";
import { IO, LoggerFactory, now, random, RANDOMNESS, shuffle, System } from "./system.ts";

/** A library's static members, by name. A class that `new` can make is a function, or has `NEW`. */
export type Statics = Record<string | symbol, unknown>;

function lap(): void {
  const current = world();
  current.spend("laps");
  if (current.ended) throw new RunEnded();
}

/** A class's static members, and more that only Java has. */
function widened(type: object, more: object): object {
  return Object.create(type, Object.getOwnPropertyDescriptors(more));
}

function threadBuilder(name?: string) {
  const unstarted = (task: () => void): Thread => new Thread(task, name);
  const start = (task: () => void): Thread => {
    const thread = unstarted(task);
    thread.start();
    return thread;
  };
  return { name: threadBuilder, unstarted, start };
}

const withNow = (type: new (millis: number) => object): object =>
  widened(type, { now: () => new type(now()) });
const Locale = { US: {}, ENGLISH: {}, UK: {}, ROOT: {} };
const SimpleEntry = { [NEW]: (key: unknown, value: unknown) => new Entry(key, value, new Map()) };

const CLASSES: Record<string, unknown> = {
  ...globals,
  ...boot,
  ...javaExceptions,
  ...boxes,
  ...strings,
  ...maps,
  ...atomics,
  ...RANDOMNESS,
  List,
  ArrayList,
  LinkedList: ArrayList,
  ArrayDeque,
  Arrays,
  Objects,
  Collectors,
  CopyOnWriteArrayList,
  ConcurrentLinkedQueue,
  Base64,
  URLEncoder,
  URLDecoder,
  Comparator,
  Predicate,
  Function: identity,
  UnaryOperator: identity,
  System,
  IO,
  LoggerFactory,
  Locale,
  JsonInclude,
  CountDownLatch,
  Semaphore,
  Executors,
  BigDecimal,
  RoundingMode,
  Object: JavaObject,
  Thread: widened(Thread, {
    [NEW]: (task?: () => void, name?: string) => new Thread(task, name),
    ofPlatform: threadBuilder,
  }),
  StringBuffer: strings.StringBuilder,
  StandardCharsets: { UTF_8: "UTF-8" },
  AbstractMap: { SimpleEntry, SimpleImmutableEntry: Entry },
  Math: { ...boxes.Math, random },
  Collections: { ...Collections, shuffle },
  Stream: sources((pull) => new Stream(pull), lap),
  IntStream: numberSources("int", lap),
  LongStream: numberSources("long", lap),
  DoubleStream: numberSources("double", lap),
  Duration: widened(Duration, {
    ofSeconds: (seconds: number, nanos = 0) =>
      Duration.ofSeconds(seconds).plus(Duration.ofNanos(nanos)),
    between: time.between,
    parse: parseDuration,
    of: (amount: number, unit: Duration) => unit.multipliedBy(amount),
  }),
  ChronoUnit: time.ChronoUnit,
  DateTimeException,
  DateTimeParseException,
  Instant: withNow(time.Instant),
  LocalDate: withNow(time.LocalDate),
  LocalTime: withNow(time.LocalTime),
  LocalDateTime: withNow(time.LocalDateTime),
  Date: { [NEW]: (millis = now()) => new time.OldDate(millis) },
};

/** The modules above also export what is TypeScript's alone, or no class. */
const IS_CLASS = /^(?!.*_|ByteArray$)[A-Z]/;

export const CLASS_NAMES = Object.keys(CLASSES).filter((name) => IS_CLASS.test(name));

/** A static member, unless it is one that JavaScript gives every object or function. */
export function memberOf(owner: unknown, name: string): unknown {
  const value = (owner as Statics | undefined)?.[name];
  const inherited = typeof owner === "function" ? Function.prototype : Object.prototype;
  return value === (inherited as Statics)[name] ? undefined : value;
}

/** A class, a nested class or a static field, by a path such as `HttpStatus.OK`. */
export function lookUp(path: string): unknown {
  const [first, ...rest] = path.split(".");
  return rest.reduce(memberOf, IS_CLASS.test(first) ? CLASSES[first] : undefined);
}

/** The libraries' interfaces that a program may implement, each with its method if it is functional. */
export const INTERFACES: Record<string, string | undefined> = {
  Serializable: undefined,
  Comparable: undefined,
  Iterable: undefined,
  Iterator: undefined,
  AutoCloseable: undefined,
  Closeable: undefined,
  Disposable: undefined,
  Subscriber: undefined,
  CoreSubscriber: undefined,
  Runnable: "run",
  Callable: "call",
  Supplier: "get",
  Consumer: "accept",
  BiConsumer: "accept",
  Function: "apply",
  BiFunction: "apply",
  UnaryOperator: "apply",
  BinaryOperator: "apply",
  Predicate: "test",
  BiPredicate: "test",
  Comparator: "compare",
  ExchangeFilterFunction: "filter",
  ...boot.BOOT_INTERFACES,
};
