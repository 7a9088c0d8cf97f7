import type { Flaw } from "../../generated/gomoku";
import { tryT, t } from "../../i18n";
import type { Choices } from "../../spec";
import { words as gridWords } from "../grid/words";

/** A skin's name for a colour. X and O are the same everywhere. */
export const named = (colour: string) => tryT(`gomoku-colour-${colour.toLowerCase()}`) ?? colour;

export const words = {
  ...gridWords,
  subtitle: ({ rules = "", edge, opening, "closed-overline": overline }: Choices) =>
    [
      overline === "fails" ? t("gomoku-overline-fails") : (tryT(`gomoku-rules-${rules}`) ?? rules),
      ...(edge === "blocks" ? [t("gomoku-edge-blocks")] : []),
      ...(opening === "swap2" ? ["Swap2"] : []),
    ].join(" · "),
  blockedEnds: t("gomoku-blocked-ends"),
  lay: (stones: number) => t("gomoku-lay", { stones }),
  pick: (toMove: string) => t("gomoku-pick", { colour: named(toMove) }),
  chooseColour: "Swap2",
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
