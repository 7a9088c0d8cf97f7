import type { ComponentChildren } from "preact";
import { familyOf } from "../games/registry";
import type { Report } from "../generated/report";
import { parseSpec } from "../spec";
import logo from "../ui/logo.svg";

interface Props {
  title: string;
  report: Report;
  /** The headline. */
  children: ComponentChildren;
}

export function Masthead({ title, report, children }: Props) {
  const { game } = report.summary;
  return (
    <header class="masthead">
      <h1>
        <img src={logo} alt="" />
        {title}
      </h1>
      <p>
        {familyOf(report).subtitle(parseSpec(game).options)} <code>{game}</code>
      </p>
      <div class="headline">{children}</div>
    </header>
  );
}
