const NO_NETWORK = "a program has no network. Call the mocked services with WebClient";
const NO_STORAGE = "a program has no storage, and every run starts clean";
const NO_HOST = "a program runs in a simulation, away from the page and the computer";

const REASONS: [string, string[]][] = [
  [NO_NETWORK, ["fetch", "XMLHttpRequest", "WebSocket", "WebTransport", "EventSource"]],
  [NO_NETWORK, ["WebSocketStream", "importScripts"]],
  [NO_STORAGE, ["localStorage", "sessionStorage", "indexedDB", "caches"]],
  [NO_HOST, ["window", "document", "process", "require", "postMessage", "BroadcastChannel"]],
  ["threads are simulated. Use Schedulers", ["Worker", "SharedWorker"]],
  ["time is virtual. Use setTimeout", ["setImmediate", "requestAnimationFrame"]],
];

/** The platform's globals that a worker removes, each with the reason to give for it. */
export const WITHHELD: ReadonlyMap<string, string> = new Map(
  REASONS.flatMap(([reason, names]) => names.map((name) => [name, reason] as const)),
);
