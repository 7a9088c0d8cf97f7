//! A class list, and the submissions that go with its names.

use folkplay_core::{Error, Result};
use folkplay_text::sheet::{self, Row};

use crate::{Entrant, Submission, TimeControl};

/// Reads CSV with the columns `name` and `player`. If it `has_submissions`, a row needs no player.
pub fn read_roster(
    bytes: &[u8],
    limits: TimeControl,
    has_submissions: bool,
) -> Result<Vec<Entrant>> {
    let (text, own) = (folkplay_text::decode(bytes)?, ["name", "player"]);
    let entrant = |row: Row| match (row.get("name"), row.get("player").unwrap_or_default()) {
        // An open quote takes in the rows below it, and their entrants would be lost.
        (_, player) if player.contains('\n') => {
            Err(Error::syntax("the player runs over several lines; close its quote").at(row.place))
        }
        (Some(name), player) if has_submissions || !player.is_empty() => {
            let is_other = |&(name, _): &(&str, &str)| {
                !name.is_empty() && !own.iter().any(|it| it.eq_ignore_ascii_case(name))
            };
            let columns = row.cells().filter(is_other).map(|(name, it)| (name.into(), it.into()));
            Ok(Entrant {
                name: name.into(),
                columns: columns.collect(),
                ..Entrant::new(player, limits)
            })
        }
        _ if has_submissions => Err(Error::syntax("an entrant needs a name").at(row.place)),
        _ => Err(Error::syntax("an entrant needs both a name and a player").at(row.place)),
    };
    let rows = sheet::read(&text, &own[..if has_submissions { 1 } else { 2 }])?;
    // One too many is enough for `Entrant::validate` to refuse them.
    rows.take(Entrant::MAX_COUNT + 1).map(|row| entrant(row?)).collect()
}

/// Gives each submission to the rows whose names fit it best, among those with no player. The others
/// follow the roster, and a row that gets none has a submission that says so.
pub fn with_submissions(
    roster: Vec<Entrant>,
    submissions: Vec<Submission>,
    limits: TimeControl,
) -> Vec<Entrant> {
    let names: Vec<_> =
        roster.iter().map(|it| it.player.is_empty().then(|| words(&it.name))).collect();
    let (mut found, mut others): (Vec<Vec<_>>, _) =
        (roster.iter().map(|_| Vec::new()).collect(), Vec::new());
    for submission in submissions {
        let rows = best_fits(&names, words(submission.name()));
        let entrant = Entrant::new("", limits).with_submission(submission);
        rows.iter().for_each(|&row| found[row].push(entrant.clone()));
        others.extend(rows.is_empty().then_some(entrant));
    }
    let entrants = roster.into_iter().zip(found).flat_map(|(row, own)| {
        if !row.player.is_empty() {
            return vec![row];
        }
        if own.is_empty() {
            return vec![row.with_submission(Submission::missing())];
        }
        let of_row = |Entrant { player, source, .. }| Entrant { player, source, ..row.clone() };
        own.into_iter().map(of_row).collect()
    });
    entrants.chain(others).collect()
}

/// Without accents or case, which file names often lose.
fn words(name: &str) -> Vec<String> {
    let plain = deunicode::deunicode(name).to_lowercase();
    plain
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(Into::into)
        .collect()
}

/// The names whose words are all in the file's, the longest first. Each word serves one name, so a
/// team's file fits each member, and one that two names claim alike fits neither.
fn best_fits(names: &[Option<Vec<String>>], mut file: Vec<String>) -> Vec<usize> {
    let mut found = Vec::new();
    loop {
        let fit = |name: &Option<Vec<String>>| {
            name.as_ref().filter(|it| it.iter().all(|word| file.contains(word))).map_or(0, Vec::len)
        };
        let Some(best) = names.iter().map(fit).max().filter(|&it| it > 0) else { return found };
        let rows: Vec<_> = (0..names.len()).filter(|&row| fit(&names[row]) == best).collect();
        for word in rows.iter().flat_map(|&row| names[row].iter().flatten()) {
            let Some(place) = file.iter().position(|it| it == word) else { return found };
            file.swap_remove(place);
        }
        found.extend(rows);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_goes_to_the_names_that_fit_it_best() {
        let names = ["Ana", "Silva, Ana", "Zoé Côté", "Rui", "Rui"].map(|it| Some(words(it)));
        for (file, row) in [
            ("ana", vec![0]),
            ("Ana Silva_4711_assignsubmission_file_", vec![1]),
            ("tp2-COTE-Zoe", vec![2]),
            ("Zoe\u{301} Co\u{302}te\u{301}", vec![2]),
            ("Zoé Côté et Ana Silva", vec![1, 2]),
            ("Anabela", vec![]),
            ("Rui", vec![]),
        ] {
            assert_eq!(best_fits(&names, words(file)), row, "{file}");
        }
    }
}
