import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { CatalogGame } from "../generated/messages";
import { words as rulesWords } from "../rules/words";
import type { Choices } from "../spec";
import { classes } from "../ui/classes";
import { SwitchField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { defaultDraft, startButtons, valuesOf, type SetupDraft } from "./draft";
import { isSwitchOn, switchOptions, setSwitch } from "./switches";

interface Props {
  game: CatalogGame;
  busy: boolean;
  onStart: (draft: SetupDraft) => void;
  onOptions: () => void;
  onRules: (options: Choices) => void;
  /** Lies on the picture. */
  children: ComponentChildren;
}

export function GameTile({ game, busy, onStart, onOptions, onRules, children }: Props) {
  const { Cover, shortcuts, switches } = familyOf(game);
  const toggle = switches?.[game.name];
  const [on, setOn] = useState(() => toggle !== undefined && isSwitchOn(toggle));
  const starts = startButtons(game, shortcuts);
  return (
    <li class="tile">
      <div class="cover" aria-hidden="true">
        <Cover name={game.name} />
      </div>
      <h2>{game.title}</h2>
      <button
        class="button read"
        aria-label={words.gameButton(rulesWords.rules, game.title)}
        title={rulesWords.rules}
        aria-haspopup="dialog"
        onClick={() => onRules(valuesOf(game, switchOptions(toggle)))}
      >
        <Icon name="rules" />
      </button>
      {children}
      <div class="summary">
        <p>{game.summary}</p>
        {toggle && (
          <SwitchField
            label={toggle.label}
            value={on}
            onChange={(checked) => {
              setSwitch(toggle, checked);
              setOn(checked);
            }}
          />
        )}
      </div>
      <div class="starts">
        {starts.map(({ label, options }, index) => (
          <button
            key={label}
            class={classes("button", { primary: index === 0 })}
            aria-label={words.gameButton(label, game.title)}
            disabled={busy}
            onClick={() =>
              onStart({ ...defaultDraft, options: { ...switchOptions(toggle), ...options } })
            }
          >
            {label}
          </button>
        ))}
      </div>
      <button
        class="button bare more"
        aria-label={words.gameButton(words.options, game.title)}
        aria-haspopup="dialog"
        onClick={onOptions}
      >
        <Icon name="options" />
        <span>{words.options}</span>
      </button>
    </li>
  );
}
