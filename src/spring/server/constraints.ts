/* Jakarta Bean Validation's everyday constraints, with Hibernate Validator's English messages. */
import type { Constraint } from "./validation.ts";

const LARGEST_INT = 2 ** 31 - 1;
const EMAIL = /^[^\s@"(),:;<>[\\\].]+(\.[^\s@"(),:;<>[\\\].]+)*@[^\s@.]+(\.[^\s@.]+)*$/;

function unlessNull(code: string, message: string, holds: (value: unknown) => boolean): Constraint {
  return { code, message, holds: (value) => value === null || holds(value) };
}

function sizeOf(value: unknown): number {
  return value instanceof Map || value instanceof Set ? value.size : (value as string).length;
}

/** The field must have a value. */
export function NotNull(message = "must not be null"): Constraint {
  return { code: "NotNull", message, holds: (value) => value !== null };
}

/** The text, the list or the map must have something in it. */
export function NotEmpty(message = "must not be empty"): Constraint {
  return { code: "NotEmpty", message, holds: (value) => value !== null && sizeOf(value) > 0 };
}

/** The text must have more than spaces in it. */
export function NotBlank(message = "must not be blank"): Constraint {
  return {
    code: "NotBlank",
    message,
    holds: (value) => value !== null && String(value).trim() !== "",
  };
}

/** The length of the text, the list or the map must be within these bounds. */
export function Size(
  { min = 0, max = LARGEST_INT }: { min?: number; max?: number },
  message = `size must be between ${min} and ${max}`,
): Constraint {
  return unlessNull("Size", message, (value) => sizeOf(value) >= min && sizeOf(value) <= max);
}

/** The number must be this or more. */
export function Min(
  least: number,
  message = `must be greater than or equal to ${least}`,
): Constraint {
  return unlessNull("Min", message, (value) => Number(value) >= least);
}

/** The number must be this or less. */
export function Max(most: number, message = `must be less than or equal to ${most}`): Constraint {
  return unlessNull("Max", message, (value) => Number(value) <= most);
}

/** The number must be above zero. */
export function Positive(message = "must be greater than 0"): Constraint {
  return unlessNull("Positive", message, (value) => Number(value) > 0);
}

/** The number must be zero or more. */
export function PositiveOrZero(message = "must be greater than or equal to 0"): Constraint {
  return unlessNull("PositiveOrZero", message, (value) => Number(value) >= 0);
}

/** The text must look like an email address, or be empty. */
export function Email(message = "must be a well-formed email address"): Constraint {
  return unlessNull("Email", message, (value) => value === "" || EMAIL.test(String(value)));
}

/** The whole text must match a regular expression. */
export function Pattern(regexp: string, message = `must match "${regexp}"`): Constraint {
  return unlessNull("Pattern", message, (value) =>
    new RegExp(`^(?:${regexp})$`, "u").test(String(value)),
  );
}
