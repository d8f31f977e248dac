import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";

const LAUNCHER = path.resolve("scripts/cli.js");
const folder = mkdtempSync(path.join(tmpdir(), "fluxlab-"));
afterAll(() => rmSync(folder, { recursive: true }));

function start(...args: string[]) {
  const env = { ...process.env, INIT_CWD: folder };
  return spawn(process.execPath, [LAUNCHER, ...args], { env });
}

async function play(files: Record<string, string | Buffer>, ...args: string[]) {
  for (const [name, source] of Object.entries(files))
    writeFileSync(path.join(folder, name), source);
  return fluxlab("play", ...Object.keys(files), ...args);
}

async function fluxlab(...args: string[]) {
  const child = start(...args);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, code };
}

async function playJson(files: Record<string, string | Buffer>, ...args: string[]) {
  const { stdout, code } = await play(files, "--json", ...args);
  const lines = stdout.trimEnd().split("\n");
  return { code, reports: lines.map((line) => JSON.parse(line)) };
}

test("prints the program's lines alone on standard output", async () => {
  const source = `import { of } from "rxjs"; enum Pause { Short = 250 }
    await Thread.sleep(Pause.Short); of(<string>"100%s")?.subscribe(console.log);
    Mono.error(new IllegalStateException("dropped")).subscribe();
    Mono.just(1);`;
  const { stdout, stderr, code } = await play({ "lines.ts": source });
  expect({ stdout, code }).toEqual({ stdout: "250 100%s\n", code: 0 });
  expect(stderr).toContain("IllegalStateException: dropped");
  expect(stderr).toContain("lines.ts:4: advice (never-subscribed)");
});

test("--json gives one line for each file, and goes on after a bad one", async () => {
  const files = {
    "calls.ts": `const rate = (movie: string) => WebClient.create("http://cinego.test").get()
        .uri("/ratings/{movie}", movie).retrieve().bodyToMono(Rating).map((rating) => rating.movie)
        .timeout(Duration.ofSeconds(1)).onErrorReturn("none");
      console.log(await rate("silent-orbit").block(), await rate("slow-film").block());`,
    "throws.ts": `\nthrow new Error("boom");`,
    "syntax.ts": "const = 1",
    "binary.ts": Buffer.from([0xff, 0xfe, 0x00]),
    "Hello.JAVA": `System.out.println(7 / 2);`,
  };
  const { reports, code } = await playJson(files, "absent.ts");
  const ratings = "http://cinego.test/ratings";
  expect(reports[0]).toEqual({
    file: "calls.ts",
    outcome: "completed",
    console: [{ at: 1200, text: "The Silent Orbit none" }],
    requests: [
      { method: "GET", url: `${ratings}/silent-orbit`, start: 0, end: 200, status: 200 },
      { method: "GET", url: `${ratings}/slow-film`, start: 200, end: 1200, status: null },
    ],
    advice: [],
  });
  expect(reports.slice(1)).toMatchObject([
    { outcome: "failed", error: "Error: boom (line 2)" },
    { outcome: "invalid", error: expect.stringMatching(/Syntax error.*line 1/) },
    { outcome: "invalid", error: expect.stringContaining("UTF-8") },
    { outcome: "completed", console: [{ text: "3" }] },
    { file: "absent.ts", outcome: "invalid", error: expect.stringContaining("no such file") },
  ]);
  expect(code).toBe(1);
});

test("the watchdog ends a stalled file, and the next starts clean", async () => {
  const { reports } = await playJson({
    "stalls.ts": `console.log("so far"); /(a+)+$/.test("a".repeat(80) + "!");`,
    "litters.ts": `globalThis.litter = 1; Array.prototype.litter = 1;`,
    "looks.ts": `console.log(typeof litter, typeof [].litter);`,
  });
  expect(reports).toMatchObject([
    { outcome: "stopped", error: expect.stringContaining("2 s"), console: [{ text: "so far" }] },
    { outcome: "completed" },
    { console: [{ text: "undefined undefined" }] },
  ]);
});

test("a program cannot reach a real server", async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end());
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `"http://127.0.0.1:${(server.address() as AddressInfo).port}/"`;
  const { reports } = await playJson({
    "fetch.ts": `await fetch(${url});`,
    "client.ts": `await WebClient.create(${url}).get().retrieve().toBodilessEntity().block();`,
  });
  server.close();
  expect(reports).toMatchObject([
    { outcome: "failed", error: expect.stringContaining("no network") },
    { outcome: "failed", error: expect.stringContaining("WebClientRequestException") },
  ]);
  expect(connections).toBe(0);
});

test("services answers on loopback, and says when its port is taken", async () => {
  const child = start("services", "--port", "0");
  onTestFinished(() => void child.kill());
  const [address, port] = /http:.+:(\d+)\/cinego.test/.exec(
    String(await once(child.stdout, "data")),
  )!;
  const rating = await fetch(`${address}/ratings/silent-orbit`);
  expect(await rating.json()).toMatchObject({ movie: "The Silent Orbit" });
  expect(await fluxlab("services", "--port", port)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test.each([
  [["play", "--jsno", "a.ts"], "Unknown option '--jsno'"],
  [["play"], "at least one file"],
  [["a.ts"], "Unknown command 'a.ts'"],
  [["--port", "http"], "from 0 to 65535"],
])("%j is refused with the usage", async (args, problem) => {
  const { stderr, code } = await fluxlab(...args);
  expect(stderr).toContain(problem);
  expect(stderr).toContain("Usage:");
  expect(code).toBe(2);
});

test("a program's own tests are reported, and one that fails makes the exit code 1", async () => {
  const source = `await test("good", () => {});\nawait test("bad", () => assertThat(1).isZero());`;
  const { stdout, stderr, code } = await play({ "tested.ts": source });
  expect({ stdout, code }).toEqual({ stdout: "", code: 1 });
  expect(stderr).toContain("tested.ts:2: test failed: bad: expected: 0");
  expect(stderr).toContain("tested.ts: tests: 1 passed, 1 failed");
});
