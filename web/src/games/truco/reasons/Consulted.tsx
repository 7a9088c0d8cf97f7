import type { Consultation, Reading } from "../../../generated/truco";
import { Share } from "./Share";
import { words } from "./words";

/** An input's terms, with a line where its value falls. The terms that it fits are filled. */
function Input({ reading }: { reading: Reading }) {
  const { name, value, range, terms } = reading;
  const place = Math.min(100, Math.max(0, (100 * (value - range[0])) / (range[1] - range[0])));
  return (
    <li>
      <small>{words.variable(name)}</small>
      {words.reading(reading)}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {terms.map(({ name, degree, outline }) => (
          <polygon
            key={name}
            points={`0,100 ${outline.map(([x, y]) => `${x},${100 - y}`).join(" ")} 100,100`}
            fill-opacity={0.6 * degree}
          />
        ))}
        <line x1={place} x2={place} y1={-10} y2={110} />
      </svg>
    </li>
  );
}

/** A rule, with what it concludes in bold. */
function Sentence({ rule }: { rule: string }) {
  const [condition, conclusion] = words.sentence(rule);
  return (
    <>
      {condition}
      <strong>{conclusion}</strong>
    </>
  );
}

export function Consulted({ controller }: { controller: Consultation }) {
  const { name, inputs, rules, outputs } = controller;
  return (
    <section>
      <h3>{words.controller(name)}</h3>
      <p>{outputs.map(words.conclusion).join(" ")}</p>
      <ul class="inputs" aria-label={words.inputs}>
        {inputs.map((reading) => (
          <Input key={reading.name} reading={reading} />
        ))}
      </ul>
      <ul aria-label={words.rules}>
        {rules.map(({ number, text, strength }) => (
          <Share key={number} share={strength}>
            <small>{words.rule(number)}</small> <Sentence rule={text} />
          </Share>
        ))}
      </ul>
      {rules.length === 0 && <p>{words.noRule}</p>}
    </section>
  );
}
