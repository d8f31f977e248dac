/* Finds the method that a call means, by the value that it is called on. */
import { BoxedChar, BoxedDouble } from "../../jdk/boxed.ts";
import { stackTraceOf } from "../../jdk/causes.ts";
import { equals, hashCode } from "../../jdk/equality.ts";
import { Throwable } from "../../jdk/exceptions.ts";
import { to } from "../../jdk/lang/arithmetic.ts";
import { JavaArray } from "../../jdk/lang/arrays.ts";
import type { Methods } from "../../jdk/lang/methods.ts";
import { BOX_METHODS } from "../../jdk/lang/numbers.ts";
import { STRING_METHODS } from "../../jdk/lang/strings.ts";
import { text } from "../../jdk/lang/text.ts";
import { Double } from "../../jdk/record.ts";
import type { Classes } from "../../jdk/reflect/classes.ts";
import { classOfInstance } from "../../jdk/reflect/definition.ts";
import { after, perform } from "../../jdk/steps.ts";
import { each, forEach } from "../../jdk/util/collections.ts";
import { type Lambda, LAMBDA_METHODS } from "../../jdk/util/functions.ts";
import { ARRAY_METHODS, LIST_METHODS } from "../../jdk/util/lists.ts";
import { MAP_METHODS, SET_METHODS } from "../../jdk/util/map-methods.ts";
import { STREAM_METHODS } from "../../jdk/util/number-stream.ts";
import { Stream } from "../../jdk/util/stream.ts";
import { Optional } from "../../jdk/optional.ts";
import { TimeUnit } from "../../jdk/time-unit.ts";
import { Thread } from "../../reactor/thread.ts";
import { world } from "../../simulation/world.ts";
import { CLASS_METHODS, isClass } from "./class-objects.ts";
import { isSuppliedRecord } from "./supplied.ts";

export type Implementation = (self: unknown, ...args: unknown[]) => unknown;

const OBJECT_METHODS: Methods<unknown> = {
  toString: (self: unknown) => text(self),
  equals,
  hashCode,
};

const THROWABLE_METHODS: Methods<Throwable> = {
  getLocalizedMessage: (self) => self.getMessage(),
  printStackTrace: (self) =>
    world().recorder.log({ text: stackTraceOf(self), level: "error", source: "framework" }),
};

const ITERABLE_METHODS: Methods<unknown> = {
  forEach: (self, action: Lambda) => perform(forEach(each(self), action)),
};

const TIME_UNIT_METHODS: Methods<TimeUnit> = {
  sleep: (self, amount: number) => Thread.sleep(self.toMillis(amount)),
};

const OPTIONAL_METHODS: Methods<Optional<unknown>> = {
  stream: (self) => Stream.over(self.isEmpty() ? [] : [self.get()]),
};

/** The abstract methods of the libraries' functional interfaces. */
const CALLS_LAMBDA =
  /^((apply|get)(As\w+)?|accept|test|run|call|compare|filter|exchange|handle|customize)$/;

/** The JDK's methods for a value that JavaScript has a type of its own for. */
export function builtinMethods(value: unknown): Methods<never> | undefined {
  if (typeof value === "string") return STRING_METHODS;
  if (typeof value !== "object") return typeof value === "function" ? undefined : BOX_METHODS;
  if (Array.isArray(value)) return value instanceof JavaArray ? ARRAY_METHODS : LIST_METHODS;
  if (value instanceof Map) return MAP_METHODS;
  if (value instanceof Set) return SET_METHODS;
  return value instanceof BoxedDouble || value instanceof BoxedChar ? BOX_METHODS : undefined;
}

export function methodIn(
  methods: Methods<never> | undefined,
  name: string,
): Implementation | undefined {
  return methods && Object.hasOwn(methods, name) ? (methods[name] as Implementation) : undefined;
}

export function hasObjectMethod(name: string): boolean {
  return name === "getClass" || Object.hasOwn(OBJECT_METHODS, name);
}

/** What to call where the value has no JavaScript method of that name. */
export function fallbackFor(
  value: object,
  name: string,
  classes: Classes,
): Implementation | undefined {
  const tables = [
    isClass(value) && CLASS_METHODS,
    value instanceof Throwable && THROWABLE_METHODS,
    value instanceof Stream && STREAM_METHODS,
    value instanceof TimeUnit && TIME_UNIT_METHODS,
    value instanceof Optional && OPTIONAL_METHODS,
    Symbol.iterator in Object(value) && ITERABLE_METHODS,
    OBJECT_METHODS,
  ];
  const found = tables.map((methods) => methodIn(methods || undefined, name)).find(Boolean);
  if (found || isClass(value)) return found;
  if (typeof value === "function") return onLambda(name, classes);
  return typeof value === "object" && !classOfInstance(value) && !builtinMethods(value)
    ? property(value, name)
    : undefined;
}

/** A lambda has the methods of whichever interface it stands for. */
function onLambda(name: string, classes: Classes): Implementation | undefined {
  const interfaces = [...classes.all.values()].filter(
    ({ definition }) => definition.kind === "interface",
  );
  const declared = interfaces
    .flatMap(({ definition }) => definition.methods)
    .filter((method) => method.name === name && !method.isStatic);
  const body = declared.find((method) => method.body)?.body as Lambda | undefined;
  if (body) return (self, ...args) => body.apply(self, args);
  if (name.endsWith("AsDouble"))
    return (self, ...args) => after((self as Lambda)(...args), to.double);
  if (declared.length > 0 || CALLS_LAMBDA.test(name))
    return (self, ...args) => (self as Lambda)(...args);
  return methodIn(LAMBDA_METHODS, name);
}

/** What is a field in TypeScript is an accessor in Java: `rating.stars()`. */
function property(value: object, name: string): Implementation | undefined {
  if (!(name in value) || value instanceof Error) return undefined;
  const isDouble = isSuppliedRecord(value.constructor) && value.constructor.fields[name] === Double;
  return (self) => {
    const field = (self as Record<string, unknown>)[name];
    return isDouble && typeof field === "number" ? new BoxedDouble(field) : field;
  };
}
