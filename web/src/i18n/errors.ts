// The server words its errors in English. Each `error-…` message in en.ftl is also the pattern that
// recognises one, so that it can be worded again with the same values.
import { english, type Lookup, type Values } from "./messages";

/** Someone's own text is quoted. Elsewhere ": " parts an error from what it is about. */
const VALUE = "'.*?'|(?:(?!: ).)+?";

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function patternOf({ id, value }: (typeof english.body)[number]) {
  const parts = typeof value === "string" ? [value] : (value ?? []);
  let [fixed, source] = ["", ""];
  for (const part of parts) {
    if (typeof part === "string" || part.type === "str") {
      const text = typeof part === "string" ? part : part.value;
      fixed += text;
      source += escaped(text);
    } else if (part.type === "var") {
      const isRest = part.name === "why" && part === parts.at(-1);
      source += `(?<${part.name}>${isRest ? ".+" : VALUE})`;
    }
  }
  return { id, fixed, shape: new RegExp(`^${source}$`, "is") };
}

/** The most particular first. */
const patterns = english.body
  .filter(({ id }) => id.startsWith("error-"))
  .map(patternOf)
  .sort((a, b) => b.fixed.length - a.fixed.length);

function translate(text: string, lookup: Lookup): string | undefined {
  for (const { id, shape } of patterns) {
    const found = shape.exec(text);
    if (!found) continue;
    const values: Values = {};
    for (const [name, value] of Object.entries(found.groups ?? {})) {
      if (name === "why") values[name] = translateError(value, lookup);
      else values[name] = (name.startsWith("what") ? translate(value, lookup) : null) ?? value;
    }
    return lookup(id, values);
  }
  return undefined;
}

/** A `$why` is an error in its turn, a `$what…` is translated if it can be, and the rest is kept. */
export const translateError = (error: string, lookup: Lookup): string =>
  translate(error, lookup) ?? lookup("untranslated", { error }) ?? error;
