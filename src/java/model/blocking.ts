import type { Node } from "../syntax/node.ts";

/** The libraries' methods that hold their thread, and what a program must mention to mean them. */
const BLOCKING_METHODS: [mention: RegExp, names: string[]][] = [
  [/^/, ["block", "blockFirst", "blockLast", "blockOptional", "toIterable", "toStream", "sleep"]],
  [/Future|Executor|Thread\b(?!\.(sleep|currentThread))/, ["get", "join", "awaitTermination"]],
  [/Kafka|DeadLetter/, ["get", "join", "flush", "stop", "close", "accept"]],
  [/Latch/, ["await"]],
  [/Semaphore/, ["acquire", "acquireUninterruptibly", "tryAcquire"]],
  [/SpringApplication/, ["run"]],
  [/RestClient/, ["body", "requiredBody", "toEntity", "toBodilessEntity", "exchange"]],
  [/RestTemplate/, ["getForObject", "getForEntity", "postForObject", "postForEntity"]],
  [/RestTemplate/, ["put", "delete", "exchange"]],
  [/Interceptor/, ["execute"]],
];

/** With these, a method of any name may block: a repository's is named by the program. */
const BLOCKS_ANYWHERE =
  /\b(Jpa|(List)?Crud|PagingAndSorting)Repository\b|StepVerifier|WebTestClient/;

interface Callable {
  node: Node;
  /** Unset for a lambda or a method reference. */
  name?: string;
  /** Whether a library may call it. */
  isCallback: boolean;
  calls: Set<string>;
}

/**
 * Finds what may block, by a call graph over names. To suspect too much costs only speed: such a
 * function still runs straight through unless a call really blocks.
 */
export class Blocking {
  readonly #names: Set<string>;
  readonly #functions = new Set<Node>();
  /** Once a callback may block, so may any call, since a library can run the callback inside it. */
  #callbacksBlock = false;

  constructor(program: Node) {
    const { text } = program;
    this.#callbacksBlock = BLOCKS_ANYWHERE.test(text);
    this.#names = new Set(
      BLOCKING_METHODS.flatMap(([hint, names]) => (hint.test(text) ? names : [])),
    );
    const callables: Callable[] = [];
    collect(program, callables, undefined, false);
    for (let found = true; found;) {
      found = false;
      for (const { node, name, isCallback, calls } of callables) {
        if (this.#functions.has(node) || ![...calls].some((call) => this.isCall(call))) continue;
        found = true;
        this.#functions.add(node);
        if (name) this.#names.add(name);
        this.#callbacksBlock ||= isCallback;
      }
    }
  }

  /** Whether a call of this name may block. */
  isCall(name: string): boolean {
    return this.#callbacksBlock || this.#names.has(name);
  }

  /** Whether a method or a lambda may block. */
  isFunction(node: Node): boolean {
    return this.#functions.has(node);
  }
}

function collect(
  node: Node,
  all: Callable[],
  around: Callable | undefined,
  inherits: boolean,
): void {
  let current = around;
  const begin = (isCallback: boolean, name?: string): Callable => {
    const callable = { node, name, isCallback, calls: new Set<string>() };
    all.push(callable);
    return callable;
  };
  if (node.kind === "method_invocation") around?.calls.add(node.name);
  else if (node.kind === "lambda_expression") current = begin(true);
  else if (node.kind === "method_reference") begin(true).calls.add(node.children.at(-1)!.text);
  else if (node.kind === "method_declaration") {
    current = begin(inherits && !node.hasModifier("static"), node.name);
    if (isBlockingExchange(node)) current.calls.add("block");
  }
  const isClass =
    node.kind === "object_creation_expression" ||
    node.first("super_interfaces") ||
    node.first("superclass");
  for (const child of node.children) collect(child, all, current, inherits || Boolean(isClass));
}

/** A method of an HTTP interface blocks, unless it returns a publisher. */
function isBlockingExchange(method: Node): boolean {
  const isExchange = method.annotations.some(({ name }) => name.endsWith("Exchange"));
  return isExchange && !new RegExp(`\\b(Mono|Flux)<.*>\\s+${method.name}\\(`).test(method.text);
}
