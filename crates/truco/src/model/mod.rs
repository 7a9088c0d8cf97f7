//! The trained model of a two-seat mode: a match equity table, and for each score the blueprint
//! strategy of the first trick. *Equity* is the probability of winning the match.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use folkplay_cards::solver::{Payoffs, Strategy};
use folkplay_core::data::{Piece, asset};
use folkplay_core::{Error, Result, Seat, Side, trained};
use folkplay_lab::FileHeader;

use crate::rules::{Hand, Mode, Rules, TARGET, side_of};

const SCORES: usize = TARGET as usize;

/// Scores are the leader's points, then the other's.
pub struct Model {
    pub mode: Mode,
    scores: [[Option<Solution>; SCORES]; SCORES],
}

struct Solution {
    equity: f32,
    /// Deflated: one for all viras, or one for each class of vira. None in a model that is [cut].
    blueprints: Vec<Vec<u8>>,
}

impl Model {
    pub fn new(mode: Mode) -> Self {
        Self { mode, scores: Default::default() }
    }

    pub fn built_in(mode: Mode) -> Arc<Self> {
        static MODELS: [OnceLock<Arc<Model>>; 4] = [const { OnceLock::new() }; _];
        let file = || match mode {
            Mode::Paulista => trained!("truco", "model.bin"),
            Mode::Mineiro => folkplay_truco_mineiro::model(),
            Mode::Velha => folkplay_truco_velha::model(),
            Mode::Limpo => folkplay_truco_limpo::model(),
        };
        let read = || Arc::new(Self::read(file()).expect("the built-in model is whole"));
        Arc::clone(MODELS[mode as usize].get_or_init(read))
    }

    /// Reads any number of scores. Each is stored as its two bytes, the number of blueprints, the
    /// equity, and each blueprint's length and bytes. Numbers are little-endian.
    pub fn read(file: &[u8]) -> Result<Self> {
        let is_its = |&mode: &Mode| file.starts_with(header(mode).name().as_bytes());
        let mode = [Mode::Mineiro, Mode::Velha, Mode::Limpo].into_iter().find(is_its);
        let mode = mode.unwrap_or(Mode::Paulista);
        let (mut model, mut rest) = (Self::new(mode), header(mode).decode(file)?);
        while !rest.is_empty() {
            model
                .read_score(&mut rest)
                .ok_or_else(|| Error::syntax("a score in it is malformed"))?;
        }
        Ok(model)
    }

    /// Reads a user's file, and refuses it unless every score in it has a usable blueprint.
    pub fn read_checked(file: &[u8]) -> Result<Arc<Self>> {
        // Checking decodes every blueprint, and a match builds its players anew for each game.
        static LAST: Mutex<Option<(Vec<u8>, Arc<Model>)>> = Mutex::new(None);
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, model)) = last.as_ref().filter(|(known, _)| known == file) {
            return Ok(Arc::clone(model));
        }
        let model = Self::read(file)?;
        let mut solved =
            all_scores(model.mode).filter_map(|it| Some((it, model.solved(it)?))).peekable();
        solved.peek().ok_or_else(|| Error::syntax("it has no solved score"))?;
        for (score @ [own, other], Solution { blueprints, .. }) in solved {
            if blueprints.is_empty()
                || (0..blueprints.len()).any(|vira| model.blueprint(score, vira).is_none())
            {
                return Err(Error::syntax(format!("it has no usable plan for {own}-{other}")));
            }
        }
        Ok(Arc::clone(&last.insert((file.into(), Arc::new(model))).1))
    }

    fn read_score(&mut self, rest: &mut &[u8]) -> Option<()> {
        let &[own, other, count] = rest.split_off(..3)? else { return None };
        let four_bytes = |rest: &mut &[u8]| rest.split_off(..4)?.try_into().ok();
        let equity =
            Some(f32::from_le_bytes(four_bytes(rest)?)).filter(|it| (0.0..=1.0).contains(it))?;
        let blueprint = |_| {
            let length = u32::from_le_bytes(four_bytes(rest)?);
            rest.split_off(..length as usize).map(<[u8]>::to_vec)
        };
        let blueprints = (0..count).map(blueprint).collect::<Option<_>>()?;
        *self.scores.get_mut(usize::from(own))?.get_mut(usize::from(other))? =
            Some(Solution { equity, blueprints });
        Some(())
    }

    fn solved(&self, score: [u8; 2]) -> Option<&Solution> {
        let [own, other] = score.map(|points| self.mode.rounded(points));
        self.scores[usize::from(own)][usize::from(other)].as_ref()
    }

    /// The equity of the side that leads the next hand, if the match is over or the score solved.
    pub fn leader_equity(&self, score: [u8; 2]) -> Option<f32> {
        match score.map(|points| points >= TARGET) {
            [true, _] => Some(1.0),
            [_, true] => Some(0.0),
            _ => self.solved(score).map(|solved| solved.equity),
        }
    }

    /// A side's equity, with the score by side.
    pub fn equity(&self, side: Side, mut score: [u8; 2], leader: Seat) -> Option<f64> {
        score.rotate_left(side_of(leader).index());
        let equity = f64::from(self.leader_equity(score)?);
        Some(if side == side_of(leader) { equity } else { 1.0 - equity })
    }

    /// A side's equity after a finished hand.
    pub fn equity_after(&self, side: Side, hand: &Hand) -> Option<f64> {
        self.equity(side, hand.score_now(), hand.rules.after(hand.leader, 1))
    }

    /// The payoffs of a hand, if every score that it can lead to is solved.
    pub fn payoffs(&self, score: [u8; 2]) -> Option<Payoffs> {
        let score = score.map(|points| self.mode.rounded(points));
        Payoffs::new(self.mode.variant(), score.map(|points| TARGET - points), |winner, raises| {
            let mut after = score;
            after[winner] += self.mode.stakes()[raises];
            Some(1.0 - self.leader_equity([after[1], after[0]])?)
        })
    }

    /// The first trick's strategy, under a vira of this class.
    pub fn blueprint(&self, score: [u8; 2], vira: usize) -> Option<Strategy> {
        let piece;
        let mut blueprints = &self.solved(score)?.blueprints;
        if blueprints.is_empty() {
            piece = Self::read(&asset(&piece_name(self.mode, score))?).ok()?;
            blueprints = &piece.solved(score)?.blueprints;
        }
        Strategy::decode(self.payoffs(score)?, blueprints.get(vira).or(blueprints.first())?)
    }

    pub fn write(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for score in all_scores(self.mode) {
            if let Some(Solution { equity, blueprints }) = self.solved(score) {
                bytes.extend([score[0], score[1], blueprints.len() as u8]);
                bytes.extend(equity.to_le_bytes());
                for blueprint in blueprints {
                    bytes.extend([&(blueprint.len() as u32).to_le_bytes()[..], blueprint].concat());
                }
            }
        }
        header(self.mode).encode(&bytes)
    }
}

impl Mode {
    /// In Mineiro every stake is even, so an odd score is as good as the one below it.
    fn rounded(self, points: u8) -> u8 {
        points - points % self.stakes()[0]
    }
}

/// Those that differ.
pub fn all_scores(mode: Mode) -> impl Iterator<Item = [u8; 2]> {
    let points = move || (0..TARGET).filter(move |&it| mode.rounded(it) == it);
    points().flat_map(move |own| points().map(move |other| [own, other]))
}

fn header(mode: Mode) -> FileHeader {
    let format = match mode {
        Mode::Paulista => "truco model",
        Mode::Mineiro => "truco mineiro model",
        Mode::Velha => "truco velha model",
        Mode::Limpo => "truco limpo model",
    };
    FileHeader { format, version: 1 }
}

/// Whether a model serves under these rules: two seats, which may raise back.
pub fn has_a_model(rules: Rules) -> bool {
    rules.seats() == 2 && rules.reraise
}

/// The name of a mode's built-in model, less its extension. Its pieces are in a folder of that name,
/// which a page saves as a whole.
pub fn asset_stem(mode: Mode) -> String {
    if mode == Mode::Paulista { "truco/model".into() } else { format!("truco-{mode}/model") }
}

fn piece_name(mode: Mode, score: [u8; 2]) -> String {
    let [own, other] = score.map(|points| mode.rounded(points));
    format!("{}/{own}-{other}.bin", asset_stem(mode))
}

/// Splits a model for loading on demand: a file for each score, and one with only the equities.
pub fn cut(name: &str, file: &[u8]) -> Vec<Piece> {
    let Some(mut model) = Model::read(file).ok() else { return Vec::new() };
    let (mut pieces, mode) = (Vec::new(), model.mode);
    for score in all_scores(mode) {
        let [own, other] = score.map(usize::from);
        if let Some(Solution { equity, blueprints }) = &mut model.scores[own][other] {
            let mut piece = Model::new(mode);
            piece.scores[own][other] =
                Some(Solution { equity: *equity, blueprints: std::mem::take(blueprints) });
            pieces.push((piece_name(mode, score), piece.write()));
        }
    }
    pieces.push((name.into(), model.write()));
    pieces
}

#[cfg(feature = "train")]
impl Model {
    /// A model of one score.
    pub fn of_score(
        mode: Mode,
        [own, other]: [u8; 2],
        blueprints: &[Strategy],
        equity: f32,
    ) -> Self {
        let blueprints = blueprints.iter().map(Strategy::encode).collect();
        let mut model = Self::new(mode);
        model.scores[usize::from(own)][usize::from(other)] = Some(Solution { equity, blueprints });
        model
    }

    pub fn merge(&mut self, other: Self) {
        let pairs = self.scores.iter_mut().flatten().zip(other.scores.into_iter().flatten());
        pairs.for_each(|(own, other)| *own = other.or(own.take()));
    }
}

#[cfg(test)]
mod tests;
