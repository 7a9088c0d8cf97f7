import { useLayoutEffect, useRef } from "preact/hooks";
import { StepButtons, stepKeys } from "../replay/StepButtons";
import { variationStart, lineThrough, type TreeNode } from "./tree";

/** The variation above or below the one that holds this node. */
function neighbour(node: TreeNode, step: number) {
  const fork = (node.parent?.children.length ?? 0) > 1 ? node : variationStart(node);
  const siblings = fork?.parent?.children ?? [];
  return fork && siblings[siblings.indexOf(fork) + step];
}

/** The buttons and the keys that move through a tree. */
export function TreeNavigation(props: { cursor: TreeNode; onGo: (node: TreeNode) => void }) {
  const { cursor, onGo } = props;
  const line = lineThrough(cursor);
  const [ply, plies] = [cursor.ply, line.length - 1];
  // Someone who plays by the keyboard needs the arrows on the board.
  const isAiming = useRef(false);

  useLayoutEffect(() => {
    const targets = new Map<string, TreeNode | null | undefined>();
    for (const [key, to] of stepKeys(ply, plies)) targets.set(key, line[to]);
    targets.set("ArrowUp", neighbour(cursor, -1)).set("ArrowDown", neighbour(cursor, 1));
    const onKey = (event: KeyboardEvent) => {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      const to = targets.get(key);
      if (key === "Tab" || key === "Enter" || key === "Escape") isAiming.current = key !== "Escape";
      const keyOwners = `input:not([role="switch"]), textarea, select, dialog *${isAiming.current ? ", .stage *" : ""}`;
      const isTaken = target instanceof Element && target.matches(keyOwners);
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

  return <StepButtons ply={ply} plies={plies} seek={(to) => line[to] && onGo(line[to])} />;
}
