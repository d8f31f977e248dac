import type { SuppliedTypes } from "../../java/model/unit.ts";
import { Double, type Fields, type RecordType, type Type } from "../../jdk/record.ts";
import * as records from "../supplied-types.ts";

export function isSuppliedRecord(type: unknown): type is RecordType<Fields> {
  return typeof type === "function" && "kind" in type && type.kind === "record";
}

function javaNameOf(type: Type): string {
  if (type === String) return "String";

  if (type === Boolean) return "boolean";
  if (type === Double) return "double";
  if ("element" in type) return `List<${javaNameOf(type.element).replace(/^int$/, "Integer")}>`;
  return "name" in type ? type.name : "Object";
}

/** The services' records, as a Java program would declare them. */
export const SUPPLIED: SuppliedTypes = Object.fromEntries(
  Object.entries<unknown>(records).flatMap(([name, type]) => {
    if (!isSuppliedRecord(type)) return [];
    const components = Object.entries(type.fields).map(([field, its]) => [field, javaNameOf(its)]);
    return [[name, Object.fromEntries(components)]];
  }),
);
