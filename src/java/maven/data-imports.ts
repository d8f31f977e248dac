/* The packages and libraries of Spring Data, Resilience4j and the test libraries. */

export const DATA_PACKAGES: Record<string, string> = {
  "jakarta.persistence": "Entity GeneratedValue GenerationType",
  "io.github.resilience4j.circuitbreaker":
    "CallNotPermittedException CircuitBreaker CircuitBreakerConfig CircuitBreakerRegistry",
  "io.github.resilience4j.reactor.circuitbreaker.operator": "CircuitBreakerOperator",
  "org.assertj.core.api": "Assertions",
  "org.junit.jupiter.api": "AfterAll AfterEach BeforeAll BeforeEach Disabled DisplayName Test",
  "org.mockito": "ArgumentMatchers Mockito",
  "org.springframework.boot.test.context": "SpringBootTest",
  "org.springframework.boot.test.context.SpringBootTest": "WebEnvironment",
  "org.springframework.boot.test.web.server": "LocalServerPort",
  "org.springframework.boot.webtestclient.autoconfigure": "AutoConfigureWebTestClient",
  "org.springframework.dao":
    "DataAccessException DataAccessResourceFailureException DataIntegrityViolationException DuplicateKeyException IncorrectResultSizeDataAccessException",
  "org.springframework.data.annotation": "Id Transient",
  "org.springframework.data.domain": "Page Pageable PageImpl PageRequest Sort",
  "org.springframework.data.jpa.repository": "JpaRepository",
  "org.springframework.data.jpa.repository.config": "EnableJpaRepositories",
  "org.springframework.data.mongodb.core.index": "Indexed",
  "org.springframework.data.mongodb.core.mapping": "Document",
  "org.springframework.data.mongodb.repository": "ReactiveMongoRepository",
  "org.springframework.data.mongodb.repository.config": "EnableReactiveMongoRepositories",
  "org.springframework.data.r2dbc.repository": "Query R2dbcRepository",
  "org.springframework.data.r2dbc.repository.config": "EnableR2dbcRepositories",
  "org.springframework.data.redis": "RedisConnectionFailureException RedisSystemException",
  "org.springframework.data.redis.connection": "ReactiveRedisConnectionFactory",
  "org.springframework.data.redis.core":
    "ReactiveRedisTemplate ReactiveStringRedisTemplate ReactiveValueOperations",
  "org.springframework.data.redis.serializer":
    "JacksonJsonRedisSerializer RedisSerializationContext RedisSerializer StringRedisSerializer",
  "org.springframework.data.relational.core.mapping": "Column Table",
  "org.springframework.data.repository":
    "CrudRepository ListCrudRepository PagingAndSortingRepository",
  "org.springframework.data.repository.query": "Param",
  "org.springframework.data.repository.reactive":
    "ReactiveCrudRepository ReactiveSortingRepository",
  "org.springframework.orm": "ObjectOptimisticLockingFailureException",
  "org.springframework.r2dbc.core": "DatabaseClient",
  "org.springframework.test.context.bean.override.mockito": "MockitoBean",
  "org.springframework.test.web.reactive.server": "WebTestClient",
  "org.springframework.transaction": "CannotCreateTransactionException UnexpectedRollbackException",
  "org.springframework.transaction.annotation": "EnableTransactionManagement Transactional",
  "org.springframework.transaction.reactive": "TransactionalOperator",
  "org.springframework.transaction.support": "TransactionTemplate",
  "reactor.blockhound": "BlockHound BlockingOperationError",
  "reactor.test": "StepVerifier",
};

export const BREAKER_ANNOTATION = "io.github.resilience4j.circuitbreaker.annotation.CircuitBreaker";

/** JPA has annotations of its own with the names of Spring Data's. */
export function jpaNameOf(name: string, program: string): string | undefined {
  if (!/@Entity\b/.test(program)) return undefined;
  if (name === "Query") return "org.springframework.data.jpa.repository.Query";
  return /^(Id|Table|Column|Transient)$/.test(name) ? `jakarta.persistence.${name}` : undefined;
}

const STATIC_METHODS: Record<string, RegExp> = {
  "org.assertj.core.api.Assertions": /^(assertThat(ThrownBy)?|within)$/,
  "org.junit.jupiter.api.Assertions": /^(assert((Not)?(Equals|Null)|True|False|Throws)|fail)$/,
  "org.mockito.Mockito":
    /^(mock|when|verify(NoInteractions)?|reset|times|never|atLeast(Once)?|atMost)$/,
  "org.mockito.ArgumentMatchers": /^(any(String|Int|Long|Boolean|List)?|eq|argThat)$/,
};

/** The static imports that a test has left out. */
export function staticImportsFor(body: string, imported: Set<string | undefined>): string[] {
  if (!/@Test\b|\bassertThat\w*\(/.test(body)) return [];
  const called = new Set(body.match(/(?<![\w.])[a-z]\w*(?=\()/g));
  return Object.entries(STATIC_METHODS).flatMap(([owner, names]) =>
    [...called]
      .filter((name) => names.test(name) && !imported.has(name))
      .map((name) => `import static ${owner}.${name};`),
  );
}

const starter = (name: string): string => `org.springframework.boot:spring-boot-starter-${name}`;

/** What a program must mention to need each library, which is `group:artifact` and perhaps `:version`. */
const LIBRARIES: [mention: RegExp, libraries: string[]][] = [
  [
    /\.r2dbc\.|^(?![^]*\.mongodb\.)[^]*\.repository\.reactive\./,
    [starter("data-r2dbc"), "io.r2dbc:r2dbc-h2"],
  ],
  [/\.mongodb\./, [starter("data-mongodb-reactive")]],
  [/jakarta\.persistence\./, [starter("data-jpa"), "com.h2database:h2"]],
  [/\.data\.redis\./, [starter("data-redis-reactive")]],
  [
    /\.resilience4j\./,
    [
      starter("aspectj"),
      "io.github.resilience4j:resilience4j-reactor:2.4.0",
      "io.github.resilience4j:resilience4j-spring-boot4:2.4.0",
    ],
  ],
  [
    /org\.(junit|assertj|mockito)\.|\.test\.(StepVerifier|web)/,
    [starter("webflux-test"), "io.projectreactor:reactor-test"],
  ],
  [/reactor\.blockhound\./, ["io.projectreactor.tools:blockhound:1.0.16.RELEASE"]],
];

export function dataLibrariesFor(sources: string): string[] {
  return LIBRARIES.flatMap(([mention, libraries]) => (mention.test(sources) ? libraries : []));
}
