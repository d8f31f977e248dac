import { bigOf, BoxedChar, BoxedDouble, BoxedFloat } from "../boxed.ts";
import { notSimulated } from "../program-errors.ts";
import { BigDecimal } from "../util/big-decimal.ts";
import { isInt } from "./arithmetic.ts";
import { spread } from "./arrays.ts";
import {
  IllegalFormatConversionException,
  MissingFormatArgumentException,
  UnknownFormatConversionException,
} from "./exceptions.ts";
import { text } from "./text.ts";

const SPECIFIER = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d+)?(?:\.(\d+))?([^]?)/g;

/** Java's `String.format`, in an English locale. */
export function format(template: unknown, ...given: unknown[]): string {
  // A locale may come first: those that are simulated all format alike.
  if (typeof template !== "string") return format(given[0], ...given.slice(1));
  const args = spread(given);
  let next = 0;
  return template.replace(
    SPECIFIER,
    (whole, position, flags: string, width, precision, conversion: string) => {
      if (conversion === "n") return "\n";
      if (conversion === "%") return "%";
      if (/[#<(]/.test(flags) || /[tgah]/i.test(conversion))
        throw notSimulated(`The format ${whole}`);
      if (!/[sSdfeExXocCbB]/.test(conversion))
        throw new UnknownFormatConversionException(`Conversion = '${conversion || "%"}'`);
      const index = position ? position - 1 : next++;
      if (index >= args.length)
        throw new MissingFormatArgumentException(`Format specifier '${whole}'`);
      const converted = convert(
        conversion.toLowerCase(),
        args[index],
        flags,
        precision && Number(precision),
      );
      const shown = /[A-Z]/.test(conversion) ? converted.toUpperCase() : converted;
      return pad(shown, flags, Number(width ?? 0));
    },
  );
}

function pad(shown: string, flags: string, width: number): string {
  if (flags.includes("-")) return shown.padEnd(width);
  if (!flags.includes("0")) return shown.padStart(width);
  const sign = /^[-+ ]?/.exec(shown)![0];
  return sign + shown.slice(sign.length).padStart(width - sign.length, "0");
}

function convert(conversion: string, value: unknown, flags: string, precision?: number): string {
  if (conversion === "b") return String(value !== null && value !== false);
  if (conversion === "s" || value === null) return text(value).slice(0, precision);
  const isWhole = typeof value === "number" || typeof value === "bigint";
  if (conversion === "c" && (isWhole || value instanceof BoxedChar))
    return String.fromCodePoint(Number(value));
  if (conversion === "d" && isWhole) return signed(text(value), flags);
  if ("xo".includes(conversion) && isWhole) {
    return BigInt.asUintN(isInt(value) ? 32 : 64, bigOf(value)).toString(
      conversion === "x" ? 16 : 8,
    );
  }
  if (conversion === "f" && value instanceof BigDecimal)
    return signed(value.setScale(precision ?? 6, "HALF_UP").toPlainString(), flags);
  if ("fe".includes(conversion) && value instanceof BoxedDouble) {
    if (!Number.isFinite(value.value)) return text(value);
    const sign = value.value < 0 || Object.is(value.value, -0) ? "-" : "";
    return signed(
      sign + (conversion === "f" ? fixed : scientific)(Math.abs(value.value), precision ?? 6),
      flags,
    );
  }
  throw new IllegalFormatConversionException(`${conversion} != java.lang.${boxOf(value)}`);
}

function boxOf(value: unknown): string {
  if (value instanceof BoxedDouble) return value instanceof BoxedFloat ? "Float" : "Double";
  if (value instanceof BoxedChar) return "Character";
  return (
    { string: "String", boolean: "Boolean", number: "Integer" }[typeof value as string] ?? "Object"
  );
}

function signed(digits: string, flags: string): string {
  const group = (whole: string): string => whole.replace(/\B(?=(\d{3})+$)/g, ",");
  const grouped = flags.includes(",") ? digits.replace(/\d+/, group) : digits;
  return digits.startsWith("-") ? grouped : (/[+ ]/.exec(flags)?.[0] ?? "") + grouped;
}

/** Java rounds the digits that it would print, half up: 1.005 gives 1.01, where `toFixed` gives 1.00. */
function fixed(value: number, places: number, shift = 0): string {
  const [mantissa, exponent] = value.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const scale = Number(exponent) - shift - (digits.length - 1) + places;
  const unit = 10n ** BigInt(Math.abs(scale));
  const rounded = scale >= 0 ? BigInt(digits) * unit : (BigInt(digits) + unit / 2n) / unit;
  const padded = String(rounded).padStart(places + 1, "0");
  return places === 0 ? padded : `${padded.slice(0, -places)}.${padded.slice(-places)}`;
}

function scientific(value: number, places: number): string {
  let exponent = Number(value.toExponential().split("e")[1]);
  if (fixed(value, places, exponent).startsWith("10")) exponent++;
  return `${fixed(value, places, exponent)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}
