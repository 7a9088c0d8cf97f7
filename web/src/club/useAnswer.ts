import type { ClubAnswer, ClubRequest } from "../generated/messages";
import type { Session } from "../session/useSession";
import { useLoaded } from "../ui/useLoaded";

/** The club's answer to a request. It is asked again on each new connection. */
export function useAnswer<Type extends ClubAnswer["type"]>(
  session: Session,
  request: ClubRequest,
  type: Type,
) {
  const never = () => new Promise<never>(() => undefined);
  const load = () => (session.status === "up" ? session.club(request, type) : never());
  return useLoaded(load, [JSON.stringify(request), session.status, session.me]);
}
