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

export interface Overload {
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
