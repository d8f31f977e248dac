import type { ExchangePhase, Signal } from "../../trace/events.ts";
import type { Exchange } from "../../trace/exchange.ts";
import { formatNumber, formatTime, plural, requestName, stageName } from "../format.ts";
import { isTimeout, watchOf } from "../rows/guards.ts";
import type { Life, Run } from "../run.ts";

/** One event in a plain sentence. */
export function describeStep(run: Run, step: number): string {
  const { trace, lives } = run;
  const event = trace.events[step];
  if ("subscription" in event) return describeSignal(run, event, lives[event.subscription]);
  const thread = trace.threads[event.thread].name;
  switch (event.kind) {
    case "assemble":
      return `${stageName(trace.stages[event.stage])} was built. Building a stage runs nothing.`;
    case "http":
      return describePhase(trace.exchanges[event.exchange], event.phase);
    case "log": {
      const { source, text } = trace.console[event.entry];
      return `${source === "program" ? "The program printed" : "The framework logged"}: ${text}`;
    }
    case "kafka":
      return event.text;
    case "hold":
      return `${event.call} began to hold the thread ${thread}.`;
    case "release":
      return `The thread ${thread} was free again.`;
    case "late":
      return `A task began ${formatTime(event.waited)} late, because ${thread} was held.`;
  }
}

function subscriberName({ trace }: Run, life: Life): string {
  if (life.parent) return stageName(life.parent.stage);
  const name = trace.subscriptions[life.id].subscriber?.name;
  if (name === undefined) return "A library";
  return name.includes("/") ? `The endpoint ${name}` : `The call to ${name}()`;
}

function describeSignal(run: Run, signal: Signal, life: Life): string {
  const stage = stageName(life.stage);
  switch (signal.kind) {
    case "subscribe":
      return `${subscriberName(run, life)} subscribed to ${stage}.`;
    case "request": {
      const amount = signal.amount === undefined ? "everything" : plural(signal.amount, "value");
      return `${subscriberName(run, life)} asked ${stage} for ${amount}.`;
    }
    case "value":
      if (!signal.isPublisher) return `${stage} emitted ${signal.text}`;
      return `${stage} emitted a value that is itself a publisher: ${signal.text}`;
    case "complete":
      return life.values === 0
        ? `${stage} completed empty, without a value.`
        : `${stage} completed after ${plural(life.values, "value")}.`;
    case "error":
      return `${stage} failed with ${describeError(signal)}`;
    case "cancel":
      return `${subscriberName(run, life)} ${isTimedOut(run, life) ? "ran out and " : ""}cancelled ${stage}.`;
    case "drop":
      return `${stage} dropped ${signal.text}`;
    case "note":
      return `${stage}: ${signal.text}`;
  }
}

function isTimedOut(run: Run, { parent, stage }: Life): boolean {
  return parent?.stage.upstream === stage.id && isTimeout(parent) && watchOf(run, parent).expired;
}

export function describeError({ name, message }: NonNullable<Exchange["error"]>): string {
  return message === null ? name : `${name}: ${message}`;
}

export function describePhase(exchange: Exchange, phase: ExchangePhase): string {
  const request = requestName(exchange);
  const isIncoming = exchange.direction === "incoming";
  switch (phase) {
    case "start":
      return isIncoming ? `${request} reached your server.` : `The request ${request} began.`;
    case "sent":
      return isIncoming ? `A server thread took up ${request}.` : `${request} was sent.`;
    case "response":
      return `${isIncoming ? "Your server" : "The service"} answered ${request} with ${exchange.status}.`;
    case "chunk":
      return `Part of the body of ${request} arrived.`;
    case "end":
      return describeEnding(exchange);
  }
}

function describeEnding(exchange: Exchange): string {
  const { start, end = start, error, status } = exchange;
  const request = requestName(exchange);
  const took = formatTime(end - start);
  switch (exchange.ending) {
    case "completed":
      return `${request} ended with ${status ?? "no status"} after ${took}.`;
    case "cancelled":
      return `${request} was cancelled after ${took}.`;
    case "failed":
      return `${request} failed after ${took}${error ? ` with ${describeError(error)}` : "."}`;
    case "pending":
      return `${request} was still waiting when the run ended.`;
  }
}

export function describeCut({ trace }: Run): string | undefined {
  if (!trace.cut) return undefined;
  return (
    `Too much happened to record it all: ${formatNumber(trace.cut.omittedEvents)} events ` +
    `from ${formatTime(trace.cut.at)} on are left out. The requests and the console are whole.`
  );
}
