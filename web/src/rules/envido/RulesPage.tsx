import { inSpanishDeck } from "../../games/envido";
import { RuleList, type PageProps } from "../RuleList";
import { Felt } from "../truco/RulesPage";
import { rulesOf } from "./rules";

export const RulesPage = inSpanishDeck(({ name, options }: PageProps) => (
  <RuleList rules={rulesOf(name, options)} draw={(scene) => <Felt scene={scene} />} />
));
