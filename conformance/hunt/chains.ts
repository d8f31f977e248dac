import fc from "fast-check";
import { type Kind, SOURCES, STAGES } from "./vocabulary.ts";

const MOST_STAGES = 5;
const KINDS: Kind[] = ["Flux", "Mono"];

interface Piece {
  code: string;
  gives: Kind;
}

/** How the subscriber behaves. A zero means that it does not do that. */
interface Demand {
  first: number;
  afterEachValue: number;
  late: number;
  cancelAtValue: number;
  /** Whether it cancels between its two late requests. It always cancels in the end. */
  cancelsEarly: boolean;
}

export interface Chain {
  source: Piece;
  stages: (Piece & { on: Kind })[];
  demand: Demand;
}

const PLAIN_DEMAND: Demand = {
  first: Infinity,
  afterEachValue: 0,
  late: 0,
  cancelAtValue: 0,
  cancelsEarly: false,
};

const anyDemand: fc.Arbitrary<Demand> = fc.record({
  first: fc.constantFrom(0, 1, 2, 3, Infinity, Infinity),
  afterEachValue: fc.constantFrom(0, 0, 1),
  late: fc.constantFrom(0, 1, 2, Infinity),
  cancelAtValue: fc.constantFrom(0, 0, 0, 1, 3),
  cancelsEarly: fc.constantFrom(false, false, false, true),
});

/** Makes every `{a|b}` choice of a template. */
function spellings(template: string): fc.Arbitrary<string> {
  const parts = template.split(/\{(.*?)\}/);
  const choices = parts.map((part, index) =>
    fc.constantFrom(...(index % 2 ? part.split("|") : [part])),
  );
  return fc.tuple(...choices).map((chosen) => chosen.join(""));
}

function anyPiece(templates: Record<Kind, string[]>): fc.Arbitrary<Piece> {
  const pieces = KINDS.flatMap((gives) =>
    templates[gives].map((template) => spellings(template).map((code) => ({ code, gives }))),
  );
  return fc.oneof(...pieces);
}

const anyStage = { Flux: anyPiece(STAGES.Flux), Mono: anyPiece(STAGES.Mono) };

function anyStages(on: Kind, count: number): fc.Arbitrary<Chain["stages"]> {
  if (count === 0) return fc.constant([]);
  return anyStage[on].chain((stage) =>
    anyStages(stage.gives, count - 1).map((rest) => [{ ...stage, on }, ...rest]),
  );
}

const anyChain: fc.Arbitrary<Chain> = fc
  .tuple(anyPiece(SOURCES), fc.integer({ min: 1, max: MOST_STAGES }), anyDemand)
  .chain(([source, count, demand]) =>
    anyStages(source.gives, count).map((stages) => ({ source, stages, demand })),
  );

export function randomChains(seed: number, count: number): Chain[] {
  return fc.sample(anyChain, { seed, numRuns: count, unbiased: true });
}

/** The chains that are one step simpler: a stage fewer, or a plainer subscriber. */
export function simplerChains(chain: Chain): Chain[] {
  const { stages, demand } = chain;
  const shorter = stages.map((_, index) => ({ ...chain, stages: stages.toSpliced(index, 1) }));
  const plainer = Object.entries(PLAIN_DEMAND)
    .filter(([habit, plain]) => demand[habit as keyof Demand] !== plain)
    .map(([habit, plain]) => ({ ...chain, demand: { ...demand, [habit]: plain } }));
  return [...shorter, ...plainer].filter(fitsTogether);
}

function fitsTogether({ source, stages }: Chain): boolean {
  return stages.every((stage, index) => stage.on === (stages[index - 1] ?? source).gives);
}
