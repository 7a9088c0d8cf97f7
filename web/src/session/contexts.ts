// What boards and clocks need to know of the link. The defaults are for those that are at no table.
import { createContext } from "preact";

/** Whether the table's countdowns can be taken to be running on since its last snapshot. */
export const LiveContext = createContext(true);

/** Whether a move has been sent, and neither played nor refused yet. */
export const PendingContext = createContext(false);
