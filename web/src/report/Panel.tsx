import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";

interface Props {
  title: string;
  note?: string;
  /** Takes a whole row of the page. */
  wide?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, note, wide = false, children }: Props) {
  return (
    <section class={classes("panel", { wide })} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {note && <p>{note}</p>}
      </header>
      {children}
    </section>
  );
}
