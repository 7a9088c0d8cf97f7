import { render } from "preact";
import "./ui/theme.css";
import "./ui/ui.css";
import { App } from "./App";

render(<App />, document.body);
