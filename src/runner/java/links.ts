/* What a program looks up in the libraries before it starts. What is missing is refused by name. */
import { BoxedDouble } from "../../jdk/boxed.ts";
import { JavaArray, spread } from "../../jdk/lang/arrays.ts";
import { NEW } from "../../jdk/lang/methods.ts";
import { MATH_ON_LONGS } from "../../jdk/lang/numbers.ts";
import { type Constructor, type LibraryInterface } from "../../jdk/reflect/definition.ts";
import { JSON_ANNOTATIONS } from "../../jdk/reflect/json-properties.ts";
import type { Hints } from "../../jdk/reflect/overloads.ts";
import type { Lambda } from "../../jdk/util/functions.ts";
import { RunEnded } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import { ANNOTATIONS } from "../../spring/boot/annotations.ts";
import { didYouMean } from "../support/near-match.ts";
import { libraryClass } from "./class-objects.ts";
import { CLASS_NAMES, INTERFACES, lookUp, memberOf, type Statics } from "./library.ts";
import {
  missing,
  problemWith,
  type Program,
  settled,
  site,
  type SiteOptions,
  TAKES_VARARGS,
} from "./sites.ts";
import { isSuppliedRecord } from "./supplied.ts";

function refuse(message: string): never {
  const current = world();
  current.end("invalid", { message, line: current.callSite() });
  throw new RunEnded();
}

function refuseName(path: string): never {
  const [first] = path.split(".");
  if (lookUp(first)) refuse(`${path} is not simulated in Fluxlab, or does not exist.`);
  refuse(
    `${first} is not declared in the program, and is not simulated in Fluxlab.${didYouMean(first, CLASS_NAMES)}`,
  );
}

function staticMethod(owners: string[], name: string, hints: Hints = []): Lambda | undefined {
  const owner = owners.find((path) => typeof memberOf(lookUp(path), name) === "function");
  if (!owner) return undefined;
  const takesLongs = owner === "Math" && hints.some((hint) => /long/i.test(hint ?? ""));
  const holder = (takesLongs && name in MATH_ON_LONGS ? MATH_ON_LONGS : lookUp(owner)) as Record<
    string,
    Lambda
  >;
  if (!TAKES_VARARGS.test(name) && !(owner === "Flux" && name === "just"))
    return holder[name].bind(holder);
  return (...args) => holder[name](...(args.at(-1) instanceof JavaArray ? spread(args) : args));
}

function constructorOf(path: string): (args: unknown[]) => unknown {
  const type = lookUp(path) ?? refuseName(path);
  const make = (type as Statics)[NEW] as Lambda | undefined;
  if (make) return (args) => make(...args);
  if (typeof type !== "function") refuse(`new ${path}() is not simulated in Fluxlab.`);
  // The supplied records are TypeScript's too, and hold plain numbers.
  const plain = (arg: unknown): unknown => (arg instanceof BoxedDouble ? arg.value : arg);
  return (args) => new (type as Constructor)(...(isSuppliedRecord(type) ? args.map(plain) : args));
}

const EXTENSIBLE = /(Exception|Error|^Throwable|^BaseSubscriber|^Object)$/;

function supertype(name: string): Constructor | LibraryInterface {
  if (Object.hasOwn(INTERFACES, name)) return { name, functionalMethod: INTERFACES[name] };
  const type = lookUp(name);
  if (typeof type === "function" && EXTENSIBLE.test(name)) return type as Constructor;
  refuse(`Extending or implementing ${name} is not simulated in Fluxlab.`);
}

function annotation(name: string, written: string[]): void {
  const known = Object.hasOwn(ANNOTATIONS, name)
    ? ANNOTATIONS[name].attributes
    : JSON_ANNOTATIONS[name];
  if (!known)
    refuse(`@${name} is not simulated in Fluxlab.${didYouMean(name, Object.keys(ANNOTATIONS))}`);
  const unknown = written.find((attribute) => !known.includes(attribute));
  if (unknown) refuse(`@${name}(${unknown}) is not simulated in Fluxlab.`);
}

export function links(program: Program) {
  return {
    annotation,
    supertype,
    constructorOf,
    library: (path: string): unknown => lookUp(path) ?? refuseName(path),
    classNamed: (name: string): unknown =>
      libraryClass(name) ??
      (lookUp(name) ? refuse(`${name} as a class is not simulated in Fluxlab.`) : refuseName(name)),

    importedField(owners: string[], name: string): unknown {
      const values = owners.map((owner) => lookUp(`${owner}.${name}`));
      return (
        values.find((value) => value !== undefined) ?? refuse(`Cannot find the variable ${name}.`)
      );
    },

    site(name: string, options: SiteOptions) {
      const problem = problemWith(name, options);
      return problem ? refuse(problem) : site(name, options, program);
    },

    staticSite(owners: string[], name: string, { waits, hints }: SiteOptions): Lambda {
      const method = staticMethod(owners, name, hints);
      if (method) return (...args) => settled(method(...args), name, waits);
      if (owners.length > 1) refuse(missing(undefined, name, {}));
      refuse(missing(owners[0], name, lookUp(owners[0]) ?? refuseName(owners[0])));
    },

    /** `Type::name`, which is a static method if there is one, or else one of the first argument. */
    reference(owner: string, name: string): Lambda {
      const options = { waits: true, receiver: owner };
      const method = staticMethod([owner], name);
      const onFirst = site(name, options, program);
      if (!method)
        return problemWith(name, options) ? refuse(problemWith(name, options)!) : onFirst;
      // Mono and Flux have static methods with the names of their operators.
      const type = libraryClass(owner) as typeof Object | undefined;
      const isBoth =
        typeof type === "function" && type !== (String as unknown) && name in type.prototype;
      return (first, ...rest) =>
        isBoth && first instanceof type
          ? onFirst(first, ...rest)
          : method(...(first === undefined ? [] : [first]), ...rest);
    },

    /** For a bare call in a class with a library's superclass: the instance or class that has it. */
    holderOf(name: string, selves: (() => object)[], owners: string[]): object {
      const method = staticMethod(owners, name);
      const holder = selves.find((self) => name in self())?.();
      return holder ?? (method ? { [name]: method } : selves[0]());
    },
  };
}
