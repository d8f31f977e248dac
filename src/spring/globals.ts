// Spring's and Reactor Netty's names that a program can use without importing them.
export { BodyInserters } from "./client/body-inserters.ts";
export { ClientRequest } from "./client/client-request.ts";
export { ClientResponse } from "./client/client-response.ts";
export { ConnectionProvider } from "./client/connection-provider.ts";
export {
  UnknownHttpStatusCodeException,
  WebClientException,
  WebClientRequestException,
  WebClientResponseException,
} from "./client/exceptions.ts";
export { ExchangeStrategies } from "./client/exchange-strategies.ts";
export { ExchangeFilterFunction, ExchangeFilterFunctions } from "./client/filters.ts";
export {
  ChannelOption,
  HttpClient,
  ReactorClientHttpConnector,
  ReadTimeoutHandler,
  WriteTimeoutHandler,
} from "./client/http-client.ts";
export { WebClient } from "./client/web-client.ts";
export {
  CodecException,
  DataBufferLimitException,
  DecodingException,
  UnsupportedMediaTypeException,
} from "./http/codec/exceptions.ts";
export { HttpHeaders } from "./http/headers.ts";
export { JacksonException } from "./http/json/exceptions.ts";
export { JsonNode } from "./http/json/json-node.ts";
export { Void } from "./http/json/types.ts";
export { MediaType } from "./http/media-type.ts";
export { HttpMethod } from "./http/method.ts";
export { LinkedMultiValueMap } from "./http/multi-value-map.ts";
export { ResponseEntity } from "./http/response-entity.ts";
export { eventOf, ServerSentEvent } from "./http/server-sent-event.ts";
export { HttpStatus, HttpStatusCode } from "./http/status.ts";
export { UriComponentsBuilder } from "./http/uri/builder.ts";
export { URI } from "./http/uri/uri.ts";
export {
  ConnectException,
  ConnectTimeoutException,
  PoolAcquirePendingLimitException,
  PoolAcquireTimeoutException,
  PrematureCloseException,
  ReadTimeoutException,
  UnknownHostException,
} from "./http/wire/exceptions.ts";
export { app } from "./server/app.ts";
export { curl } from "./server/curl.ts";
export { ResponseStatusException } from "./server/exceptions.ts";
export { ServerRequest } from "./server/server-request.ts";
