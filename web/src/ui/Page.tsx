import type { ComponentChildren } from "preact";
import { hrefs } from "../route";
import { words } from "../words";
import { Icon } from "./Icon";
import "./page.css";

export function BackLink({ href, label }: { href: string; label: string }) {
  return (
    <a class="button bare" href={href} aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  );
}

interface Props {
  title: string;
  subtitle?: string;
  /** The way out, unless it leads home. */
  back?: { href: string; label: string };
  /** After the subtitle. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A page of panels, with the way home. */
export function Page({ title, subtitle, back, tools, children }: Props) {
  return (
    <main class="page">
      <header>
        <BackLink href={hrefs.home} label={words.allGames} {...back} />
        <h1>{title}</h1>
        {subtitle && <small>{subtitle}</small>}
        {tools}
      </header>
      {children}
    </main>
  );
}
