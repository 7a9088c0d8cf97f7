import type { Rules } from "../../generated/dots";
import { tryT, number, t } from "../../i18n";
import type { Choices } from "../../spec";
import { capitalize } from "../../words";
import { words as gridWords } from "../grid/words";

const dots = (count: number) => t("dots-given-up", { count });
const signed = (komi: number) => `${komi < 0 ? "−" : "+"} ${number(Math.abs(komi))}`;
const komi = (points: number) => (points === 0 ? "" : ` ${signed(points)}`);

export const words = {
  ...gridWords,
  subtitle: ({ rules = "" }: Choices) => tryT(`dots-rules-${rules}`) ?? rules,
  rules: {
    classic: t("dots-classic"),
    russian: t("dots-russian"),
    polish: t("dots-polish"),
  },
  noMoves: {
    classic: t("dots-no-moves-classic"),
    russian: t("dots-no-moves-russian"),
    polish: t("dots-no-moves-polish"),
  } satisfies Record<Rules, string>,
  positionHelp: t("dots-position-help"),
  move: (move: string) => tryT(`dots-move-${move}`) ?? capitalize(move),
  pen: (seat: number) => t(`dots-pen-${seat}`),
  komi,
  score: (scores: number[]) => scores.join(" : "),
  lead: (lead: number) => t("dots-lead", { lead }),

  canCapture: t("dots-can-capture"),
  capture: t("dots-capture"),
  redraw: t("dots-redraw"),
  decline: t("dots-decline"),
  howToRedraw: t("dots-how-to-redraw"),
  back: t("dots-back"),
  cancel: t("dots-cancel"),

  previewGrounding: t("dots-weigh-grounding"),
  ground: t("dots-ground"),
  groundingCost: (loose: number, margin: number) => {
    const values = { dots: dots(loose), margin: Math.abs(margin) };
    if (margin === 0) return t("dots-grounding-draws", values);
    return margin > 0 ? t("dots-grounding-wins", values) : t("dots-grounding-loses", values);
  },
  hintGround: t("dots-hint-ground"),
  grounded: (name: string, loose: number) => t("dots-grounded", { name, dots: dots(loose) }),

  offered: (offer: string, forecast: string) => t("dots-offered", { offer, forecast }),
  full: t("dots-full"),
  counted: t("dots-counted"),
  rounded: (name: string) => t("dots-rounded", { name }),
  finalCount: t("dots-final-count"),
  sum: (captured: number, free: number, points: number) =>
    t("dots-sum", { captured, free, komi: komi(points), total: captured + free / 2 + points }),
};
