import { type Executor, ThreadPool } from "../../reactor/concurrent/thread-pool.ts";
import { mayBlock } from "../../simulation/blocking.ts";
import { networkOf, type Packet, type Remote, type WireRequest } from "../../simulation/network.ts";
import { type World, world } from "../../simulation/world.ts";
import { ExchangeLog, type Origin } from "../http/wire/exchange-log.ts";
import { MvcDispatch } from "./mvc-dispatch.ts";
import { Router } from "./router.ts";
import { ServerRequest } from "./server-request.ts";
import { ServerResponse } from "./server-response.ts";

const DEFAULT_PORT = 8080;
const TOMCAT_THREADS = 200;
const TOMCAT_SPARE_THREADS = 10;
const TASK_THREADS = 8;

/** The program's own application: Spring MVC on Tomcat. */
export class Server implements Remote {
  readonly router = new Router();
  port?: number;
  private tomcat!: Executor;
  private readonly tasks = new ThreadPool("task-", TASK_THREADS, TASK_THREADS);

  constructor(private readonly world: World) {}

  /** Starts to answer at localhost, unless it already does. */
  listen(port = DEFAULT_PORT, threads = TOMCAT_THREADS): this {
    if (this.port !== undefined) return this;
    this.port = port;
    this.tomcat = new ThreadPool(`http-nio-${port}-exec-`, threads, TOMCAT_SPARE_THREADS);
    networkOf(this.world).set(`localhost:${port}`, this);
    return this;
  }

  connectTime(): number {
    return 0;
  }

  serve(wire: WireRequest, send: (packet: Packet) => void, origin: Origin = {}): () => void {
    const log = new ExchangeLog("incoming", `http://${wire.authority}${wire.target}`, wire, origin);
    const response = new ServerResponse(log, send);
    const onTomcat = (task: () => void): void => this.execute(this.tomcat, log, task);
    const onTaskExecutor = (task: () => void): void => this.execute(this.tasks, log, task);
    onTomcat(() => {
      log.sent();
      new MvcDispatch(new ServerRequest(wire), response, { onTomcat, onTaskExecutor }).start(
        this.router,
      );
    });
    return () => response.hangUp();
  }

  /** A task may wait in a queue, so it takes its cause and its exchange along. */
  private execute(executor: Executor, log: ExchangeLog, task: () => void): void {
    const { cause } = this.world;
    executor.execute(() => {
      Object.assign(this.world, { cause, serving: log.record.id });
      return mayBlock("an endpoint", task);
    });
  }
}

const createServer = (current: World): Server => new Server(current);

export function server(): Server {
  return world().local(createServer);
}
