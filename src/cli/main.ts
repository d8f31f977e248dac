#!/usr/bin/env node
import { parseArgs } from "node:util";
import { hasFailedTest } from "../trace/tests.ts";
import { play } from "./play.ts";
import { asJson, asText } from "./report.ts";

// The app's port is fixed, because a browser keeps saved work for each address apart.
const PORTS = { serve: 4747, services: 9090 };

const USAGE = `Usage: fluxlab [serve] [--port N]    Serve the app on 127.0.0.1, at port ${PORTS.serve}
       fluxlab play [--json] FILE... Run programs
       fluxlab services [--port N]   Serve the mocked services on 127.0.0.1, at port ${PORTS.services}

play runs each TypeScript or Java file in a fresh world, and prints "<virtual ms> <text>" for each
logged line. Errors, advice, tests and the frameworks' own logs go to standard error.

  --json      Print one line of JSON for each file instead
  --port N    Listen on another port; 0 takes any that is free
  -h, --help  Show this help

In Fluxlab's repository: npm start, npm run -s play -- FILE..., npm run services`;

const EXIT = { completed: 0, notCompleted: 1, misused: 2 };

const OPTIONS = {
  json: { type: "boolean" },
  port: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

async function main(): Promise<number> {
  let args;
  try {
    args = parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (thrown) {
    const [firstSentence] = (thrown as Error).message.split(". ");
    return refuse(`${firstSentence}.`);
  }
  const { json, port, help } = args.values;
  const [command = "serve", ...operands] = args.positionals;
  if (help) {
    console.log(USAGE);
    return EXIT.completed;
  }
  if (command === "play") {
    return port === undefined ? playFiles(operands, json) : refuse("play takes no --port.");
  }
  if (command !== "serve" && command !== "services") return refuse(`Unknown command '${command}'.`);
  if (json || operands.length > 0) return refuse(`${command} takes only --port.`);
  return listen(command, port ?? `${PORTS[command]}`);
}

async function playFiles(files: string[], json = false): Promise<number> {
  if (files.length === 0) return refuse("Name at least one file to run.");
  let exitCode = EXIT.completed;
  for await (const [file, trace] of play(files)) {
    const { stdout, stderr } = json ? asJson(file, trace) : asText(file, trace);
    if (files.length > 1 && !json) console.error(`== ${file}`);
    if (stdout.length > 0) console.log("%s", stdout.join("\n"));
    if (stderr.length > 0) console.error("%s", stderr.join("\n"));
    if (trace.outcome !== "completed" || hasFailedTest(trace)) exitCode = EXIT.notCompleted;
  }
  return exitCode;
}

async function listen(command: keyof typeof PORTS, port: string): Promise<number> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    return refuse(`The port must be a number from 0 to 65535, not '${port}'.`);
  }
  // A file of its own in the build, so that `play` does not wait for it.
  const servers = await import("./servers.ts");
  try {
    console.log(`${await servers[command](Number(port))}\nCtrl+C stops it.`);
    return EXIT.completed;
  } catch (thrown) {
    const { code, message } = thrown as NodeJS.ErrnoException;
    const isTaken = code === "EADDRINUSE";
    console.error(isTaken ? `Port ${port} is in use. Choose another with --port.` : message);
    return EXIT.notCompleted;
  }
}

function refuse(problem: string): number {
  console.error(`${problem}\n\n${USAGE}`);
  return EXIT.misused;
}

process.exitCode = await main();
