import type { ComponentProps } from "preact";
import { familyOf } from "../games/registry";
import type { Advice, Capacity } from "../generated/messages";
import { Button } from "../ui/Button";
import { DialogButton } from "../ui/DialogButton";
import { SwitchField } from "../ui/fields";
import { EngineFields } from "./EngineFields";
import { PvLines } from "./PvLines";
import type { Engine } from "./useEngine";
import { words } from "./words";

interface Props extends ComponentProps<typeof PvLines> {
  advice: Advice | null;
  engine: Engine;
  capacity: Capacity;
}

export function EnginePanel({ engine, capacity, ...lines }: Props) {
  const { isOn, search, setOn, setEffort } = engine;
  const advice = isOn ? lines.advice : null;
  const isSearched = advice !== null && advice.depth > 0 && !advice.is_from_tables;
  const isAtRest = search === null || advice?.done;
  return (
    <section class="engine" aria-label={words.engine}>
      <header>
        <SwitchField label={words.engine} value={isOn} onChange={setOn} />
        {advice?.is_from_tables && <small>{words.fromTables}</small>}
        {isSearched && (
          <small>
            {words.depth(advice.depth)} · {words.speed(advice.nodes_per_second)}
          </small>
        )}
        {isSearched && isAtRest && search?.ms !== null && !advice.lines[0]?.proven && (
          <Button variant="bare" label={words.deeper} onClick={() => setEffort("endless")} />
        )}
        {advice && !isAtRest && search.ms === null && (
          <Button variant="bare" label={words.stop} onClick={() => setEffort("stopped")} />
        )}
        <DialogButton icon="options" label={words.engineSettings}>
          <EngineFields engine={engine} capacity={capacity} />
        </DialogButton>
      </header>
      {isOn && <PvLines {...lines} />}
      {isOn && familyOf(lines.table).hasOwners?.(lines.table) && (
        <SwitchField
          label={words.owners}
          value={engine.settings.showsOwners}
          onChange={(showsOwners) => engine.change({ showsOwners })}
        />
      )}
    </section>
  );
}
