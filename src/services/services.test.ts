import { request as httpRequest } from "node:http";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { run } from "../runner/run.ts";
import type { Call, Fault } from "../trace/scenario.ts";
import { SERVICES } from "./catalog.ts";
import { serveServices } from "./loopback.ts";

const ENDPOINTS = SERVICES.flatMap((service) => service.endpoints);
const BEDS = "GET citycare.test/wards/{ward}/beds";
const ICU: Call = { method: "GET", path: "http://citycare.test/wards/icu/beds" };

const send = (calls: Call[], faults: Fault[] = [], seed?: number) =>
  run({ language: "typescript", source: "" }, { calls, faults, seed });

describe.each(ENDPOINTS)("$key", ({ key, sample, latency }) => {
  test("answers its sample at the latency in the catalog, and obeys a fault", async () => {
    const [usual] = (await send([sample], [{ endpoint: key, failFirst: 0 }])).exchanges;
    expect(usual).toMatchObject({ respondedAt: latency, ending: "completed" });
    expect(usual.status! < 400).toBe(!key.includes("/status/"));

    const broken = await send(
      [sample],
      [{ endpoint: key, latency: 7, failureRate: 1, status: 502 }],
    );
    expect(broken.exchanges).toMatchObject([{ end: 7, status: 502 }]);
    expect(broken.serviceRecords).toEqual([]);
  });
});

describe("faults", () => {
  const fates = async (fault: Omit<Fault, "endpoint">, seed: number) => {
    const { exchanges } = await send(Array(200).fill(ICU), [{ endpoint: BEDS, ...fault }], seed);
    return exchanges.map(({ status, start, end }) => ({ status, took: end! - start }));
  };

  test("follow the seed, and one slider does not reshuffle another", async () => {
    const statuses = async (seed: number, jitter = 0) =>
      (await fates({ failureRate: 0.3, jitter }, seed)).map(({ status }) => status);
    const first = await statuses(1);
    expect(first.filter((status) => status === 503).length / first.length).toBeCloseTo(0.3, 0.8);
    expect(await statuses(1, 50)).toEqual(first);
    expect(await statuses(2)).not.toEqual(first);
  });

  test.each([
    [{ endpoint: "GET citycare.test/beds" }, "no service has such an endpoint"],
    [{ endpoint: BEDS, status: 42 }, "Use 200 to 599"],
  ])("%o is refused", async (fault, explanation) => {
    expect((await send([ICU], [fault])).error?.message).toContain(explanation);
  });

  test("jitter adds up to its amount", async () => {
    const times = (await fates({ jitter: 10 }, 1)).map(({ took }) => took);
    expect([Math.min(...times), Math.max(...times)]).toEqual([90, 100]);
  });

  test("a booking whose response is lost has still been made", async () => {
    const { key, sample } = ENDPOINTS.find((each) => each.key === "POST cinego.test/bookings")!;
    const trace = await send([sample, sample], [{ endpoint: key, failFirst: 1, failure: "drop" }]);
    expect(trace.exchanges.map(({ ending }) => ending)).toEqual(["failed", "completed"]);
    expect(trace.serviceRecords.map(({ kind }) => kind)).toEqual(["booking", "booking"]);
  });
});

test.each<[number, Call]>([
  [404, { method: "GET", path: "http://cinego.test/nowhere" }],
  [404, { method: "GET", path: "http://cinego.test/ratings/constructor" }],
  [404, { method: "GET", path: "http://cinego.test/ratings/" }],
  [405, { method: "DELETE", path: "http://cinego.test/ratings" }],
  [400, { method: "GET", path: "http://cinego.test/search?size=many" }],
  [400, { method: "GET", path: "http://cinego.test/ratings/%E0" }],
  [400, { method: "POST", path: "http://citycare.test/audit", body: "null" }],
  [400, { method: "POST", path: "http://citycare.test/audit", body: "{" }],
  [415, { method: "POST", path: "http://citycare.test/audit" }],
])("a bad request gets %i: %o", async (status, call) => {
  const [exchange] = (await send([call])).exchanges;
  expect(exchange.status).toBe(status);
  expect(JSON.parse(exchange.responseBody!)).toMatchObject({ status });
});

describe("on loopback", () => {
  const BODY = '{"ward":"icu","free":2}';

  async function start() {
    const { port, close } = await serveServices({
      scenario: { faults: [{ endpoint: BEDS, latency: 0 }] },
    });
    onTestFinished(close);
    return { host: "127.0.0.1", port };
  }

  async function bodyOf(options: object): Promise<string> {
    const [response] = await once(httpRequest(options).end(), "response");
    return text(response);
  }

  test.each([
    ["its Host header", { path: "/wards/icu/beds", headers: { Host: "citycare.test" } }],
    ["its path", { path: "/citycare.test/wards/icu/beds" }],
    ["a proxy's absolute URL", { path: ICU.path }],
  ])("a request names its service by %s", async (_, options) => {
    expect(await bodyOf({ ...(await start()), ...options })).toBe(BODY);
  });

  test("a tunnel leads to a service, and to no other host", async () => {
    const server = await start();
    const tunnel = (path: string) =>
      once(httpRequest({ ...server, method: "CONNECT", path }).end(), "connect");
    const [, socket] = await tunnel("citycare.test:80");
    const inside = { path: "/wards/icu/beds", headers: { Host: "citycare.test" } };
    expect(await bodyOf({ ...inside, createConnection: () => socket })).toBe(BODY);

    const [refusal] = await tunnel("elsewhere.test:80");
    expect(refusal.statusCode).toBe(403);
  });

  test("a request that names no service is told how to", async () => {
    expect(await bodyOf({ ...(await start()), path: "/ratings" })).toContain("/cinego.test");
  });
});
