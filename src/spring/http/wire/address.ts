import type { Throwable } from "../../../jdk/exceptions.ts";
import { networkOf, type Remote } from "../../../simulation/network.ts";
import { world } from "../../../simulation/world.ts";
import type { URI } from "../uri/uri.ts";
import { AnnotatedConnectException, UnknownHostException } from "./exceptions.ts";

/** Where a URL leads. One with no host goes to localhost, port 80, as Reactor Netty has it. */
export class Address {
  readonly host: string;
  readonly port: number;
  /** As in the `Host` header. */
  readonly authority: string;
  /** The path and the query. */
  readonly target: string;
  /** The URL as it is sent: no fragment and no password. */
  readonly url: string;

  constructor(uri: URI) {
    const { scheme = "http", host = "localhost", port, path, query } = uri.parts;
    const usualPort = scheme === "https" ? 443 : 80;
    this.host = host.toLowerCase();
    this.port = Number(port || usualPort);
    this.authority = this.port === usualPort ? this.host : `${this.host}:${this.port}`;
    this.target = (path.startsWith("/") ? path : `/${path}`) + (query ? `?${query}` : "");
    this.url = `${scheme}://${this.authority}${this.target}`;
  }

  get key(): string {
    return `${this.name}:${this.port}`;
  }

  /** As Netty's messages print it. */
  get socket(): string {
    return `${this.host}/127.0.0.1:${this.port}`;
  }

  /** What listens there, if anything does. */
  get remote(): Remote | undefined {
    return networkOf(world()).get(this.key);
  }

  /** Why nothing answers there. The console also gets a list of what does. */
  explainSilence(line?: number): Throwable {
    const current = world();
    const listening = [...networkOf(current).keys()];
    const known = listening.map((key) => `http://${key.replace(/:80$/, "")}`).join(", ");
    const text = `Nothing answers at ${this.key}. The hosts that exist here are ${known}.`;
    if (!current.local(hintsGiven).has(this.key)) {
      current.local(hintsGiven).add(this.key);
      current.recorder.log({ text, level: "warn", source: "framework", line });
    }
    const exists =
      this.name === "localhost" || listening.some((key) => key.startsWith(`${this.name}:`));
    return exists
      ? new AnnotatedConnectException(`Connection refused: ${this.socket}`)
      : new UnknownHostException(
          `Failed to resolve '${this.host}' [A(1), AAAA(28)] after 2 queries `,
        );
  }

  private get name(): string {
    return this.host === "127.0.0.1" ? "localhost" : this.host;
  }
}

function hintsGiven(): Set<string> {
  return new Set();
}
