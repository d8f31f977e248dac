/** A unit in which to give a length of time, as in `future.get(2, TimeUnit.SECONDS)`. */
export class TimeUnit {
  static readonly NANOSECONDS: TimeUnit = new TimeUnit("NANOSECONDS", 1);
  static readonly MICROSECONDS: TimeUnit = new TimeUnit("MICROSECONDS", 1e3);
  static readonly MILLISECONDS: TimeUnit = new TimeUnit("MILLISECONDS", 1e6);
  static readonly SECONDS: TimeUnit = new TimeUnit("SECONDS", 1e9);
  static readonly MINUTES: TimeUnit = new TimeUnit("MINUTES", 60e9);
  static readonly HOURS: TimeUnit = new TimeUnit("HOURS", 3600e9);
  static readonly DAYS: TimeUnit = new TimeUnit("DAYS", 86_400e9);

  private constructor(
    private readonly name: string,
    private readonly nanos: number,
  ) {}

  /** So many of this unit, in nanoseconds. */
  toNanos(amount: number): number {
    return amount * this.nanos;
  }

  /** So many of this unit, in whole milliseconds. */
  toMillis(amount: number): number {
    return Math.trunc(this.toNanos(amount) / 1e6);
  }

  /** So many of this unit, in whole seconds. */
  toSeconds(amount: number): number {
    return Math.trunc(this.toNanos(amount) / 1e9);
  }

  toString(): string {
    return this.name;
  }
}
