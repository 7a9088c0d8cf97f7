// What the page says about playing with people at other screens.
import type { Claim, Offer } from "../generated/messages";
import { tryT, t } from "../i18n";

export const words = {
  openATable: t("online-open-a-table"),
  openTableOf: (game: string) => t("online-open-table-of", { game }),
  haveACode: t("online-have-a-code"),
  join: t("online-join"),
  watch: t("online-watch"),
  openTables: t("online-open-tables"),
  emptyLobby: t("online-empty-lobby"),
  openSeats: (count: number) => t("online-open-seats", { count }),

  seats: t("online-seats"),
  you: t("online-you"),
  sit: t("online-sit"),
  sitAt: (seat: number) => t("online-sit-at", { seat }),
  leave: t("online-leave"),
  free: t("online-free"),
  waitsFor: (name: string) => t("online-waits-for", { name }),
  calledOff: t("online-called-off"),
  startsWhenFull: t("online-starts-when-full"),
  startedBy: (name: string) => t("online-started-by", { name }),
  bots: t("online-bots"),
  partner: t("online-partner"),
  startWithBots: t("online-start-with-bots"),
  startNow: t("online-start-now"),

  invite: t("online-invite"),
  link: t("online-link"),
  copy: t("online-copy"),
  copied: t("online-copied"),
  code: t("online-code"),
  qrCode: t("online-qr-code"),
  scan: t("online-scan"),
  onlyHere: t("online-only-here", { command: "folkplay serve --host 0.0.0.0" }),

  chat: t("online-chat"),
  message: t("online-message"),
  send: t("online-send"),
  phrases: [
    t("online-good-luck"),
    t("online-nice-move"),
    t("online-oops"),
    t("online-your-turn"),
    t("online-good-game"),
    t("online-thanks"),
  ],
  spectator: t("online-spectator"),

  asked: (what: Offer, count: string | null) =>
    count === null
      ? (tryT(`online-asked-${what}`) ?? "")
      : t("online-asked-count", { forecast: count }),
  asks: (name: string, what: string) => t("online-asks", { name, what }),
  awaits: (names: string, what: string) => t("online-awaits", { names, what }),
  declined: (name: string, what: string) => t("online-declined", { name, what }),
  agree: t("online-agree"),
  decline: t("online-decline"),

  watching: (others: number) => t("online-watching", { others }),
  spectators: (count: number) => t("online-spectators", { count }),
  standInSoon: (name: string, seconds: number) => t("online-stand-in-soon", { name, seconds }),
  standsIn: (name: string) => t("online-stands-in", { name }),
  standInMoved: (name: string) => t("online-stand-in-moved", { name }),
  awaited: (name: string, seconds: number) => t("online-awaited", { name, seconds }),
  choiceSoon: (name: string, seconds: number) => t("online-choice-soon", { name, seconds }),
  deserted: (name: string) => t("online-deserted", { name }),
  claim: (what: Claim) => t(`online-claim-${what}`),
  callOffSoon: (seconds: number) => t("online-call-off-soon", { seconds }),
  botMissing: (name: string) => t("online-bot-missing", { name }),
};
