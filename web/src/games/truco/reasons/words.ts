import type { Reading } from "../../../generated/truco";
import { tryT, number, percent, t } from "../../../i18n";
import { capitalize } from "../../../words";
import { CALLS as ENVIDO_CALLS } from "../shouts";

const CALLS: Record<string, string> = {
  ...ENVIDO_CALLS,
  deck: t("envido-deck"),
  raise: t("reasons-raise"),
  accept: t("reasons-accept"),
  fold: t("reasons-fold"),
};
/** Their numbers only stand for the names of their terms. */
const NAMED = ["position", "tricks", "table", "their_raise", "seats", "manilhas"];

// Adding zero turns a rounded -0 into 0.
const rounded = (value: number) => number(Math.round(10 * value) / 10 + 0);
/** People's own controllers may use any names. */
const plain = (name: string) => tryT(`fuzzy-${name}`) ?? name.replaceAll("_", " ");
const variable = (name: string) => tryT(`reasons-label-${name}`) ?? capitalize(plain(name));
const either = (terms: Reading["terms"]) =>
  terms.map(({ name }) => plain(name)).join(` ${t("reasons-or")} `);

/** Half a rule, such as "our_gap is closed and stake is not high". */
const clauses = (text: string) =>
  text.replace(
    /(\w+) is (not )?(\w+)|\b(?:and|or)\b/g,
    (word, name?: string, not?: string, term?: string) => {
      if (!name || !term) return word === "and" ? t("reasons-and") : t("reasons-or");
      const values = { variable: plain(name), term: plain(term) };
      return not ? t("reasons-is-not", values) : t("reasons-is", values);
    },
  );

/** The terms that apply: the best fit first and, of equal fits, the first in the file. */
const fitting = ({ terms }: Reading) =>
  terms.filter(({ degree }) => degree > 0).sort((a, b) => b.degree - a.degree);

export const words = {
  holding: t("reasons-holding"),
  chances: t("reasons-chances"),
  calls: CALLS,
  play: t("reasons-play"),
  down: t("reasons-down"),
  chosen: t("reasons-chosen"),
  percent,

  likely: (seat: number) => t("reasons-likely", { seat }),
  anyOfRank: (rank: string) => t("reasons-any-of-rank", { rank }),

  aggression: (index: number) =>
    t("reasons-aggression", { index: `${index > 0 ? "+" : ""}${rounded(index)}` }),
  passive: t("reasons-passive"),
  aggressive: t("reasons-aggressive"),

  controller: (name: string) => tryT(`reasons-controller-${name}`) ?? name,
  inputs: t("reasons-inputs"),
  rules: t("reasons-rules"),
  rule: (number: number) => t("reasons-rule", { number }),
  noRule: t("reasons-no-rule"),
  /** The condition, and the conclusion. */
  sentence: (rule: string) => {
    const [condition = "", conclusion = ""] = rule.replace(/^if /i, "").split(" then ");
    return [
      `${t("reasons-if", { clauses: clauses(condition) })} `,
      t("reasons-then", { clauses: clauses(conclusion) }),
    ];
  },
  variable,
  reading: (reading: Reading) => {
    const [best, next] = fitting(reading);
    if (reading.name.endsWith("_card") && reading.value === 0) return t("reasons-no-card");
    if (!best) return rounded(reading.value);
    const terms = either(next && best.degree < 1 ? [best, next] : [best]);
    return NAMED.includes(reading.name) ? terms : `${rounded(reading.value)}, ${terms}`;
  },
  conclusion: (output: Reading) => {
    const values = {
      variable: variable(output.name),
      terms: either(fitting(output)) || t("reasons-undecided"),
    };
    if (output.name === "card") return t("reasons-conclusion", values);
    return t("reasons-conclusion-chance", { ...values, chance: percent(output.value) });
  },
};
