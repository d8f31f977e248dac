// The process in which one file runs. Its argument is the worker's bundle.
import { readFileSync } from "node:fs";
import process from "node:process";
import { runInThisContext } from "node:vm";
import { watchNodeRejections } from "../runner/node-rejections.ts";
import { type Connection, WORKER_NAME } from "../runner/worker/protocol.ts";

const filename = process.argv[2];

// Node loads its HTTP classes on first use, and needs globals that the worker will remove.
void Request;

// Unlike a module, a script that is run this way cannot import Node's own modules.
const start: (connection: Connection) => void = runInThisContext(
  `${readFileSync(filename, "utf8")};${WORKER_NAME}.start`,
  { filename },
);

start({
  onJob: (listener) => process.on("message", listener),
  send: (report) => process.send!(report),
  watchRejections: watchNodeRejections,
});
