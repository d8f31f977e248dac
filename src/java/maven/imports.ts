import { DATA_PACKAGES } from "./data-imports.ts";

/** The classes that a program may use without importing them, by package. */
const PACKAGES: Record<string, string> = {
  "java.io": "Closeable FileNotFoundException IOException Serializable UncheckedIOException",
  "java.math": "BigDecimal RoundingMode",
  "java.net":
    "ConnectException SocketException SocketTimeoutException URI URLDecoder URLEncoder UnknownHostException",
  "java.nio.charset": "StandardCharsets",
  "java.time": "DateTimeException Duration Instant LocalDate LocalDateTime LocalTime",
  "java.time.format": "DateTimeParseException",
  "java.time.temporal": "ChronoUnit",
  "java.util":
    "AbstractMap ArrayDeque ArrayList Arrays Base64 Collection Collections Comparator ConcurrentModificationException Date Deque EnumMap HashMap HashSet IllegalFormatConversionException Iterator LinkedHashMap LinkedHashSet LinkedList List Locale Map MissingFormatArgumentException NoSuchElementException Objects Optional OptionalDouble OptionalInt Queue Random Set StringJoiner TreeMap TreeSet UUID UnknownFormatConversionException",
  "java.util.concurrent":
    "Callable CancellationException CompletableFuture CompletionException ConcurrentHashMap ConcurrentLinkedQueue ConcurrentMap CopyOnWriteArrayList CountDownLatch ExecutionException Executor ExecutorService Executors Future RejectedExecutionException Semaphore ThreadLocalRandom TimeUnit TimeoutException",
  "java.util.concurrent.atomic": "AtomicBoolean AtomicInteger AtomicLong AtomicReference LongAdder",
  "java.util.function":
    "BiConsumer BiFunction BiPredicate BinaryOperator BooleanSupplier Consumer DoubleBinaryOperator DoubleConsumer DoubleFunction DoublePredicate DoubleSupplier DoubleUnaryOperator Function IntBinaryOperator IntFunction IntPredicate IntUnaryOperator IntConsumer IntSupplier LongConsumer LongFunction LongSupplier Predicate Supplier ToDoubleFunction ToIntFunction ToLongFunction UnaryOperator",
  "java.util.stream": "Collector Collectors DoubleStream IntStream LongStream Stream",
  "jakarta.annotation": "PostConstruct PreDestroy",
  "com.fasterxml.jackson.annotation":
    "JsonCreator JsonIgnore JsonIgnoreProperties JsonInclude JsonProperty JsonPropertyOrder",
  "tools.jackson.core": "JacksonException",
  "tools.jackson.databind": "JsonNode ObjectMapper",
  "tools.jackson.databind.json": "JsonMapper",
  lombok:
    "AccessLevel AllArgsConstructor Builder Data EqualsAndHashCode Getter NoArgsConstructor NonNull RequiredArgsConstructor Setter SneakyThrows ToString With",
  "lombok.extern.log4j": "Log4j2",
  "lombok.extern.slf4j": "Slf4j",
  "java.nio": "ByteBuffer",
  "org.apache.kafka.clients.admin": "NewTopic",
  "org.apache.kafka.clients.consumer": "CommitFailedException ConsumerConfig ConsumerRecord",
  "org.apache.kafka.clients.producer": "ProducerConfig ProducerRecord RecordMetadata",
  "org.apache.kafka.common": "TopicPartition",
  "org.apache.kafka.common.errors": "SerializationException",
  "org.apache.kafka.common.header.internals": "RecordHeader RecordHeaders",
  "org.apache.kafka.common.serialization":
    "ByteArrayDeserializer ByteArraySerializer Deserializer IntegerDeserializer IntegerSerializer Serializer StringDeserializer StringSerializer",
  "org.springframework.boot.kafka.autoconfigure": "KafkaProperties",
  "org.springframework.kafka": "KafkaException",
  "org.springframework.kafka.annotation":
    "BackOff DltHandler EnableKafka KafkaListener RetryableTopic",
  "org.springframework.kafka.config":
    "ConcurrentKafkaListenerContainerFactory KafkaListenerEndpointRegistry TopicBuilder",
  "org.springframework.kafka.core":
    "ConsumerFactory DefaultKafkaConsumerFactory DefaultKafkaProducerFactory KafkaOperations KafkaProducerException KafkaTemplate ProducerFactory",
  "org.springframework.kafka.listener":
    "CommonErrorHandler ContainerProperties DeadLetterPublishingRecoverer DefaultErrorHandler ListenerExecutionFailedException MessageListenerContainer",
  "org.springframework.kafka.listener.ContainerProperties": "AckMode",
  "org.springframework.kafka.retrytopic":
    "DltStrategy RetryTopicHeaders SameIntervalTopicReuseStrategy TopicSuffixingStrategy",
  "org.springframework.kafka.support":
    "Acknowledgment ExponentialBackOffWithMaxRetries KafkaHeaders SendResult",
  "org.springframework.kafka.support.converter": "ConversionException",
  "org.springframework.kafka.support.serializer":
    "DelegatingByTypeSerializer DeserializationException ErrorHandlingDeserializer JacksonJsonDeserializer JacksonJsonSerializer",
  "org.springframework.messaging.converter": "MessageConversionException",
  "org.springframework.messaging.handler.annotation": "Header Payload",
  "org.springframework.messaging.handler.invocation": "MethodArgumentResolutionException",
  "org.springframework.util.backoff": "ExponentialBackOff FixedBackOff",
  "org.slf4j": "Logger LoggerFactory MDC",
  "org.reactivestreams": "Publisher Subscriber Subscription",
  "io.netty.channel": "ChannelOption ConnectTimeoutException",
  "io.netty.handler.timeout": "ReadTimeoutException ReadTimeoutHandler WriteTimeoutHandler",
  "reactor.core": "Disposable Disposables Exceptions",
  "reactor.core.publisher":
    "BaseSubscriber BufferOverflowStrategy ConnectableFlux Flux FluxSink GroupedFlux Hooks Mono MonoSink ParallelFlux Signal SignalType Sinks SynchronousSink",
  "reactor.core.scheduler": "Scheduler Schedulers",
  "reactor.netty.http.client": "HttpClient PrematureCloseException",
  "reactor.netty.internal.shaded.reactor.pool":
    "PoolAcquirePendingLimitException PoolAcquireTimeoutException",
  "reactor.netty.resources": "ConnectionProvider",
  "reactor.util.context": "Context ContextView",
  "reactor.util.function": "Tuple2 Tuple3 Tuple4 Tuples",
  "reactor.util.retry": "Retry RetryBackoffSpec RetrySpec",
  "org.springframework.beans.factory.annotation": "Autowired Qualifier Value",
  "org.springframework.boot":
    "ApplicationArguments ApplicationRunner CommandLineRunner SpringApplication",
  "org.springframework.boot.autoconfigure": "SpringBootApplication",
  "org.springframework.boot.context.properties":
    "ConfigurationProperties ConfigurationPropertiesScan EnableConfigurationProperties",
  "org.springframework.boot.webclient": "WebClientCustomizer",
  "org.springframework.context": "ApplicationContext ConfigurableApplicationContext",
  "org.springframework.context.annotation": "Bean Configuration Primary",
  "org.springframework.core": "Ordered ParameterizedTypeReference",
  "org.springframework.core.annotation": "Order",
  "org.springframework.core.codec": "CodecException DecodingException",
  "org.springframework.core.env": "Environment",
  "org.springframework.core.io.buffer": "DataBuffer DataBufferLimitException",
  "org.springframework.http":
    "HttpEntity HttpHeaders HttpMethod HttpRequest HttpStatus HttpStatusCode MediaType ProblemDetail ResponseEntity",
  "org.springframework.http.client.reactive": "ReactorClientHttpConnector",
  "org.springframework.http.codec": "ServerSentEvent",
  "org.springframework.stereotype": "Component Repository Service",
  "org.springframework.util": "LinkedMultiValueMap MultiValueMap StringUtils",
  "org.springframework.web.bind.annotation":
    "ControllerAdvice DeleteMapping ExceptionHandler GetMapping PatchMapping PathVariable PostMapping PutMapping RequestBody RequestHeader RequestMapping RequestMethod RequestParam ResponseBody ResponseStatus RestController RestControllerAdvice",
  "org.springframework.web.reactive.function": "BodyInserters UnsupportedMediaTypeException",
  "org.springframework.web.reactive.function.client":
    "ClientRequest ClientResponse ExchangeFilterFunction ExchangeFilterFunctions ExchangeFunction ExchangeStrategies UnknownHttpStatusCodeException WebClient WebClientException WebClientRequestException WebClientResponseException",
  "org.springframework.web.reactive.function.server":
    "HandlerFunction RequestPredicates RouterFunction RouterFunctions ServerRequest ServerResponse",
  "org.springframework.web.server":
    "ResponseStatusException ServerWebExchange ServerWebInputException WebExceptionHandler WebFilter WebFilterChain",
  "org.springframework.web.util": "UriBuilder UriComponentsBuilder",
  "java.net.http": "HttpTimeoutException",
  "jakarta.servlet.http": "HttpServletRequest",
  "jakarta.validation": "ConstraintViolationException Valid",
  "jakarta.validation.constraints":
    "Email Max Min NotBlank NotEmpty NotNull Pattern Positive PositiveOrZero Size",
  "org.springframework.boot.restclient": "RestClientCustomizer RestTemplateBuilder",
  "org.springframework.boot.webflux.error": "ErrorWebExceptionHandler",
  "org.springframework.http.client":
    "ClientHttpRequestExecution ClientHttpRequestFactory ClientHttpRequestInterceptor ClientHttpResponse JdkClientHttpRequestFactory ReactorClientHttpRequestFactory SimpleClientHttpRequestFactory",
  "org.springframework.http.converter": "HttpMessageNotReadableException",
  "org.springframework.http.server.reactive": "ServerHttpRequest ServerHttpResponse",
  "org.springframework.scheduling.annotation": "Async EnableAsync",
  "org.springframework.validation": "BindingResult FieldError",
  "org.springframework.validation.annotation": "Validated",
  "org.springframework.web":
    "HttpMediaTypeNotAcceptableException HttpMediaTypeNotSupportedException HttpRequestMethodNotSupportedException",
  "org.springframework.web.bind":
    "MethodArgumentNotValidException MissingRequestHeaderException MissingServletRequestParameterException",
  "org.springframework.web.bind.support": "WebExchangeBindException",
  "org.springframework.web.client":
    "HttpClientErrorException HttpServerErrorException HttpStatusCodeException ResourceAccessException RestClient RestClientException RestClientResponseException RestTemplate UnknownContentTypeException",
  "org.springframework.web.client.support": "RestClientAdapter",
  "org.springframework.web.method.annotation":
    "HandlerMethodValidationException MethodArgumentTypeMismatchException",
  "org.springframework.web.reactive.function.client.support": "WebClientAdapter",
  "org.springframework.web.service.annotation":
    "DeleteExchange GetExchange HttpExchange PatchExchange PostExchange PutExchange",
  "org.springframework.web.service.invoker": "HttpServiceProxyFactory",
};

/** Each such class's full name, by its simple name. */
export const FULL_NAMES: ReadonlyMap<string, string> = new Map(
  [...Object.entries(PACKAGES), ...Object.entries(DATA_PACKAGES)].flatMap(([path, names]) =>
    names.split(" ").map((name) => [name, `${path}.${name}`] as const),
  ),
);
