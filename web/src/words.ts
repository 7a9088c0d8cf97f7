// What the page says outside the boards. Each game keeps its own words beside its board.
import type {
  Access,
  Offer,
  Pace,
  Termination,
  StopOffer,
  TimeControl,
} from "./generated/messages";
import { list, t } from "./i18n";

const several = (names: string[]) => ({ names: list(names), count: names.length });

export const words = {
  brand: "Folkplay",
  pageTitle: (game?: string) => (game ? `${game} · Folkplay` : "Folkplay"),
  tagline: t("tagline"),
  reconnecting: t("reconnecting"),
  movePending: t("move-pending"),
  moveNotPlayed: t("move-not-played"),
  loading: t("loading"),
  saving: t("saving"),
  unstored: t("unstored"),
  unfetched: t("unfetched"),
  crashed: t("crashed"),
  close: t("close"),
  remove: t("remove"),
  keep: t("keep"),

  lobby: t("lobby"),
  pastGames: t("past-games"),
  study: t("take-part"),
  play: t("play"),
  gameButton: (label: string, game: string) => t("game-button", { label, game }),
  backTo: (game: string) => t("back-to", { game }),
  options: t("options"),
  theGame: t("the-game"),
  whoPlays: t("who-plays"),
  fineTuning: t("fine-tuning"),
  /** With whatever else is known of it, such as its colour. */
  seat: (seat: number, ...notes: (string | null)[]) =>
    [t("seat", { seat }), ...notes].filter(Boolean).join(" · "),
  playedBy: t("played-by"),
  person: t("person"),
  openSeat: t("open-seat"),
  access: t("access"),
  accesses: {
    screen: t("access-screen"),
    private: t("access-private"),
    public: t("access-public"),
  } satisfies Record<Access, string>,
  accessHelp: {
    screen: t("access-screen-help"),
    private: t("access-private-help"),
    public: t("access-public-help"),
  } satisfies Record<Access, string>,
  clock: t("clock"),
  noClock: t("no-clock"),
  timeControl: ({ start_ms, increment_ms }: TimeControl) =>
    t("time-control", { minutes: start_ms / 60_000, seconds: increment_ms / 1000 }),
  name: t("name"),
  yourName: t("your-name"),
  you: t("you"),
  player: (seat: number) => t("numbered-player", { seat }),
  thinkingTime: t("thinking-time"),
  seconds: (ms: number) => t("seconds", { seconds: ms / 1000 }),
  pace: t("pace"),
  paces: {
    relaxed: t("pace-relaxed"),
    normal: t("pace-normal"),
    brisk: t("pace-brisk"),
    instant: t("pace-instant"),
  } satisfies Record<Pace, string>,
  position: t("position"),
  start: t("start"),
  openTable: t("open-table"),

  allGames: t("all-games"),
  goneTitle: t("gone-title"),
  goneWhy: t("gone-why"),
  offers: {
    undo: t("offer-undo"),
    hint: t("offer-hint"),
    stop: t("offer-stop"),
    resign: t("offer-resign"),
    pause: t("offer-pause"),
    resume: t("offer-resume"),
    hurry: t("offer-hurry"),
    rematch: t("offer-rematch"),
  } satisfies Record<Offer, string>,
  nextMatch: t("next-match"),
  count: t("count"),
  accept: t("accept"),
  decisionOf: (name: string) => t("decision-of", { name }),
  confirmResign: (name: string, sides: number) => ({
    title: t("resign-title", { name }),
    warning: t("resign-warning", { sides }),
    yes: t("resign-yes"),
  }),
  confirmDraw: (offerer: string, other: string) => ({
    title: t("draw-title", { name: offerer }),
    warning: t("draw-warning", { other }),
    yes: t("draw-yes"),
  }),
  confirmCount: (forecast: string, others: string[]) => ({
    title: t("count-title"),
    warning: t("count-warning", { forecast, others: list(others), people: others.length }),
    yes: others.length > 0 ? t("count-agree") : t("count-offer"),
  }),
  stopOffers: {
    made: (names, stop) => t("stop-made", { ...several(names), stop }),
    pending: (names, stop) => t("stop-pending", { ...several(names), stop }),
    early: (names, stop) => t("stop-early", { ...several(names), stop }),
    declined: (names, stop) => t("stop-declined", { ...several(names), stop }),
  } satisfies Record<StopOffer, (names: string[], stop: string) => string>,
  stop: (isCounted: boolean) => (isCounted ? t("stop-count") : t("stop-draw")),
  wouldWin: (name: string | null, lead: number | null) =>
    name === null
      ? t("would-win-you", { lead: lead ?? 0 })
      : t("would-win", { name, lead: lead ?? 0 }),
  wouldDraw: t("would-draw"),
  keepPlaying: t("keep-playing"),
  history: t("history"),
  clockOf: (name: string) => t("clock-of", { name }),
  away: t("away"),
  stoodIn: t("stood-in"),
  member: (name: string, hadStandIn: boolean) => (hadStandIn ? t("with-stand-in", { name }) : name),
  tally: (wins: [string, number][], draws: number) =>
    t("tally", { wins: wins.map(([name, count]) => `${name} ${count}`).join(" · "), draws }),
  progress: (done: number, goal: number) =>
    done < goal ? t("progress", { done, goal }) : t("progress-done", { done }),
  team: list,
  yourTurn: t("your-turn"),
  toPlay: (name: string) => t("to-play", { name }),
  thinking: (name: string) => t("thinking", { name }),
  paused: t("paused"),
  seekingHint: t("seeking-hint"),
  passTo: (name: string) => t("pass-to", { name }),
  reveal: t("reveal"),
  revealWhen: t("reveal-when"),
  youWin: t("you-win"),
  wins: (team: string, size: number) => t("wins", { team, size }),
  draw: t("draw"),
  reasons: {
    board: t("reason-board"),
    resignation: t("reason-resignation"),
    time: t("reason-time"),
    agreement: t("reason-agreement"),
    forfeit: t("reason-forfeit"),
  } satisfies Record<Termination, string>,
  resigned: (name: string) => t("resigned", { name }),

  first: t("first"),
  previous: t("previous"),
  next: t("next"),
  last: t("last"),
  ply: t("ply"),
  plyOf: (ply: number, plies: number) => `${ply} / ${plies}`,

  zoomIn: t("zoom-in"),
  zoomOut: t("zoom-out"),
  zoomFit: t("zoom-fit"),
};

/** Names and messages arrive in lower case, as a terminal wants them. */
export const capitalize = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
