import type { ComponentChildren } from "preact";
import type { Choices } from "../spec";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import type { Rule, Ruling } from "./rule";
import { words } from "./words";

/** What a family's page is given. The name picks the skin. */
export interface PageProps {
  name: string;
  options: Choices;
}

const TICKED: Ruling[] = ["wins", "allowed", "captures"];

function RulingMark({ verdict }: { verdict: Ruling }) {
  const [ticked, label] = [TICKED.includes(verdict), words.verdicts[verdict]];
  return (
    <span class={classes("verdict-mark", { ticked })} role="img" aria-label={label} title={label}>
      <Icon name={ticked ? "check" : "close"} />
    </span>
  );
}

interface Props<Scene> {
  rules: Rule<Scene>[];
  draw: (scene: Scene) => ComponentChildren;
}

export function RuleList<Scene>({ rules, draw }: Props<Scene>) {
  return (
    <div class="rule-list">
      {rules.map(({ title, text, cases = [], figures }) => (
        <section key={title}>
          <div>
            <h3>{title}</h3> <p>{text.join(" ")}</p>
            {cases.length > 0 && (
              <ul>
                {cases.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            )}
          </div>
          <div class="diagrams">
            {figures.map(({ scene, alt, verdict }) => (
              <figure key={alt}>
                <div role="img" aria-label={alt}>
                  {draw(scene)}
                </div>
                {verdict && <RulingMark verdict={verdict} />}
              </figure>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
