/* Dates and times to the millisecond. The simulated machine's zone is UTC. */
import { Duration } from "../duration.ts";
import { notSimulated } from "../program-errors.ts";
import { type DateTimeException, DateTimeParseException, millisOf } from "./fields.ts";

const DAY = 86_400_000;

abstract class Moment {
  constructor(readonly millis: number) {}

  abstract toString(): string;

  protected get date(): Date {
    return new Date(this.millis);
  }

  protected shifted(millis: number): this {
    return new (this.constructor as new (millis: number) => this)(this.millis + millis);
  }

  isBefore(other: Moment): boolean {
    return this.millis < other.millis;
  }

  isAfter(other: Moment): boolean {
    return this.millis > other.millis;
  }

  compareTo(other: Moment): number {
    return Math.sign(this.millis - other.millis);
  }

  equals(other: unknown): boolean {
    return (
      other instanceof Moment &&
      other.constructor === this.constructor &&
      other.millis === this.millis
    );
  }

  hashCode(): number {
    return this.millis | 0;
  }

  toJSON(): string {
    return this.toString();
  }
}

/** One that has a time of day. */
abstract class TimedMoment extends Moment {
  plus(amount: Duration | number, unit?: Duration): this {
    return this.shifted(unit ? Number(amount) * unit.toMillis() : (amount as Duration).toMillis());
  }

  minus(amount: Duration | number, unit?: Duration): this {
    return unit ? this.plus(-amount, unit) : this.shifted(-(amount as Duration).toMillis());
  }

  plusMillis = (amount: number): this => this.shifted(amount);
  plusSeconds = (amount: number): this => this.plus(Duration.ofSeconds(amount));
  plusMinutes = (amount: number): this => this.plus(Duration.ofMinutes(amount));
  plusHours = (amount: number): this => this.plus(Duration.ofHours(amount));
  plusDays = (amount: number): this => this.shifted(amount * DAY);
  minusMillis = (amount: number): this => this.plusMillis(-amount);
  minusSeconds = (amount: number): this => this.plusSeconds(-amount);
  minusMinutes = (amount: number): this => this.plusMinutes(-amount);
  minusHours = (amount: number): this => this.plusHours(-amount);
  minusDays = (amount: number): this => this.plusDays(-amount);
  getHour = (): number => this.date.getUTCHours();
  getMinute = (): number => this.date.getUTCMinutes();
  getSecond = (): number => this.date.getUTCSeconds();

  protected get iso(): string {
    return this.date.toISOString().replace(/(\.000)?Z$/, "");
  }
}

/** JavaScript would take February 30 for a day in March. */
function requireRealFields(text: string, asInstant: string): void {
  if (/\.\d{3}0*[1-9]/.test(text)) throw notSimulated("A time finer than a millisecond");
  const [year, month, day, ...time] = asInstant.split(/[.Z+]/)[0].match(/\d+/g)?.map(Number) ?? [];
  try {
    millisOf(year, month, day, ...time.slice(0, 3));
  } catch (thrown) {
    const reason = (thrown as DateTimeException).getMessage();
    throw new DateTimeParseException(`Text '${text}' could not be parsed: ${reason}`);
  }
}

function parsed(text: string, shape: RegExp, asInstant: string): number {
  const hasShape = shape.test(text);
  if (hasShape) requireRealFields(text, asInstant);
  const millis = hasShape ? Date.parse(asInstant) : NaN;
  if (Number.isNaN(millis))
    throw new DateTimeParseException(`Text '${text}' could not be parsed at index 0`);
  return millis;
}

export class Instant extends TimedMoment {
  static readonly className = "java.time.Instant";
  static readonly EPOCH = new Instant(0);
  static ofEpochMilli = (millis: number): Instant => new Instant(millis);
  static ofEpochSecond = (seconds: number): Instant => new Instant(seconds * 1000);
  static parse = (text: string): Instant =>
    new Instant(parsed(text, /^[\d-]{10}T.*(Z|[+-]\d\d:\d\d)$/, text));

  toEpochMilli(): number {
    return this.millis;
  }

  getEpochSecond(): number {
    return Math.floor(this.millis / 1000);
  }

  toString(): string {
    return `${this.iso}Z`;
  }
}

export class LocalDate extends Moment {
  static readonly className = "java.time.LocalDate";
  static of = (year: number, month: number, day: number): LocalDate =>
    new LocalDate(millisOf(year, month, day));
  static parse = (text: string): LocalDate =>
    new LocalDate(parsed(text, /^\d{4}-\d\d-\d\d$/, text));

  constructor(millis: number) {
    super(Math.floor(millis / DAY) * DAY);
  }

  plusDays = (amount: number): this => this.shifted(amount * DAY);
  minusDays = (amount: number): this => this.plusDays(-amount);
  getYear = (): number => this.date.getUTCFullYear();
  getMonthValue = (): number => this.date.getUTCMonth() + 1;
  getDayOfMonth = (): number => this.date.getUTCDate();

  toString(): string {
    return this.date.toISOString().slice(0, 10);
  }
}

/** Local times leave out seconds that are zero, except in JSON. */
const withoutZeroSeconds = (time: string): string => time.replace(/:00$/, "");

export class LocalTime extends TimedMoment {
  static readonly className = "java.time.LocalTime";
  static of = (hour: number, minute: number, second = 0): LocalTime =>
    new LocalTime(millisOf(1970, 1, 1, hour, minute, second));
  static parse = (text: string): LocalTime =>
    new LocalTime(parsed(text, /^\d\d:[\d:.]+$/, `1970-01-01T${text}Z`));

  constructor(millis: number) {
    super(((millis % DAY) + DAY) % DAY);
  }

  override toJSON(): string {
    return this.iso.slice(11);
  }

  toString(): string {
    return withoutZeroSeconds(this.toJSON());
  }
}

export class LocalDateTime extends TimedMoment {
  static readonly className = "java.time.LocalDateTime";
  static parse = (text: string): LocalDateTime =>
    new LocalDateTime(parsed(text, /^[\d-]{10}T[\d:.]+$/, `${text}Z`));

  static of(
    year: number,
    month: number,
    day: number,
    hour: number,
    minute: number,
    second = 0,
  ): LocalDateTime {
    return new LocalDateTime(millisOf(year, month, day, hour, minute, second));
  }

  toLocalDate = (): LocalDate => new LocalDate(this.millis);
  toLocalTime = (): LocalTime => new LocalTime(this.millis);

  override toJSON(): string {
    return this.iso;
  }

  toString(): string {
    return withoutZeroSeconds(this.iso);
  }
}

/** `java.util.Date`. */
export class OldDate extends Moment {
  static readonly className = "java.util.Date";

  getTime = (): number => this.millis;
  toInstant = (): Instant => new Instant(this.millis);

  override toJSON(): string {
    return this.date.toISOString();
  }

  toString(): string {
    const [weekday, day, month, year, time] = this.date.toUTCString().split(/,? /);
    return `${weekday} ${month} ${day} ${time} UTC ${year}`;
  }
}

export const between = (from: Moment, to: Moment): Duration =>
  Duration.ofMillis(to.millis - from.millis);

const unit = (millis: number) =>
  Object.assign(Duration.ofMillis(millis), {
    between: (from: Moment, to: Moment) => Math.trunc((to.millis - from.millis) / millis),
  });

export const ChronoUnit = {
  MILLIS: unit(1),
  SECONDS: unit(1000),
  MINUTES: unit(60_000),
  HOURS: unit(3_600_000),
  DAYS: unit(DAY),
};
