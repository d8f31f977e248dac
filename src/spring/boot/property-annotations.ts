import { Throwable } from "../../jdk/exceptions.ts";
import { ValueMap } from "../../jdk/maps.ts";
import { notSimulated, UsageError } from "../../jdk/program-errors.ts";
import type { Type } from "../../jdk/record.ts";
import { annotation, type Declaration, type JavaClass } from "../../jdk/reflect/definition.ts";
import { shapeOf } from "../http/json/types.ts";
import type { Application } from "./application.ts";
import { beanNameOf } from "./beans.ts";
import type { Environment } from "./environment.ts";
import { type AnnotationRule, mistake, several } from "./rule.ts";

function converted(text: string, type: Type): unknown {
  const shape = shapeOf(type);
  if (type === String || shape.kind === "any") return text;
  if (shape.kind === "scalar")
    return shape.parse(
      shape.constants ? text.trim().toUpperCase().replaceAll("-", "_") : text.trim(),
    );
  if (shape.kind !== "list" && shape.kind !== "collection")
    throw notSimulated("A property of this type");
  const items =
    text === "" ? [] : text.split(",").map((part) => converted(part.trim(), shape.element));
  return shape.kind === "list" ? items : shape.from(items);
}

/** The properties at and under a key, as a value of this type. Undefined if there are none. */
function bound(key: string, type: Type, environment: Environment): unknown {
  const shape = shapeOf(type);
  const text = environment.getProperty(key);
  const under = environment.keysUnder(key);
  if (shape.kind === "class")
    return under.length > 0 ? boundObject(key, type, environment) : undefined;
  if (shape.kind === "map" && under.length > 0) {
    const isNested = shapeOf(shape.value).kind === "class";
    const names = under.map((rest) => (isNested ? rest.split(".")[0] : rest));
    return new ValueMap(
      names.map((name) => [name, bound(`${key}.${name}`, shape.value, environment)]),
    );
  }
  if (text !== null) return converted(text, type);
  if (shape.kind !== "list" && shape.kind !== "collection") return undefined;
  const items: unknown[] = [];
  for (
    let item;
    (item = bound(`${key}[${items.length}]`, shape.element, environment)) !== undefined;
  )
    items.push(item);
  if (items.length === 0) return undefined;
  return shape.kind === "list" ? items : shape.from(items);
}

function boundObject(prefix: string, type: Type, environment: Environment): unknown {
  const shape = shapeOf(type) as Extract<Type, { kind: "class" }>;
  const values = Object.entries(shape.fields).map(
    ([name, its]) => [name, bound(`${prefix}.${name}`, its, environment)] as const,
  );
  return shape.create(new Map(values.filter(([, value]) => value !== undefined)));
}

/** Reads properties, and places what goes wrong at the declaration that asks for them. */
function reading<T>(target: Declaration, read: () => T): T {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof UsageError) throw mistake(thrown.message, target);
    if (thrown instanceof Throwable)
      throw mistake(`Failed to convert a property for ${target.name}: ${thrown}`, target);
    throw thrown;
  }
}

function isEnabled(type: JavaClass, app: Application): boolean {
  const { definition } = type;
  if (annotation(definition, "Component") || annotation(definition, "Configuration")) return true;
  return [...app.classes.all.values()].some(
    (other) =>
      annotation(other.definition, "ConfigurationPropertiesScan") ||
      several<JavaClass>(
        annotation(other.definition, "EnableConfigurationProperties")?.value,
      ).includes(type),
  );
}

export const PROPERTY_ANNOTATIONS: Record<string, AnnotationRule> = {
  Value: {
    attributes: ["value"],
    *inject({ values, target, app }) {
      return yield reading(target, () => {
        if (String(values.value).includes("#{"))
          throw notSimulated("An expression such as #{…} in @Value");
        return converted(
          app.environment.resolvePlaceholders(String(values.value)),
          app.typeOf(target.type),
        );
      });
    },
  },
  ConfigurationProperties: {
    attributes: ["value", "prefix"],
    onClass({ values, target, app }, type) {
      if (!isEnabled(type, app)) return;
      const reference = { name: target.name };
      const bind = () =>
        boundObject(String(values.prefix ?? values.value), app.typeOf(reference), app.environment);
      app.beans.register({
        name: beanNameOf(type),
        type: reference,
        declaration: target,
        *make() {
          return yield reading(target, bind);
        },
      });
    },
    onMethod({ target }) {
      throw mistake(notSimulated("@ConfigurationProperties on a method").message, target);
    },
  },
  ConfigurationPropertiesScan: { attributes: ["value"] },
  EnableConfigurationProperties: { attributes: ["value"] },
};
