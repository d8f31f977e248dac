/** The runtime's public methods as plain data, for a language that has no compiler in the page. */
export interface Api {
  /** By the name of each global, its documentation. Its static members are at `staticsOf(name)`. */
  globals: Record<string, string>;
  /** By the name of a type. */
  members: Record<string, Member[]>;
}

export interface Member {
  name: string;
  doc: string;
  /** A constant has none. */
  overloads: Overload[];
  /** The name of the type that it gives, where that is one of the runtime's. */
  gives?: string;
}

interface Overload {
  parameters: Parameter[];
  gives?: string;
}

export interface Parameter {
  label: string;
  /** For a callback, the type of the first thing that it is given. */
  receives?: string;
}

export function staticsOf(global: string): string {
  return `typeof ${global}`;
}

/** One doc comment, as the reference shows it. */
export interface ReferenceEntry {
  name: string;
  doc: string;
  signatures: string[];
  /** Its example, where that ends in a semicolon and so runs by itself. */
  program?: string;
  /** Its example, where that is only a piece of a program. */
  fragment?: string;
}

export interface ReferenceMember extends ReferenceEntry {
  topic: string;
}

export interface ReferenceType extends ReferenceEntry {
  group: string;
  /** The class that it extends, whose members are not repeated. */
  parent?: string;
  members: ReferenceMember[];
}
