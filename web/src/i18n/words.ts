// What the server names in English, in the reader's language.
import type { ErrorMessage } from "../generated/messages";
import { capitalize } from "../words";
import { tryT, number, t } from ".";
import { ids } from "./catalog";
import { errorText } from "./errors";

const OWN_BOT = "A bot of this server's own";

const first = (names: string[]) => names.map((id) => tryT(id)).find(Boolean);

export const words = {
  language: t("language"),
  error: (error: ErrorMessage) => capitalize(errorText(error, tryT)),
  title: (title: string) => first(ids.title(title)) ?? title,
  summary: (title: string, summary: string) => first(ids.summary(title)) ?? summary,
  option: (name: string) => first(ids.option(name)) ?? capitalize(name.replaceAll("-", " ")),
  optionAbout: (family: string, name: string, about: string) =>
    first(ids.optionAbout(family, name)) ?? about,
  choice: (option: string, value: string) =>
    first(ids.choice(option, value)) ??
    (/^\d+\.\d+$/.test(value) ? number(+value) : capitalize(value)),
  player: (name: string) => first(ids.player(name)) ?? capitalize(name),
  playerAbout: (family: string, name: string, about: string) =>
    about === OWN_BOT ? t("own-bot") : (first(ids.playerAbout(family, name)) ?? about),
};
