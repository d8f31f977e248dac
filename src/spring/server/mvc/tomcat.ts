import {
  type Executor,
  ThreadPool,
  VirtualThreads,
} from "../../../reactor/concurrent/thread-pool.ts";
import { mayBlock } from "../../../simulation/blocking.ts";
import type { Packet } from "../../../simulation/network.ts";
import { world } from "../../../simulation/world.ts";
import { MediaType } from "../../http/media-type.ts";
import type { ExchangeLog } from "../../http/wire/exchange-log.ts";
import { ResponseWriter } from "../response-writer.ts";
import type { Engine, Server } from "../server.ts";
import type { ServerRequest } from "../server-request.ts";
import { MvcDispatch } from "./dispatch.ts";

const USUAL_THREADS = 200;
const SPARE_THREADS = 10;

/** Spring MVC's server: a request has a thread to itself, or waits for one. */
export class Tomcat implements Engine {
  readonly threads?: number;
  private readonly pool: Executor;

  constructor(
    private readonly server: Server,
    threads = USUAL_THREADS,
  ) {
    const isVirtual = server.kind === "virtual-threads";
    this.threads = isVirtual ? undefined : threads;
    this.pool = isVirtual
      ? new VirtualThreads("tomcat-handler-")
      : new ThreadPool(`http-nio-${server.port}-exec-`, threads, SPARE_THREADS);
  }

  accept(request: ServerRequest, log: ExchangeLog, send: (packet: Packet) => void): () => void {
    const { server } = this;
    const response = new ResponseWriter(log, send);
    const onTomcat = (task: () => void): void =>
      execute(this.pool, log, () => {
        server.watch(world().thread);
        task();
      });
    const onTaskExecutor = (task: () => void): void => execute(server.taskExecutor, log, task);
    onTomcat(() => {
      log.sent();
      if (/%2f/i.test(request.path())) return refuseEncodedSlash(response);
      const threads = { onTomcat, onTaskExecutor };
      const dispatch = new MvcDispatch(request, response, server.exceptionHandlers, threads);
      dispatch.start(() => server.router.route(request));
    });
    return () => response.hangUp();
  }
}

/** Tomcat answers this itself, so no filter or handler hears of it. */
function refuseEncodedSlash(response: ResponseWriter): void {
  response.status = 400;
  const text = "<!doctype html><html><body><h1>HTTP Status 400 – Bad Request</h1></body></html>";
  response.finishWith({ contentType: MediaType.parseMediaType("text/html;charset=utf-8"), text });
}

/** A task may wait in a queue, so it takes its cause and its exchange along. */
function execute(executor: Executor, log: ExchangeLog, task: () => void): void {
  const { cause } = world();
  executor.execute(() => {
    Object.assign(world(), { cause, serving: log.record.id });
    return mayBlock("an endpoint", task);
  });
}
