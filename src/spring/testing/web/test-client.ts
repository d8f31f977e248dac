import type { Duration } from "../../../jdk/duration.ts";
import { perform } from "../../../jdk/steps.ts";
import { notSimulatedOn } from "../../../reactor/core/not-simulated.ts";
import { asLibrary } from "../../../reactor/core/publisher.ts";
import type { RequestSpec } from "../../client/request-spec.ts";
import { WebClient } from "../../client/web-client.ts";
import { HttpMethod } from "../../http/method.ts";
import { server } from "../../server/server.ts";
import { exchange } from "./exchange.ts";
import type { TestResponse } from "./test-response.ts";

const USUAL_TIMEOUT = 5000;

interface Settings {
  baseUrl?: string;
  timeout: number;
  headers: [name: string, values: string[]][];
}

type Chained<Names extends keyof RequestSpec> = {
  [Name in Names]: RequestSpec[Name] extends (...args: infer Args) => unknown
    ? (...args: Args) => TestRequest
    : never;
};

/** A request of a test's. It is described as a WebClient's is. */
export interface TestRequest extends Chained<
  "accept" | "contentType" | "header" | "headers" | "bodyValue" | "body"
> {
  /** The path, with a value for each `{variable}`. */
  uri(template: string, ...variables: unknown[]): TestRequest;
  /**
   * Sends the request, and holds this thread until the response is whole or, for a stream, has
   * begun. Write `await`. It gives up after 5 s.
   */
  exchange(): Promise<TestResponse>;
}

/** Calls your own endpoints from a test, and checks what they answer. */
export class WebTestClient {
  readonly #settings: Settings;
  #client?: WebClient;

  /** @internal */
  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /**
   * Begins a client. Without a `baseUrl` it calls your own app.
   * @example
   * app.get("/hello", () => "hi");
   * const client = WebTestClient.bindToServer().build();
   * const response = await client.get().uri("/hello").exchange();
   * response.expectStatus().isOk().expectBody(String).isEqualTo("hi");
   */
  static bindToServer(): WebTestClientBuilder {
    return new WebTestClientBuilder({ timeout: USUAL_TIMEOUT, headers: [] });
  }

  /** Begins a GET request. */
  get(): TestRequest {
    return this.method(HttpMethod.GET);
  }

  /** Begins a POST request. */
  post(): TestRequest {
    return this.method(HttpMethod.POST);
  }

  /** Begins a PUT request. */
  put(): TestRequest {
    return this.method(HttpMethod.PUT);
  }

  /** Begins a PATCH request. */
  patch(): TestRequest {
    return this.method(HttpMethod.PATCH);
  }

  /** Begins a DELETE request. */
  delete(): TestRequest {
    return this.method(HttpMethod.DELETE);
  }

  /** Begins a request with any method. */
  method(method: HttpMethod): TestRequest {
    const { baseUrl, timeout, headers } = this.#settings;
    this.#client ??= asLibrary(() =>
      WebClient.create(baseUrl ?? `http://localhost:${server().listen().port}`),
    );
    const request: RequestSpec = this.#client.method(method);
    for (const [name, values] of headers) request.header(name, ...values);
    const send = (): unknown => perform(exchange(request, timeout));
    return Object.assign(request, { exchange: send }) as unknown as TestRequest;
  }

  /** Begins a client with the same settings, to change some of them. */
  mutate(): WebTestClientBuilder {
    return new WebTestClientBuilder(this.#settings);
  }
}

notSimulatedOn(WebTestClient, "WebTestClient", [
  "bindToApplicationContext",
  "bindToController",
  "bindToRouterFunction",
]);

/** A WebTestClient in the making. */
export class WebTestClientBuilder {
  #settings: Settings;

  /** @internal */
  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** What each request's path is added to. */
  baseUrl(baseUrl: string): this {
    this.#settings = { ...this.#settings, baseUrl };
    return this;
  }

  /** How long to wait for a response. The default is 5 s. */
  responseTimeout(timeout: Duration): this {
    this.#settings = { ...this.#settings, timeout: timeout.toMillis() };
    return this;
  }

  /** A header for every request. */
  defaultHeader(name: string, ...values: string[]): this {
    this.#settings = { ...this.#settings, headers: [...this.#settings.headers, [name, values]] };
    return this;
  }

  /** The finished client. */
  build(): WebTestClient {
    return new WebTestClient(this.#settings);
  }
}
