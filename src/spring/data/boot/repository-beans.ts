/* Spring Data makes a bean of each interface that extends one of its own. */
import { notSimulated, UsageError } from "../../../jdk/program-errors.ts";
import {
  annotation,
  type Instance,
  type JavaClass,
  type Method,
  methodsOf,
  type TypeReference,
} from "../../../jdk/reflect/definition.ts";
import type { Application } from "../../boot/application.ts";
import { beanNameOf } from "../../boot/beans.ts";
import { mistake } from "../../boot/rule.ts";
import { CrudRepository } from "../blocking-repository.ts";
import { derivedQuery } from "../query/derived.ts";
import type { Query } from "../query/query.ts";
import { selectQuery } from "../query/sql.ts";
import type { Shape } from "../query/statements.ts";
import { ReactiveCrudRepository } from "../reactive-repository.ts";
import type { Mapping } from "../store/mapping.ts";
import { type Driver, poolOf } from "../store/pools.ts";
import { mappingOf } from "./entity-mapping.ts";

type Call = (...args: unknown[]) => unknown;

const CRUD =
  "save saveAll findById findAllById findAll existsById count delete deleteById deleteAllById deleteAll".split(
    " ",
  );

/** Since Spring Data 3, the sorting interfaces no longer include the CRUD ones. */
export const REPOSITORY_INTERFACES: Record<string, { driver: Driver; methods: string[] }> = {
  ReactiveCrudRepository: { driver: "r2dbc", methods: CRUD },
  ReactiveSortingRepository: { driver: "r2dbc", methods: ["findAll"] },
  R2dbcRepository: { driver: "r2dbc", methods: CRUD },
  ReactiveMongoRepository: { driver: "mongodb", methods: CRUD },
  CrudRepository: { driver: "jpa", methods: CRUD },
  ListCrudRepository: { driver: "jpa", methods: CRUD },
  PagingAndSortingRepository: { driver: "jpa", methods: ["findAll"] },
  JpaRepository: { driver: "jpa", methods: CRUD },
};

export const POOL_SETTINGS = {
  r2dbc: "spring.r2dbc.pool.max-size",
  jpa: "spring.datasource.hikari.maximum-pool-size",
} as const;

function repositoryTypesOf({ definition }: JavaClass): TypeReference[] {
  if (definition.kind !== "interface") return [];
  return definition.supertypes.filter(({ name }) => Object.hasOwn(REPOSITORY_INTERFACES, name));
}

/** What the application's repositories stand for. */
export function driversIn(app: Application): Driver[] {
  return [...app.classes.all.values()].flatMap((type) =>
    repositoryTypesOf(type).map((above) => driverOf(above, app)),
  );
}

function driverOf({ name, args = [] }: TypeReference, { classes }: Application): Driver {
  const { driver } = REPOSITORY_INTERFACES[name];
  const entity = classes.all.get(args[0]?.name);
  return driver === "r2dbc" && entity && annotation(entity.definition, "Document")
    ? "mongodb"
    : driver;
}

export function registerRepositories(app: Application): void {
  for (const type of app.classes.all.values()) {
    if (repositoryTypesOf(type).length === 0) continue;
    app.beans.register({
      name: beanNameOf(type),
      type: { name: type.definition.name },
      declaration: type.definition,
      isReady: true,
      *make() {
        return yield repositoryFor(type, app);
      },
    });
  }
}

function repositoryFor(type: JavaClass, app: Application): Instance {
  const supertypes = repositoryTypesOf(type);
  const entity = app.classes.all.get(supertypes[0].args?.[0].name ?? "");
  if (!entity) {
    const { message } = notSimulated("A repository of a class that the program does not declare");
    throw mistake(message, type.definition);
  }
  const driver = driverOf(supertypes[0], app);
  sizePool(driver, type, app);
  const mapping = mappingOf(entity, driver, app);
  const engine =
    driver === "jpa" ? new CrudRepository(mapping) : new ReactiveCrudRepository(mapping);
  const builtIn = (name: string): Call => (engine[name as "count"] as Call).bind(engine);

  const bean = new type();
  for (const name of supertypes.flatMap((above) => REPOSITORY_INTERFACES[above.name].methods)) {
    bean[name] = builtIn(name);
  }
  for (const method of methodsOf(type).filter(({ body }) => !body)) {
    const isBuiltIn = CRUD.includes(method.name) && !annotation(method, "Query");
    const call = isBuiltIn ? builtIn(method.name) : queryMethod(method, engine, mapping);
    const overload = (bean[method.name] ?? call) as Call;
    bean[method.name] = (...args: unknown[]) =>
      (args.length === method.parameters.length ? call : overload)(...args);
  }
  return bean;
}

function sizePool(driver: Driver, type: JavaClass, { environment }: Application): void {
  const size = driver === "mongodb" ? null : environment.getProperty(POOL_SETTINGS[driver]);
  if (size === null) return;
  if (!/^[1-9]\d*$/.test(size.trim())) {
    throw mistake(
      `The size of the connection pool must be at least 1, and is '${size}'.`,
      type.definition,
    );
  }
  poolOf(driver).size = Number(size);
}

function queryMethod(
  method: Method,
  engine: CrudRepository<Instance> | ReactiveCrudRepository<Instance>,
  mapping: Mapping<Instance>,
): Call {
  const { name, returns } = method;
  try {
    const query = queryOf(method, mapping);
    const planned = { name, query, shape: shapeOf(returns, query, mapping) };
    return (...args) => engine.query(planned, args, returns.name === "Optional");
  } catch (thrown) {
    if (!(thrown instanceof UsageError)) throw thrown;
    throw mistake(`Cannot create the query for ${name}(): ${thrown.message}`, method);
  }
}

function queryOf(method: Method, mapping: Mapping<Instance>): Query {
  const sql = annotation(method, "Query")?.value;
  const names = method.parameters.map((each) =>
    String(annotation(each, "Param")?.value ?? each.name),
  );
  if (sql !== undefined) return selectQuery(String(sql), names, mapping);
  const values = method.parameters.filter(
    ({ type }) => !/^(Sort|Pageable|PageRequest)$/.test(type.name),
  );
  return derivedQuery(method.name, values.length, mapping);
}

function shapeOf(returns: TypeReference, { action }: Query, mapping: Mapping<Instance>): Shape {
  const isReactive = returns.name === "Mono" || returns.name === "Flux";
  if (isReactive === (mapping.driver === "jpa")) {
    throw new UsageError(
      isReactive
        ? "A blocking repository cannot give a Mono or a Flux."
        : "A reactive repository's methods must give a Mono or a Flux.",
    );
  }
  const { name } = returns.args?.[0] ?? returns;
  if (action !== "find" && /^(void|Void)$/.test(name)) return "nothing";
  if (action !== "find" && /^(long|Long|int|Integer)$/.test(name)) return "count";
  if (action !== "find" && /^[bB]oolean$/.test(name)) return "truth";
  if (name.replace(/^.*[.$]/, "") !== mapping.typeName)
    throw notSimulated(`A query that gives ${name}`);
  if (returns.name === "Page") return "page";
  if (/^(Flux|List|Collection|Iterable)$/.test(returns.name)) return "many";
  if (!returns.args || /^(Mono|Optional)$/.test(returns.name)) return "one";
  throw notSimulated(`A query that gives a ${returns.name}`);
}
