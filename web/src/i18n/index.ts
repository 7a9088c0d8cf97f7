// The reader's language. `words.ts` files are written with these; see docs/develop/languages.md.
import { chosen } from "./locale";
import { createLookup, type Values } from "./messages";

export const { language } = chosen;

/** For names that come from the server, which may have no message. */
export const tryT = createLookup(language, chosen.source);

/** The message of that name in `locales/`. */
export const t = (id: string, values?: Values) => tryT(id, values) ?? id;

const numbers = new Intl.NumberFormat(language);
const percents = new Intl.NumberFormat(language, { style: "percent" });
const lists = new Intl.ListFormat(language, { style: "short" });

export const number = (value: number, options?: Intl.NumberFormatOptions) =>
  (options ? new Intl.NumberFormat(language, options) : numbers).format(value);

export const percent = (share: number) => percents.format(share);

/** "Ana & Bia". */
export const list = (items: string[]) => lists.format(items);

export function dateTime(date: Date) {
  // The browser's own form of the language knows the region's order and clock.
  const region = navigator.languages.find((tag) => tag.startsWith(language));
  return date.toLocaleString(region ?? language, { dateStyle: "medium", timeStyle: "short" });
}
