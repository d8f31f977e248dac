/* The members that Lombok writes, as Java source. */

interface Named {
  name: string;
  type: string;
}

export interface LombokField extends Named {
  isFinal: boolean;
  /** Whether Lombok's `@NonNull` guards it. */
  isChecked: boolean;
  initialiser?: string;
}

export interface LombokClass {
  name: string;
  /** Such as `<T>`, or empty. */
  typeParameters: string;
  isRecord: boolean;
  fields: LombokField[];
}

const capitalised = (name: string): string => name[0].toUpperCase() + name.slice(1);

/** A boolean named `isOpen` has `isOpen()` and `setOpen()`. */
function propertyOf({ name, type }: LombokField): string {
  return type === "boolean" && /^is[A-Z]/.test(name) ? name.slice(2) : capitalised(name);
}

export function nullCheck(name: string): string {
  return `if (${name} == null) throw new NullPointerException("${name} is marked non-null but is null");`;
}

function store(field: LombokField): string {
  return `${field.isChecked ? nullCheck(field.name) : ""} this.${field.name} = ${field.name};`;
}

export function getter(field: LombokField, modifiers: string): string {
  const prefix = field.type === "boolean" ? "is" : "get";
  return `${modifiers} ${field.type} ${prefix}${propertyOf(field)}() { return ${field.name}; }`;
}

export function setter(field: LombokField, modifiers: string): string {
  return `${modifiers} void set${propertyOf(field)}(${field.type} ${field.name}) { ${store(field)} }`;
}

export function constructorFor(
  { name }: LombokClass,
  fields: LombokField[],
  access: string,
): string {
  const parameters = fields.map((field) => `${field.type} ${field.name}`);
  return `${access} ${name}(${parameters}) { ${fields.map(store).join(" ")} }`;
}

/** The fields that a constructor for all of them takes. */
export function settable({ fields }: LombokClass): LombokField[] {
  return fields.filter((field) => !(field.isFinal && field.initialiser));
}

export function wither(owner: LombokClass, field: LombokField): string {
  const values = settable(owner).map(({ name }) => (name === field.name ? name : `this.${name}`));
  return `public ${owner.name} with${propertyOf(field)}(${field.type} ${field.name}) { return new ${owner.name}(${values}); }`;
}

function textOf(title: string, fields: Named[], first: string[] = []): string {
  const parts = fields.map(
    ({ name, type }) =>
      `${name}=" + ${type.endsWith("[]") ? `java.util.Arrays.deepToString(this.${name})` : `this.${name}`} + "`,
  );
  return `public String toString() { return "${title}(${[...first, ...parts].join(", ")})"; }`;
}

export function toStringFor(title: string, fields: LombokField[], callsSuper: boolean): string {
  return textOf(title, fields, callsSuper ? ['super=" + super.toString() + "'] : []);
}

export function equalityFor(
  { name }: LombokClass,
  fields: LombokField[],
  callsSuper: boolean,
): string[] {
  const same = fields.map(
    (field) => ` && java.util.Objects.equals(this.${field.name}, that.${field.name})`,
  );
  const hashOf = ({ name: field, type }: LombokField): string => {
    if (type === "boolean") return `(this.${field} ? 79 : 97)`;
    const hash = `java.util.Objects.hashCode(this.${field})`;
    return /^[a-z]+$/.test(type) ? hash : `(this.${field} == null ? 43 : ${hash})`;
  };
  // Lombok hashes primitives first, then their boxes, then the rest.
  const rank = ({ type }: LombokField): number =>
    /^[a-z]+$/.test(type)
      ? 0
      : /^(Integer|Long|Double|Float|Boolean|Short|Byte|Character)$/.test(type)
        ? 1
        : 2;
  const steps = fields
    .toSorted((a, b) => rank(a) - rank(b))
    .map((field) => `hash = hash * 59 + (int) ${hashOf(field)};`);
  return [
    `public boolean equals(Object other) { return other instanceof ${name} that${callsSuper ? " && super.equals(other)" : ""}${same.join("")}; }`,
    `public int hashCode() { int hash = ${callsSuper ? "super.hashCode()" : 1}; ${steps.join(" ")} return hash; }`,
  ];
}

/** `defaults` holds the initialisers of the fields that are marked `@Builder.Default`. */
export function builderFor(
  owner: LombokClass,
  fields: Named[],
  defaults: Map<string, string>,
  copies: boolean,
): string[] {
  const builder = `${owner.name}Builder`;
  const members = fields.map(({ name, type }) => {
    const start = defaults.has(name) ? ` = ${defaults.get(name)}` : "";
    return `private ${type} ${name}${start}; public ${builder} ${name}(${type} value) { this.${name} = value; return this; }`;
  });
  const build = `public ${owner.name} build() { return new ${owner.name}(${fields.map(({ name }) => `this.${name}`)}); }`;
  const copy = fields.map(({ name }) => `.${name}(this.${name})`).join("");
  return [
    `public static class ${builder}${owner.typeParameters} { ${members.join(" ")} ${build} ${textOf(`${owner.name}.${builder}`, fields)} }`,
    `public static ${builder} builder() { return new ${builder}(); }`,
    ...(copies ? [`public ${builder} toBuilder() { return new ${builder}()${copy}; }`] : []),
  ];
}

export function factoryFor({ name }: LombokClass, fields: LombokField[], method: string): string {
  const parameters = fields.map((field) => `${field.type} ${field.name}`);
  return `public static ${name} ${method}(${parameters}) { return new ${name}(${fields.map((field) => field.name)}); }`;
}
