import { Described } from "./detail.ts";

/** A constant of one of Reactor's enums. */
export abstract class Constant extends Described {
  readonly #name: string;

  protected constructor(name: string) {
    super();
    this.#name = name;
  }

  /** @internal */
  get detail(): string {
    return this.#name;
  }

  /** The constant's name, as Java spells it. */
  name(): string {
    return this.#name;
  }

  override toString(): string {
    return this.#name;
  }
}
