//! Finding columns by name, however the names were typed.

use std::collections::HashMap;

/// Ways to compare names, from the strictest. The last keeps only letters and digits, unaccented.
const NORMALIZERS: [fn(&str) -> String; 3] = [str::to_string, str::to_lowercase, |name| {
    deunicode::deunicode(name).to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "")
}];

/// For each wanted name, the headings that it could mean: one if all is well.
///
/// A heading serves one name. A name that is wanted twice takes two like headings, in order.
pub fn find_columns(headings: &[&str], wanted: &[&str]) -> Vec<Vec<usize>> {
    let (mut found, mut is_taken) = (vec![Vec::new(); wanted.len()], vec![false; headings.len()]);
    for key in NORMALIZERS {
        let mut alike = HashMap::<String, (Vec<usize>, Vec<usize>)>::new();
        for name in (0..wanted.len()).filter(|&name| found[name].is_empty()) {
            alike.entry(key(wanted[name])).or_default().0.push(name);
        }
        alike.remove("");
        for heading in (0..headings.len()).filter(|&heading| !is_taken[heading]) {
            alike.entry(key(headings[heading])).and_modify(|(_, matches)| matches.push(heading));
        }
        for (names, matches) in alike.into_values() {
            matches.iter().for_each(|&heading| is_taken[heading] = true);
            if matches.len() > names.len() {
                names.iter().for_each(|&name| found[name] = matches.clone());
            } else {
                names.iter().zip(matches).for_each(|(&name, heading)| found[name] = vec![heading]);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_spelling_wins() {
        let found =
            find_columns(&["A", "a", "Wind_Speed", "CICLO"], &["a", "A", "wind speed", "cíclo"]);
        assert_eq!(found, [[1], [0], [2], [3]]);
        assert_eq!(find_columns(&["x", "x", "?"], &["x", "!"]), [vec![0, 1], vec![]]);
        assert_eq!(find_columns(&["x", "x"], &["x", "x"]), [[0], [1]]);
    }
}
