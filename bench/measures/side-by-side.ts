import { type Bench, type Figure, median, sample } from "../bench.ts";
import { buildPeers } from "../peers/build.ts";
import { type Contender, OURS, OURS_WITH_CHAIN, PEERS, Visit } from "../peers/contenders.ts";
import { Host, SLOW_4G } from "../peers/host.ts";
import { PAUSE_MILLIS, settle } from "../playground.ts";

const ROUNDS = { cold: 7, slow: 1, edit: 21, burst: 3 };
const CONTENDERS = [OURS, ...PEERS];

type Open = (contender: Contender) => Promise<Visit>;

export default async function sideBySide(bench: Bench): Promise<Figure[]> {
  const [app, peerFile] = [await bench.address(), await buildPeers()];
  const host = new Host(async (pathname) => {
    if (!pathname.startsWith("/app/")) return peerFile(pathname);
    const response = await fetch(app + pathname.slice("/app/".length));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  });
  const origin = await host.listen();
  const open: Open = (contender) => Visit.open(bench, origin, contender);
  try {
    // Edits come first, which leaves every file gzipped before a load is timed.
    return [...(await edits(open)), ...(await coldLoads(open, host))];
  } finally {
    host.close();
  }
}

async function edits(open: Open): Promise<Figure[]> {
  const visits: Visit[] = [];
  for (const contender of [...CONTENDERS, OURS_WITH_CHAIN]) {
    const visit = await open(contender);
    await visit.firstResult();
    await visit.startEditing();
    visits.push(visit);
  }
  const [ours, withChain] = [visits[0], visits.at(-1)!];
  await Promise.all([settle(ours.page), settle(withChain.page)]);

  async function time(visit: Visit, keys?: string): Promise<number> {
    await visit.page.waitForTimeout(PAUSE_MILLIS);
    return visit.timeEdit(keys);
  }
  const times = await interleave(ROUNDS.edit, visits, (visit) => time(visit));
  const burst = await sample(ROUNDS.burst, () => time(ours, "234"));
  for (const { page } of visits) await page.close();

  const medians = times.map(median);
  return [
    ...compare("Edit to result", "ms", medians.slice(0, -1), 0.5),
    { name: `  ${OURS_WITH_CHAIN.name}`, value: medians.at(-1)!, unit: "ms" },
    { name: "  Fluxlab, after the last key of a burst", value: median(burst), unit: "ms" },
  ];
}

async function coldLoads(open: Open, host: Host): Promise<Figure[]> {
  async function load(contender: Contender) {
    host.sent = [];
    const visit = await open(contender);
    const { millis, at } = await visit.firstResult();
    await visit.page.close();
    const bytes = host.sent.reduce((sum, sent) => sum + (sent.at <= at ? sent.bytes : 0), 0);
    return { millis, kilobytes: bytes / 1000 };
  }
  const fast = await interleave(ROUNDS.cold, CONTENDERS, load);
  host.network = SLOW_4G;
  const slow = await interleave(ROUNDS.slow, CONTENDERS, load);

  const medians = (loads: typeof fast, field: "millis" | "kilobytes") =>
    loads.map((samples) => median(samples.map((loaded) => loaded[field])));
  return [
    ...compare("Cold load to first result", "ms", medians(fast, "millis"), 0.5),
    ...compare("Cold load on slow 4G", "ms", medians(slow, "millis"), 0.5),
    // Unthrottled, a file that is asked for as the result is drawn arrives before the drawing ends.
    ...compare("Download before the first result", "kB", medians(slow, "kilobytes"), 0.25),
  ];
}

/** Each round takes every contender in turn, so that a busy moment slows them all. */
async function interleave<C, T>(rounds: number, all: C[], take: (one: C) => Promise<T>) {
  const byRound = await sample(rounds, () => sample(all.length, (index) => take(all[index])));
  return all.map((_, index) => byRound.map((round) => round[index]));
}

function compare(measure: string, unit: string, values: number[], atMost: number): Figure[] {
  const [ours, ...theirs] = values;
  return [
    ...values.map((value, index) => ({
      name: `${measure}, ${CONTENDERS[index].name}`,
      value,
      unit,
    })),
    {
      name: "  Fluxlab against the better peer",
      value: ours / Math.min(...theirs),
      unit: "times",
      goal: { atMost },
    },
  ];
}
