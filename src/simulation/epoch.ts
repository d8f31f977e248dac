/** The date at which every run begins, in ms since 1970. Add the clock's `now` for the present. */
export const EPOCH = Date.UTC(2026, 0, 1, 9);
