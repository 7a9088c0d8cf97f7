// The message ids for the texts of the server's catalog, the most specific first.

/** A snapshot or a listing tells its game only by the English title. */
const slug = (title: string) =>
  title.normalize("NFD").replace(/\p{M}/gu, "").replaceAll(" ", "-").toLowerCase();

export const ids = {
  title: (title: string) => [`game-${slug(title)}`],
  summary: (title: string) => [`game-${slug(title)}-summary`],
  option: (name: string) => [`option-${name}`],
  optionAbout: (family: string, name: string) => [
    `option-${family}-${name}-about`,
    `option-${name}-about`,
  ],
  choice: (option: string, value: string) => [`choice-${option}-${value}`, `choice-${value}`],
  player: (name: string) => [`player-${name}`],
  playerAbout: (family: string, name: string) => [
    `player-${family}-${name}-about`,
    `player-${name}-about`,
  ],
};
