const NANOS_IN_MILLI = 1e6;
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

  /** So many nanoseconds. */
  static ofNanos(nanos: number): Duration {
    return new Duration(nanos / NANOS_IN_MILLI);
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
    return Math.trunc(this.#millis);
  }

  /** This length in nanoseconds. */
  toNanos(): number {
    return Math.round(this.#millis * NANOS_IN_MILLI);
  }

  /** This length in whole minutes. */
  toMinutes(): number {
    return Math.trunc(this.#millis / MINUTE);
  }

  /** This length in whole hours. */
  toHours(): number {
    return Math.trunc(this.#millis / HOUR);
  }

  /** The same as `toSeconds`. */
  getSeconds(): number {
    return this.toSeconds();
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

  /** This length, shared out so many ways. */
  dividedBy(divisor: number): Duration {
    return Duration.ofNanos(Math.trunc(this.toNanos() / divisor));
  }

  /** This length and so many milliseconds. */
  plusMillis(millis: number): Duration {
    return this.plus(Duration.ofMillis(millis));
  }

  /** This length and so many seconds. */
  plusSeconds(seconds: number): Duration {
    return this.plus(Duration.ofSeconds(seconds));
  }

  /** This length less so many milliseconds. */
  minusMillis(millis: number): Duration {
    return this.plusMillis(-millis);
  }

  /** Negative, zero or positive, as this is shorter than, as long as or longer than another. */
  compareTo(other: Duration): number {
    return Math.sign(this.toSeconds() - other.toSeconds()) || this.toNanos() - other.toNanos();
  }

  /** Whether this is less than no time. */
  isNegative(): boolean {
    return this.#millis < 0;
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
      [((this.#millis % MINUTE) / SECOND).toFixed(9).replace(/\.?0+$/, ""), "S"],
    ];
    const shown = parts.filter(([amount]) => Number(amount) !== 0);
    return `PT${shown.flat().join("") || "0S"}`;
  }
}
