import { hrefs } from "../route";
import logo from "../ui/logo.svg";
import { words } from "../words";

export function Gone() {
  return (
    <main class="gone">
      <img src={logo} alt="" width="64" />
      <h1>{words.goneTitle}</h1>
      <p>{words.goneWhy}</p>
      <a class="button primary" href={hrefs.home}>
        {words.allGames}
      </a>
    </main>
  );
}
