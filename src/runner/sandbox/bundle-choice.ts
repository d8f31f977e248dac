import type { Program } from "../../trace/program.ts";
import type { Scenario } from "../../trace/scenario.ts";

/** A worker's script. `core` runs TypeScript with the core runtime; the others have the full one. */
export type BundleName = "core" | "typescript" | "java";

const WEB_NAMES = `
  Async DeleteExchange Email FieldError GetExchange HandlerMethodValidationException
  HttpClientErrorException HttpEntity HttpExchange HttpMediaTypeNotAcceptableException
  HttpMediaTypeNotSupportedException HttpMessageNotReadableException
  HttpRequestMethodNotSupportedException HttpServerErrorException HttpServiceProxyFactory
  HttpStatusCodeException HttpTimeoutException JdkClientHttpRequestFactory MDC Max
  MethodArgumentNotValidException MethodArgumentTypeMismatchException Min
  MissingRequestHeaderException MissingServletRequestParameterException NotBlank NotEmpty NotNull
  PatchExchange PathVariable Pattern Positive PositiveOrZero PostExchange ProblemDetail
  PutExchange ReactorClientHttpRequestFactory RequestBody RequestHeader RequestParam
  RequestPredicates ResourceAccessException RestClient RestClientAdapter RestClientException
  RestClientResponseException RestTemplate RouterFunction RouterFunctions ServerResponse
  ServerWebExchange ServerWebInputException SimpleClientHttpRequestFactory Size SocketException
  SocketTimeoutException ThreadLocal UnknownContentTypeException Valid WebClientAdapter
  WebExchangeBindException entityOf fluxOf monoOf`;

const KAFKA_NAMES = `
  AckMode ByteArray ByteArrayDeserializer ByteArraySerializer ByteBuffer CommitFailedException
  ConsumerConfig ConsumerRecord ConversionException DeadLetterPublishingRecoverer
  DefaultErrorHandler DefaultKafkaProducerFactory DelegatingByTypeSerializer
  DeserializationException DltStrategy ErrorHandlingDeserializer ExponentialBackOff
  ExponentialBackOffWithMaxRetries FixedBackOff IntegerDeserializer IntegerSerializer
  JacksonJsonDeserializer JacksonJsonSerializer KafkaException KafkaHeaders
  KafkaProducerException KafkaTemplate ListenerExecutionFailedException
  MessageConversionException MethodArgumentResolutionException NewTopic ProducerConfig
  ProducerRecord RecordHeader RecordHeaders RetryTopicHeaders SameIntervalTopicReuseStrategy
  SendResult SerializationException StringDeserializer StringSerializer TopicBuilder
  TopicPartition TopicSuffixingStrategy kafka`;

const DATA_NAMES = `
  AssertionError BlockHound BlockingOperationError CallNotPermittedException
  CannotCreateTransactionException CircuitBreaker CircuitBreakerConfig CircuitBreakerOperator
  CircuitBreakerRegistry DataAccessException DataAccessResourceFailureException
  DataIntegrityViolationException DuplicateKeyException IncorrectResultSizeDataAccessException
  ObjectOptimisticLockingFailureException
  PageImpl PageRequest ReactiveRedisTemplate ReactiveStringRedisTemplate
  RedisConnectionFailureException RedisSystemException Sort StepVerifier TransactionTemplate
  TransactionalOperator UnexpectedRollbackException WebTestClient assertThat assertThatThrownBy
  blockingRepository reactiveRepository test`;

/** What globals.ts adds to the core. Importing it here would download it. A test keeps this true. */
export const NAMES_BEYOND_CORE: ReadonlySet<string> = new Set<string>([
  ...WEB_NAMES.match(/\w+/g)!,
  ...KAFKA_NAMES.match(/\w+/g)!,
  ...DATA_NAMES.match(/\w+/g)!,
]);

/** The smallest script that can run a program. A name in a comment only costs a larger one. One after a dot, as in `cinego.test`, is no global. */
export function bundleFor({ language, source }: Program, scenarios: Scenario[]): BundleName {
  if (language === "java") return "java";
  const needsMore =
    scenarios.some(({ server, load, blockHound }) => server === "webflux" || load || blockHound) ||
    source.match(/\b(?<!\w\.)\w+/g)?.some((word) => word === "rxjs" || NAMES_BEYOND_CORE.has(word));
  return needsMore ? "typescript" : "core";
}
