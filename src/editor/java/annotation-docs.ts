const VERBS = ["Get", "Post", "Put", "Patch", "Delete"];

function forEachVerb(suffix: string, doc: (method: string) => string): Record<string, string> {
  return Object.fromEntries(VERBS.map((verb) => [verb + suffix, doc(verb.toUpperCase())]));
}

/** What each of the simulated Spring annotations does. A test keeps the list whole. */
export const ANNOTATION_DOCS: Record<string, string> = {
  SpringBootApplication: "Marks the application's main class, which may also declare beans.",
  Configuration: "A class whose `@Bean` methods make beans.",
  Component: "Spring makes one instance of this class, and injects it wherever it is needed.",
  Service: "A `@Component` that holds business logic.",
  Repository: "A `@Component` that reads and writes data.",
  Bean: "What this method returns is a bean. Its parameters are injected.",
  Autowired: "Injects a bean. A class's only constructor does not need it.",
  PostConstruct: "Runs once, after the bean's dependencies have been injected.",
  PreDestroy: "Runs once, as the application shuts down.",
  Qualifier: "Picks one of several beans of a type, by its name.",
  Primary: "This bean is injected where several of its type would fit.",
  Order: "The bean's place in an injected list, or among runners. Lower comes first.",
  Value: 'Injects a property, as in `@Value("${name:default}")`. On a class, it is Lombok\'s.',
  ConfigurationProperties: "Binds the properties under a prefix to this class or record.",
  ConfigurationPropertiesScan: "Makes a bean of each `@ConfigurationProperties` class.",
  EnableConfigurationProperties: "Makes beans of these `@ConfigurationProperties` classes.",

  RestController: "A bean whose mapped methods answer requests with what they return.",
  RequestMapping: "On a class, the start of all its paths. On a method, the requests it answers.",
  ...forEachVerb("Mapping", (method) => `This method answers ${method} requests to the path.`),
  PathVariable: "The part of the path that stands in the `{braces}` of this name.",
  RequestParam: "A query parameter. If a required one is missing, the answer is 400.",
  RequestHeader: "A header of the request. If a required one is missing, the answer is 400.",
  RequestBody: "The request's body, as this type.",
  ResponseBody: "What the method returns is the response's body. `@RestController` implies it.",
  ResponseStatus: "The status to answer with, for this method or for this class of exception.",
  RestControllerAdvice: "Its `@ExceptionHandler` methods serve every controller, and give bodies.",
  ControllerAdvice: "Its `@ExceptionHandler` methods serve every controller.",
  ExceptionHandler: "Turns an exception that a controller threw or signalled into a response.",

  Valid: "Checks this object's constraints. A request body that breaks one is answered with 400.",
  Validated: "Spring's own form of `@Valid`.",
  NotNull: "Must not be null.",
  NotEmpty: "Must be neither null nor empty.",
  NotBlank: "Must have a character that is not white space.",
  Positive: "Must be above 0. Null passes.",
  PositiveOrZero: "Must be 0 or more. Null passes.",
  Email: "Must look like an email address. Null passes.",
  Size: "Its length or size must be from `min` to `max`. Null passes.",
  Min: "Must be at least this. Null passes.",
  Max: "Must be at most this. Null passes.",
  Pattern: "The whole text must match `regexp`. Null passes.",

  HttpExchange: "On an HTTP interface, the start of all its URLs. On a method, its request.",
  ...forEachVerb("Exchange", (method) => `This method of an HTTP interface sends a ${method}.`),
  EnableAsync: "Turns `@Async` on. Without it, such methods run on the caller's thread.",
  Async: "Runs the method on the task executor, unless it is called from its own class.",
  CircuitBreaker:
    "Sends calls from other beans through the breaker of this `name`. `fallbackMethod` names a method with the same parameters, and then the exception.",

  Transactional:
    "Runs calls from other beans in a transaction. An unchecked exception rolls it back, as does a checked one in `rollbackFor`.",
  EnableTransactionManagement: "Turns `@Transactional` on, which Spring Boot does by itself.",
  EnableR2dbcRepositories: "Makes beans of R2DBC repositories, which Spring Boot does by itself.",
  EnableReactiveMongoRepositories:
    "Makes beans of reactive MongoDB repositories, which Spring Boot does by itself.",
  EnableJpaRepositories: "Makes beans of JPA repositories, which Spring Boot does by itself.",
  Table: "Names the table that holds this class's rows.",
  Document: "Names the MongoDB collection that holds this class's documents.",
  Entity: "A class that JPA stores.",
  Id: "The field that identifies a row. Saving an object whose id is null inserts it.",
  GeneratedValue: "JPA has the id generated as the row is inserted.",
  Column: "Names the field's column. In JPA, it may also be `unique` or not `nullable`.",
  Indexed: "A MongoDB index on the field, which may be `unique`.",
  Transient: "The field is not stored.",
  Query: "The query for this repository method. Fluxlab takes a simple `SELECT … WHERE`.",
  Param: "Binds the parameter to `:name` in the method's `@Query`.",

  EnableKafka: "Turns `@KafkaListener` on, which Spring Boot does by itself.",
  KafkaListener:
    "Is called with each record of the `topics`. Listeners with one `groupId` split the partitions, and `concurrency` is the number of consumers.",
  RetryableTopic:
    "A record that fails moves on to retry topics, and at last to a dead-letter topic. The partition goes on, so order is lost.",
  BackOff: "The `delay` before a retry, in ms, its `multiplier` and its `maxDelay`.",
  DltHandler: "Is called with each record whose `@RetryableTopic` attempts have run out.",
  Payload: "The record's value.",
  Header: "A header of the record, or one of `KafkaHeaders`, such as its partition.",

  Test: "A test. It passes unless it throws.",
  DisplayName: "The name under which the test is reported.",
  Disabled: "The test is skipped.",
  BeforeEach: "Runs before each test of the class.",
  AfterEach: "Runs after each test of the class.",
  BeforeAll: "A static method that runs once, before the class's tests.",
  AfterAll: "A static method that runs once, after the class's tests.",
  SpringBootTest: "Starts the application for these tests, and injects its beans.",
  AutoConfigureWebTestClient: "Supplies a `WebTestClient` that calls the application.",
  MockitoBean: "Replaces the bean of this type with a mock, for `when(…).thenReturn(…)`.",
  LocalServerPort: "Injects the port on which the application listens.",
};
