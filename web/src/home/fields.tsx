import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { OptionCard } from "../generated/messages";
import type { Choices } from "../spec";
import { titled } from "../words";
import { valueOf } from "./draft";

interface FieldProps<Value> {
  label: string;
  help?: string;
  value: Value;
  onChange: (value: Value) => void;
}

type Entries<Value> = (readonly [value: Value, label: string])[];

function Field(props: {
  label: string;
  help?: string;
  children: (id: string) => ComponentChildren;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children(id)}
      {props.help && <small>{props.help}</small>}
    </div>
  );
}

export function TextField(
  props: FieldProps<string> & { placeholder?: string; maxLength?: number },
) {
  const { label, help, onChange, ...input } = props;
  return (
    <Field label={label} help={help}>
      {(id) => (
        <input
          id={id}
          type="text"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onChange(event.currentTarget.value)}
          {...input}
        />
      )}
    </Field>
  );
}

export function SelectField<Value>(props: FieldProps<Value> & { entries: Entries<Value> }) {
  const { label, help, value, entries, onChange } = props;
  return (
    <Field label={label} help={help}>
      {(id) => (
        <select
          id={id}
          value={String(value)}
          onChange={(event) => {
            const entry = entries[event.currentTarget.selectedIndex];
            if (entry) onChange(entry[0]);
          }}
        >
          {entries.map(([choice, text]) => (
            <option key={text} value={String(choice)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices, all in sight. `children` adds a control after them. */
export function ChipsField<Value>(
  props: FieldProps<Value> & { entries: Entries<Value>; children?: ComponentChildren },
) {
  const { label, help, value, entries, onChange, children } = props;
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="chips">
        {entries.map(([choice, text]) => (
          <label key={text} class="chip">
            <input
              type="radio"
              name={group}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {text}
          </label>
        ))}
        {children}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

interface OptionsProps {
  options: OptionCard[];
  choices: Choices;
  /** The other options that change with a choice. */
  implied?: (option: string, value: string) => Choices;
  onChange: (choices: Choices) => void;
}

/** The options of a game or a player, as the catalog describes them. */
export function OptionFields({ options, choices, implied, onChange }: OptionsProps) {
  return options.map((option) => {
    const label = titled(option.name.replaceAll("-", " "));
    const value = valueOf(option, choices);
    const choose = (choice: string) =>
      onChange({ ...choices, [option.name]: choice, ...implied?.(option.name, choice) });
    return (
      <ChipsField
        key={option.name}
        label={label}
        help={titled(option.about)}
        value={value}
        entries={option.choices.map((choice) => [choice, titled(choice)])}
        onChange={choose}
      >
        {option.open && (
          <input
            type="text"
            aria-label={label}
            autocapitalize="off"
            value={value}
            onInput={(event) => choose(event.currentTarget.value)}
          />
        )}
      </ChipsField>
    );
  });
}
