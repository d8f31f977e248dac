import type { Chain } from "./chains.ts";

/** Java's signature and the expression of each helper. TypeScript drops the types. */
const HELPERS: Record<string, string> = {
  "Duration ms(long millis)": "Duration.ofMillis(millis)",
  "<T> Mono<T> now(T value)": "Mono.just(value).hide()",
  "<T> Mono<T> at(long millis, T value)": "Mono.delay(ms(millis)).map(t -> value).hide()",
  "Mono<Integer> none()": "Mono.<Integer>empty().hide()",
  "Mono<Integer> failure()":
    'Mono.<Integer>error(() -> new IllegalStateException("broken")).hide()',
  "Mono<Integer> failureAt(long millis)": "at(millis, 0).flatMap(v -> failure()).hide()",
  "Mono<Integer> maybe(int v)": "v % 2 == 0 ? none() : now(v)",
  "Mono<Integer> flaky(int v)": "v == 2 ? failureAt(13) : at(41, v)",
  "Flux<Integer> items(int count)": "Flux.range(1, count).hide()",
  "Flux<Integer> ticks(long period, int count)":
    "Flux.interval(ms(period)).take(count, false).map(t -> toInt(t) + 1).hide()",
  "Flux<Integer> broken(Flux<Integer> values)": "values.concatWith(failure())",
  "Flux<Integer> pair(int v)": "Flux.just(v, v + 10).hide()",
  "Flux<Integer> timedPair(int v)": "pair(v).concatMap(each -> at(61, each)).hide()",
  "Flux<Integer> spy(String name, Flux<Integer> source)": spying(),
  "Mono<Integer> spyOne(String name, Mono<Integer> source)": spying(),
};

function spying(): string {
  return `source.hide()
    .doOnSubscribe(s -> print(name + " subscribe"))
    .doOnRequest(n -> print(name + " request " + (n == Long.MAX_VALUE ? "unbounded" : "" + n)))
    .doOnCancel(() -> print(name + " cancel"))
    .hide()`;
}

/** The chain as an expression, with `hide()` between its stages so that they cannot fuse. */
export function expressionOf({ source, stages }: Chain): string {
  const spied = `${source.gives === "Flux" ? "spy" : "spyOne"}("source", ${source.code})`;
  return spied + stages.map((stage) => `\n  .${stage.code}.hide()`).join("");
}

function mainOf(chain: Chain): string {
  const { first, afterEachValue, late, cancelAtValue, cancelsEarly } = chain.demand;
  return `
    var subscriber = new Watcher(${first}, ${afterEachValue}, ${cancelAtValue});
    ${expressionOf(chain)}.subscribe(subscriber);
    Thread.sleep(167);
    subscriber.ask(${late});
    Thread.sleep(110);
    ${cancelsEarly ? "subscriber.leave();" : ""}
    Thread.sleep(500);
    subscriber.ask(${late});
    Thread.sleep(20000);
    subscriber.leave();
    Thread.sleep(200000);`.replaceAll("Infinity", "Long.MAX_VALUE");
}

export function javaOf(chain: Chain): string {
  const helpers = Object.entries(HELPERS).map(
    ([signature, body]) => `static ${signature} { return ${body}; }`,
  );
  return `
import java.time.Duration;
import java.util.List;
import org.reactivestreams.Subscription;
import reactor.core.publisher.*;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

public class Chain {
  public static void main(String[] args) throws InterruptedException { ${mainOf(chain)} }

  ${helpers.join("\n")}
  static void print(String text) { System.out.println(text); }
  static int toInt(Object n) { return ((Number) n).intValue(); }
  static int sum(List<Integer> all) { return all.stream().reduce(0, Integer::sum); }
  static List<Integer> twice(int v) { return v == 2 ? List.of() : List.of(v, v); }
  static int risky(int v) { if (v == 3) throw new IllegalStateException("three"); return v; }
  static void odd(int v, SynchronousSink<Object> sink) { if (v % 2 == 1) sink.next(v); if (v == 5) sink.complete(); }

  static class Watcher extends BaseSubscriber<Integer> {
    final long first, afterEachValue, cancelAtValue;
    int seen;
    Watcher(long first, long afterEachValue, long cancelAtValue) {
      this.first = first; this.afterEachValue = afterEachValue; this.cancelAtValue = cancelAtValue;
    }
    void ask(long n) { if (n > 0) { print("ask " + (n == Long.MAX_VALUE ? "unbounded" : "" + n)); request(n); } }
    void leave() { print("leave"); cancel(); }
    void got(String signal) { print(signal + " on " + Thread.currentThread().getName()); }
    protected void hookOnSubscribe(Subscription s) { ask(first); }
    protected void hookOnNext(Integer v) { got("next " + v); if (++seen == cancelAtValue) leave(); else ask(afterEachValue); }
    protected void hookOnError(Throwable e) { got("error " + e.getClass().getSimpleName() + ": " + e.getMessage()); }
    protected void hookOnComplete() { got("complete"); }
  }
}`;
}

export function typeScriptOf(chain: Chain): string {
  const helpers = Object.entries(HELPERS).map(([signature, body]) => {
    const [, name, parameters] = /(\w+)\((.*)\)/.exec(signature)!;
    return `const ${name} = (${parameters.replace(/\S+ (\w+)/g, "$1")}) => ${body};`;
  });
  return `
${helpers.join("\n")}
const print = (text) => console.log(text);
const toInt = (n) => n;
const sum = (all) => all.reduce((a, b) => a + b, 0);
const twice = (v) => (v == 2 ? [] : [v, v]);
function risky(v) { if (v == 3) throw new IllegalStateException("three"); return v; }
function odd(v, sink) { if (v % 2 == 1) sink.next(v); if (v == 5) sink.complete(); }

class Watcher extends BaseSubscriber {
  seen = 0;
  constructor(private first, private afterEachValue, private cancelAtValue) { super(); }
  ask(n) { if (n > 0) { print("ask " + (n == Infinity ? "unbounded" : n)); this.request(n); } }
  leave() { print("leave"); this.cancel(); }
  got(signal) { print(signal + " on " + Thread.currentThread().getName()); }
  hookOnSubscribe() { this.ask(this.first); }
  hookOnNext(v) { this.got("next " + v); if (++this.seen == this.cancelAtValue) this.leave(); else this.ask(this.afterEachValue); }
  hookOnError(e) { this.got("error " + e.name + ": " + e.getMessage()); }
  hookOnComplete() { this.got("complete"); }
}
${mainOf(chain)}`
    .replaceAll("->", "=>")
    .replaceAll(".<Integer>", ".")
    .replaceAll("Long.MAX_VALUE", "Infinity")
    .replaceAll("Thread.sleep", "await Thread.sleep");
}
