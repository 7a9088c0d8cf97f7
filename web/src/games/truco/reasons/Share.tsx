import type { ComponentChildren } from "preact";
import { words } from "./words";

/** A line of a list, on a bar that is filled by `share`, from 0 to 1. */
export function Share({ share, children }: { share: number; children: ComponentChildren }) {
  return (
    <li class="share" style={{ "--share": `${100 * share}%` }}>
      <span>{children}</span>
      <b>{words.percent(share)}</b>
    </li>
  );
}
