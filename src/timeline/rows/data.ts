/* The waterfall's rows for statements, Redis commands and transactions. */
import type { DataTrace, Operation, TransactionRecord } from "../../trace/data.ts";
import type { Trace } from "../../trace/trace.ts";
import { formatNumber, formatTime, phrase, plural, shortErrorName } from "../format.ts";
import { gatherCrowds, groupBy } from "./group.ts";
import { type Lifetime, loadOf, summarized } from "./load.ts";
import {
  foldOf,
  linesOf,
  type Mark,
  type Row,
  type RowOptions,
  type Span,
  type Target,
  type Tone,
} from "./row.ts";

/** Rows that stay together, and when the first of them begins. */
export interface Block {
  start: number;
  rows: Row[];
}

type Item = Operation | TransactionRecord;

const END_SHAPES = {
  cancelled: "cancel",
  failed: "error",
  pending: "waiting",
  "rolled back": "error",
} as const;

const TONES: Record<Item["ending"], Tone> = {
  completed: "success",
  committed: "accent",
  failed: "error",
  "rolled back": "error",
  cancelled: "warning",
  pending: "warning",
};

function isOperation(item: Item): item is Operation {
  return "store" in item;
}

export function operationResult({ ending, result, error }: Operation): string {
  if (error) return shortErrorName(error.name);
  return ending === "completed" ? result! : ending === "pending" ? "still waiting" : ending;
}

function resultOf(item: Item): string {
  if (isOperation(item)) return operationResult(item);
  return item.ending === "pending" ? "still open" : item.ending;
}

export function operationName({ store, name, target, detail }: Operation): string {
  return store === "redis" ? `${name} ${target}` : `${name}(${detail})`;
}

/** Gives the rows of what was done on behalf of some incoming requests, or of none. */
export function dataBlocks(trace: Trace, options: RowOptions) {
  const { operations = [], transactions = [] }: Partial<DataTrace> = trace.data ?? {};
  const ownerOf = (item: Item): string =>
    isOperation(item) && item.transaction !== undefined
      ? `transaction ${item.transaction}`
      : String(item.serving);
  const owned = new Map(
    groupBy<Item>([...transactions, ...operations], ownerOf).map((items) => [
      ownerOf(items[0]),
      items,
    ]),
  );
  const kindOf = (item: Item): string => `${captionOf(item)} ${item.name}`;

  function blocksOf(owners: string[], depth: number): Block[] {
    const items = owners
      .flatMap((owner) => owned.get(owner) ?? [])
      .sort((a, b) => a.start - b.start);
    return gatherCrowds(items, kindOf).map((alike) => ({
      start: alike[0].start,
      rows: alike.length === 1 ? rowsOf(alike[0], depth) : crowdRows(alike, depth),
    }));
  }

  function rowsWithin(items: Item[], depth: number): Row[] {
    const owners = items.flatMap((item) => (isOperation(item) ? [] : `transaction ${item.id}`));
    return blocksOf(owners, depth).flatMap(({ rows }) => rows);
  }

  function rowsOf(item: Item, depth: number): Row[] {
    return [itemRow(item, trace, depth), ...rowsWithin([item], depth + 1)];
  }

  function crowdRows(items: Item[], depth: number): Row[] {
    const fold = foldOf(`crowd ${keyOf(items[0])}`, false, options);
    const inner = fold.isOpen
      ? items.flatMap((item) => rowsOf(item, depth + 1))
      : rowsWithin(items, depth + 1);
    return [{ ...crowdRow(items, trace), key: fold.key, fold, depth }, ...inner];
  }

  return (serving: (number | undefined)[], depth: number): Block[] =>
    blocksOf(serving.map(String), depth);
}

function keyOf(item: Item): string {
  return `${isOperation(item) ? "operation" : "transaction"} ${item.id}`;
}

function captionOf(item: Item): string {
  if (!isOperation(item)) return "transaction";
  if (item.store === "redis") return "Redis";
  return phrase(`table ${item.target}`, item.heldThread !== undefined && "blocking");
}

function lifetimeOf(item: Item, trace: Trace): Lifetime {
  const end = item.end ?? trace.duration;
  const start = (isOperation(item) ? item.sentAt : item.begunAt) ?? end;
  return { queuedAt: item.start, start, end, failed: TONES[item.ending] === "error" };
}

function itemRow(item: Item, trace: Trace, depth: number): Row {
  const { id, ending } = item;
  const { start: sentAt, end } = lifetimeOf(item, trace);
  const target: Target = { kind: isOperation(item) ? "operation" : "transaction", id };
  const isMiss = isOperation(item) && ending === "completed" && /^(miss|no row)/.test(item.result!);
  const tone = isMiss ? "warning" : TONES[ending];
  const isWhole = ending === "completed" || ending === "committed";
  const timed = `${resultOf(item)} ${isWhole ? "in" : "after"} ${formatTime(end - item.start)}`;
  const queued = sentAt > item.start && `${formatTime(sentAt - item.start)} queued`;
  const span: Span = {
    from: { at: item.start },
    to: { at: end },
    queuedUntil: sentAt,
    bodyFrom: isOperation(item) ? item.answeredAt : undefined,
    hasEndSign: !isWhole,
    look: "bar",
    labels: [phrase(timed, queued), timed, resultOf(item)],
    tone,
    target,
  };
  const marks: Mark[] = isWhole ? [] : [{ at: end, shape: END_SHAPES[ending], tone, target }];
  const label = isOperation(item) ? operationName(item) : item.name;
  return {
    key: keyOf(item),
    label,
    caption: captionOf(item),
    depth,
    lines: linesOf([item]),
    target,
    marks,
    spans: [span],
  };
}

function crowdRow(items: Item[], trace: Trace): Omit<Row, "key" | "depth"> {
  const load = loadOf(items.map((item) => lifetimeOf(item, trace)));
  const results = groupBy(items, resultOf)
    .sort((a, b) => b.length - a.length)
    .slice(0, 3)
    .map((alike) => `${formatNumber(alike.length)} × ${resultOf(alike[0])}`);
  return {
    label: items[0].name,
    caption: phrase(plural(items.length, "call"), captionOf(items[0])),
    lines: linesOf(items),
    marks: [],
    spans: [],
    load: summarized(load, results),
  };
}
