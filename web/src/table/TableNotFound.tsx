import { hrefs } from "../route";
import { LinkButton } from "../ui/Button";
import logo from "../ui/logo.svg";
import { words } from "../words";

export function TableNotFound() {
  return (
    <main class="gone">
      <img src={logo} alt="" width="64" />
      <h1>{words.goneTitle}</h1>
      <p>{words.goneWhy}</p>
      <LinkButton variant="primary" label={words.allGames} href={hrefs.home} />
    </main>
  );
}
