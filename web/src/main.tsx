import { render } from "preact";
import "./ui/theme.css";
import "./ui/ui.css";
import { App } from "./App";
import { language } from "./i18n";

document.documentElement.lang = language;
render(<App />, document.body);
