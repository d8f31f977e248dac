/* What translated Java calls, as `$`. */
import { BoxedDouble } from "../../jdk/boxed.ts";
import { equals } from "../../jdk/equality.ts";
import { NullPointerException, Throwable } from "../../jdk/exceptions.ts";
import {
  ints,
  intsOrLongs,
  isNumber,
  longs,
  number,
  same,
  sameBox,
  to,
} from "../../jdk/lang/arithmetic.ts";
import { arrayOf, defaultOf, newArray, varargs, within } from "../../jdk/lang/arrays.ts";
import { MatchException, StackOverflowError } from "../../jdk/lang/exceptions.ts";
import { text } from "../../jdk/lang/text.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import { Classes, type GenericTypes } from "../../jdk/reflect/classes.ts";
import {
  classOfInstance,
  fieldsOf,
  type Instance,
  type JavaClass,
  type TypeReference,
} from "../../jdk/reflect/definition.ts";
import { describe } from "../../jdk/reflect/json-types.ts";
import { isInstance } from "../../jdk/reflect/overloads.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import { each } from "../../jdk/util/collections.ts";
import { RunEnded } from "../../simulation/blocking.ts";
import { describeLimit, LIMITS } from "../../simulation/limits.ts";
import { world } from "../../simulation/world.ts";
import { Application } from "../../spring/boot/application.ts";
import { eventOf } from "../../spring/http/server-sent-event.ts";
import { runTests, startForTests, testClassesOf } from "../../spring/testing/boot/junit.ts";
import { noteFate } from "../support/fate.ts";
import { cast, libraryClass } from "./class-objects.ts";
import { links } from "./links.ts";
import { cannotWait, site } from "./sites.ts";

export interface RuntimeOptions {
  properties: string;
  mayHoldLongs: boolean;
}

const GENERIC_TYPES = { ServerSentEvent: eventOf as unknown as GenericTypes[string] };

function nonNull<T>(value: T | null): T {
  if (value === null) throw new NullPointerException();
  return value;
}

/** What a `catch` clause sees. The end of the run and a mistake in the program pass it by. */
function caught(thrown: unknown): Throwable {
  if (world().ended) throw new RunEnded();
  if (thrown instanceof Throwable) return thrown;
  if (thrown instanceof RangeError && /call stack/.test(thrown.message)) {
    return Object.assign(new StackOverflowError(), { stack: thrown.stack });
  }
  throw thrown;
}

function withField(value: Instance | null, name: string): Instance {
  if (`$${name}` in Object(nonNull(value))) return value!;
  throw new UsageError(`Cannot find the field ${name}. If it is a method, write ${name}().`);
}

function component(record: Instance, index: number): unknown {
  const type = classOfInstance(record);
  return type ? record[`$${fieldsOf(type)[index].name}`] : Object.values(record)[index];
}

/** A `main` that is static, or an instance method as Java 25 allows. */
function* runMain(classes: Classes): Steps<void> {
  const type = mainClass(classes);
  if (!type) return;
  const { isStatic, parameters } = type.definition.methods.find(({ name }) => name === "main")!;
  const holder = isStatic ? classes.statics(type) : classes.create(type, []);
  yield (holder.main as (...args: unknown[]) => unknown)(
    ...parameters.map(() => arrayOf("String", [])),
  );
}

function mainClass(classes: Classes): JavaClass | undefined {
  return [...classes.all.values()].find(({ definition }) =>
    definition.methods.some(({ name }) => name === "main"),
  );
}

/** The runtime for one run. */
export function createRuntime({ properties, mayHoldLongs }: RuntimeOptions) {
  const current = world();
  current.explainSkippedWait = cannotWait;
  const classes = new Classes(libraryClass, GENERIC_TYPES);
  const program = { classes, mayHoldLongs };
  const application = new Application(classes, properties);
  const callClose = site("close", { waits: false }, program);
  let laps = 0;

  return {
    ...links(program),
    ints,
    longs,
    intsOrLongs,
    to,
    number,
    same,
    sameBox,
    multiply: Math.imul,
    arrayOf,
    newArray,
    defaultOf,
    varargs,
    within,
    each,
    nonNull,
    withField,
    component,
    cast,
    caught,
    perform,
    is: isInstance,
    define: classes.define.bind(classes),
    statics: classes.statics.bind(classes),
    create: classes.create.bind(classes),
    runThis: classes.runThis.bind(classes),
    runSuper: classes.runSuper.bind(classes),
    above: (type: JavaClass): unknown => Object.getPrototypeOf(type.prototype),
    describe: (type: TypeReference) => describe(type, classes),
    text: (value: unknown) => text(noteFate(value, "printed")),
    dropped: (value: unknown) => noteFate(value, "dropped"),
    widened: (value: unknown) =>
      isNumber(value) && !(value instanceof BoxedDouble) ? to.double(value) : value,
    matches: (value: unknown, label: unknown) =>
      equals(value, label) || (typeof label !== "string" && same(value, label)),
    isConstant: (value: unknown, name: string) =>
      value !== null &&
      ((value as Instance).constantName ?? site("name", { waits: false }, program)(value)) === name,

    noMatch(): never {
      throw new MatchException();
    },

    /** Begins each turn of a loop, so that an endless one stops at its line. */
    lap(): void {
      if (++laps <= LIMITS.laps.most && !current.ended) return;
      current.stop(describeLimit("laps"));
      throw new RunEnded();
    },

    close(resource: unknown, failure: Throwable | null): void {
      try {
        if (resource !== null) callClose(resource);
      } catch (thrown) {
        if (!failure) throw thrown;
        failure.addSuppressed(caught(thrown));
      }
    },

    /** Without a `main` to do it, Spring starts by itself, ahead of the loose statements. Tests take the place of `main`. */
    start(statements: () => Steps<void>): unknown {
      function* steps(): Steps<void> {
        const hasTests = testClassesOf(application).length > 0;
        if (hasTests) yield* startForTests(application);
        else if (!mainClass(classes)) yield* application.start();
        yield* statements();
        yield* hasTests ? runTests(application) : runMain(classes);
      }
      return perform(steps());
    },
  };
}
