/* Runs a Java program's @Test methods, as JUnit does. */
import { hashCode } from "../../../jdk/equality.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import {
  annotation,
  fieldsOf,
  type Instance,
  type JavaClass,
  type Method,
  methodsOf,
} from "../../../jdk/reflect/definition.ts";
import { perform, type Steps } from "../../../jdk/steps.ts";
import type { Application } from "../../boot/application.ts";
import { callMethod } from "../../boot/bean-annotations.ts";
import { mistake } from "../../boot/rule.ts";
import { Mockito } from "../mockito.ts";
import { begin, runTest } from "../results.ts";
import { isSpringTest, mockedFieldsOf } from "./annotations.ts";

function marked(type: JavaClass, name: string): Method[] {
  return methodsOf(type).filter((method) => annotation(method, name));
}

export function testClassesOf({ classes }: Application): JavaClass[] {
  return [...classes.all.values()].filter(
    (type) => !type.definition.modifiers.includes("abstract") && marked(type, "Test").length > 0,
  );
}

/** Spring starts only for a test that asks for it. */
export function* startForTests(app: Application): Steps<void> {
  if (testClassesOf(app).some(isSpringTest)) yield* app.start();
}

export function* runTests(app: Application): Steps<void> {
  for (const type of testClassesOf(app)) {
    // JUnit's order is fixed, and on purpose not that of the source.
    const tests = marked(type, "Test").sort((a, b) => hashCode(a.name) - hashCode(b.name));
    app.classes.statics(type);
    yield* callAll(marked(type, "BeforeAll"), null);
    for (const test of tests) yield* runOne(test, type, app);
    yield* callAll(marked(type, "AfterAll"), null);
  }
}

function* runOne(test: Method, type: JavaClass, app: Application): Steps<void> {
  const { definition } = type;
  const has = (name: string): boolean =>
    Boolean(annotation(test, name) ?? annotation(definition, name));
  if (has("Transactional")) throw mistake(notSimulated("@Transactional on a test").message, test);
  if (test.returns.name !== "void" || test.isStatic || test.modifiers.includes("private")) {
    throw mistake(
      `JUnit would not run ${test.name}(): a @Test method must be void, and neither static nor private.`,
      test,
    );
  }
  const name = String(annotation(test, "DisplayName")?.value ?? `${test.name}()`);
  const identity = { name, suite: definition.simpleName, line: test.line };
  if (has("Disabled")) Object.assign(begin(identity), { status: "skipped", message: undefined });
  else yield* runTest(identity, () => perform(lifeOf(test, type, app)));
}

/** Each test has an instance of its own. */
function* lifeOf(test: Method, type: JavaClass, app: Application): Steps<void> {
  const instance = yield* instanceOf(type, app);
  try {
    yield* callAll([...marked(type, "BeforeEach").toReversed(), test], instance);
  } catch (thrown) {
    yield* tearDown(type, instance);
    throw thrown;
  }
  yield* tearDown(type, instance);
}

function* tearDown(type: JavaClass, instance: Instance): Steps<void> {
  yield* callAll(marked(type, "AfterEach"), instance);
  if (isSpringTest(type))
    Mockito.reset(...mockedFieldsOf(type).map(({ name }) => instance[`$${name}`]));
}

/** Without `@SpringBootTest`, nothing is injected, and such fields stay null. */
function* instanceOf(type: JavaClass, app: Application): Steps<Instance> {
  if (!isSpringTest(type)) return app.classes.create(type, []);
  const [constructor] = type.definition.constructors;
  const instance = app.classes.create(
    type,
    constructor ? yield* app.beans.argumentsFor(constructor) : [],
  );
  for (const field of fieldsOf(type)) {
    const use = app.usesOn(field).find(({ rule }) => rule.inject);
    if (use) instance[`$${field.name}`] = yield* use.rule.inject!(use);
  }
  return instance;
}

function* callAll(methods: Method[], instance: Instance | null): Steps<void> {
  for (const method of methods) {
    if (method.parameters.length > 0) {
      throw mistake(notSimulated(`A parameter of ${method.name}()`).message, method);
    }
    yield callMethod(method, instance, []);
  }
}
