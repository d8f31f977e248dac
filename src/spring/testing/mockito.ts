/* Mockito's everyday part, for Java. */
import { simpleNameOf } from "../../jdk/class-names.ts";
import { equals } from "../../jdk/equality.ts";
import { Throwable } from "../../jdk/exceptions.ts";
import { defaultOf } from "../../jdk/lang/arrays.ts";
import { AssertionError } from "../../jdk/lang/exceptions.ts";
import { HashMap } from "../../jdk/maps.ts";
import { Optional } from "../../jdk/optional.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import { isJavaClass, methodsOf } from "../../jdk/reflect/definition.ts";
import { isInstance } from "../../jdk/reflect/overloads.ts";
import { setOver } from "../../jdk/util/map-methods.ts";
import { world } from "../../simulation/world.ts";
import { isSame } from "./assertions/assert.ts";
import { shown } from "./assertions/representation.ts";

interface Matcher {
  text: string;
  accepts(argument: unknown): boolean;
}

interface Call {
  name: string;
  args: unknown[];
  /** What it stands for, if it turns out to be the subject of `when` or `verify`. */
  matchers: Matcher[];
}

type Answer = (args: unknown[]) => unknown;

interface Mock {
  name: string;
  calls: Call[];
  stubs: { pattern: Call; answers: Answer[] }[];
  /** Set by `verify`, for the call that follows it. */
  wanted?: Times;
}

interface Times {
  least: number;
  most: number;
}

interface Progress {
  mocks: Map<unknown, Mock>;
  /** Those made since the last call to a mock: they are the next one's arguments. */
  matchers: Matcher[];
  last?: Mock;
}

const newProgress = (): Progress => ({ mocks: new Map(), matchers: [] });
const progress = (): Progress => world().local(newProgress);

const OF_ANY_OBJECT = /^(constructor|then|toJSON|equals|hashCode|\$.*)$/;

/** What a method gives until it is stubbed. For a Mono that is null, and not an empty one. */
const EMPTY_RESULTS: [RegExp, () => unknown][] = [
  [/^(List|Collection|Iterable)$/, () => []],
  [/^Set$/, () => setOver(new HashMap(), [])],
  [/^Map$/, () => new HashMap()],
  [/^Optional$/, () => Optional.empty()],
  [/^(Integer|Long)$/, () => 0],
  [/^Boolean$/, () => false],
];

/** What a mocked blocking repository inherits. */
const INHERITED_RESULTS: Record<string, string> = {
  findById: "Optional",
  findAll: "List",
  findAllById: "List",
  saveAll: "List",
  count: "long",
  existsById: "boolean",
};

function unstubbed(type: object, name: string): unknown {
  if (!isJavaClass(type)) return null;
  const blocks = type.definition.supertypes.some((above) =>
    /^(Jpa|(List)?Crud)Repo/.test(above.name),
  );
  const declared = methodsOf(type).find((method) => method.name === name)?.returns.name;
  const returns = declared ?? (blocks ? INHERITED_RESULTS[name] : undefined) ?? "Object";
  return EMPTY_RESULTS.find(([names]) => names.test(returns))?.[1]() ?? defaultOf(returns);
}

function fits(call: Call, pattern: Call): boolean {
  if (call.name !== pattern.name || call.args.length !== pattern.args.length) return false;
  return pattern.matchers.every(({ accepts }, index) => accepts(call.args[index]));
}

function equalTo(value: unknown): Matcher {
  return { text: shown(value), accepts: (other) => equals(value, other) || isSame(value, other) };
}

function callOf(name: string, args: unknown[]): Call {
  const matchers = progress().matchers.splice(0);
  if (matchers.length === 0) return { name, args, matchers: args.map(equalTo) };
  if (matchers.length === args.length) return { name, args, matchers };
  throw new UsageError(
    `Invalid use of argument matchers! ${args.length} matchers expected, ${matchers.length} recorded. Wrap each plain argument of ${name}() in eq().`,
  );
}

function receive(mock: Mock, call: Call, type: object): unknown {
  const { wanted } = mock;
  mock.wanted = undefined;
  if (wanted) checkCalls(mock, call, wanted);
  else {
    mock.calls.push(call);
    progress().last = mock;
    const { answers = [] } = mock.stubs.findLast(({ pattern }) => fits(call, pattern)) ?? {};
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    if (answer) return answer(call.args);
  }
  return unstubbed(type, call.name);
}

function checkCalls(mock: Mock, pattern: Call, { least, most }: Times): void {
  const count = mock.calls.filter((call) => fits(call, pattern)).length;
  if (count >= least && count <= most) return;
  const wanted = `${mock.name}.${pattern.name}(${pattern.matchers.map(({ text }) => text).join(", ")});`;
  const made = mock.calls.map(
    ({ name, args }) => `\n${mock.name}.${name}(${args.map(shown).join(", ")});`,
  );
  if (count === 0) {
    const others =
      made.length > 0
        ? `However, there were other interactions with this mock:${made.join("")}`
        : "Actually, there were zero interactions with this mock.";
    throw new AssertionError(`\nWanted but not invoked:\n${wanted}\n${others}`);
  }
  const times = (number: number): string => (number === 1 ? "1 time" : `${number} times`);
  const expected =
    most === 0 ? "Never wanted here" : `Wanted ${times(count < least ? least : most)}`;
  throw new AssertionError(`\n${wanted}\n${expected}, but was ${times(count)}.`);
}

export function mockOf(type: object, name?: string): object {
  const simpleName = simpleNameOf(type);
  const mock: Mock = {
    name: name ?? simpleName[0].toLowerCase() + simpleName.slice(1),
    calls: [],
    stubs: [],
  };
  const proxy = new Proxy(Object.create((type as typeof Object).prototype), {
    get(target, key) {
      if (key === "toString") return () => name ?? `Mock for ${simpleName}`;
      // Libraries look for these on any value.
      if (typeof key === "symbol" || OF_ANY_OBJECT.test(key)) return target[key];
      return (...args: unknown[]) => receive(mock, callOf(key, args), type);
    },
  });
  progress().mocks.set(proxy, mock);
  return proxy;
}

function behind(proxy: unknown, method: string): Mock {
  const mock = progress().mocks.get(proxy);
  if (!mock) throw new UsageError(`The argument of ${method}() is not a mock.`);
  return mock;
}

function when() {
  const mock = progress().last;
  progress().last = undefined;
  if (!mock)
    throw new UsageError("when() requires an argument which has to be 'a method call on a mock'.");
  const answers: Answer[] = [];
  mock.stubs.push({ pattern: mock.calls.pop()!, answers });
  const add = (...more: Answer[]) => (answers.push(...more), stubbing);
  const stubbing = {
    thenReturn: (...values: unknown[]): unknown => add(...values.map((value) => () => value)),
    thenAnswer: (answer: (invocation: object) => unknown): unknown =>
      add((args) => answer({ getArgument: (index: number) => args[index] })),
    thenThrow: (error: Throwable | typeof Throwable): unknown =>
      add(() => {
        throw error instanceof Throwable ? error : new error();
      }),
  };
  return stubbing;
}

function matching(text: string, accepts: Matcher["accepts"], standIn: unknown = null): unknown {
  progress().matchers.push({ text, accepts });
  return standIn;
}

const isPresent = (argument: unknown): boolean => argument !== null;

export const Mockito = {
  mock: mockOf,
  when,
  verify(proxy: unknown, times: Times = { least: 1, most: 1 }): unknown {
    behind(proxy, "verify").wanted = times;
    return proxy;
  },
  verifyNoInteractions(...proxies: unknown[]): void {
    const used = proxies
      .map((proxy) => behind(proxy, "verifyNoInteractions"))
      .find(({ calls }) => calls.length > 0);
    if (used)
      throw new AssertionError(
        `\nNo interactions wanted here, but found ${used.name}.${used.calls[0].name}().`,
      );
  },
  reset(...proxies: unknown[]): void {
    for (const proxy of proxies) Object.assign(behind(proxy, "reset"), { calls: [], stubs: [] });
  },
  times: (count: number): Times => ({ least: count, most: count }),
  never: (): Times => ({ least: 0, most: 0 }),
  atLeast: (least: number): Times => ({ least, most: Infinity }),
  atLeastOnce: (): Times => ({ least: 1, most: Infinity }),
  atMost: (most: number): Times => ({ least: 0, most }),
  any: (type?: object) => matching("<any>", (argument) => !type || isInstance(argument, type)),
  anyString: () => matching("<any string>", (argument) => typeof argument === "string", ""),
  anyInt: () => matching("<any integer>", isPresent, 0),
  anyLong: () => matching("<any long>", isPresent, 0),
  anyBoolean: () => matching("<any boolean>", isPresent, false),
  anyList: () => matching("<any List>", Array.isArray, []),
  eq: (value: unknown) => matching(shown(value), equalTo(value).accepts, value),
  argThat: (test: Matcher["accepts"]) => matching("<custom argument matcher>", test),
};
