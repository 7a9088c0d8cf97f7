import { render } from "preact";
import "./ui/theme.css";
import "./ui/ui.css";
import { App } from "./App";
import { language } from "./i18n";
import { guardTaps } from "./ui/tapGuard";

document.documentElement.lang = language;
guardTaps();
render(<App />, document.body);
