import type { Stage } from "../../trace/trace.ts";
import type { Life, Run } from "../run.ts";
import { groupBy } from "./group.ts";

/**
 * A stage at one place in the tree of subscriptions: one lane. It has several lives where a retry
 * or a repeat subscribed again, and none where nothing subscribed.
 */
export interface Strand {
  key: string;
  stage: Stage;
  lives: Life[];
}

/** The last stage of each chain, in the order in which they were subscribed or built. */
export function rootStrands({ trace, lives }: Run): Strand[] {
  const subscribed = lives.filter((life) => !life.parent).map((life) => strandOf([life]));
  const abandoned = abandonedStages(trace.stages).map((stage) => unused(stage, "root"));
  const stepOf = (strand: Strand) => strand.lives[0]?.steps[0] ?? strand.stage.step;
  return [...subscribed, ...abandoned].sort((a, b) => stepOf(a) - stepOf(b));
}

/** The ends of chains that nothing subscribed to, and that no other stage was built on. */
export function abandonedStages(stages: readonly Stage[]): Stage[] {
  const used = new Set<number | undefined>();
  for (const { upstream, inputs } of stages) {
    used.add(upstream);
    inputs?.forEach((input) => used.add(input));
  }
  return stages.filter((stage) => stage.subscribed === 0 && !used.has(stage.id));
}

/** The lanes of a chain, from its source down to `last`. */
export function chainOf(run: Run, last: Strand): Strand[] {
  const chain: Strand[] = [];
  for (let strand: Strand | undefined = last; strand; strand = upstreamOf(run, strand)) {
    chain.push(strand);
  }
  return chain.reverse();
}

function upstreamOf({ trace }: Run, strand: Strand): Strand | undefined {
  const { upstream } = strand.stage;
  if (upstream === undefined) return undefined;
  const lives = childrenOf(strand).filter((child) => child.stage.id === upstream);
  if (lives.length > 0) return strandOf(lives);
  // A source that ran for another subscriber has its lane there.
  const stage = trace.stages[upstream];
  return stage.subscribed === 0 ? unused(stage, strand.key) : undefined;
}

/** The other chains that feed a stage: its arguments, then what its callback returned. */
export function feedersOf({ trace }: Run, strand: Strand): Strand[] {
  const { upstream, inputs = [] } = strand.stage;
  const children = childrenOf(strand).filter((child) => child.stage.id !== upstream);
  const byStage = groupBy(children, (child) => String(child.stage.id));
  const livesOf = new Map(byStage.map((lives) => [lives[0].stage.id, lives]));
  const given = new Set(inputs);
  const argumentStrands = [...given].flatMap((id) => {
    const lives = livesOf.get(id);
    if (lives) return sideBySide(lives);
    return id === upstream ? [] : [unused(trace.stages[id], strand.key)];
  });
  const inner = children.filter((child) => !given.has(child.stage.id));
  return [...argumentStrands, ...inner.map((life) => strandOf([life]))];
}

/** Lives that follow one another share a lane. Those that overlap each need their own. */
function sideBySide(lives: Life[]): Strand[] {
  const hasOverlap = lives.some(
    (life, index) => index > 0 && life.steps[0] < (lives[index - 1].endStep ?? Infinity),
  );
  return hasOverlap ? lives.map((life) => strandOf([life])) : [strandOf(lives)];
}

function childrenOf({ lives }: Strand): Life[] {
  return lives.flatMap((life) => life.children);
}

function strandOf(lives: Life[]): Strand {
  return { key: `lane ${lives[0].id}`, stage: lives[0].stage, lives };
}

function unused(stage: Stage, place: string): Strand {
  return { key: `${place}/${stage.id}`, stage, lives: [] };
}
