// Fetches the reader's language. The page waits for it, so words can be constants.
import { getStored } from "../stored";
import { negotiate } from "./languages";
import { chosen as english } from "./englishLocale";

// English is part of the page itself.
const files = import.meta.glob<string>(["../../locales/*.ftl", "!**/en.ftl"], {
  query: "?raw",
  import: "default",
});

const language = negotiate([getStored("language") ?? "", ...navigator.languages]);
const source = await files[`../../locales/${language}.ftl`]?.().catch(() => undefined);

export const chosen = source === undefined ? english : { language, source };
