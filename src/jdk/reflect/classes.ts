import { Exception } from "../exceptions.ts";
import { defaultOf } from "../lang/arrays.ts";
import { ExceptionInInitializerError } from "../lang/exceptions.ts";
import type { Type } from "../record.ts";
import { drain } from "../util/collections.ts";
import {
  type Callable,
  type ClassDefinition,
  classOfInstance,
  type Constructor,
  type Instance,
  isJavaClass,
  type JavaClass,
  type LibraryInterface,
  type Method,
  overrides,
} from "./definition.ts";
import { jsonOf } from "./json-properties.ts";
import { describeClass } from "./json-types.ts";
import {
  callableRoot,
  enumStatics,
  IDENTITY,
  JavaEnum,
  JavaObject,
  recordMethods,
} from "./object-model.ts";
import { chooseOverload, type FindClass, type Hints } from "./overloads.ts";

type Body = (this: unknown, ...args: unknown[]) => unknown;

/** A method as it stands on a prototype. An overloaded one can also choose by static types. */
export type Installed = Body & { choose?(args: unknown[], hints: Hints): Body };

/** JavaScript has its own use for these, so a program's method of such a name is found as `name()`. */
export const RESERVED_NAMES = [
  "then",
  "constructor",
  "toJSON",
  "name",
  "message",
  "cause",
  "stack",
];

/** Makes the instance, with the arguments for a library's constructor at the root. */
type Allocate = (args: unknown[]) => Instance;

/** The libraries' generic classes that a codec can decode, each described from its argument. */
export type GenericTypes = Record<string, ((argument: Type) => Type) | undefined>;

/** The classes of one run of a program. */
export class Classes {
  readonly all = new Map<string, JavaClass>();
  #instances = 0;

  constructor(
    private readonly findInLibrary: FindClass,
    readonly genericTypes: GenericTypes,
  ) {}

  readonly find: FindClass = (name) => this.all.get(name) ?? this.findInLibrary(name);

  define(definition: ClassDefinition): JavaClass {
    const type = class extends superclassOf(definition) {} as JavaClass;
    const above = definition.parents.filter(isJavaClass).flatMap(({ lineage }) => lineage);
    // A class's method wins over an interface's default, however near the interface is.
    const isInterface = ({ definition: { kind } }: JavaClass): number =>
      Number(kind === "interface");
    const lineage = [type, ...new Set(above.toSorted((a, b) => isInterface(a) - isInterface(b)))];
    const own = {
      definition,
      lineage,
      className: definition.name,
      name: definition.name,
      statics: {},
      isInitialised: false,
    };
    for (const [key, value] of Object.entries(own))
      Object.defineProperty(type, key, { value, writable: true });
    if (definition.kind === "interface") {
      const has = (value: unknown): boolean =>
        classOfInstance(value)?.lineage.includes(type) ?? false;
      Object.defineProperty(type, Symbol.hasInstance, { value: has });
    }
    this.#addMembers(type);
    describeClass(type, this);
    this.all.set(definition.name, type);
    return type;
  }

  /** A class's static members. Its first use initialises it, after its superclass. */
  statics(type: JavaClass): Instance {
    if (type.isInitialised) return type.statics;
    type.isInitialised = true;
    const parent: unknown = Object.getPrototypeOf(type);
    if (isJavaClass(parent)) this.statics(parent);
    try {
      type.definition.initialiseStatics();
    } catch (thrown) {
      if (!(thrown instanceof Exception)) throw thrown;
      throw Object.assign(new ExceptionInInitializerError(null, thrown), { stack: thrown.stack });
    }
    return type.statics;
  }

  /** Java's `new`. A framework may name the constructor that it has chosen. */
  create(
    type: JavaClass,
    args: unknown[],
    hints: Hints = [],
    preset: object | null = null,
    chosen?: Callable,
  ): Instance {
    this.statics(type);
    const allocate: Allocate = (rootArgs) =>
      Object.assign(new type(...rootArgs), preset, { [IDENTITY]: ++this.#instances });
    return this.runThis(type, allocate, args, hints, chosen);
  }

  runThis(
    type: JavaClass,
    allocate: Allocate,
    args: unknown[],
    hints: Hints,
    chosen?: Callable,
  ): Instance {
    const { constructors } = type.definition;
    if (constructors.length === 0) return this.runSuper(type, allocate, args, hints);
    const { body } = chosen ?? chooseOverload(constructors, args, hints, this.find);
    return (body as Body)(allocate, ...args) as Instance;
  }

  /** Runs the superclass's constructor, and then this class's field initialisers. */
  runSuper(type: JavaClass, allocate: Allocate, args: unknown[], hints: Hints): Instance {
    const parent: unknown = Object.getPrototypeOf(type);
    const self = isJavaClass(parent) ? this.runThis(parent, allocate, args, hints) : allocate(args);
    type.definition.initialise.call(self);
    return self;
  }

  #addMembers(type: JavaClass): void {
    const { definition, statics } = type;
    const members: Instance = definition.kind === "record" ? recordMethods(type) : {};
    if (definition.kind === "enum") Object.assign(statics, enumStatics(type));
    for (const field of definition.fields) {
      (field.isStatic ? statics : members)[`$${field.name}`] =
        field.constant ?? defaultOf(field.type.name);
    }
    const visible = type.lineage.flatMap((owner) =>
      owner.definition.methods.filter(
        (method) => method.body && (owner === type || !method.isStatic),
      ),
    );
    for (const name of new Set(visible.map((method) => method.name))) {
      for (const holder of [statics, members]) {
        const named = visible.filter(
          (method) => method.name === name && method.isStatic === (holder === statics),
        );
        if (named.length > 0)
          holder[name] = this.#install(
            named,
            Object.hasOwn(holder, name)
              ? holder[name]
              : holder === members && name !== "constructor" && type.prototype[name],
            definition,
          );
      }
    }
    if (members.iterator) Object.assign(members, { [Symbol.iterator]: iterate });
    for (const name of RESERVED_NAMES) {
      if (!Object.hasOwn(members, name)) continue;
      members[`${name}()`] = members[name];
      if (name === "then" || name === "constructor") delete members[name];
    }
    members.toJSON = function (this: Instance) {
      return jsonOf(this);
    };
    // Defined, not assigned: a library's class may have a getter of the same name.
    Object.defineProperties(type.prototype, Object.getOwnPropertyDescriptors(members));
  }

  /** `unwritten` is a method of that name which a library or the language gives the class. */
  #install(methods: Method[], unwritten: unknown, definition: ClassDefinition): Installed {
    const isOwn = (method: Method): boolean => definition.methods.includes(method);
    const overloads = methods.filter(
      (method, i) =>
        !methods
          .slice(0, i)
          .some((nearer) => overrides(nearer, method) && !(isOwn(nearer) && isOwn(method))),
    );
    const takes = (count: number): boolean =>
      overloads.some(({ parameters, isVarargs }) => isVarargs || parameters.length === count);
    if (overloads.length === 1 && typeof unwritten !== "function") return overloads[0].body as Body;
    const choose = (args: unknown[], hints: Hints): Body => {
      if (typeof unwritten === "function" && !takes(args.length)) return unwritten as Body;
      return chooseOverload(overloads, args, hints, this.find).body as Body;
    };
    function overloaded(this: unknown, ...args: unknown[]): unknown {
      return choose(args, []).apply(this, args);
    }
    return Object.assign(overloaded, { choose });
  }
}

function superclassOf({ parents, kind }: ClassDefinition): Constructor {
  const isClass = (parent: unknown): parent is Constructor =>
    typeof parent === "function" &&
    !(isJavaClass(parent) && parent.definition.kind === "interface");
  const interfaces = parents.flatMap((parent) =>
    isJavaClass(parent) ? parent.lineage.flatMap(({ definition }) => definition.parents) : parent,
  );
  const method = interfaces
    .map((parent) => (parent as LibraryInterface).functionalMethod)
    .find(Boolean);
  const root = kind === "enum" ? JavaEnum : method ? callableRoot(method) : JavaObject;
  return parents.find(isClass) ?? (root as unknown as Constructor);
}

function iterate(this: { iterator(): Parameters<typeof drain>[0] }): Iterable<unknown> {
  return drain(this.iterator());
}
