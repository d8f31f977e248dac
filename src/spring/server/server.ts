import { type Executor, ThreadPool, VirtualThreads } from "../../reactor/concurrent/thread-pool.ts";
import { networkOf, type Packet, type Remote, type WireRequest } from "../../simulation/network.ts";
import type { SimulatedThread } from "../../simulation/thread.ts";
import { type World, world } from "../../simulation/world.ts";
import type { ServerKind } from "../../trace/scenario.ts";
import { ExchangeLog, type Origin } from "../http/wire/exchange-log.ts";
import { ExceptionHandlers } from "./exception-handlers.ts";
import { Tomcat } from "./mvc/tomcat.ts";
import { Router } from "./router.ts";
import { ServerRequest } from "./server-request.ts";
import type { ReactiveBeans } from "./webflux/beans.ts";

const DEFAULT_PORT = 8080;
const TASK_THREADS = 8;

/** What Spring Boot's properties say of the server. */
export interface ServerSettings {
  kind?: ServerKind;
  port?: number;
  threads?: number;
  taskThreads?: number;
}

/** What gives requests their threads: Tomcat or Netty. */
export interface Engine {
  /** How many it has, if there is a limit. */
  readonly threads?: number;
  /** @returns A function for the caller to hang up with. */
  accept(request: ServerRequest, log: ExchangeLog, send: (packet: Packet) => void): () => void;
}

/** The program's own application. Its endpoints are the same whichever engine it runs on. */
export class Server implements Remote {
  readonly router = new Router();
  readonly exceptionHandlers = new ExceptionHandlers();
  readonly reactive: ReactiveBeans = { routers: [], filters: [], errorHandlers: [] };
  /** Plugged in by the full runtime, so that a first visit does not download it. */
  reactiveEngine?: new (server: Server) => Engine;
  port?: number;
  private settings: ServerSettings = {};
  private engine!: Engine;
  private tasks?: Executor;

  constructor(private readonly world: World) {}

  /** The scenario's switch wins over the properties, so that one program can try all three. */
  get kind(): ServerKind {
    return this.world.scenario.server ?? this.settings.kind ?? "mvc";
  }

  /** Spring Boot's `applicationTaskExecutor`, which runs `@Async` methods and writes MVC's streams. */
  get taskExecutor(): Executor {
    const { taskThreads = TASK_THREADS } = this.settings;
    return (this.tasks ??=
      this.kind === "virtual-threads"
        ? new VirtualThreads("task-", 1)
        : new ThreadPool("task-", taskThreads, taskThreads));
  }

  /** Starts to answer at localhost, unless it already does. */
  listen(settings: ServerSettings = {}): this {
    if (this.port !== undefined) return this;
    this.settings = settings;
    this.port = settings.port ?? DEFAULT_PORT;
    this.engine =
      this.kind === "webflux" ? new this.reactiveEngine!(this) : new Tomcat(this, settings.threads);
    this.world.trace.server = { kind: this.kind, threads: this.engine.threads, busy: [] };
    networkOf(this.world).set(`localhost:${this.port}`, this);
    return this;
  }

  connectTime(): number {
    return 0;
  }

  serve(wire: WireRequest, send: (packet: Packet) => void, origin: Origin = {}): () => void {
    const log = new ExchangeLog("incoming", `http://${wire.authority}${wire.target}`, wire, origin);
    return this.engine.accept(new ServerRequest(wire), log, send);
  }

  /** Counts a thread among the busy ones for as long as a blocking call holds it. */
  watch(thread: SimulatedThread): void {
    thread.onHeld = this.countBusy;
  }

  private readonly countBusy = (isHeld: boolean): void => {
    const { busy } = this.world.trace.server!;
    const at = this.world.clock.now;
    const count = (busy.at(-1)?.count ?? 0) + (isHeld ? 1 : -1);
    if (busy.at(-1)?.at === at) busy.pop();
    if (busy.at(-1)?.count !== count) busy.push({ at, count });
  };
}

const createServer = (current: World): Server => new Server(current);

export function server(): Server {
  return world().local(createServer);
}
