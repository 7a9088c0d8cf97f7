// Fetches the reader's language. The page waits for it, so words can be constants.
import { getStored } from "../stored";
import { negotiate, type Language } from "./languages";

const files = import.meta.glob<string>("../../locales/*.ftl", { query: "?raw", import: "default" });

async function load(language: Language) {
  return { language, source: (await files[`../../locales/${language}.ftl`]?.()) ?? "" };
}

const wanted = negotiate([getStored("language") ?? "", ...navigator.languages]);

export const chosen = await load(wanted).catch(() => load("en"));
