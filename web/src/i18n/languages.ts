/** Each under its own name. `locales/` has a file for each. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  pl: "Polski",
  "pt-BR": "Português (Brasil)",
  vi: "Tiếng Việt",
};

export type Language = keyof typeof LANGUAGES;

export const TAGS = Object.keys(LANGUAGES) as Language[];

const stem = (tag: string) => tag.toLowerCase().split("-")[0];

/** The first of those wanted that the page speaks, in any region's form. */
export const negotiate = (wanted: readonly string[]): Language =>
  wanted.flatMap((want) => TAGS.filter((tag) => stem(tag) === stem(want)))[0] ?? "en";
