import { formatNumber, phrase, plural } from "../format.ts";
import { type Life, pointOf, type Run } from "../run.ts";
import { gatherCrowds, groupBy } from "./group.ts";
import { laneOf, namesOf } from "./lane.ts";
import { loadOf } from "./load.ts";
import { foldOf, heading, linesOf, type Mark, type Row, type RowOptions } from "./row.ts";
import { chainOf, feedersOf, rootStrands, type Strand } from "./strands.ts";

/** Chains start folded to one lane where they are deeper than this, or as siblings need more lanes. */
const DEEPEST_OPEN = 2;
const MOST_OPEN_LANES = 8;

/** A lane for each stage. Sources stand above what they feed, so values always fall downwards. */
export function marbleRows(run: Run, options: RowOptions): Row[] {
  const rows: Row[] = [];
  for (const strands of gatherCrowds(rootStrands(run), kindOf)) {
    rows.push(heading(`heading ${strands[0].key}`, subscriberOf(run, strands[0])));
    if (strands.length === 1) addChain(strands[0], 0, true);
    else addCrowd(strands, 0, "chain");
  }
  return [...rows, ...consoleRows(run)];

  function addChain(last: Strand, depth: number, openAtFirst: boolean): void {
    const chain = chainOf(run, last);
    const isSingle = chain.length === 1 && feedersOf(run, last).length === 0;
    const canFold = depth > 0 && !isSingle;
    const fold = canFold ? foldOf(`chain ${last.key}`, openAtFirst, options) : undefined;
    if (fold?.isOpen === false) {
      const lines = linesOf(chain.map(({ stage }) => stage));
      const caption = chain.length > 1 ? `… ${last.stage.name}` : undefined;
      const lane = laneOf(run, last, depth, options);
      rows.push({ ...lane, label: namesOf(chain[0].stage).label, caption, lines, fold });
      return;
    }
    for (const strand of chain) {
      addFeeders(feedersOf(run, strand), depth + 1);
      const lane = laneOf(run, strand, depth, options);
      rows.push(strand === chain[0] ? { ...lane, fold } : lane);
    }
  }

  function addFeeders(feeders: Strand[], depth: number): void {
    const isFew =
      feeders.length <= MOST_OPEN_LANES &&
      feeders.flatMap((last) => chainOf(run, last)).length <= MOST_OPEN_LANES;
    const openAtFirst = depth <= DEEPEST_OPEN && (feeders.length === 1 || isFew);
    for (const strands of gatherCrowds(feeders, kindOf)) {
      if (strands.length === 1) addChain(strands[0], depth, openAtFirst);
      else addCrowd(strands, depth, "inner publisher");
    }
  }

  function addCrowd(strands: Strand[], depth: number, noun: string): void {
    const fold = foldOf(`crowd ${strands[0].key}`, false, options);
    const chain = chainOf(run, strands[0]).map(({ stage }) => stage);
    const together = { ...strands[0], lives: strands.flatMap(({ lives }) => lives) };
    const load = loadOfLives(run, together.lives);
    rows.push({
      // What takes no time has no load to chart, and fits in one lane.
      ...(load.peak > 0 ? { marks: [], spans: [], load } : laneOf(run, together, depth, options)),
      key: fold.key,
      label: plural(strands.length, noun),
      caption: chain.length > 1 ? `${chain[0].name} … ${chain.at(-1)!.name}` : chain[0].name,
      depth,
      lines: linesOf(chain),
      fold,
    });
    if (!fold.isOpen) return;
    for (const strand of strands) addChain(strand, depth + 1, false);
  }
}

function kindOf({ stage, lives }: Strand): string {
  return `${stage.name} ${stage.line} ${lives.length > 0}`;
}

function subscriberOf({ trace }: Run, { stage, lives }: Strand): string {
  if (lives.length === 0) return `Nothing subscribed to this ${stage.type}`;
  const { name, line } = trace.subscriptions[lives[0].id].subscriber ?? {};
  if (name === undefined) return "Started by a library";
  const title = name.includes("/") ? `The answer to ${name}` : `Started by ${name}()`;
  return phrase(title, line !== undefined && `line ${line}`);
}

const ENDINGS: Record<Life["ending"], string> = {
  complete: "completed",
  empty: "empty",
  error: "failed",
  cancel: "cancelled",
  waiting: "still waiting",
  unrecorded: "not recorded to the end",
};

function loadOfLives({ trace }: Run, lives: Life[]): NonNullable<Row["load"]> {
  const load = loadOf(
    lives.map(({ steps, endStep, ending }) => ({
      start: pointOf(trace, steps[0]).at,
      end: pointOf(trace, endStep).at,
      failed: ending === "error",
    })),
  );
  const endings = groupBy(lives, (life) => life.ending).map(
    (alike) => `${formatNumber(alike.length)} ${ENDINGS[alike[0].ending]}`,
  );
  const atOnce = `up to ${formatNumber(load.peakRunning)} at once`;
  return { ...load, summary: phrase(atOnce, ...endings) };
}

function consoleRows({ trace }: Run): Row[] {
  const entries = trace.console.filter(({ step }) => step < trace.events.length);
  if (entries.length === 0 || trace.stages.length === 0) return [];
  const marks = entries.map(({ at, step, text, level }): Mark => {
    return { at, step, shape: "log", tone: level === "error" ? "error" : "plain", label: text };
  });
  const lines = linesOf(entries);
  return [{ key: "console", label: "console", depth: 0, isApart: true, lines, marks, spans: [] }];
}
