// How the report writes its numbers.

const NO_FIGURE = "–";

function format(options: Intl.NumberFormatOptions) {
  const formatter = new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  return (value: number | null) =>
    value === null ? NO_FIGURE : formatter.format(value).replace("-", "−");
}

export const decimal = format({ maximumFractionDigits: 2 });
export const integer = format({ maximumFractionDigits: 0 });
export const signed = format({ maximumFractionDigits: 0, signDisplay: "exceptZero" });
export const percent = format({ style: "percent", minimumFractionDigits: 1 });
export const compact = format({ notation: "compact", maximumSignificantDigits: 3 });

/** Results that never vary have an error of 0, which is not worth believing. */
export const withError = (figure: string, error: number | null) =>
  error ? `${figure}\u00a0±\u00a0${integer(error)}` : figure;

export function points(value: number) {
  if (Number.isInteger(value)) return integer(value);
  return value < 1 ? "½" : `${integer(Math.floor(value))}½`;
}
