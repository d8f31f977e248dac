import type { Call, Traffic } from "../trace/scenario.ts";
import type { Example, Sources } from "./schema.ts";

/** The text of a folder's program files, by path, as `import.meta.glob` gives it. */
export type Files = Record<string, string>;

export function get(path: string): Call {
  return { method: "GET", path };
}

export function post(path: string): Call {
  return { method: "POST", path };
}

/** Users who all make the call at one instant, `after` ms into the load. */
export function crowd(call: Call, users: number, after?: number): Traffic {
  return { ...call, users, over: 0, after };
}

/** Pairs `NAME.program.ts` with `NAME.java`. */
export function sourcesOf(files: Files, name: string): Sources {
  const read = (path: string) => {
    if (!(path in files)) throw new Error(`The course needs the file ${path}, which is missing.`);
    return files[path];
  };
  return { typescript: read(`./${name}.program.ts`), java: read(`./${name}.java`) };
}

/** Gives each description the sources that bear its name in `folder`. */
export function examplesIn<Name extends string>(
  files: Files,
  folder: string,
  descriptions: Record<Name, Omit<Example, "sources">>,
): Record<Name, Example> {
  const examples = Object.entries<Omit<Example, "sources">>(descriptions).map(([name, rest]) => [
    name,
    { ...rest, sources: sourcesOf(files, `${folder}/${name}`) },
  ]);
  return Object.fromEntries(examples);
}
