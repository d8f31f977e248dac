const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** A length of time. In Fluxlab it passes on a virtual clock, so nobody has to wait for it. */
export class Duration {
  /** No time at all. */
  static readonly ZERO: Duration = new Duration(0);

  readonly #millis: number;

  private constructor(millis: number) {
    this.#millis = millis;
  }

  /** So many milliseconds. */
  static ofMillis(millis: number): Duration {
    return new Duration(Number(millis));
  }

  /** So many seconds. */
  static ofSeconds(seconds: number): Duration {
    return new Duration(seconds * SECOND);
  }

  /** So many minutes. */
  static ofMinutes(minutes: number): Duration {
    return new Duration(minutes * MINUTE);
  }

  /** So many hours. */
  static ofHours(hours: number): Duration {
    return new Duration(hours * HOUR);
  }

  /** So many days of 24 hours. */
  static ofDays(days: number): Duration {
    return new Duration(days * 24 * HOUR);
  }

  /** This length in milliseconds. */
  toMillis(): number {
    return this.#millis;
  }

  /** This length in whole seconds. */
  toSeconds(): number {
    return Math.floor(this.#millis / SECOND);
  }

  /** This length and another, added. */
  plus(other: Duration): Duration {
    return new Duration(this.#millis + other.#millis);
  }

  /** This length less another. */
  minus(other: Duration): Duration {
    return new Duration(this.#millis - other.#millis);
  }

  /** This length, so many times over. */
  multipliedBy(factor: number): Duration {
    return new Duration(this.#millis * factor);
  }

  /** Whether this is no time at all. */
  isZero(): boolean {
    return this.#millis === 0;
  }

  equals(other: unknown): boolean {
    return other instanceof Duration && other.#millis === this.#millis;
  }

  /** The ISO 8601 form, such as `PT1M30S`. */
  toString(): string {
    const parts = [
      [Math.trunc(this.#millis / HOUR), "H"],
      [Math.trunc((this.#millis % HOUR) / MINUTE), "M"],
      [(this.#millis % MINUTE) / SECOND, "S"],
    ];
    const shown = parts.filter(([amount]) => amount !== 0);
    return `PT${shown.flat().join("") || "0S"}`;
  }
}
