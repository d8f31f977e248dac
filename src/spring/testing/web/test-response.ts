import { Duration } from "../../../jdk/duration.ts";
import { after } from "../../../jdk/steps.ts";
import { listen } from "../../../reactor/core/listen.ts";
import { asLibrary } from "../../../reactor/core/publisher.ts";
import type { Flux } from "../../../reactor/flux.ts";
import type { Mono } from "../../../reactor/mono.ts";
import { mayBlock } from "../../../simulation/blocking.ts";
import type { ClientResponse } from "../../client/client-response.ts";
import type { BodyOf, BodyType } from "../../http/body-type.ts";
import type { HttpHeaders } from "../../http/headers.ts";
import type { HttpStatusCode } from "../../http/status.ts";
import { BodyAssertions, ListAssertions, type TestResult } from "./body-assertions.ts";
import { HeaderAssertions, StatusAssertions } from "./head-assertions.ts";
import { TextAssertions } from "./text-assertions.ts";

export interface Received {
  response: ClientResponse;
  timeout: number;
  /** The whole body. A stream's has not been read. */
  text?: string;
}

/** What an endpoint answered. Each expectation throws an `AssertionError` if it does not hold. */
export class TestResponse {
  readonly #received: Received;

  /** @internal */
  constructor(received: Received) {
    this.#received = received;
  }

  /** Goes on to check the status. */
  expectStatus(): StatusAssertions<this> {
    return new StatusAssertions(this.#status(), this);
  }

  /** Goes on to check a header. */
  expectHeader(): HeaderAssertions<this> {
    return new HeaderAssertions(this.#headers(), this);
  }

  /** Goes on to check the body as it was sent: with `jsonPath`, `json` or `isEmpty`. */
  expectBody(): TextAssertions;
  /** Goes on to check the body as one value of this type. */
  expectBody<T extends BodyType>(type: T): BodyAssertions<BodyOf<T>>;
  expectBody(type?: BodyType): unknown {
    const body = this.#read((response) => response.bodyToMono(type ?? String));
    return after(body, (value) =>
      type ? new BodyAssertions(this.#result(value)) : new TextAssertions(String(value ?? "")),
    );
  }

  /** Goes on to check the body as a list. For a stream it waits for the end, so write `await`. */
  expectBodyList<T extends BodyType>(type: T): ListAssertions<BodyOf<T>> {
    const body = this.#read((response) => response.bodyToFlux(type).collectList());
    const assertions = after(body, (values) => new ListAssertions(this.#result(values!)));
    return assertions as ListAssertions<BodyOf<T>>;
  }

  /** Hands over the body as a Flux, for a StepVerifier. This is how to test an endless stream. */
  returnResult<T extends BodyType>(type: T): TestResult<Flux<BodyOf<T>>> {
    return this.#result(this.#readable().bodyToFlux(type));
  }

  #status(): HttpStatusCode {
    return this.#received.response.statusCode();
  }

  #headers(): HttpHeaders {
    return this.#received.response.headers().asHttpHeaders();
  }

  #result<B>(body: B): TestResult<B> {
    return {
      getStatus: () => this.#status(),
      getResponseHeaders: () => this.#headers(),
      getResponseBody: () => body,
    };
  }

  #readable(): ClientResponse {
    const { response, text } = this.#received;
    return text === undefined ? response : response.mutate().body(text).build();
  }

  /** A whole body is decoded at once. Only a stream's has to be waited for. */
  #read<V>(decode: (response: ClientResponse) => Mono<V>): V | null | Promise<V | null> {
    const { text, timeout } = this.#received;
    const decoded = asLibrary(() => decode(this.#readable()));
    if (text === undefined) return decoded.block(Duration.ofMillis(timeout));
    const outcome: { value: V | null; error?: Error } = { value: null };
    const receiver = {
      open: (subscription: { request(n: number): void }) => subscription.request(Infinity),
      next: (value: V) => (outcome.value = value),
      error: (error: Error) => (outcome.error = error),
      complete() {},
    };
    mayBlock("expectBody()", () => listen(decoded.stage, receiver, { name: "expectBody" }));
    if (outcome.error) throw outcome.error;
    return outcome.value;
  }
}
