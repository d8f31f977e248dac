/* Classes as values, for `cast` and `ofType`. */
import { BoxedDouble } from "../../jdk/boxed.ts";
import { fullNameOf } from "../../jdk/class-names.ts";
import { Double } from "../../jdk/record.ts";

/** A class, as Java writes `String.class`. */
export type ClassOf = (abstract new (...args: never[]) => unknown) | typeof Double;

/** The values of a class. */
export type InstanceOf<C> = C extends StringConstructor
  ? string
  : C extends NumberConstructor | typeof Double
    ? number
    : C extends BooleanConstructor
      ? boolean
      : C extends abstract new (...args: never[]) => infer Instance
        ? Instance
        : unknown;

const JAVA_NAMES = new Map<unknown, string>([
  [String, "java.lang.String"],
  [Number, "java.lang.Integer"],
  [Boolean, "java.lang.Boolean"],
  [Double, "java.lang.Double"],
  [BoxedDouble, "java.lang.Double"],
  [Array, "java.util.ArrayList"],
]);

export function isInstance(value: unknown, type: ClassOf): boolean {
  if (type === Double || type === Number)
    return typeof value === "number" || value instanceof BoxedDouble;
  return (
    Object(value) instanceof (type as ObjectConstructor) ||
    value instanceof (type as ObjectConstructor)
  );
}

export function javaNameOf(type: object): string {
  return JAVA_NAMES.get(type) ?? fullNameOf(type);
}
