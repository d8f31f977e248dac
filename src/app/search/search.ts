import MiniSearch, { type SearchResult } from "minisearch";
import serialized from "virtual:fluxlab/search-index";
import { withoutNoise } from "./log-line.ts";
import { INDEX_OPTIONS, wordsOf, type Passage } from "./passage.ts";

export interface Hit extends Omit<Passage, "text"> {
  /** The words around the match. */
  excerpt: string;
}

type Match = SearchResult & Passage;

const MOST_HITS = 12;
const MOST_WORDS = 120;
/** A longer query is a message or a question, of which a passage need hold only a part. */
const MOST_KEYWORDS = 3;
const RERANKED = 80;

/** The name of an exception, but for those that any code may throw. */
const TELLING_NAME = /^(?!illegal|runtime|internalserver)\w+(exception|error)$/;

const index = MiniSearch.loadJSON<Passage>(serialized, INDEX_OPTIONS);

export function search(query: string): Hit[] {
  const cleaned = withoutNoise(query);
  const words = wordsOf(cleaned).slice(0, MOST_WORDS);
  const isMessage = words.length > MOST_KEYWORDS || cleaned !== query;
  const keywordMatches = isMessage ? [] : byKeywords(words);
  const matches = keywordMatches.length > 0 ? keywordMatches : byMessage(words);
  return matches.slice(0, MOST_HITS).map(({ id, kind, title, within, text, terms }) => ({
    id,
    kind,
    title,
    within,
    excerpt: excerptOf(text, words, terms),
  }));
}

/** Every word must be there. The last may be unfinished, and a long one misspelt. */
function byKeywords(words: string[]): Match[] {
  const matches = index.search(words.join(" "), {
    combineWith: "AND",
    prefix: (_, position, terms) => position === terms.length - 1,
    fuzzy: (word) => (word.length > 4 ? 0.2 : false),
    boost: { title: 3 },
  }) as Match[];
  return rankedBy(matches, ({ kind, title }) => {
    const isNamed = wordsOf(title).slice(-words.length).join() === words.join();
    const isOperator = /^(Mono|Flux)\./.test(title);
    return (isNamed ? 3 : 1) * (isNamed && isOperator ? 2 : 1) * (kind === "Lesson" ? 2 : 1);
  });
}

/**
 * An exception's name, and words in a row, count for far more than words apart. Lessons explain
 * best, and most of all one that comes back to the matter in several sections.
 */
function byMessage(words: string[]): Match[] {
  const matches = index.search([...new Set(words)].join(" "), {
    boostTerm: (word) => (TELLING_NAME.test(word) ? 5 : 1),
    boostDocument: (_id, _term, stored) => (stored?.kind === "Lesson" ? 3 : 1),
  }) as Match[];
  const ranked = rankedBy(matches.slice(0, RERANKED), ({ text, terms }) => {
    const names = terms.filter((term) => TELLING_NAME.test(term));
    return (1 + sharedPhrases(words, text)) * 3 ** names.length;
  });
  return rankedBy(ranked, (match) => {
    const siblings = ranked.filter((other) => other !== match && pageOf(other) === pageOf(match));
    const support = Math.min(match.score, siblings.at(0)?.score ?? 0);
    return 1 + support / match.score;
  });
}

function pageOf({ id, kind }: Match): string {
  return kind === "Lesson" ? id.split("/")[2] : id;
}

function rankedBy(matches: Match[], weight: (match: Match) => number): Match[] {
  return matches
    .map((match) => ({ ...match, score: match.score * weight(match) }))
    .sort((a, b) => b.score - a.score);
}

/** How many of the query's runs of three words the text holds. */
function sharedPhrases(words: string[], text: string): number {
  const plain = ` ${wordsOf(withoutNoise(text)).join(" ")} `;
  const phrases = words.slice(2).map((_, start) => ` ${words.slice(start, start + 3).join(" ")} `);
  return [...new Set(phrases)].filter((phrase) => plain.includes(phrase)).length;
}

/** The sentence that has most in common with the query. */
function excerptOf(text: string, words: string[], terms: string[]): string {
  const sentences = text.replaceAll(/\s+/g, " ").split(/(?<=[.?]) (?=[A-Z])| · (?=[A-Z])/);
  const likeness = (sentence: string) => {
    const own = wordsOf(sentence);
    return sharedPhrases(words, sentence) + terms.filter((term) => own.includes(term)).length;
  };
  return sentences.reduce((best, next) => (likeness(next) > likeness(best) ? next : best));
}
