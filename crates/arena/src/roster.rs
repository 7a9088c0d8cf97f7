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

/// Gives each submission to the row whose name fits it best, among those with no player. The others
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
        match best_fit(&names, &words(submission.name())) {
            Some(row) => found[row].push(submission),
            None => others.push(Entrant::new("", limits).with_submission(submission)),
        }
    }
    let entrants = roster.into_iter().zip(found).flat_map(|(row, mut own)| {
        if !row.player.is_empty() {
            return vec![row];
        }
        own.extend(own.is_empty().then(Submission::missing));
        own.into_iter().map(|it| row.clone().with_submission(it)).collect()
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

/// The longest name whose words are all in the file's, unless two are as long.
fn best_fit(names: &[Option<Vec<String>>], file: &[String]) -> Option<usize> {
    let fit = |name: &Option<Vec<String>>| {
        name.as_ref().filter(|it| it.iter().all(|word| file.contains(word))).map_or(0, Vec::len)
    };
    let best = names.iter().map(fit).max().filter(|&words| words > 0)?;
    let mut rows = (0..names.len()).filter(|&row| fit(&names[row]) == best);
    rows.next().filter(|_| rows.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_goes_to_the_one_name_that_fits_it_best() {
        let names = ["Ana", "Silva, Ana", "Zoé Côté", "Rui", "Rui"].map(|it| Some(words(it)));
        for (file, row) in [
            ("ana", Some(0)),
            ("Ana Silva_4711_assignsubmission_file_", Some(1)),
            ("tp2-COTE-Zoe", Some(2)),
            ("Zoe\u{301} Co\u{302}te\u{301}", Some(2)),
            ("Anabela", None),
            ("Rui", None),
        ] {
            assert_eq!(best_fit(&names, &words(file)), row, "{file}");
        }
    }
}
