/* Jackson 3's coercions between scalars, with its defaults. */
import { hashCode } from "../../../jdk/equality.ts";
import type { ScalarType } from "../../../jdk/java-types.ts";
import { HashMap } from "../../../jdk/maps.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import {
  InputCoercionException,
  InvalidFormatException,
  MismatchedInputException,
} from "./exceptions.ts";
import { wrongShape } from "./mismatch.ts";
import type { Json, JsonScalar } from "./parser.ts";

const NULL_FEATURE = "`DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES`";
const INT_RANGE = 2 ** 31;

export function bindScalar(json: Json, type: ScalarType): unknown {
  if (!("text" in json)) throw wrongShape(type.name, json);
  if (json.kind === "null") {
    if (!type.primitive) return null;
    throw new MismatchedInputException(
      `Cannot map \`null\` into type \`${type.name}\` (set ${NULL_FEATURE} to 'false' to allow)`,
    );
  }
  if (json.kind === "text" && json.text.trim() === "" && type.json !== "text") {
    if (!type.primitive) return null;
    throw new MismatchedInputException(
      `Cannot coerce \`null\` to \`${type.name}\` value (disable ${NULL_FEATURE} to allow)`,
    );
  }
  const text = coerce(json, type);
  try {
    return type.parse(text);
  } catch (thrown) {
    if (thrown instanceof UsageError) throw thrown;
    throw invalid(json, type, complaintOf(type, thrown));
  }
}

/** The text that the type's own parser should be given. */
function coerce(json: JsonScalar, type: ScalarType): string {
  if (type.json === "text") {
    return (json.kind === "whole" ? type.constants?.[Number(json.text)] : undefined) ?? json.text;
  }
  if (type.json === "boolean") return asBoolean(json, type);
  if (json.kind === "boolean") throw wrongShape(type.name, json);
  if (json.kind === "text") return json.text.trim();
  if (type.json === "decimal") return json.text;
  const whole = json.kind === "decimal" ? String(Math.trunc(Number(json.text))) : json.text;
  const isInt = type.name === "int" || type.name === "java.lang.Integer";
  if (isInt && !(Number(whole) >= -INT_RANGE && Number(whole) < INT_RANGE)) {
    throw new InputCoercionException(
      `Numeric value (${json.text}) out of range of \`int\` (${-INT_RANGE} - ${INT_RANGE - 1})`,
    );
  }
  return whole;
}

function asBoolean(json: JsonScalar, type: ScalarType): string {
  if (json.kind === "decimal") throw wrongShape(type.name, json);
  if (json.kind === "whole") return String(Number(json.text) !== 0);
  const text = json.text.trim();
  if (/^([tT]rue|TRUE|[fF]alse|FALSE)$/.test(text)) return text.toLowerCase();
  throw invalid(json, type, 'only "true"/"True"/"TRUE" or "false"/"False"/"FALSE" recognized');
}

function complaintOf(type: ScalarType, thrown: unknown): string {
  if (type.constants) {
    const accepted = inJacksonsOrder(type.constants).join(", ");
    return `not one of the values accepted for Enum class: [${accepted}]`;
  }
  if (type.json === "text") return (thrown as Error).message;
  const aside = type.name === "double" ? " (as String to convert)" : "";
  return `not a valid \`${type.name}\` value${aside}`;
}

/** The order of Jackson's lookup table: by hash, then the names that collided once, then the rest. */
function inJacksonsOrder(names: readonly string[]): string[] {
  const size = tableSizeFor(names.length);
  const table = new Map<number, string>();
  const inserted = new HashMap<string, true>();
  for (const name of names) inserted.set(name, true);
  for (const name of inserted.keys()) {
    const slot = hashCode(name) & (size - 1);
    const places = [slot, size + (slot >> 1), 2 * size + table.size];
    table.set(
      places.find((place) => !table.has(place))!,
      name,
    );
  }
  return [...table].sort(([a], [b]) => a - b).map(([, name]) => name);
}

function tableSizeFor(count: number): number {
  if (count <= 12) return count <= 5 ? 8 : 16;
  return Math.max(32, 2 ** Math.ceil(Math.log2(count + (count >> 2))));
}

function invalid(json: JsonScalar, type: ScalarType, complaint: string): InvalidFormatException {
  return new InvalidFormatException(
    `Cannot deserialize value of type \`${type.name}\` from String "${json.text}": ${complaint}`,
  );
}
