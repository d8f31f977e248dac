import { inTurn } from "./data.ts";

const FILM_COUNT = 2000;
const ADJECTIVES = ["Last", "Hidden", "Golden", "Distant", "Broken", "Midnight", "Paper"];
const NOUNS = [
  "River",
  "Garden",
  "Signal",
  "Harbour",
  "Winter",
  "Letter",
  "Bridge",
  "Kite",
  "Road",
];
const GENRES = ["drama", "comedy", "thriller", "romance", "documentary"];

export interface Film {
  id: number;
  title: string;
  genre: string;
  year: number;
  synopsis: string;
}

/** CineGo's catalogue, which is too large for WebClient's default buffer. */
export function allFilms(): Film[] {
  return Array.from({ length: FILM_COUNT }, (_, index) => {
    const noun = inTurn(NOUNS, index);
    const part = Math.floor(index / (ADJECTIVES.length * NOUNS.length)) + 1;
    return {
      id: index + 1,
      title: `The ${inTurn(ADJECTIVES, index)} ${noun}${part > 1 ? ` ${part}` : ""}`,
      genre: inTurn(GENRES, index),
      year: 1980 + (index % 46),
      synopsis: `Two strangers, one ${noun.toLowerCase()}, and a promise that neither can keep.`,
    };
  });
}
