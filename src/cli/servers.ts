import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { SERVICES } from "../services/catalog.ts";
import { serveServices } from "../services/loopback.ts";

/** In the package, the built app lies beside the folder of the built command. */
const APP = fileURLToPath(new URL("../dist/", import.meta.url));

/** Serves the app, and says where. */
export async function serve(port: number): Promise<string> {
  if (!existsSync(path.join(APP, "index.html"))) {
    throw new Error(`There is no built app in ${APP}. In the repository, run npm start.`);
  }
  const server = createServer(sirv(APP, { etag: true, maxAge: 0 }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return `Fluxlab is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Serves the mocked services, and says where. */
export async function services(port: number): Promise<string> {
  const running = await serveServices({ port });
  const lines = SERVICES.map(
    ({ name, host }) => `${name}: http://127.0.0.1:${running.port}/${host}`,
  );
  return lines.join("\n");
}
