import { Duration } from "../../../jdk/duration.ts";
import type { Steps } from "../../../jdk/steps.ts";
import { asLibrary } from "../../../reactor/core/publisher.ts";
import { Mono } from "../../../reactor/mono.ts";
import { world } from "../../../simulation/world.ts";
import type { ClientResponse } from "../../client/client-response.ts";
import type { RequestSpec } from "../../client/request-spec.ts";
import { afterTest } from "../results.ts";
import { type Received, TestResponse } from "./test-response.ts";

const STREAMED = /event-stream|ndjson|stream\+json/;

/** Sends a test's request. A whole body is read at once, and a stream's is left for the test. */
export function* exchange(request: RequestSpec, timeout: number): Steps<TestResponse> {
  const line = world().callSite();
  const arrival = asLibrary(() =>
    Mono.create<Received>((sink) => {
      const read = (response: ClientResponse): Mono<unknown> => {
        if (STREAMED.test(String(response.headers().asHttpHeaders().getContentType()))) {
          afterTest(() => hangUp(response));
          sink.success({ response, timeout });
          // When this ended, the body would be thrown away.
          return Mono.never();
        }
        const body = response.bodyToMono(String).defaultIfEmpty("");
        return body.doOnNext((text) => sink.success({ response, timeout, text }));
      };
      const hidden = (response: ClientResponse) => asLibrary(() => read(response));
      const sent = request.exchangeToMono(hidden).subscribe(null, (error) => sink.error(error));
      sink.onCancel(() => sent.dispose());
    }),
  );
  try {
    return new TestResponse(yield arrival.block(Duration.ofMillis(timeout)));
  } catch (thrown) {
    if (thrown instanceof Error) world().blame(thrown, line);
    throw thrown;
  }
}

/** An endless stream that nobody has read would keep the run going. To cancel it, read it. */
function hangUp(response: ClientResponse): unknown {
  return asLibrary(() => response.bodyToFlux(String).onErrorComplete().subscribe().dispose());
}
