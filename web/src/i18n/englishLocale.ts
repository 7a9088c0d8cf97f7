// Stands in for `locale.ts` in the one-file report and in unit tests, which are in English.
import source from "../../locales/en.ftl?raw";
import type { Language } from "./languages";

export const chosen: { language: Language; source: string } = { language: "en", source };
