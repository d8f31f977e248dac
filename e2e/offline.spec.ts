import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test as base } from "@playwright/test";
import { button, consoleOf, editorOf, holdMonacoBack, openFile } from "./workbench.ts";

const SUB_PATH = "/class/fluxlab/";

interface Host {
  address: string;
  /** From now on every hashed file has another name, as after a new build. */
  release(): void;
  stop(): void;
}

/** The build under a sub-path of a host that can change its release, or go away. */
const test = base.extend<{ host: Host }>({
  async host({ baseURL }, provide) {
    let suffix = "";
    const server = createServer(async ({ url = "" }, response) => {
      const file = url.slice(SUB_PATH.length);
      const isOfThisRelease = !file.startsWith("assets") || file.startsWith(`assets${suffix}/`);
      if (!url.startsWith(SUB_PATH) || !isOfThisRelease) return response.writeHead(404).end();
      const built = await fetch(baseURL + file.replace(`assets${suffix}/`, "assets/"));
      const headers = { "Content-Type": built.headers.get("Content-Type") ?? "" };
      response.writeHead(built.status, { ...headers, "Cache-Control": "no-store" });
      if (file.startsWith("assets")) return response.end(Buffer.from(await built.arrayBuffer()));
      const text = (await built.text()).replaceAll("assets/", `assets${suffix}/`);
      response.end(text.replaceAll('revision:"', `revision:"${suffix}`));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const stop = () => server.close().closeAllConnections();
    await provide({
      address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
      release: () => (suffix = "-2"),
      stop,
    });
    stop();
  },
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit is enough to work offline, and a new release waits for open tabs", async ({
    page,
    context,
    host,
  }) => {
    test.slow();
    const origins = new Set<string>();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${host.address}#/saved`);
    await expect(page.getByText("Ready: the whole course")).toBeVisible({ timeout: 60_000 });
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    host.release();
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const next = registration.installing;
      if (next) await new Promise((resolve) => next.addEventListener("statechange", resolve));
    });
    host.stop();

    await page.getByRole("link", { name: "Playground" }).click();
    await openFile(page, "Mine.java", `System.out.println("mine " + 7 / 2);`);
    await expect(consoleOf(page)).toHaveText("0 ms mine 3");
    await expect(page.locator(".monaco-editor .view-lines")).toContainText("println");
    await page.getByRole("link", { name: "Your work" }).click();
    await expect(page.getByText("A new release has been downloaded")).toBeVisible();

    // The browser changes releases a moment after the last tab has gone.
    await expect(async () => {
      await page.goto("about:blank");
      await page.waitForTimeout(500);
      await page.goto(`${host.address}#/playground`);
      expect(await page.locator("script[src]").getAttribute("src")).toContain("assets-2/");
    }).toPass({ timeout: 30_000 });
    await expect(consoleOf(page)).toHaveText("0 ms mine 3");
    origins.delete("null");
    expect([...origins]).toEqual([new URL(host.address).origin]);
  });
});

test("without it, a tab that outlives its release is told, and keeps its draft", async ({
  page,
  host,
}) => {
  await holdMonacoBack(page);
  await page.goto(`${host.address}#/playground`);
  await editorOf(page).fill(`console.log("mine");`);
  await expect(consoleOf(page)).toHaveText("0 ms mine");
  host.release();
  await button(page, "Share").click();
  await button(page, "Reload Fluxlab").click();
  await expect(page.locator("script[src]")).toHaveAttribute("src", /assets-2/);
  await expect(consoleOf(page)).toHaveText("0 ms mine");
});
