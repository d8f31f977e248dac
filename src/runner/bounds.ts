/** A longer program is refused. */
export const MOST_SOURCE_CHARACTERS = 500_000;

/** A larger file is refused unread: no character takes more than three bytes. */
export const MOST_SOURCE_BYTES = 3 * MOST_SOURCE_CHARACTERS;

/** Brackets may nest so deep. Far deeper, a compiler's stack would end, at a depth that varies. */
export const MOST_NESTING = 200;

/** A worker that shows no progress for this long is ended. It is the one limit in real time. */
export const WATCHDOG_MILLIS = 2000;

/** A function, since loading the locale would hold up every start. */
export const sourceTooLong = (): string =>
  `The program is too long: the limit is ${MOST_SOURCE_CHARACTERS.toLocaleString("en")} characters.`;
