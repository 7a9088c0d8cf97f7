// What `later.tsx` fetches.
export { AnalysisPage } from "./analysis/AnalysisPage";
export { PuzzlesPage } from "./puzzles/PuzzlesPage";
export { StudyPage } from "./studies/StudyPage";
