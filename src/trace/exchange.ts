/** One HTTP request and what became of it. Times are virtual ms. */
export interface Exchange {
  id: number;
  /** `outgoing` is sent by one of the program's clients; `incoming` by curl, to its endpoints. */
  direction: "outgoing" | "incoming";
  method: string;
  /** As sent. */
  url: string;
  requestHeaders: Record<string, string>;
  requestBody?: string;
  /** When it was asked for. Until `sentAt` it waited for a connection or a server thread. */
  start: number;
  sentAt?: number;
  /** When the status and headers arrived. */
  respondedAt?: number;
  /** Missing while it is `pending`. */
  end?: number;
  ending: "completed" | "cancelled" | "failed" | "pending";
  /** Missing where no response came. */
  status?: number;
  responseHeaders?: Record<string, string>;
  /** The start of the body, where it is long. `chunks` gives the whole size. */
  responseBody?: string;
  chunks: Chunk[];
  /** What broke an outgoing exchange, or the unhandled error behind an incoming one's 500. */
  error?: { name: string; message: string | null };
  /** The step of its `start` event. */
  step: number;
  /** The line that describes the request. */
  line?: number;
  /** The subscription that sent it, or that produced an endpoint's answer. */
  subscription?: number;
  /** The client that sent it: an index into `Trace.clients`. */
  client?: number;
  /** The incoming exchange that was being answered when this one was sent. */
  serving?: number;
  /** The response timeout that applied, in ms. */
  responseTimeout?: number;
  /** The index of the `Scenario.calls` entry that sent it. */
  call?: number;
  /** The index of the `Scenario.load` entry that sent it. */
  traffic?: number;
}

export interface Chunk {
  at: number;
  bytes: number;
}

/** One HTTP client that the program built. */
export interface Client {
  line?: number;
  /** The incoming exchange that was being answered when it was built. */
  serving?: number;
}
