import { UsageError } from "../../jdk/program-errors.ts";
import { RunEnded } from "../../simulation/blocking.ts";
import { describeLimit, LIMITS } from "../../simulation/limits.ts";
import type { Host, World } from "../../simulation/world.ts";
import type { HOOKS, ModuleName } from "../compile/hook-names.ts";
import { noteFate } from "./fate.ts";
import { explainMissingMethod } from "./missing-method.ts";
import { didYouMean } from "./near-match.ts";

export type Modules = Partial<Record<ModuleName, Record<string, unknown>>>;

/** What compiled code calls, for one run. The lines that it passes are those of the compiled code. */
export class Hooks implements Record<keyof typeof HOOKS, unknown> {
  /** Where the main thread last waited for an ordinary promise. */
  mainAwaitsAt?: number;
  private laps = 0;

  constructor(
    private readonly world: World,
    private readonly sourceLine: Host["sourceLine"],
    private readonly globals: Record<string, unknown>,
    private readonly modules: Modules,
  ) {}

  /** Begins each turn of a loop, so that an endless one stops at its line and keeps its trace. */
  readonly lap = (line: number): void => {
    if (++this.laps <= LIMITS.laps.most && !this.world.ended) return;
    this.world.stop(describeLimit("laps"), this.sourceLine(line));
    throw new RunEnded();
  };

  /** Comes before a method call, while it is still known what lacks the method. */
  readonly receiver = (value: Record<string, unknown> | null, name: string, line: number) => {
    if (value === null || value === undefined || typeof value[name] === "function") return value;
    throw this.mistake(explainMissingMethod(Object(value), name, this.globals), line);
  };

  /** Wraps what is awaited. Whoever settles a promise, the program goes on in its own thread. */
  readonly resume = (awaited: unknown, line: number): unknown => {
    const { world } = this;
    const isBlockingCall = world.unawaited !== undefined;
    if (isBlockingCall || !(awaited instanceof Promise)) return awaited;
    const { thread, serving, inLibrary } = world;
    if (thread === world.main) this.mainAwaitsAt = this.sourceLine(line);
    return awaited.finally(() => {
      if (world.thread === thread) return undefined;
      const { cause } = world;
      return new Promise<void>((goOn) => {
        world.clock.schedule(0, () => {
          Object.assign(world, { thread, serving, inLibrary, cause });
          goOn();
        });
      });
    });
  };

  /** Stands for an `import` of one name, or of the whole module. */
  readonly load = (from: ModuleName, line: number, name?: string): unknown => {
    const module = this.modules[from] ?? {};
    if (name === undefined) return module;
    if (name in module) return module[name];
    throw this.mistake(`${from} has no ${name}.${didYouMean(name, Object.keys(module))}`, line);
  };

  /** Wraps a value that the program does nothing with. */
  readonly drop = (value: unknown): unknown => noteFate(value, "dropped");

  /** Wraps a value that is about to become text. */
  readonly print = (value: unknown): unknown => noteFate(value, "printed");

  private mistake(message: string, line: number): UsageError {
    // The stack would name the line on which the chain begins.
    const error = Object.assign(new UsageError(message), { stack: message });
    this.world.blame(error, this.sourceLine(line));
    return error;
  }
}
