/* What the translator tells the runtime of a program's classes. Frameworks read it too. */

/** A type as it is written. An array is `[]`, and one of the program's classes has its binary name. */
export interface TypeReference {
  name: string;
  args?: TypeReference[];
  isVariable?: boolean;
}

export interface Annotation {
  name: string;
  line: number;
  /** The attributes that are written, by name. */
  values(): Record<string, unknown>;
}

export interface Declaration {
  name: string;
  line: number;
  modifiers: string[];
  annotations: Annotation[];
}

export interface Parameter extends Declaration {
  type: TypeReference;
}

/** Its value is the property `$name` of an instance, or of its class's `statics`. */
export interface Field extends Parameter {
  isStatic: boolean;
  isEnumConstant: boolean;
  /** The value that it has before its class is initialised. */
  constant?: unknown;
}

export interface Callable extends Declaration {
  parameters: Parameter[];
  isVarargs: boolean;
  /** It gives a promise if it blocks. An abstract method has none. */
  body?: (this: never, ...args: never[]) => unknown;
}

export interface Method extends Callable {
  isStatic: boolean;
  returns: TypeReference;
}

export interface ClassDefinition extends Declaration {
  simpleName: string;
  kind: "class" | "interface" | "enum" | "record";
  placement: "top" | "member" | "local" | "anonymous" | "loose";
  typeParameters: string[];
  supertypes: TypeReference[];
  /** For each of `supertypes`: a class, or one of the libraries' interfaces. */
  parents: (Constructor | LibraryInterface)[];
  fields: Field[];
  constructors: Callable[];
  methods: Method[];
  initialiseStatics(): void;
  initialise(this: Instance): void;
}

export interface LibraryInterface {
  name: string;
  /** Its one abstract method, if the libraries take it for a function. */
  functionalMethod?: string;
}

export type Instance = Record<string, unknown>;
export type Constructor = new (...args: unknown[]) => Instance;

/** One of the program's classes, which is also the value of `Foo.class`. */
export interface JavaClass extends Constructor {
  definition: ClassDefinition;
  className: string;
  /** Itself and the program's classes and interfaces above it, nearest first. */
  lineage: JavaClass[];
  /** Its static methods, and its static fields as `$name`. */
  statics: Instance;
  isInitialised: boolean;
}

export function isJavaClass(value: unknown): value is JavaClass {
  return typeof value === "function" && Object.hasOwn(value, "definition");
}

/** The program's class of which this is an instance, if there is one. */
export function classOfInstance(value: unknown): JavaClass | undefined {
  const type = (value as object | null)?.constructor;
  return isJavaClass(type) ? type : undefined;
}

/** The attributes of a declaration's annotation, if it has that one. */
export function annotation(
  declaration: Declaration,
  name: string,
): Record<string, unknown> | undefined {
  return declaration.annotations.find((candidate) => candidate.name === name)?.values();
}

/** The instance fields of a class, those that it inherits first. */
export function fieldsOf({ lineage }: JavaClass): Field[] {
  return lineage
    .toReversed()
    .flatMap(({ definition }) => definition.fields.filter((field) => !field.isStatic));
}

/** The methods of a class with those that it inherits, each as it is nearest declared. */
export function methodsOf({ lineage }: JavaClass): Method[] {
  const all = lineage.flatMap(({ definition }) => definition.methods);
  return all.filter(
    (method, index) => !all.slice(0, index).some((nearer) => overrides(nearer, method)),
  );
}

export function overrides(method: Method, other: Method): boolean {
  if (method.name !== other.name || method.parameters.length !== other.parameters.length)
    return false;
  return other.parameters.every(
    ({ type }, i) => type.isVariable || erased(type) === erased(method.parameters[i].type),
  );
}

export function erased({ name, args, isVariable }: TypeReference): string {
  if (name === "[]") return `${erased(args![0])}[]`;
  return isVariable ? "Object" : name;
}

/** The names of a class and of all its supertypes, the libraries' included. */
export function namesOf({ lineage }: JavaClass): string[] {
  return lineage.flatMap(({ definition }) => [
    definition.name,
    ...definition.supertypes.map(({ name }) => name),
  ]);
}
