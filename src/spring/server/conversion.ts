import { Throwable } from "../../jdk/exceptions.ts";
import type { ScalarType } from "../../jdk/java-types.ts";
import { notSimulated, UsageError } from "../../jdk/program-errors.ts";
import type { Type } from "../../jdk/record.ts";
import { nameOf, shapeOf } from "../http/json/types.ts";
import { rejections } from "./rejections.ts";

/** Turns the text of a path variable, a query parameter or a header into a method's argument. */
export function convert(name: string, texts: string[], type: Type): unknown {
  if (type === String) return texts.join();
  const shape = shapeOf(type);
  if (shape.kind === "scalar") return convertOne(name, texts[0].trim(), shape);
  if (shape.kind !== "list" && shape.kind !== "collection") {
    throw notSimulated(`A request parameter of type ${nameOf(type)}`);
  }
  const parts = texts.length > 1 ? texts : texts[0].split(",").filter((part) => part !== "");
  const elements = parts.map((part) => convert(name, [part.trim()], shape.element));
  return shape.kind === "list" ? elements : shape.from(elements);
}

function convertOne(name: string, text: string, type: ScalarType): unknown {
  if (text === "" && !type.primitive) return null;
  try {
    return type.parse(inPlainForm(text, type));
  } catch (thrown) {
    if (thrown instanceof UsageError) throw thrown;
    throw rejections().typeMismatch(
      `Method parameter '${name}': Failed to convert value of type 'java.lang.String' ` +
        `to required type '${type.name}'; For input string: "${text}"`,
      thrown instanceof Throwable ? thrown : undefined,
    );
  }
}

function inPlainForm(text: string, { json }: ScalarType): string {
  if (json === "boolean") return truthOf(text);
  if (json !== "whole") return text;
  // Spring reads `0x10` and `#10` as 16.
  return text.replace(/(?<=^-?)(?:0x|#)([\da-f]+)$/i, (_, hex) => String(BigInt(`0x${hex}`)));
}

function truthOf(text: string): string {
  if (/^(true|on|yes|1)$/i.test(text)) return "true";
  if (/^(false|off|no|0)$/i.test(text)) return "false";
  throw new RangeError(text);
}
