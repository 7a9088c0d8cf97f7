import type { Flaw, OpeningDuty } from "../../generated/gomoku";
import { tryT, t } from "../../i18n";
import type { Choices } from "../../spec";
import { words as gridWords } from "../grid/words";

/** A skin's name for a colour. X and O are the same everywhere. */
export const named = (colour: string) => tryT(`gomoku-colour-${colour.toLowerCase()}`) ?? colour;

const OPENINGS: Record<string, string> = {
  swap2: "Swap2",
  soosyrv8: "Soosyrv-8",
  taraguchi10: "Taraguchi-10",
};

function duty(due: OpeningDuty, left: number) {
  if (due.kind !== "lay") return t(`gomoku-duty-${due.kind}`, { left });
  return due.zone === null ? t("gomoku-lay", { stones: 1 }) : t("gomoku-zone", { side: due.zone });
}

export const words = {
  ...gridWords,
  subtitle: ({ rules = "", edge, opening = "", "closed-overline": overline }: Choices) =>
    [
      overline === "fails" ? t("gomoku-overline-fails") : (tryT(`gomoku-rules-${rules}`) ?? rules),
      ...(edge === "blocks" ? [t("gomoku-edge-blocks")] : []),
      ...(opening in OPENINGS ? [OPENINGS[opening]] : []),
    ].join(" · "),
  blockedEnds: t("gomoku-blocked-ends"),
  lay: (stones: number) => t("gomoku-lay", { stones }),
  pick: (toMove: string) => t("gomoku-pick", { colour: named(toMove) }),
  opening: t("option-opening"),
  duty,
  offers: (count: number) => t("gomoku-offers", { count }),
  offer: (point: string) => t("gomoku-offer", { point }),
  pass: t("gomoku-pass"),
  passed: t("gomoku-passed"),
  did: (name: string, what: string) => t("gomoku-did", { name, what }),
  choose: (colour?: string) =>
    colour ? t("gomoku-choose", { colour: named(colour) }) : t("gomoku-add-two"),
  chose: (name: string, colour?: string) =>
    colour ? t("gomoku-chose", { name, colour: named(colour) }) : t("gomoku-chose-two", { name }),
  forbidden: (point: string) => t("gomoku-forbidden", { point }),
  failed: (why: Flaw) => t(`gomoku-failed-${why}`),
  laysThree: t("gomoku-lays-three"),
  picksColour: t("gomoku-picks-colour"),
  noMoves: t("gomoku-no-moves"),
  positionHelp: t("gomoku-position-help"),
};
