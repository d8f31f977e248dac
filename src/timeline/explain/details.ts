import type { Exchange } from "../../trace/exchange.ts";
import type { Stage, Trace } from "../../trace/trace.ts";
import { bodyBytes, formatBytes, formatTime, plural, stageName } from "../format.ts";
import type { Target } from "../rows/row.ts";
import { isWaiting, type Life, lineOf, type Run } from "../run.ts";
import { type Causes, causesOf } from "./causes.ts";
import { breakerDetails, operationDetails, transactionDetails } from "./data-details.ts";
import { describeError, describePhase, describeStep } from "./describe.ts";
import { recordMessages } from "./records.ts";

/** All there is to say about what is selected. */
export interface Details {
  title: string;
  line?: number;
  facts: string[];
  /** Why something did not happen, where there is no event to trace back from. */
  reason?: string;
  causes?: Causes;
  /** HTTP messages, as they were sent. */
  messages: { title: string; text: string }[];
}

export function detailsOf(run: Run, target: Target): Details {
  const { trace, lives } = run;
  switch (target.kind) {
    case "event":
      return eventDetails(run, target.step);
    case "exchange":
      return exchangeDetails(run, trace.exchanges[target.exchange]);
    case "operation":
      return operationDetails(trace, trace.data!.operations[target.id]);
    case "transaction":
      return transactionDetails(trace.data!.transactions[target.id]);
    case "breaker": {
      const breaker = trace.breakers![target.id];
      return breakerDetails(breaker, breaker.readings[target.reading]);
    }
    case "stage":
      if (target.subscription !== undefined) return lifeDetails(run, lives[target.subscription]);
      return unusedDetails(trace, trace.stages[target.stage]);
  }
}

function eventDetails(run: Run, step: number): Details {
  const { events, threads, exchanges } = run.trace;
  const event = events[step];
  return {
    title: describeStep(run, step),
    line: lineOf(run, step),
    facts: [`at ${formatTime(event.at)}`, `on ${threads[event.thread].name}`],
    causes: causesOf(run, step),
    messages:
      event.kind === "http"
        ? messagesOf(exchanges[event.exchange])
        : recordMessages(run.trace, step),
  };
}

function exchangeDetails(run: Run, exchange: Exchange): Details {
  const { id, start, sentAt, respondedAt, end, error } = exchange;
  const lastStep = run.trace.events.findLastIndex(
    (event) => event.kind === "http" && event.exchange === id,
  );
  const facts = [`began at ${formatTime(start)}`];
  const addPhase = (name: string, from?: number, to?: number) => {
    if (from !== undefined && to !== undefined && to > from)
      facts.push(`${formatTime(to - from)} ${name}`);
  };
  addPhase("in the queue", start, sentAt ?? end);
  addPhase("waiting for the server", sentAt, respondedAt ?? end);
  addPhase("reading the body", respondedAt, end);
  if (exchange.chunks.length > 0) facts.push(formatBytes(bodyBytes(exchange)));
  if (error && exchange.ending !== "failed") facts.push(describeError(error));
  return {
    title: describePhase(exchange, "end"),
    line: exchange.line,
    facts,
    causes: lastStep >= 0 ? causesOf(run, lastStep) : undefined,
    messages: messagesOf(exchange),
  };
}

function messagesOf(exchange: Exchange): Details["messages"] {
  const { method, url, requestHeaders, requestBody, status, responseHeaders = {} } = exchange;
  const request = httpText(`${method} ${url}`, requestHeaders, requestBody);
  const response =
    status === undefined
      ? "No response came."
      : httpText(String(status), responseHeaders, exchange.responseBody);
  return [
    { title: "Request", text: request },
    { title: "Response", text: response },
  ];
}

function httpText(firstLine: string, headers: Record<string, string>, body?: string): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return [firstLine, ...lines, ...(body ? ["", body] : [])].join("\n");
}

function lifeDetails(run: Run, life: Life): Details {
  const { stage, steps, endStep } = life;
  const facts = [
    `subscribed at ${formatTime(run.trace.events[steps[0]].at)}`,
    plural(life.values, "value"),
  ];
  if (stage.subscribed > 1) facts.push(`one of ${plural(stage.subscribed, "subscription")}`);
  const step = endStep ?? steps.at(-1)!;
  const details = { line: stage.line, facts, causes: causesOf(run, step), messages: [] };
  if (isWaiting(life)) {
    const title = `${stageName(stage)} was still waiting when the run ended.`;
    return { ...details, title, reason: waitingReason(run, life) };
  }
  if (life.ending !== "unrecorded") return { ...details, title: describeStep(run, step) };
  return { ...details, title: `The recording ends before ${stageName(stage)} does.` };
}

function waitingReason({ trace }: Run, life: Life): string {
  let source = life;
  for (let next: Life | undefined = life; next; next = next.children.find(isWaiting)) source = next;
  const name = stageName(source.stage);
  const pending = trace.exchanges.find(
    ({ subscription, ending }) => subscription === source.id && ending === "pending",
  );
  if (pending) return `The answer to ${pending.method} ${pending.url} had not ended.`;

  let demand = 0;
  for (const event of source.steps.map((step) => trace.events[step])) {
    if (event.kind === "request") demand += event.amount ?? Infinity;
  }
  if (demand > source.values)
    return `${name} had neither completed nor failed, and nothing cancelled it.`;
  return `${name} was asked for ${plural(demand, "value")} and no more, so it could not go on.`;
}

function unusedDetails({ stages }: Trace, stage: Stage): Details {
  const { id, line, type, subscribed } = stage;
  const user = stages.find(({ upstream, inputs }) => upstream === id || inputs?.includes(id));
  const title = `${stageName(stage)} was built, but ${subscribed > 0 ? "not subscribed here" : "never subscribed"}.`;
  const rule = `A ${type} does nothing until something subscribes to it`;
  const reason = user?.subscribed
    ? `${rule}, and ${stageName(user)} never came to do so.`
    : `${rule}. Return it, make it part of a chain that is subscribed, or subscribe to it.`;
  return { title, line, facts: [], reason, messages: [] };
}
