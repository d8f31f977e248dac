// Serves the mocked services on 127.0.0.1, for a program that was downloaded as a Maven project.
import { SERVICES } from "../src/services/catalog.ts";
import { serveServices } from "../src/services/loopback.ts";

const { port } = await serveServices({ port: Number(process.argv[2] ?? 9090) });
for (const { name, host } of SERVICES) console.log(`${name}: http://127.0.0.1:${port}/${host}`);
