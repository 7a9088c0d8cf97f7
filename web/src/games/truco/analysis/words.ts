// What the page says about Truco on the analysis board.
import { t } from "../../../i18n";

export const words = {
  deal: t("analysis-truco-deal"),
  blindCard: (place: number) => t("analysis-truco-blind-card", { place }),
  points: (team: string) => t("analysis-truco-points", { team }),
  leads: t("analysis-truco-leads"),
  yourSeat: t("analysis-truco-your-seat"),
  pickPartners: t("analysis-truco-pick-partners"),
  pickVira: t("analysis-truco-pick-vira"),
  pickMuestra: t("analysis-envido-pick-muestra"),
  pickCards: (left: number) => t("analysis-truco-pick-cards", { left }),
  whatDid: (name: string) => t("analysis-truco-what-did", { name }),
  likely: (name: string) => t("analysis-truco-likely", { name }),
};
