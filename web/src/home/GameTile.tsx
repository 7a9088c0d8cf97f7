import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { GameCard } from "../generated/messages";
import { words as rules } from "../rules/words";
import type { Choices } from "../spec";
import { classes } from "../ui/classes";
import { SwitchField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { freshDraft, startsOf, valuesOf, type Draft } from "./draft";
import { isOn, switched, turn } from "./switches";

interface Props {
  game: GameCard;
  busy: boolean;
  onStart: (draft: Draft) => void;
  onOptions: () => void;
  onRules: (options: Choices) => void;
  /** Lies on the picture. */
  children: ComponentChildren;
}

export function GameTile({ game, busy, onStart, onOptions, onRules, children }: Props) {
  const { Cover, shortcuts, switches } = familyOf(game);
  const toggle = switches?.[game.name];
  const [on, setOn] = useState(() => toggle !== undefined && isOn(toggle));
  const starts = startsOf(game, shortcuts);
  return (
    <li class="tile">
      <div class="cover" aria-hidden="true">
        <Cover name={game.name} />
      </div>
      <h2>{game.title}</h2>
      <button
        class="button read"
        aria-label={words.gameButton(rules.rules, game.title)}
        title={rules.rules}
        aria-haspopup="dialog"
        onClick={() => onRules(valuesOf(game, switched(toggle)))}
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
              turn(toggle, checked);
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
            onClick={() => onStart({ ...freshDraft, options: { ...switched(toggle), ...options } })}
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
