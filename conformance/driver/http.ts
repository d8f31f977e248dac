/*
 * A recording of an HTTP case holds what the program printed, then the requests that reached the
 * services. Each line's number is the ms since the line before, so real delays do not add up.
 */
import { existsSync, readFileSync } from "node:fs";
import { SERVICES } from "../../src/services/catalog.ts";
import { serveServices } from "../../src/services/loopback.ts";
import type { Scenario } from "../../src/trace/scenario.ts";
import type { Trace } from "../../src/trace/trace.ts";
import type { Jvm } from "./jvm.ts";
import { printedLines } from "./lines.ts";

interface Timed {
  at: number;
  text: string;
}

/** A case that starts Spring Boot prints this first. How long that took is not compared. */
const STARTED = "started";

/** Requests that are closer than this many ms went out together, and raced. */
const TOGETHER = 12;

/** WebFlux names each request after its connection, which has a random id. */
const REQUEST_ID = /(?<="requestId":")[^"]+/;

/** The faults for a case, from the `.scenario.json` beside it. */
export function scenarioOf(javaFile: string): Scenario {
  const file = javaFile.replace(/\.java$/, ".scenario.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

export async function recordWithServices(jvm: Jvm, file: string): Promise<string[]> {
  const requests: Timed[] = [];
  const { port, close } = await serveServices({
    scenario: scenarioOf(file),
    onRequest({ method, authority, target, body }) {
      const text = describe(method, `http://${authority}${target}`, body);
      requests.push({ at: performance.now(), text });
    },
  });
  try {
    const hosts = Object.fromEntries(SERVICES.map(({ host }) => [host, port]));
    return linesOf(await jvm.run(file, hosts), requests);
  } finally {
    close();
  }
}

export function observeHttp(trace: Trace): string[] {
  const requests = trace.exchanges.flatMap(({ method, url, requestBody, sentAt }) => {
    const isService = SERVICES.some(({ host }) => url.startsWith(`http://${host}`));
    if (!isService || sentAt === undefined) return [];
    return { at: sentAt, text: describe(method, url, requestBody) };
  });
  requests.sort((a, b) => a.at - b.at);
  return linesOf(printedLines(trace), requests);
}

function describe(method: string, url: string, body?: string): string {
  return `> ${method} ${url}${body ? ` ${JSON.stringify(body)}` : ""}`;
}

function linesOf(printed: string[], requests: Timed[]): string[] {
  const output = printed.map((line) => ({
    at: parseInt(line),
    text: line.replace(/^\d+ /, "").replace(REQUEST_ID, "(id)"),
  }));
  return [...withGaps(output), ...withGaps(inStableOrder(requests))];
}

function withGaps(lines: Timed[]): string[] {
  return lines.map(({ at, text }, index) => {
    const before = index > 0 ? lines[index - 1].at : 0;
    const isUntimed = index === 0 && (text === STARTED || text.startsWith(">"));
    return `${isUntimed ? 0 : Math.round(at - before)} ${text}`;
  });
}

function inStableOrder(requests: Timed[]): Timed[] {
  const bursts: Timed[][] = [];
  requests.forEach((request, index) => {
    if (index === 0 || request.at - requests[index - 1].at > TOGETHER) bursts.push([]);
    bursts.at(-1)!.push(request);
  });
  return bursts.flatMap((burst) =>
    burst
      .map(({ text }) => text)
      .sort()
      .map((text) => ({ at: burst[0].at, text })),
  );
}
