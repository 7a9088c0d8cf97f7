import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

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

type InputProps = Pick<
  InputHTMLAttributes,
  "placeholder" | "minLength" | "maxLength" | "required" | "inputMode" | "autocomplete"
> & {
  isSecret?: boolean;
};

export function TextField(props: FieldProps<string> & InputProps) {
  const { label, help, onChange, isSecret, ...input } = props;
  return (
    <Field label={label} help={help}>
      {(id) => (
        <input
          id={id}
          {...(isSecret ? { type: "password" } : { type: "text" })}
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
          value={entries.find(([choice]) => choice === value)?.[1]}
          onChange={(event) => {
            const entry = entries[event.currentTarget.selectedIndex];
            if (entry) onChange(entry[0]);
          }}
        >
          {entries.map(([, text]) => (
            <option key={text}>{text}</option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices, all in sight. `children` adds a control after them. */
export function ChipsField<Value>(
  props: FieldProps<Value> & {
    entries: Entries<Value>;
    required?: boolean;
    children?: ComponentChildren;
  },
) {
  const { label, help, value, entries, required, onChange, children } = props;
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
              required={required}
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

export function SwitchField({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}
