//! A summary for a terminal.

use std::fmt;

use super::summary::{SprtSummary, Summary, TotalScore};
use crate::Decision;
use crate::stats::Bound;

impl Summary {
    /// The running score, in a line.
    pub fn headline(&self) -> String {
        let Some(leader) = self.ranking().first().map(|&index| &self.players[index]) else {
            return String::new();
        };
        let [first, _] = &self.players[..] else {
            return format!("{} leads with {:.1}%", leader.name, 100.0 * leader.score);
        };
        let llr = self.sprt.as_ref().map(|sprt| format!("LLR {:.2}", sprt.llr));
        let score = format!("+{} ={} -{}", first.wins, first.draws, first.losses);
        [Some(score), self.elo_text(), llr].into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// What repeated games have done to the statistics, if there are any.
    pub fn repeats_warning(&self) -> Option<String> {
        let effect = match self.repetitive {
            true => "so they give no interval and no verdict; vary the games with more openings",
            false => "and a pair that repeats another counts once in the statistics",
        };
        let Self { repeats, games, .. } = self;
        (*repeats > 0)
            .then(|| format!("{repeats} of {games} games repeat another move for move, {effect}"))
    }

    fn elo_text(&self) -> Option<String> {
        let (elo, error) = self.elo.zip(self.elo_error)?;
        Some(match self.elo_bound {
            Some(Bound::Lower) => format!("Elo > {elo:+.0}"),
            Some(Bound::Upper) => format!("Elo < {elo:+.0}"),
            None => format!("Elo {elo:+.1} ± {error:.1}"),
        })
    }

    /// The cross table, a cell at a time.
    fn cells(&self) -> Vec<Vec<String>> {
        let ranking = self.ranking();
        let titles = ["#", "Player", "Rating", "±", "Score", "Wins", "Draws", "Losses", "Forfeits"];
        let header = titles
            .map(String::from)
            .into_iter()
            .chain((1..=ranking.len()).map(|rank| format!("vs {rank}")));
        let row = |(&index, rank): (&usize, u64)| {
            let it = &self.players[index];
            let error = it.rating_error.map_or("-".into(), |error| format!("{error:.0}"));
            let mut row =
                vec![rank.to_string(), it.name.clone(), format!("{:+.0}", it.rating), error];
            row.push(format!("{:.1}%", 100.0 * it.score));
            row.extend([it.wins, it.draws, it.losses, it.forfeits].map(|count| count.to_string()));
            row.extend(ranking.iter().map(|&other| match it.against[other] {
                TotalScore { games: 0, .. } => "-".into(),
                TotalScore { points, games } => format!("{points}/{games}"),
            }));
            row
        };
        [header.collect()].into_iter().chain(ranking.iter().zip(1..).map(row)).collect()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAME_COLUMN: usize = 1;
        writeln!(f, "{}, {} games", self.game, self.games)?;
        let cells = self.cells();
        let width =
            |column: usize| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..cells[0].len()).map(width).collect();
        for row in &cells {
            writeln!(f)?;
            for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
                let padding = " ".repeat(width - cell.chars().count());
                match column {
                    0 => write!(f, "{padding}{cell}")?,
                    NAME_COLUMN => write!(f, "  {}{padding}", cell.replace(char::is_control, " "))?,
                    _ => write!(f, "  {padding}{cell}")?,
                }
            }
        }
        if let (Some(elo), Some(los), Some(pairs)) = (self.elo_text(), self.los, self.pairs) {
            let interval = if self.elo_bound.is_some() { "a clean sweep" } else { "95%" };
            let (first, second) = (&self.players[0].name, &self.players[1].name);
            write!(
                f,
                "\n\n{first} against {second}: {elo} ({interval}), LOS {:.1}%, pairs {pairs:?}",
                100.0 * los
            )?;
        }
        self.sprt.iter().try_for_each(|sprt| write!(f, "\n{sprt}"))?;
        for player in &self.players {
            if let Some(why) = &player.first_forfeit {
                write!(f, "\nFirst forfeit by {}, {why}", player.name)?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for SprtSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { model, elo0, elo1, llr, threshold, decision } = self;
        let verdict = match decision {
            Some(Decision::H1) => "passed (H1)",
            Some(Decision::H0) => "failed (H0)",
            None => "not decided",
        };
        write!(f, "SPRT [{elo0}, {elo1}] {model}: LLR {llr:.2} of ±{threshold:.2}, {verdict}")
    }
}
