import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type Page, test } from "@playwright/test";
import { run } from "../src/runner/run.ts";

const consoleOf = (page: Page) => page.getByRole("log", { name: "Console" });

async function play(page: Page, source: string, name = "program.ts"): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.getByLabel("Open file").setInputFiles(file);
  await page.getByRole("button", { name: "Run", exact: true }).click();
}

test.beforeEach(async ({ page }) => {
  // Keeps the last trace that came out of the sandbox, as it came.
  await page.addInitScript(() => {
    const { parse } = JSON;
    JSON.parse = (...args) => {
      const value = parse(...args);
      if (value?.kind === "trace") Object.assign(window, { lastTrace: value.trace });
      return value;
    };
  });
  await page.goto("./#/playground");
  await expect(page.getByText(/^Finished at/)).toBeVisible();
});

test("a program reaches no network and no storage", async ({ page }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end());
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  await play(
    page,
    `const attempts = [
      () => fetch("${url}"),
      () => new XMLHttpRequest().open("GET", "${url}"),
      () => new WebSocket("${url.replace("http", "ws")}"),
      () => importScripts("${url}"),
      () => new Worker("${url}"),
      () => WebClient.create("${url}").get().retrieve().toBodilessEntity().block(),
      () => localStorage.length,
      () => indexedDB.open("fluxlab"),
    ];
    let refused = 0;
    for (const attempt of attempts) try { await attempt(); } catch { refused++; }
    // This one is not a global that can be removed: only the frame's policy stops it.
    eval('import("${url}")').catch(() => {});
    console.log("refused", refused, "origin", origin);`,
  );
  await expect(consoleOf(page)).toContainText("refused 8 origin null");

  const fetchInFrame = (address: string) =>
    fetch(address, { mode: "no-cors" }).then(
      () => "reached",
      () => "refused",
    );
  expect(await page.frames()[1].evaluate(fetchInFrame, url)).toBe("refused");
  expect(connections).toBe(0);
  // The page itself can reach the server, so the silence was the sandbox's doing.
  expect(await page.evaluate(fetchInFrame, url)).toBe("reached");
  server.close().closeAllConnections();
});

test("each run starts clean", async ({ page }) => {
  await play(page, `globalThis.litter = Array.prototype.litter = 1; console.log("littered");`);
  await expect(consoleOf(page)).toContainText("littered");
  await play(page, `console.log("found", typeof litter, typeof [].litter);`);
  await expect(consoleOf(page)).toContainText("found undefined undefined");
});

test("a rejection that nothing handles fails the run", async ({ page }) => {
  await play(page, `\nPromise.reject(new Error("lost"));`);
  await expect(consoleOf(page)).toContainText("Line 2: Error: lost");
});

test("after a program that never ends, the next one runs", async ({ page }) => {
  await play(page, `console.log("looping");\nwhile (true) {}`);
  await expect(consoleOf(page)).toContainText(/looping.*limit/s);
  await play(page, `console.log("stalling"); /(a+)+$/.test("a".repeat(80) + "!");`);
  await expect(consoleOf(page)).toContainText(/stalling.*time limit/s);
  await play(page, `console.log("recovered");`);
  await expect(consoleOf(page)).toContainText("recovered");
});

const TYPESCRIPT = `import { timer } from "rxjs";
  const tiffin = WebClient.create("http://tiffinbox.test");
  const get = (path: string) => tiffin.get().uri(path).retrieve();
  app.get("/preview", () =>
    Mono.zip(
      get("/kitchen/menu").bodyToMono(listOf(String)).retryWhen(Retry.backoff(3, Duration.ofMillis(50))),
      get("/kitchen/eta").bodyToMono(Number).timeout(Duration.ofSeconds(1)),
    ).map((pair) => pair.getT1() + " in " + pair.getT2()));
  console.log((await curl("/preview")).body, (await curl("/nowhere")).body);
  await WebClient.create("http://cinego.test").post().uri("/ratings/silent-orbit/reviews")
    .bodyValue({ user: "Zoë", stars: 4 }).retrieve().toBodilessEntity().block();
  await get("/cars").bodyToFlux(Car).take(3).mergeWith(Flux.from(timer(150)))
    .publishOn(Schedulers.boundedElastic())
    .doOnNext(async () => await Thread.sleep(Math.ceil(Math.random() * 200)))
    .blockLast();
  throw new IllegalStateException("the end");`;

const JAVA = `WebClient ratings = WebClient.create("http://cinego.test/ratings");
  List<Double> stars = Flux.just("slow-film", "silent-orbit")
      .flatMap(movie -> ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating.class))
      .map(Rating::stars)
      .collectList()
      .block();
  throw new IllegalStateException("the end " + stars);`;

for (const [language, name, source] of [
  ["typescript", "same.ts", TYPESCRIPT],
  ["java", "Same.java", JAVA],
] as const) {
  test(`the browser and Node give the same trace for ${language}`, async ({ page }) => {
    const inNode = await run({ language, source });
    await play(page, source, name);
    await expect(consoleOf(page)).toContainText("IllegalStateException: the end");
    expect(await page.evaluate("lastTrace")).toEqual(JSON.parse(JSON.stringify(inNode)));
  });
}
