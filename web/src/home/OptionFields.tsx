import { familyOf } from "../games/registry";
import type { CatalogGame, CatalogOption } from "../generated/messages";
import { words as serverWords } from "../i18n/words";
import type { Choices } from "../spec";
import { ChipsField } from "../ui/fields";
import { capitalize } from "../words";
import { valueOf, valuesOf } from "./draft";

interface Props {
  options: CatalogOption[];
  choices: Choices;
  /** The other options that change with a choice. */
  implied?: (option: string, value: string) => Choices;
  /** What an option's value means: a paragraph, and then its cases. */
  optionHelp?: (option: string) => string[] | null | undefined;
  onChange: (choices: Choices) => void;
}

/** The options of a game or a player, as the catalog describes them. */
export function OptionFields({ options, choices, implied, optionHelp, onChange }: Props) {
  return options.map((option) => {
    const label = serverWords.option(option.name);
    const value = valueOf(option, choices);
    const choose = (choice: string) =>
      onChange({ ...choices, [option.name]: choice, ...implied?.(option.name, choice) });
    return (
      <ChipsField
        key={option.name}
        label={label}
        help={optionHelp?.(option.name)?.join("\n• ") ?? capitalize(option.about)}
        value={value}
        entries={option.choices.map((choice) => [choice, serverWords.choice(option.name, choice)])}
        onChange={choose}
      >
        {option.open && (
          <input
            type="text"
            aria-label={label}
            autocapitalize="off"
            value={choices[option.name] ?? value}
            onInput={(event) => choose(event.currentTarget.value)}
          />
        )}
      </ChipsField>
    );
  });
}

/** The options of a game that apply to the current choices. */
export function GameOptions({ game, ...props }: Omit<Props, "options"> & { game: CatalogGame }) {
  const { applies, implied, optionHelp } = familyOf(game);
  const values = valuesOf(game, props.choices);
  return (
    <OptionFields
      {...props}
      options={game.options.filter(({ name }) => applies?.(name, values) ?? true)}
      implied={(option, value) => implied?.(option, value, values) ?? {}}
      optionHelp={(option) => optionHelp?.(option, values)}
    />
  );
}
