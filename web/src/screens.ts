// What `later.tsx` fetches.
export { AnalysisPage } from "./analysis/AnalysisPage";
export { PuzzlesPage } from "./puzzles/PuzzlesPage";
export { StudyPage } from "./studies/StudyPage";
export { ClubPage } from "./club/ClubPage";
export { Gate } from "./club/Gate";
export { ProfilePage } from "./club/Profile";
export { Lobby } from "./online/Lobby";
export { TournamentPage } from "./tournament/TournamentPage";
export { Rules } from "./rules/Rules";
