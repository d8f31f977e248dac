import { expect, test } from "vitest";
import { search } from "./search.ts";

const START =
  "2026-03-14T09:26:53.589+01:00 ERROR 4127 --- [billing] [ctor-http-epoll-3] a.w.r.e.AbstractErrorWebExceptionHandler : ";
const FRAMES = `
\tat reactor.core.publisher.FluxMap$MapSubscriber.onNext(FluxMap.java:106) ~[reactor-core-3.8.6.jar:3.8.6]
\tat reactor.core.publisher.FluxRetryWhen$RetryWhenMainSubscriber.onError(FluxRetryWhen.java:190) ~[reactor-core-3.8.6.jar:3.8.6]
\tat com.acme.billing.InvoiceClient.lambda$fetch$0(InvoiceClient.java:48) ~[classes/:na]
\t... 42 common frames omitted`;
const CLIENT = "org.springframework.web.reactive.function.client";
const INVOICE = "https://ledger.acme.example/v2/timeouts/8841";

/** Each message, and the lessons that explain it. */
const MESSAGES: [string, ...string[]][] = [
  [
    "java.lang.NullPointerException: The mapper [com.acme.Invoices$$Lambda/0x00007f] returned a null value.",
    "map-and-flatmap",
    "empty",
  ],
  [
    "java.lang.IllegalArgumentException: Not enough variable values available to expand 'invoiceId'",
    "requests",
  ],
  [`${CLIENT}.WebClientResponseException$NotFound: 404 Not Found from GET ${INVOICE}`, "errors"],
  [
    `${CLIENT}.WebClientResponseException$BadGateway: 502 Bad Gateway from POST ${INVOICE}`,
    "errors",
  ],
  [
    "java.util.concurrent.TimeoutException: Did not observe any item or terminal signal within 2500ms in 'source(MonoDefer)' (and no fallback has been configured)",
    "timeouts",
  ],
  [
    `${CLIENT}.WebClientRequestException: null\nCaused by: io.netty.handler.timeout.ReadTimeoutException: null`,
    "timeouts",
  ],
  [
    "reactor.netty.internal.shaded.reactor.pool.PoolAcquireTimeoutException: Pool#acquire(Duration) has been pending for more than the configured timeout of 45000ms",
    "timeouts",
  ],
  ["reactor.core.Exceptions$RetryExhaustedException: Retries exhausted: 5/5", "retries"],
  [
    "io.github.resilience4j.circuitbreaker.CallNotPermittedException: CircuitBreaker 'ledger' is OPEN and does not permit further calls",
    "circuit-breakers",
  ],
  [
    `org.springframework.web.client.ResourceAccessException: I/O error on GET request for "${INVOICE}": Read timed out`,
    "choosing-a-client",
  ],
  [
    "org.springframework.core.io.buffer.DataBufferLimitException: Exceeded limit on max bytes to buffer : 262144",
    "streaming",
    "requests",
  ],
  [
    "reactor.core.Exceptions$OverflowException: Could not emit tick 32 due to lack of requests (interval doesn't support small downstream requests that replenish slower than the ticks)",
    "backpressure",
  ],
  [
    "java.lang.IllegalStateException: block()/blockFirst()/blockLast() are blocking, which is not supported in thread reactor-http-epoll-3",
    "threads",
  ],
  [
    "java.lang.IllegalStateException: This error handler cannot process 'SerializationException's directly; please consider configuring an 'ErrorHandlingDeserializer' in the value and/or key deserializer",
    "dead-letters",
  ],
  [
    "Backoff FixedBackOffExecution[interval=0, currentAttempts=10, maxAttempts=9] exhausted for invoices-2@9917",
    "dead-letters",
  ],
];

test.each(MESSAGES)("a log with %s finds its lesson", (message, ...lessons) => {
  const [first] = search(START + message + FRAMES);
  expect(lessons.map((id) => `/lessons/${id}`)).toContain(first.id.split("/", 3).join("/"));
});

test.each([
  ["flatMapSeq", "/reference/Flux/flatMapSequential"],
  ["Mono.zip", "/reference/Mono/zip"],
  ["onErorResume", "/reference/Mono/onErrorResume"],
  ["bed desk", "/problems/bed-desk"],
  ["which operator", "/cheat-sheet/which-operator"],
])("%s finds %s among the first", (query, address) => {
  const firstHits = search(query).slice(0, 4);
  expect(firstHits.map(({ id }) => id)).toContain(address);
});

test.each(["", " ", "((", "zzzqqq", START])("%j finds nothing", (query) => {
  expect(search(query)).toEqual([]);
});
