import { notSimulated } from "../../../jdk/program-errors.ts";
import {
  annotation,
  type Field,
  fieldsOf,
  type JavaClass,
} from "../../../jdk/reflect/definition.ts";
import type { Application } from "../../boot/application.ts";
import { type AnnotationRule, mistake, several } from "../../boot/rule.ts";
import { server } from "../../server/server.ts";
import { mockOf } from "../mockito.ts";

export function isSpringTest({ definition }: JavaClass): boolean {
  return annotation(definition, "SpringBootTest") !== undefined;
}

export function mockedFieldsOf(type: JavaClass): Field[] {
  return fieldsOf(type).filter((field) => annotation(field, "MockitoBean"));
}

function replaceWithMock(field: Field, app: Application): void {
  const type = app.classes.find(field.type.name);
  if (!type) throw mistake(notSimulated(`A mock of ${field.type.name}`).message, field);
  const mock = mockOf(type, field.name);
  app.beans.replace({
    name: field.name,
    type: field.type,
    isReady: true,
    *make() {
      return yield mock;
    },
  });
}

/** Spring would start an application for each set of mocks and properties. Here there is one. */
function refuseSecondContext(type: JavaClass, app: Application): void {
  const setUp = (test: JavaClass): string => {
    const mocks = mockedFieldsOf(test).map((field) => field.type.name);
    return String([
      ...mocks.sort(),
      ...several(annotation(test.definition, "SpringBootTest")!.properties),
    ]);
  };
  const tests = [...app.classes.all.values()].filter(isSpringTest);
  if (tests.every((other) => setUp(other) === setUp(type))) return;
  const { message } = notSimulated("A second @SpringBootTest, with other mocks or properties,");
  throw mistake(message, type.definition);
}

export const TEST_ANNOTATIONS: Record<string, AnnotationRule> = {
  Test: { attributes: [] },
  DisplayName: { attributes: ["value"] },
  Disabled: { attributes: ["value"] },
  BeforeEach: { attributes: [] },
  AfterEach: { attributes: [] },
  BeforeAll: { attributes: [] },
  AfterAll: { attributes: [] },
  AutoConfigureWebTestClient: { attributes: [] },
  SpringBootTest: {
    attributes: ["classes", "webEnvironment", "properties"],
    onClass({ values, app }, type) {
      refuseSecondContext(type, app);
      app.environment.addArguments(several(values.properties).map((setting) => `--${setting}`));
      const replaceBeans = (): void => {
        for (const field of mockedFieldsOf(type)) replaceWithMock(field, app);
      };
      // Behind all that the scan queues, so that the beans of @Bean methods are replaced too.
      app.afterScan.push(() => app.afterScan.push(replaceBeans));
    },
  },
  MockitoBean: { attributes: [], inject: ({ target, app }) => app.beans.resolve(target) },
  LocalServerPort: {
    attributes: [],
    *inject() {
      return yield server().listen().port;
    },
  },
};
