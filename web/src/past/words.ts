// What the page says about past games.

export const words = {
  none: "Your games will be here, to replay or download.",
  whose: "These are the games played from this browser.",
  teams: (teams: string[]) => teams.join(" vs "),
  when: (seconds: number) =>
    new Date(1000 * seconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  unfinished: "Not finished",
  won: "You won",
  lost: "You lost",
  wonBy: (team: string) => `${team} won`,
  resume: "Go on",
  replay: "Replay",
  download: "Download",
  downloadAs: (format: string) => `Download as ${format.toUpperCase()}`,
  more: "Older games",
};
