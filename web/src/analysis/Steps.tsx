import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../ui/IconButton";
import { words } from "../words";
import { branchOf, lineThrough, type Node } from "./tree";

/** The variation above or below the one that holds this node. */
function neighbour(node: Node, step: number) {
  const fork = (node.parent?.children.length ?? 0) > 1 ? node : branchOf(node);
  const siblings = fork?.parent?.children ?? [];
  return fork && siblings[siblings.indexOf(fork) + step];
}

/** The buttons and the keys that move through a tree. */
export function Steps({ cursor, onGo }: { cursor: Node; onGo: (node: Node) => void }) {
  const line = lineThrough(cursor);
  // Someone who plays by the keyboard needs the arrows on the board.
  const isAiming = useRef(false);
  const steps = [
    { key: "Home", icon: "first", label: words.first, to: line[0] },
    { key: "ArrowLeft", icon: "back", label: words.previous, to: cursor.parent },
    { key: "ArrowRight", icon: "next", label: words.next, to: cursor.children[0] },
    { key: "End", icon: "last", label: words.last, to: line.at(-1) },
  ] as const;

  useLayoutEffect(() => {
    const targets = new Map<string, Node | null | undefined>(steps.map(({ key, to }) => [key, to]));
    targets.set("ArrowUp", neighbour(cursor, -1)).set("ArrowDown", neighbour(cursor, 1));
    const onKey = (event: KeyboardEvent) => {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      const to = targets.get(key);
      if (key === "Tab" || key === "Enter" || key === "Escape") isAiming.current = key !== "Escape";
      const takers = `input:not([role="switch"]), select, dialog *${isAiming.current ? ", .stage *" : ""}`;
      const isTaken = target instanceof Element && target.matches(takers);
      if (!to || isTaken || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      onGo(to);
    };
    const onPoint = () => (isAiming.current = false);
    addEventListener("keydown", onKey, true);
    addEventListener("pointerdown", onPoint);
    return () => {
      removeEventListener("keydown", onKey, true);
      removeEventListener("pointerdown", onPoint);
    };
  });

  return (
    <div class="controls">
      {steps.map(({ key, icon, label, to }) => (
        <IconButton
          key={key}
          icon={icon}
          label={label}
          off={!to || to === cursor}
          onClick={() => to && onGo(to)}
        />
      ))}
    </div>
  );
}
