/* A program's types, as the JSON codec takes them. */
import { IllegalArgumentException } from "../exceptions.ts";
import type { ClassType, ScalarType } from "../java-types.ts";
import { arrayOf, defaultOf } from "../lang/arrays.ts";
import { HashMap, ValueMap } from "../maps.ts";
import { Optional } from "../optional.ts";
import { notSimulated, UsageError } from "../program-errors.ts";
import { listOf, type Type } from "../record.ts";
import { setOver } from "../util/map-methods.ts";
import type { Classes } from "./classes.ts";
import {
  erased,
  type Instance,
  isJavaClass,
  type JavaClass,
  type TypeReference,
} from "./definition.ts";
import { callOn, creatorOf, jsonNameOf, propertiesOf, type Property } from "./json-properties.ts";
import type { JavaEnum } from "./object-model.ts";

const OBJECT: TypeReference = { name: "Object" };

export function describe(reference: TypeReference, classes: Classes): Type {
  const { name, args = [] } = reference;
  const argument = (index: number): Type => describe(args[index] ?? OBJECT, classes);
  const found = reference.isVariable ? classes.find("Object") : classes.find(name);
  if (isJavaClass(found))
    return args.length > 0 ? classType(found, args, classes) : (found as unknown as Type);
  const generic = classes.genericTypes[name];
  if (generic) return generic(argument(0));
  if (name === "[]") {
    return {
      kind: "collection",
      name: erased(reference),
      element: argument(0),
      from: (items) => arrayOf(erased(args[0]), items),
    };
  }
  if (/^(Array|Linked)?List$|^(Collection|Iterable)$/.test(name)) return listOf(argument(0));
  if (/^(Hash|LinkedHash)?Set$/.test(name)) {
    const from = (items: unknown[]): unknown =>
      setOver(name === "LinkedHashSet" ? new ValueMap() : new HashMap(), items);
    return { kind: "collection", name: `java.util.${name}`, element: argument(0), from };
  }
  if (/^(Hash|LinkedHash)?Map$/.test(name))
    return { kind: "map", key: args[0] ? argument(0) : String, value: argument(1) };
  if (found === String || (found && found !== Optional && "kind" in Object(found)))
    return found as Type;
  throw notSimulated(`Decoding a ${name}`);
}

/** Makes a class the description of itself, as `Foo.class` is in Java. It is worked out on first use. */
export function describeClass(type: JavaClass, classes: Classes): void {
  const described =
    type.definition.kind === "enum" ? enumType(type, classes) : classType(type, [], classes);
  const { name: _, ...members } = Object.getOwnPropertyDescriptors(described);
  Object.defineProperties(type, members);
}

function enumType(type: JavaClass, classes: Classes): ScalarType {
  const parse = (text: string): JavaEnum => {
    const constants = (classes.statics(type).values as () => JavaEnum[])();
    const found =
      constants.find((constant) => jsonNameOf(constant) === text) ??
      constants.find((constant) => constant.name() === text);
    if (found) return found;
    throw new IllegalArgumentException(
      `No enum constant ${type.className.replaceAll("$", ".")}.${text}`,
    );
  };
  const names = type.definition.fields
    .filter((field) => field.isEnumConstant)
    .map(({ name }) => name);
  // Jackson lists them in the order of a hash table.
  const constants = [...setOver(new HashMap(), names)] as string[];
  return { kind: "scalar", name: type.className, json: "text", primitive: false, constants, parse };
}

function classType(
  type: JavaClass,
  args: TypeReference[],
  classes: Classes,
): ClassType & { properties: Property[] } {
  let properties: Property[] | undefined;
  let fields: ClassType["fields"] | undefined;
  const filledIn = (reference: TypeReference): TypeReference => {
    if (reference.isVariable)
      return args[type.definition.typeParameters.indexOf(reference.name)] ?? OBJECT;
    return { ...reference, args: reference.args?.map(filledIn) };
  };
  const writable = (): Property[] =>
    (properties ??= propertiesOf(type)).filter(
      ({ parameter, setter, field }) => parameter ?? setter ?? field,
    );
  return {
    kind: "class",
    name: type.className,
    get properties() {
      return (properties ??= propertiesOf(type));
    },
    get fields() {
      return (fields ??= Object.fromEntries(
        writable().map((property) => [property.name, describe(filledIn(property.type), classes)]),
      ));
    },
    get takesAllFields() {
      return writable().every(({ parameter }) => parameter);
    },
    create: (values) => instantiate(type, writable(), values, classes),
  };
}

function instantiate(
  type: JavaClass,
  properties: Property[],
  values: Map<string, unknown>,
  classes: Classes,
): Instance {
  const { constructors, kind, modifiers, simpleName } = type.definition;
  const creator = creatorOf(type) ?? constructors.find(({ parameters }) => parameters.length === 0);
  if (
    kind === "interface" ||
    modifiers.includes("abstract") ||
    (!creator && constructors.length > 0)
  ) {
    throw new UsageError(
      `Jackson cannot construct a ${simpleName}: make it a record, or give it a constructor with no parameters.`,
    );
  }
  const args = (creator?.parameters ?? []).map((parameter) => {
    const property = properties.find((candidate) => candidate.parameter === parameter);
    return values.get(property?.name ?? "") ?? defaultOf(parameter.type.name);
  });
  const self = classes.create(type, args, [], null, creator);
  for (const { name, parameter, setter, field } of properties) {
    if (parameter || !values.has(name)) continue;
    if (setter) callOn(self, setter, values.get(name));
    else if (!field!.modifiers.includes("final")) self[`$${field!.name}`] = values.get(name);
  }
  return self;
}
