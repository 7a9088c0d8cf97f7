import { render } from "preact";
import "../ui/theme.css";
import "../ui/ui.css";
import type { Report } from "../generated/report";
import { words as common } from "../words";
import { ReportPage } from "./ReportPage";
import { words } from "./words";

// `folkplay report` writes the data into the page.
const report = JSON.parse(document.getElementById("data")?.textContent ?? "") as Report;

document.title = common.pageTitle(words.title(report.title));
render(<ReportPage report={report} />, document.body);
