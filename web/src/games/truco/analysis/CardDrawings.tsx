import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MarkupContext } from "../../../analysis/markup";
import type { Snapshot } from "../../../generated/messages";
import { Drawings } from "../../Drawings";
import { cardName } from "../cards";
import { deckOf } from "../deck";

/** In pixels. A shape is drawn as on a board with cells of this size. */
const CELL = 64;

function measure(felt: Element) {
  const { x, y } = felt.getBoundingClientRect();
  return [...felt.querySelectorAll<SVGElement>("[data-card]")].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return {
      card: element.dataset.card ?? "",
      box: { left: left - x, top: top - y, width, height },
    };
  });
}

/** Arrows and circles on the cards in sight, wherever the layout has put those. */
export function CardDrawings({ table }: { table: Snapshot }) {
  const { drawings, draw } = useContext(MarkupContext);
  const layer = useRef<HTMLDivElement>(null);
  const [cards, setCards] = useState<ReturnType<typeof measure>>([]);
  const isUsed = drawings.length > 0 || draw !== null;

  useLayoutEffect(() => {
    const felt = layer.current?.parentElement;
    if (!felt) return;
    const follow = () => setCards(measure(felt));
    const observer = new ResizeObserver(follow);
    observer.observe(felt);
    felt.addEventListener("animationend", follow);
    return () => {
      observer.disconnect();
      felt.removeEventListener("animationend", follow);
    };
  }, [table.board, isUsed]);

  function centreOf(card: string) {
    const box = cards.find((it) => it.card === card)?.box;
    return box
      ? { x: (box.left + box.width / 2) / CELL, y: (box.top + box.height / 2) / CELL }
      : null;
  }

  if (!isUsed) return null;
  return (
    <div ref={layer} class="card-drawings">
      <svg aria-hidden="true">
        <g transform={`scale(${CELL})`}>
          <Drawings centreOf={centreOf} />
        </g>
      </svg>
      {draw &&
        cards.map(({ card, box }) => (
          <button
            key={card}
            aria-label={cardName(card, deckOf(table))}
            style={Object.entries(box)
              .map(([name, pixels]) => `${name}:${pixels}px`)
              .join(";")}
            onClick={() => draw(card)}
          />
        ))}
    </div>
  );
}
