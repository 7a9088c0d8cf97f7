import { useEffect } from "preact/hooks";
import { Home } from "./home/Home";
import { useTableRoute } from "./route";
import { useSession } from "./session/useSession";
import { Gone } from "./table/Gone";
import { TablePage } from "./table/TablePage";
import { Icon } from "./ui/Icon";
import { words } from "./words";

export function App() {
  const id = useTableRoute();
  const session = useSession(id);
  const table = session.seated?.id === id ? session.seated.table : null;

  useEffect(() => {
    document.title = words.pageTitle(table?.title);
  }, [table?.title]);

  return (
    <>
      {id === null && <Home session={session} />}
      {id !== null && session.gone && <Gone />}
      {table && (
        <div inert={session.status !== "up"}>
          <TablePage key={id} table={table} act={session.act} />
        </div>
      )}
      <div class="toasts" role="alert">
        {session.status === "down" && <p class="toast">{words.reconnecting}</p>}
        {session.error !== null && id !== null && (
          <p class="toast">
            {session.error}
            <button class="button bare" aria-label={words.close} onClick={session.dismiss}>
              <Icon name="close" />
            </button>
          </p>
        )}
      </div>
    </>
  );
}
