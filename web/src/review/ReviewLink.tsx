import { reviewHref } from "../analysis/link";
import type { Snapshot } from "../generated/messages";
import { Icon } from "../ui/Icon";
import { words } from "./words";

export function ReviewLink({ table }: { table: Snapshot }) {
  return (
    <a class="button" href={reviewHref(table)}>
      <Icon name="chart" />
      {words.review}
    </a>
  );
}
