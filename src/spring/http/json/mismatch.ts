import { MismatchedInputException } from "./exceptions.ts";
import type { Json } from "./parser.ts";

const SHAPES = {
  object: ["Object", "START_OBJECT"],
  array: ["Array", "START_ARRAY"],
  text: ["String", "VALUE_STRING"],
  whole: ["Integer", "VALUE_NUMBER_INT"],
  decimal: ["Floating-point", "VALUE_NUMBER_FLOAT"],
  boolean: ["Boolean", "VALUE_"],
  null: ["Null", "VALUE_NULL"],
} as const;

export function tokenOf(json: Json): string {
  const truth = json.kind === "boolean" ? json.text.toUpperCase() : "";
  return `\`JsonToken.${SHAPES[json.kind][1]}${truth}\``;
}

export function wrongShape(typeName: string, json: Json): MismatchedInputException {
  return new MismatchedInputException(
    `Cannot deserialize value of type \`${typeName}\` from ${SHAPES[json.kind][0]} value (token ${tokenOf(json)})`,
  );
}

/** For anything but an object where a record or a class was asked for. */
export function notAnObject(typeName: string, json: Json): MismatchedInputException {
  if (!("text" in json)) return wrongShape(typeName, json);
  if (json.text === "") {
    return new MismatchedInputException(
      `Cannot coerce empty String ("") to \`${typeName}\` value (but could if coercion was enabled using \`CoercionConfig\`)`,
    );
  }
  const [argument, value] = {
    text: ["String", `String value ('${json.text}')`],
    whole: ["int/Int", `Number value (${json.text})`],
    decimal: ["double/Double", `Number value (${json.text})`],
    boolean: ["boolean/Boolean", `boolean value (${json.text})`],
  }[json.kind as "text"];
  return new MismatchedInputException(
    `Cannot construct instance of \`${typeName}\` (although at least one Creator exists): ` +
      `no ${argument}-argument constructor/factory method to deserialize from ${value}`,
  );
}
