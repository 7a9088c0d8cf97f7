import { render } from "preact";
import "../ui/theme.css";
import "../ui/ui.css";
import type { ReviewedGame } from "../generated/messages";
import type { Report } from "../generated/report";
import { StaticReviewPage } from "../review/StaticReviewPage";
import { words as reviewWords } from "../review/words";
import { guardTaps } from "../ui/tapGuard";
import { words as common } from "../words";
import { ReportPage } from "./ReportPage";
import { words } from "./words";

// `folkplay report` or `folkplay review` writes the data into the page.
const data = JSON.parse(document.getElementById("data")?.textContent ?? "") as
  Report | ReviewedGame[];

const isReview = Array.isArray(data);
document.title = common.pageTitle(isReview ? reviewWords.review : words.title(data.title));
guardTaps();
const page = isReview ? <StaticReviewPage exhibits={data} /> : <ReportPage report={data} />;
render(page, document.body);
