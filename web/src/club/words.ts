// What the page says of accounts, ratings and quick pairing.
import { t } from "../i18n";

export const words = {
  asGuest: t("club-as-guest"),
  signedIn: (name: string) => t("club-signed-in", { member: name }),
  claim: t("club-claim"),
  signIn: t("club-sign-in"),
  signOut: t("club-sign-out"),
  name: t("club-name"),
  password: t("club-password"),
  newPassword: t("club-new-password"),
  passwordHelp: t("club-password-help"),
  forgotten: t("club-forgotten"),
  changePassword: t("club-change-password"),
  download: t("club-download"),
  delete: t("club-delete"),
  deleteWarning: t("club-delete-warning"),
  joinCode: t("club-join-code"),
  enter: t("club-enter"),

  ratings: t("club-ratings"),
  noRatings: t("club-no-ratings"),
  record: (wins: number, draws: number, losses: number) =>
    t("club-record", { wins, draws, losses }),
  graph: (from: number, to: number) => t("club-graph", { from: String(from), to: String(to) }),
  leaderboard: t("club-leaderboard"),
  rating: t("club-rating"),
  provisional: t("club-provisional"),

  quick: t("club-quick"),
  quickHelp: t("club-quick-help"),
  seeking: t("club-seeking"),
  nobody: t("club-nobody"),
  playBot: (bot: string) => t("club-play-bot", { bot }),
};
