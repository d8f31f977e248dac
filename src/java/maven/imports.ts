/** The classes that a program may use without importing them, by package. */
const PACKAGES: Record<string, string> = {
  "java.io": "Closeable FileNotFoundException IOException Serializable UncheckedIOException",
  "java.math": "BigDecimal RoundingMode",
  "java.net": "ConnectException URI UnknownHostException",
  "java.nio.charset": "StandardCharsets",
  "java.time": "Duration Instant LocalDate LocalDateTime LocalTime",
  "java.time.format": "DateTimeParseException",
  "java.time.temporal": "ChronoUnit",
  "java.util":
    "AbstractMap ArrayDeque ArrayList Arrays Collection Collections Comparator ConcurrentModificationException Date Deque EnumMap HashMap HashSet IllegalFormatConversionException Iterator LinkedHashMap LinkedHashSet LinkedList List Locale Map MissingFormatArgumentException NoSuchElementException Objects Optional OptionalDouble OptionalInt Queue Random Set StringJoiner TreeMap TreeSet UUID UnknownFormatConversionException",
  "java.util.concurrent":
    "Callable CancellationException CompletableFuture CompletionException ConcurrentHashMap ConcurrentLinkedQueue ConcurrentMap CopyOnWriteArrayList CountDownLatch ExecutionException Executor ExecutorService Executors Future RejectedExecutionException ThreadLocalRandom TimeUnit TimeoutException",
  "java.util.concurrent.atomic": "AtomicBoolean AtomicInteger AtomicLong AtomicReference LongAdder",
  "java.util.function":
    "BiConsumer BiFunction BiPredicate BinaryOperator BooleanSupplier Consumer Function IntBinaryOperator IntFunction IntPredicate IntUnaryOperator LongConsumer Predicate Supplier ToIntFunction UnaryOperator",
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
  "org.slf4j": "Logger LoggerFactory",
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
  "org.springframework.core.io.buffer": "DataBufferLimitException",
  "org.springframework.http":
    "HttpHeaders HttpMethod HttpStatus HttpStatusCode MediaType ResponseEntity",
  "org.springframework.http.client.reactive": "ReactorClientHttpConnector",
  "org.springframework.http.codec": "ServerSentEvent",
  "org.springframework.stereotype": "Component Repository Service",
  "org.springframework.util": "LinkedMultiValueMap MultiValueMap StringUtils",
  "org.springframework.web.bind.annotation":
    "DeleteMapping GetMapping PatchMapping PathVariable PostMapping PutMapping RequestBody RequestHeader RequestMapping RequestMethod RequestParam ResponseBody ResponseStatus RestController",
  "org.springframework.web.reactive.function": "BodyInserters UnsupportedMediaTypeException",
  "org.springframework.web.reactive.function.client":
    "ClientRequest ClientResponse ExchangeFilterFunction ExchangeFilterFunctions ExchangeFunction ExchangeStrategies UnknownHttpStatusCodeException WebClient WebClientException WebClientRequestException WebClientResponseException",
  "org.springframework.web.reactive.function.server": "ServerRequest",
  "org.springframework.web.server": "ResponseStatusException",
  "org.springframework.web.util": "UriBuilder UriComponentsBuilder",
};

/** Each such class's full name, by its simple name. */
export const FULL_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries(PACKAGES).flatMap(([path, names]) =>
    names.split(" ").map((name) => [name, `${path}.${name}`] as const),
  ),
);
