import { reviewHref } from "../analysis/link";
import type { Snapshot } from "../generated/messages";
import { LinkButton } from "../ui/Button";
import { words } from "./words";

export function ReviewLink({ table }: { table: Snapshot }) {
  return <LinkButton icon="chart" label={words.review} href={reviewHref(table)} />;
}
