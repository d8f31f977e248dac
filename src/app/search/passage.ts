import type { Options } from "minisearch";

/** One thing that a search can find. */
export interface Passage {
  /** Its address. */
  id: string;
  kind: "Lesson" | "Problem" | "Cheat sheet" | "Reference";
  title: string;
  /** The lesson that it belongs to, or what else to say of its place. */
  within: string;
  text: string;
}

const COMMON_WORDS = new Set(
  "a an and are as at be by do does for how i in is it my of on or that the this to what with".split(
    " ",
  ),
);

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export const INDEX_OPTIONS: Options<Passage> = {
  fields: ["title", "text"],
  storeFields: ["kind", "title", "within", "text"],
  tokenize: wordsOf,
  processTerm: (word) => (COMMON_WORDS.has(word) ? undefined : word),
};
