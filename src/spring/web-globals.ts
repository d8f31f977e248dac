// The blocking clients, WebFlux and validation: names that a first visit does not download.
export { MDC, ThreadLocal } from "../reactor/concurrent/thread-local.ts";
export {
  HttpClientErrorException,
  HttpServerErrorException,
  HttpStatusCodeException,
  HttpTimeoutException,
  ResourceAccessException,
  RestClientException,
  RestClientResponseException,
  SocketException,
  SocketTimeoutException,
  UnknownContentTypeException,
} from "./rest/exceptions.ts";
export {
  DeleteExchange,
  entityOf,
  fluxOf,
  GetExchange,
  HttpExchange,
  monoOf,
  PatchExchange,
  PathVariable,
  PostExchange,
  PutExchange,
  RequestBody,
  RequestHeader,
  RequestParam,
} from "./rest/http-exchange.ts";
export {
  HttpServiceProxyFactory,
  RestClientAdapter,
  WebClientAdapter,
} from "./rest/proxy-factory.ts";
export {
  JdkClientHttpRequestFactory,
  ReactorClientHttpRequestFactory,
  SimpleClientHttpRequestFactory,
} from "./rest/request-factories.ts";
export { RestClient } from "./rest/rest-client.ts";
export { HttpEntity, RestTemplate } from "./rest/rest-template.ts";
export { Async } from "./server/async.ts";
export * from "./server/constraints.ts";
export {
  HttpMediaTypeNotAcceptableException,
  HttpMediaTypeNotSupportedException,
  HttpMessageNotReadableException,
  HttpRequestMethodNotSupportedException,
  MethodArgumentTypeMismatchException,
  MissingRequestHeaderException,
  MissingServletRequestParameterException,
  ServerWebInputException,
} from "./server/exceptions.ts";
export { ProblemDetail } from "./server/problem-detail.ts";
export {
  FieldError,
  HandlerMethodValidationException,
  MethodArgumentNotValidException,
  Valid,
  WebExchangeBindException,
} from "./server/validation.ts";
export { RequestPredicates } from "./server/webflux/request-predicates.ts";
export { RouterFunction, RouterFunctions } from "./server/webflux/router-functions.ts";
export { ServerResponse } from "./server/webflux/server-response.ts";
export { ServerWebExchange } from "./server/webflux/web-exchange.ts";
