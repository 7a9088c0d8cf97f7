import { render } from "preact";
import "../ui/theme.css";
import "../ui/ui.css";
import type { ReviewedGame } from "../generated/messages";
import type { Report } from "../generated/report";
import { StaticReviewPage } from "../review/StaticReviewPage";
import { words as reviewWords } from "../review/words";
import { guardTaps } from "../ui/tapGuard";
import { words as common } from "../words";
import { FeedbackPage } from "./FeedbackPage";
import { ReportPage } from "./ReportPage";
import { words } from "./words";

// `folkplay report`, `grade` or `review` writes the data into the page.
const data = JSON.parse(document.getElementById("data")?.textContent ?? "") as
  Report | ReviewedGame[];

const [title, page] = Array.isArray(data)
  ? [reviewWords.review, <StaticReviewPage exhibits={data} />]
  : data.feedback
    ? [words.feedbackTitle(data.title), <FeedbackPage report={data} feedback={data.feedback} />]
    : [words.title(data.title), <ReportPage report={data} />];
document.title = common.pageTitle(title);
guardTaps();
render(page, document.body);
