//! `templates`: a short alpha-beta on captured dots, with pictures of good and bad shapes to choose
//! between the moves that it finds equal.

mod file;
pub mod formula;
pub mod set;
pub mod shape;
#[cfg(test)]
mod tests;

use folkplay_core::{
    Analysis, Error, Explanation, Host, Player, PlayerInfo, PlayerKind, Result, Setting, Spec, Task,
};
use serde_json::json;

use self::set::{Set, UNMATCHED, fraction};
use super::textbook::{TextbookPosition, think_with};
use crate::rules::{Dots, Move, Point, View};

pub const CLASSIC: &str = include_str!("../../../assets/classic-templates.txt");
pub const LEARNED: &str = include_str!("../../../assets/learned-templates.txt");
/// The built-in sets, for a person to edit.
pub const FILES: [(&str, &str); 2] =
    [("classic-templates.txt", CLASSIC), ("learned-templates.txt", LEARNED)];

const SET: Setting =
    Setting::one_of("set", "The built-in templates to play by", &["learned", "classic"]);
const FILE: Setting = Setting::path("file", "Templates to play by instead; see `folkplay export`");

pub const KIND: PlayerKind<Dots> = PlayerKind {
    info: PlayerInfo {
        name: "templates",
        about: "Pictures of good shapes, and a short alpha-beta",
        options: &[SET, FILE],
    },
    build: |spec, _, host| Ok(Box::new(Templates { set: load(spec, host)?, last_choice: None })),
};

fn load(spec: &Spec, host: &dyn Host) -> Result<Set> {
    if spec.get(FILE.name).and(spec.get(SET.name)).is_some() {
        return Err(Error::usage("give templates a set or a file, not both"));
    }
    let text = if spec.choice::<String>(&SET)? == "classic" { CLASSIC } else { LEARNED };
    spec.file(&FILE, host, Set::read)?.map_or_else(|| Set::read(text.as_bytes()), Ok)
}

struct Templates {
    set: Set,
    /// The position that it last searched, and the line that it chose there.
    last_choice: Option<(TextbookPosition, Vec<Point>)>,
}

impl Player<Dots> for Templates {
    fn think(&mut self, view: &View, task: Task<'_, Move>) -> Analysis<Move> {
        self.last_choice = None;
        think_with(&view.game, task, Dots::greedy_move, |task| {
            let root = TextbookPosition::new(&view.game);
            let found = formula::search(&root, task, |it, rng| self.set.importance(&root, it, rng));
            self.last_choice = Some((root, found.best().pv.clone()));
            found
        })
    }

    fn explain(&self) -> Option<Explanation> {
        let (root, line) = self.last_choice.as_ref()?;
        let (point, minimax) = (line[0], formula::lead_after(root, line));
        let outlook = format!("The search expects a lead of {minimax} after {point}.");
        let Some(index) = self.set.find(root, point).index else {
            let most = fraction(UNMATCHED);
            let text =
                format!("{outlook}\nNo template matches, so its importance is {most} or less.");
            return Some(Explanation { text, data: json!({"minimax": minimax, "template": null}) });
        };
        let template = &self.set.0[index];
        let (name, importance) = (&template.name, fraction(template.importance));
        let picture = template.shape.picture();
        Some(Explanation {
            text: format!(
                "{outlook}\nIt matches the template {}, of importance {importance}:\n\n  {}",
                folkplay_text::quote(name),
                picture.join("\n  ")
            ),
            data: json!({
                "minimax": minimax,
                "template": {"name": name, "importance": importance, "picture": picture},
            }),
        })
    }
}
