import type { ErrorMessage } from "../generated/messages";
import type { Lookup, Values } from "./messages";

/** Translates a server error, and the errors among its arguments. */
export function errorText({ code, arguments: given }: ErrorMessage, lookup: Lookup): string {
  const values: Values = {};
  for (const [name, value] of Object.entries(given))
    values[name] = typeof value === "string" ? value : errorText(value, lookup);
  return lookup(`error-${code}`, values) ?? code;
}
