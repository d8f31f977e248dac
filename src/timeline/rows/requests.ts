import type { Exchange } from "../../trace/exchange.ts";
import {
  exchangeResult,
  formatNumber,
  hasFailed,
  hostOf,
  phrase,
  plural,
  requestName,
} from "../format.ts";
import type { Life, Run } from "../run.ts";
import { breakerRows } from "./breakers.ts";
import { dataBlocks } from "./data.ts";
import { gatherCrowds, groupBy } from "./group.ts";
import { type Guards, guardsOf, responseTimeoutBracket, timeoutBracket } from "./guards.ts";
import { type Load, loadOf, summarized } from "./load.ts";
import { barOf, marksOf, pauseBetween } from "./request-bars.ts";
import { foldOf, linesOf, type Row, type RowOptions, type Span } from "./row.ts";

/** One request of the program's, with every attempt that a retry made at it. */
type Call = { exchange: Exchange; guards: Guards }[];

/** The waterfall: each request to an endpoint, and beneath it the calls that it led to. */
export function requestRows(run: Run, options: RowOptions): Row[] {
  const { exchanges } = run.trace;
  const bySource = groupBy(exchanges, ({ serving }) => String(serving));
  const sentFor = new Map(bySource.map((sent) => [sent[0].serving, sent]));
  const dataFor = dataBlocks(run.trace, options);
  return [...breakerRows(run.trace, options), ...rowsFor([undefined], 0)];

  /** What was done on behalf of these requests, in the order that it began. */
  function rowsFor(serving: (number | undefined)[], depth: number): Row[] {
    const siblings = serving.flatMap((id) => sentFor.get(id) ?? []);
    const requests = gatherCrowds(callsOf(run, siblings), kindOf).map((calls) => ({
      start: calls[0][0].exchange.start,
      rows: calls.length === 1 ? rowsOfCall(calls[0], depth) : rowsOfCrowd(calls, depth),
    }));
    const blocks = [...requests, ...dataFor(serving, depth)];
    return blocks.sort((a, b) => a.start - b.start).flatMap(({ rows }) => rows);
  }

  function rowsOfCall(call: Call, depth: number): Row[] {
    return [callRow(run, call, depth), ...rowsFor([call[0].exchange.id], depth + 1)];
  }

  function rowsOfCrowd(calls: Call[], depth: number): Row[] {
    const members = calls.flat().map(({ exchange }) => exchange);
    const fold = foldOf(`crowd ${members[0].id}`, false, options);
    const inner = fold.isOpen
      ? calls.flatMap((call) => rowsOfCall(call, depth + 1))
      : rowsFor(
          members.map(({ id }) => id),
          depth + 1,
        );
    return [{ ...crowdRow(run, members), key: fold.key, depth, fold }, ...inner];
  }
}

/** `/users/1` is of a kind with `/users/2`, but not with `/users/1/orders` or `/cars/1`. */
function kindOf([{ exchange }]: Call): string {
  const [method, first, ...rest] = requestName(exchange).split("?")[0].split("/");
  return [exchange.direction, hostOf(exchange), method, first, rest.length].join(" ");
}

function callsOf(run: Run, exchanges: Exchange[]): Call[] {
  const repeats = new Map<string, number>();
  const attempts = exchanges.map((exchange) => {
    const { direction, subscription } = exchange;
    const isSent = direction === "outgoing" && subscription !== undefined;
    return { exchange, guards: guardsOf(isSent ? run.lives[subscription] : undefined) };
  });
  return groupBy(attempts, ({ exchange, guards: { retry, attempt } }) => {
    if (!retry) return String(exchange.id);
    // The same request twice within one attempt is two calls, not a retry.
    const request = `${exchange.method} ${exchange.url}`;
    const inAttempt = `${attempt!.id} ${request}`;
    repeats.set(inAttempt, (repeats.get(inAttempt) ?? 0) + 1);
    return `${retry.id} ${request} ${repeats.get(inAttempt)}`;
  });
}

function callRow(run: Run, call: Call, depth: number): Row {
  const attempts = call.map(({ exchange }) => exchange);
  const [first] = attempts;
  const retries = call.length === 1 && call[0].guards.retry ? ", no retry" : "";
  return {
    key: `exchange ${first.id}`,
    label: requestName(first),
    caption: phrase(
      call[0].guards.retry && plural(call.length, "attempt") + retries,
      first.direction === "incoming" ? "your endpoint" : hostOf(first),
    ),
    depth,
    lines: linesOf(attempts),
    target: { kind: "exchange", exchange: attempts.at(-1)!.id },
    marks: attempts.flatMap((exchange) => marksOf(exchange, run.trace)),
    spans: attempts.flatMap((exchange, index) => [
      ...(index > 0 ? pauseBetween(attempts[index - 1], exchange) : []),
      barOf(exchange, run.trace),
    ]),
    brackets: bracketsOf(run, call),
  };
}

function bracketsOf(run: Run, call: Call): Span[][] {
  const levels: Set<Life>[] = [];
  for (const { guards } of call) {
    guards.timeouts.forEach((timeout, level) => (levels[level] ??= new Set()).add(timeout));
  }
  return [
    call.flatMap(({ exchange }) => responseTimeoutBracket(exchange)),
    ...levels.map((timeouts) => [...timeouts].map((timeout) => timeoutBracket(run, timeout))),
  ].filter((level) => level.length > 0);
}

export function requestLoad({ trace }: Run, exchanges: readonly Exchange[]): Load {
  return loadOf(
    exchanges.map((exchange) => {
      const end = exchange.end ?? trace.duration;
      const failed = hasFailed(exchange);
      return { queuedAt: exchange.start, start: exchange.sentAt ?? end, end, failed };
    }),
  );
}

function crowdRow(run: Run, members: Exchange[]): Omit<Row, "key" | "depth"> {
  const load = requestLoad(run, members);
  const results = groupBy(members, exchangeResult)
    .sort((a, b) => b.length - a.length)
    .map((alike) => {
      const verb = alike[0].status === undefined ? "×" : "got";
      return `${formatNumber(alike.length)} ${verb} ${exchangeResult(alike[0])}`;
    });
  return {
    label: sharedStart(members.map(requestName)),
    caption: plural(members.length, "request"),
    lines: linesOf(members),
    marks: [],
    spans: [],
    load: summarized(load, results),
  };
}

/** `GET /users/1` and `GET /users/20` share `GET /users/…`. */
function sharedStart(names: string[]): string {
  let shared = names[0];
  for (const name of names) {
    while (!name.startsWith(shared)) shared = shared.slice(0, -1);
  }
  if (names.every((name) => name === shared)) return shared;
  return `${shared.replace(/[^/=? ]*$/, "")}…`;
}
