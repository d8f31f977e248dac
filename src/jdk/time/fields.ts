import { RuntimeException } from "../exceptions.ts";

export class DateTimeException extends RuntimeException {
  static override readonly className: string = "java.time.DateTimeException";
}

export class DateTimeParseException extends DateTimeException {
  static override readonly className: string = "java.time.format.DateTimeParseException";
}

function requireWithin(field: string, value: number, least: number, most: number): void {
  if (!(value < least || value > most)) return;
  const range = `${least} - ${field === "DayOfMonth" ? "28/" : ""}${most}`;
  throw new DateTimeException(`Invalid value for ${field} (valid values ${range}): ${value}`);
}

/** The ms since 1970 of a date and time in UTC. Throws if there is no such date or time. */
export function millisOf(
  year: number,
  month: number,
  day: number,
  hour = 0,
  minute = 0,
  second = 0,
): number {
  requireWithin("MonthOfYear", month, 1, 12);
  requireWithin("DayOfMonth", day, 1, 31);
  requireWithin("HourOfDay", hour, 0, 23);
  requireWithin("MinuteOfHour", minute, 0, 59);
  requireWithin("SecondOfMinute", second, 0, 59);
  const date = new Date(Date.UTC(2000, 0, 1, hour, minute, second));
  date.setUTCFullYear(year, month - 1, day);
  if (!(date.getUTCDate() < day)) return date.getTime();
  if (day === 29)
    throw new DateTimeException(`Invalid date 'February 29' as '${year}' is not a leap year`);
  const name = new Date(Date.UTC(2000, month - 1)).toLocaleString("en", {
    month: "long",
    timeZone: "UTC",
  });
  throw new DateTimeException(`Invalid date '${name.toUpperCase()} ${day}'`);
}
