//! The game that a GUI builds up, command by command. A refused change leaves it as it was.

use folkplay_core::{
    Analysis, Ending, Error, Game, MoveRequest, Reason, Record, Result, Seat, Side, Step,
};

use super::notation::{Vertex, argument, check_supported, write_colour, write_plays};
use crate::formats::start::{record_from, setup_of};
use crate::rules::{
    Bitboard, DotValues, Dots, End, FIRST, Margin, Move, Options, Rules, SECOND, Setup, Start,
};

const STARTS: [(&str, Start); 4] = [
    ("EMPTY", Start::Empty),
    ("CROSS", Start::Cross),
    ("CROSS_2", Start::DoubleCross),
    ("CROSS_4", Start::FourCrosses),
];

const RULE_NAMES: [&str; 5] =
    ["suicide", "grounding", "startPos", "dotsCaptureEmptyBase", "startPosIsRandom"];

pub type Plays = Vec<(Seat, Vertex)>;

#[derive(Clone)]
pub struct GameState {
    /// Their start is the one that a cleared board gets.
    pub options: Options,
    /// Whether a dot may be played where it is captured at once.
    pub allows_suicide: bool,
    pub setup: Setup,
    pub plays: Plays,
    pub record: Record,
    pub game: Dots,
}

impl GameState {
    pub fn new(options: Options, allows_suicide: bool) -> Result<Self> {
        Self::from_setup(options, allows_suicide, options.start.setup(options.size, 2)?)
    }

    fn from_setup(options: Options, allows_suicide: bool, setup: Setup) -> Result<Self> {
        let record = record_from(options, &setup);
        let game = Dots::start(&record.game, record.position.as_deref())?;
        Ok(Self { options, allows_suicide, setup, plays: Vec::new(), record, game })
    }

    /// A board with only the dots of the start.
    pub fn cleared(&self, options: Options) -> Result<Self> {
        Self::new(options, self.allows_suicide)
    }

    /// A board with only these dots.
    pub fn set_up(&self, dots: &[(Seat, Vertex)]) -> Result<Self> {
        let (size, mut taken) = (self.options.size, Bitboard::EMPTY);
        let dots = dots.iter().map(|&(seat, play)| match play {
            Vertex::Dot(point) if taken.insert(point) => Ok((point, seat)),
            _ => Err(Error::illegal(format!("{} is not a free point", play.write(size)))),
        });
        let setup = Setup::new(size, dots.collect::<Result<_>>()?);
        Self::from_setup(self.options, self.allows_suicide, setup)
    }

    /// The same game under these options, without its last `undone` plays.
    pub fn replayed(&self, options: Options, undone: usize) -> Result<Self> {
        let kept = self.plays.len().checked_sub(undone);
        let kept = kept.ok_or_else(|| Error::illegal("cannot undo"))?;
        Self::from_setup(options, self.allows_suicide, self.setup.clone())?
            .after(&self.plays[..kept])
    }

    pub fn after(&self, plays: &[(Seat, Vertex)]) -> Result<Self> {
        let (mut state, size) = (self.clone(), self.options.size);
        for &(seat, play) in plays {
            let context = || format!("illegal move {}", write_plays([(seat, play)], size));
            state.play(seat, play).map_err(|it| it.within(context()))?;
        }
        Ok(state)
    }

    fn play(&mut self, seat: Seat, play: Vertex) -> Result<()> {
        self.check_unfinished()?;
        self.plays.push((seat, play));
        let Some(mv) = play.to_move() else {
            let winner = Some(Side::from_index(seat.other().index()));
            self.record.ending = Some(Ending { winner, reason: Reason::Resignation });
            return Ok(());
        };
        let holder = |game: &Dots| match play {
            Vertex::Dot(point) => game.board.cell(point).holder,
            Vertex::Ground | Vertex::Resign => None,
        };
        // The rules would name the point in other coordinates.
        if holder(&self.game).is_some() {
            return Err(Error::illegal("the point is not free"));
        }
        let moves = self.game.play_as(seat, mv)?;
        self.record.moves.extend(moves.iter().map(|mv| Step::new(mv.to_string(), None)));
        if !self.allows_suicide && holder(&self.game) == Some(seat.other()) {
            return Err(Error::illegal("the dot would be captured at once, and suicide is off"));
        }
        Ok(())
    }

    /// The game so far, with `seat` to move.
    pub fn record_for(&self, seat: Seat) -> Record {
        let mut record = self.record.clone();
        record
            .moves
            .extend((seat != self.game.mover).then(|| Step::new(Move::SKIP.to_string(), None)));
        record
    }

    /// A player's choice. Players do not know that suicide may be off, so failing that it is
    /// their next line's move, or whatever is allowed.
    pub fn allowed_choice(&self, seat: Seat, found: &Analysis<String>) -> Vertex {
        let chosen =
            found.lines.iter().filter_map(|it| Vertex::of_text(&it.pv[0], self.options.size));
        let others = self.game.board.free_points().map(Vertex::Dot).chain([Vertex::Ground]);
        let is_allowed = |&play: &Vertex| self.after(&[(seat, play)]).is_ok();
        chosen.chain(others).find(is_allowed).unwrap_or(Vertex::Resign)
    }

    /// Once the game is over: the result of `seat`, and its lead.
    pub fn result(&self, seat: Seat) -> Option<(f64, f64)> {
        let winner = match &self.record.ending {
            Some(ending) => ending.winner,
            None => self.game.turn().outcome()?.winner(),
        };
        let value = winner.map_or(0.5, |side| f64::from(side.index() == seat.index()));
        Some((value, self.margin().seen_by(seat).points()))
    }

    fn margin(&self) -> Margin {
        self.game.margin(self.game.end.as_ref().unwrap_or(&End::Agreed(None)))
    }

    pub fn check_unfinished(&self) -> Result<()> {
        if self.game.end.is_some() || self.record.ending.is_some() {
            return Err(Error::illegal("the game is already over"));
        }
        Ok(())
    }

    pub fn with_rule(&self, name: &str, value: &str) -> Result<Self> {
        let is_on = || argument::<bool>(value, "true or false");
        match name {
            "suicide" => {
                Self { allows_suicide: is_on()?, ..self.clone() }.replayed(self.options, 0)
            }
            "grounding" => {
                let rules = if is_on()? { Rules::Russian } else { Rules::Classic };
                self.replayed(Options { rules, ..self.options }, 0)
            }
            "startPos" => match STARTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value)) {
                Some(&(_, start)) => self.cleared(Options { start, ..self.options }),
                None => Err(Error::unknown("startPos", value, STARTS.map(|(name, _)| name))),
            },
            "dotsCaptureEmptyBase" | "startPosIsRandom" if !is_on()? => Ok(self.clone()),
            "dotsCaptureEmptyBase" | "startPosIsRandom" => {
                Err(Error::usage(format!("Folkplay plays only with {name} false")))
            }
            _ => Err(Error::unknown("rule", name, RULE_NAMES)),
        }
    }

    /// JSON, flat and with no spaces, since DotsGame only splits it at commas and colons.
    pub fn rules(&self) -> String {
        let Options { rules, start, komi, .. } = self.options;
        let start = STARTS.iter().find(|it| it.1 == start).map_or("", |it| it.0);
        let (grounding, suicide) = (rules == Rules::Russian, self.allows_suicide);
        format!(
            "{{\"dots\":true,\"dotsCaptureEmptyBase\":false,\"grounding\":{grounding},\
             \"komi\":{komi},\"startPos\":\"{start}\",\"startPosIsRandom\":false,\
             \"suicide\":{suicide}}}"
        )
    }

    /// The result, or in an unfinished game the lead. DotsGame takes a win by 0 as a resignation.
    pub fn score(&self) -> String {
        let margin = self.margin();
        let (winner, lead) = match self.plays.last() {
            Some(&(seat, Vertex::Resign)) => (seat.other(), Margin(0)),
            _ if margin == Margin(0) => return "0".into(),
            _ if margin > Margin(0) => (FIRST, margin),
            _ => (SECOND, margin.seen_by(SECOND)),
        };
        format!("{}+{:.1}", write_colour(winner), lead.points())
    }
}

/// The game in which a move is asked of another program: its options, its start and its plays.
pub fn transcribe(ask: &MoveRequest<'_>) -> Result<(Options, Setup, Plays)> {
    let mut game = Dots::start(ask.game, ask.position)?;
    check_supported(&game.options)?;
    if game.options.values != DotValues::default() {
        return Err(Error::usage(
            "this protocol has no point values; use the protocol json for this game",
        ));
    }
    let (setup, mut plays) = (setup_of(&game), Vec::new());
    for mv in &ask.moves {
        let seat = game.mover;
        plays.extend(Vertex::of(&game.play_text(mv)?).map(|play| (seat, play)));
    }
    Ok((game.options, setup, plays))
}
