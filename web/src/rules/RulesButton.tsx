import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { ByFamily } from "../games/registry";
import type { Snapshot } from "../generated/messages";
import { parseSpec } from "../spec";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { Page as dots } from "./dots/Page";
import { Page as draughts } from "./draughts/Page";
import { Page as gomoku } from "./gomoku/Page";
import type { PageProps } from "./RuleList";
import { Page as truco } from "./truco/Page";
import { words } from "./words";
import "./rules.css";

const pages: ByFamily<ComponentType<PageProps>> = { dots, draughts, gomoku, truco };

type Props = Pick<Snapshot, "name" | "family" | "title" | "game">;

/** Opens the rules of a game, as its options make them. */
export function RulesButton({ name, family, title, game }: Props) {
  const [open, setOpen] = useState(false);
  const Page = pages[family];
  if (!Page) return null;
  return (
    <>
      {open && (
        <Dialog title={words.title(title)} onClose={() => setOpen(false)}>
          <Page name={name} options={parseSpec(game).options} />
        </Dialog>
      )}
      <IconButton icon="rules" label={words.rules} look="bare" onClick={() => setOpen(true)} />
    </>
  );
}
