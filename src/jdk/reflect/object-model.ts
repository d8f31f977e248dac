/* The roots of a program's classes, and the members that records and enums get unwritten. */
import { equals, orderedHash } from "../equality.ts";
import { IllegalArgumentException, NullPointerException } from "../exceptions.ts";
import { arrayOf } from "../lang/arrays.ts";
import { text } from "../lang/text.ts";
import { fieldsOf, type Instance, type JavaClass } from "./definition.ts";

export const IDENTITY = Symbol("identity");

/** Java's `Object`. */
export class JavaObject {
  static readonly className: string = "java.lang.Object";
  /** Set as it is made, from a count, so that a run prints the same every time. */
  declare [IDENTITY]?: number;

  equals(other: unknown): boolean {
    return other === this;
  }

  hashCode(): number {
    return Math.imul(this[IDENTITY] ?? 1, 0x9e3779b1) >>> 1;
  }

  toString(): string {
    return `${(this.constructor as typeof JavaObject).className}@${(this.hashCode() >>> 0).toString(16)}`;
  }
}

/** The root of a class that implements a functional interface: its instances are functions. */
export function callableRoot(method: string): typeof JavaObject {
  return class extends JavaObject {
    constructor() {
      super();
      const self = (...args: unknown[]): unknown =>
        (self as unknown as Record<string, typeof self>)[method](...args);
      for (const own of ["name", "length"]) Reflect.deleteProperty(self, own);
      return Object.setPrototypeOf(self, new.target.prototype);
    }
  };
}

export class JavaEnum extends JavaObject {
  declare constantName: string;
  declare constantOrdinal: number;

  name(): string {
    return this.constantName;
  }

  ordinal(): number {
    return this.constantOrdinal;
  }

  compareTo(other: JavaEnum): number {
    return this.constantOrdinal - other.constantOrdinal;
  }

  /** Java's is arbitrary, and so is the order of a `HashMap` of enums. Here it is their own. */
  override hashCode(): number {
    return this.constantOrdinal;
  }

  override toString(): string {
    return this.constantName;
  }
}

export function enumStatics(type: JavaClass): Instance {
  const { fields, name: className } = type.definition;
  const constants = (): JavaEnum[] =>
    fields
      .filter((field) => field.isEnumConstant)
      .map(({ name }) => type.statics[`$${name}`] as JavaEnum);
  return {
    values: () => arrayOf(className, constants()),
    valueOf(name: string | null): JavaEnum {
      if (name === null) throw new NullPointerException("Name is null");
      const found = constants().find(({ constantName }) => constantName === name);
      if (found) return found;
      throw new IllegalArgumentException(
        `No enum constant ${className.replaceAll("$", ".")}.${name}`,
      );
    },
  };
}

export function recordMethods(type: JavaClass): Instance {
  const names = fieldsOf(type).map(({ name }) => name);
  const valuesOf = (self: Instance): unknown[] => names.map((name) => self[`$${name}`]);
  const accessor = (key: string) =>
    function (this: Instance): unknown {
      return this[key];
    };
  return {
    equals(this: Instance, other: unknown): boolean {
      return other instanceof type && equals(valuesOf(this), valuesOf(other));
    },
    hashCode(this: Instance): number {
      return orderedHash(valuesOf(this), 0);
    },
    toString(this: Instance): string {
      const parts = valuesOf(this).map((value, i) => `${names[i]}=${text(value)}`);
      return `${type.definition.simpleName}[${parts.join(", ")}]`;
    },
    ...Object.fromEntries(names.map((name) => [name, accessor(`$${name}`)])),
  };
}
