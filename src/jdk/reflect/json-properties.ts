/* Which properties Jackson 3 finds in a class, and how it reads and writes them. */
import { atOnce } from "../lang/methods.ts";
import {
  annotation,
  type Callable,
  classOfInstance,
  type Declaration,
  type Field,
  fieldsOf,
  type Instance,
  type JavaClass,
  type Method,
  methodsOf,
  type Parameter,
  type TypeReference,
} from "./definition.ts";
import { JavaEnum } from "./object-model.ts";

/** Jackson's annotations, each with the attributes that are simulated. */
export const JSON_ANNOTATIONS: Record<string, string[]> = {
  JsonProperty: ["value"],
  JsonIgnore: [],
  JsonIgnoreProperties: ["value", "ignoreUnknown"],
  JsonInclude: ["value"],
  JsonPropertyOrder: ["value"],
  JsonCreator: [],
};

export const JsonInclude = {
  Include: { ALWAYS: "ALWAYS", NON_NULL: "NON_NULL", NON_EMPTY: "NON_EMPTY" },
};

export interface Property {
  /** Its name in JSON. */
  name: string;
  type: TypeReference;
  field?: Field;
  getter?: Method;
  setter?: Method;
  parameter?: Parameter;
  isReadable: boolean;
  include: unknown;
}

const isPublic = ({ modifiers }: Declaration): boolean => modifiers.includes("public");

/** The constructor that takes the properties. Without one, they are set on an empty instance. */
export function creatorOf({ definition }: JavaClass): Callable | undefined {
  const { constructors, kind, fields } = definition;
  const isMarked = (candidate: Callable): boolean =>
    Boolean(annotation(candidate, "JsonCreator")) ||
    (kind !== "record" &&
      candidate.parameters.some((parameter) => annotation(parameter, "JsonProperty")));
  const marked = constructors.find(isMarked);
  if (marked) return marked;
  const components = fields
    .filter((field) => !field.isStatic)
    .map(({ name }) => name)
    .join();
  if (kind === "record")
    return constructors.find(
      ({ parameters }) => parameters.map(({ name }) => name).join() === components,
    );
  const visible = constructors.filter(
    (candidate) => isPublic(candidate) && candidate.parameters.length > 0,
  );
  const hasDefault = constructors.some(({ parameters }) => parameters.length === 0);
  return visible.length === 1 && (visible[0].parameters.length > 1 || !hasDefault)
    ? visible[0]
    : undefined;
}

function propertyName(method: Method, prefix: RegExp, count: number): string | undefined {
  if (method.isStatic || method.parameters.length !== count) return undefined;
  if (method.name.startsWith("is") && !/^boolean$/i.test(method.returns.name)) return undefined;
  const rest = prefix.exec(method.name)?.[1];
  return rest && /^[A-Z]{2}/.test(rest)
    ? rest
    : rest?.replace(/^./, (first) => first.toLowerCase());
}

/** In the order that they are written: those of the constructor first, and the rest by name. */
export function propertiesOf(type: JavaClass): Property[] {
  const { definition } = type;
  const parts = new Map<string, Partial<Property>>();
  const add = (name: string | undefined, part: Partial<Property>): void => {
    if (name) parts.set(name, { ...part, ...parts.get(name) });
  };
  for (const parameter of creatorOf(type)?.parameters ?? []) add(parameter.name, { parameter });
  for (const field of fieldsOf(type))
    if (!field.modifiers.includes("transient")) add(field.name, { field });
  for (const method of methodsOf(type)) {
    const isVisible = isPublic(method) || annotation(method, "JsonProperty");
    if (isVisible && method.returns.name !== "void")
      add(propertyName(method, /^(?:get|is)([A-Z].*)/, 0), { getter: method });
    add(propertyName(method, /^set([A-Z].*)/, 1), { setter: method });
  }
  const ignored = [annotation(definition, "JsonIgnoreProperties")?.value].flat();
  const properties = [...parts].flatMap(([ownName, part]): Property[] => {
    const { field, getter, setter, parameter } = part;
    const marked = (name: string) =>
      [field, getter, setter, parameter]
        .map((member) => member && annotation(member, name))
        .find(Boolean);
    const name = (marked("JsonProperty")?.value as string | undefined) || ownName;
    const isReadable = Boolean(
      getter ||
      (field && (isPublic(field) || definition.kind === "record" || marked("JsonProperty"))),
    );
    if (marked("JsonIgnore") || ignored.includes(name) || !(isReadable || setter || parameter))
      return [];
    const written = parameter?.type ?? setter?.parameters[0].type ?? field?.type ?? getter!.returns;
    const include = (marked("JsonInclude") ?? annotation(definition, "JsonInclude"))?.value;
    return [{ ...part, name, type: written, isReadable, include }];
  });
  const listed = [annotation(definition, "JsonPropertyOrder")?.value].flat();
  const rank = ({ name, parameter }: Property): number =>
    listed.includes(name) ? listed.indexOf(name) - listed.length : Number(!parameter);
  return properties.sort(
    (a, b) => rank(a) - rank(b) || (a.parameter ? 0 : a.name < b.name ? -1 : 1),
  );
}

export function callOn(self: Instance, { name }: Method, ...args: unknown[]): unknown {
  return atOnce((self[name] as (...args: unknown[]) => unknown)(...args), `${name}()`);
}

function isLeftOut(value: unknown, include: unknown): boolean {
  if (include !== "NON_NULL" && include !== "NON_EMPTY") return false;
  const { length, size } = Object(value) as { length?: number; size?: number };
  return value === null || (include === "NON_EMPTY" && (length ?? size) === 0);
}

/** What a codec writes for an instance: an enum's text, or a map of the properties. */
export function jsonOf(self: Instance): unknown {
  if (self instanceof JavaEnum) return jsonNameOf(self);
  const { properties } = classOfInstance(self) as JavaClass & { properties: Property[] };
  const entries = properties.flatMap(
    ({ name, field, getter, isReadable, include }): [string, unknown][] => {
      if (!isReadable) return [];
      const value = (getter ? callOn(self, getter) : self[`$${field!.name}`]) ?? null;
      return isLeftOut(value, include) ? [] : [[name, value]];
    },
  );
  return new Map(entries);
}

export function jsonNameOf(constant: JavaEnum): string {
  const fields = classOfInstance(constant)!.lineage.flatMap(({ definition }) => definition.fields);
  const field = fields.find(({ name }) => name === constant.constantName)!;
  return (annotation(field, "JsonProperty")?.value as string | undefined) ?? constant.toString();
}
