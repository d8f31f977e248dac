/* The values of `Integer.class`, `List.class` and their kin, which no JavaScript class stands for. */
import { BoxedChar, BoxedDouble, BoxedFloat } from "../boxed.ts";
import { Duration } from "../duration.ts";
import { IllegalArgumentException } from "../exceptions.ts";
import type { ScalarType } from "../java-types.ts";
import { isInt, isNumber } from "../lang/arithmetic.ts";
import { JavaArray } from "../lang/arrays.ts";
import { Double, Float, Integer, Long } from "../lang/numbers.ts";
import { StringBuilder } from "../lang/strings.ts";
import { Instant, LocalDate, LocalDateTime, LocalTime } from "../time/moments.ts";
import { BigDecimal } from "../util/big-decimal.ts";
import { Entry } from "../util/map-views.ts";
import { UUID } from "../util/random.ts";
import { JavaEnum } from "./object-model.ts";

type Test = (value: unknown) => boolean;

export class BuiltinClass {
  constructor(
    readonly className: string,
    private readonly has: Test,
  ) {}

  [Symbol.hasInstance](value: unknown): boolean {
    return value !== null && value !== undefined && this.has(value);
  }

  toString(): string {
    return `class ${this.className}`;
  }
}

function scalar(
  name: string,
  json: ScalarType["json"],
  parse: ScalarType["parse"],
  has: Test,
): BuiltinClass & ScalarType {
  const type: ScalarType = { kind: "scalar", name, json, primitive: !name.includes("."), parse };
  return Object.assign(new BuiltinClass(name, has), type);
}

const TRUTHS: Record<string, boolean> = {
  true: true,
  on: true,
  yes: true,
  1: true,
  false: false,
  off: false,
  no: false,
  0: false,
};

function parseBoolean(text: string): boolean {
  const truth: unknown = TRUTHS[text.trim().toLowerCase()];
  if (typeof truth === "boolean") return truth;
  throw new IllegalArgumentException(`Invalid boolean value '${text}'`);
}

const isWhole: Test = (value) => typeof value === "number" || typeof value === "bigint";
const isDouble: Test = (value) => value instanceof BoxedDouble && !(value instanceof BoxedFloat);

const PRIMITIVES: [string, string, ScalarType["json"], ScalarType["parse"], Test][] = [
  ["int", "Integer", "whole", (text) => Integer.parseInt(text), isInt],
  ["short", "Short", "whole", (text) => Integer.parseInt(text), isInt],
  ["byte", "Byte", "whole", (text) => Integer.parseInt(text), isInt],
  ["long", "Long", "whole", (text) => Long.parseLong(text), isWhole],
  ["double", "Double", "decimal", Double.parseDouble, isDouble],
  ["float", "Float", "decimal", Float.parseFloat, (value) => value instanceof BoxedFloat],
  ["boolean", "Boolean", "boolean", parseBoolean, (value) => typeof value === "boolean"],
  [
    "char",
    "Character",
    "text",
    (text) => new BoxedChar(text.charCodeAt(0)),
    (value) => value instanceof BoxedChar,
  ],
];

const textual = <T>(
  type: (new (...args: never[]) => T) & { className: string },
  parse: (text: string) => T,
) => scalar(type.className, "text", parse, (value) => value instanceof type);

const isList: Test = (value) => Array.isArray(value) && !(value instanceof JavaArray);
const isSet: Test = (value) => value instanceof Set;
const isCollection: Test = (value) => isList(value) || isSet(value);
const ANY = { kind: "any" } as const;
const RAW_LIST = { kind: "list", element: ANY };
const RAW_MAP = { kind: "map", key: String, value: ANY };

const TESTS: [string, Test, object?][] = [
  ["java.lang.Object", () => true, ANY],
  ["java.lang.Number", isNumber, ANY],
  [
    "java.lang.CharSequence",
    (value) => typeof value === "string" || value instanceof StringBuilder,
  ],
  [
    "java.lang.Comparable",
    (value) => typeof value !== "object" || isNumber(value) || "compareTo" in value!,
  ],
  ["java.lang.Enum", (value) => value instanceof JavaEnum],
  ["java.lang.Iterable", (value) => isCollection(value) || "iterator" in Object(value)],
  ["java.util.Collection", isCollection, RAW_LIST],
  ["java.util.List", isList, RAW_LIST],
  ["java.util.ArrayList", isList, RAW_LIST],
  ["java.util.Set", isSet],
  ["java.util.Map", (value) => value instanceof Map, RAW_MAP],
  ["java.util.HashMap", (value) => value instanceof Map, RAW_MAP],
  ["java.util.LinkedHashMap", (value) => value instanceof Map, RAW_MAP],
];

export const BUILTIN_CLASSES = new Map<string, unknown>([
  ["String", String],
  ["Map.Entry", Entry],
  [
    "Void",
    scalar(
      "java.lang.Void",
      "text",
      () => null,
      () => false,
    ),
  ],
  [
    "BigDecimal",
    Object.assign(
      textual(BigDecimal, (text) => new BigDecimal(text)),
      { json: "decimal" },
    ),
  ],
  ["UUID", textual(UUID, UUID.fromString)],
  ...[Instant, LocalDate, LocalTime, LocalDateTime].map(
    (type) => [type.className.split(".").at(-1)!, textual<unknown>(type, type.parse)] as const,
  ),
  [
    "Duration",
    scalar("java.time.Duration", "text", parseDuration, (value) => value instanceof Duration),
  ],
  ...PRIMITIVES.flatMap(
    ([primitive, box, ...rest]) =>
      [
        [primitive, scalar(primitive, ...rest)],
        [box, scalar(`java.lang.${box}`, ...rest)],
      ] as const,
  ),
  ...TESTS.map(
    ([name, has, type]) =>
      [name.split(".").at(-1)!, Object.assign(new BuiltinClass(name, has), type)] as const,
  ),
]);

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** ISO 8601, such as `PT1.5S`, or as Spring Boot's properties have it, such as `500ms`. */
export function parseDuration(text: string): Duration {
  const isIso = /^P(\d+D)?(T([\d.]+[HMS])+)?$/i.test(text);
  if (!isIso && !/^\d+(ms|s|m|h|d)?$/i.test(text))
    throw new IllegalArgumentException(`'${text}' is not a valid duration`);
  const parts = [...text.toLowerCase().matchAll(/([\d.]+)(ms|[smhd]?)/g)];
  return Duration.ofMillis(
    parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * UNITS[unit || "ms"], 0),
  );
}
