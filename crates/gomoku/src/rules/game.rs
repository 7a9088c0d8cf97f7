//! A game of five in a row: the stones, and the seats that play them.

use folkplay_core::{
    Error, Game, Message, MovesLeft, Outcome, Ply, Result, Seat, Side, Spec, Turn, message,
};
use serde::Serialize;

use super::{Board, Cell, EDGE, Move, NAME, OPENING, OVERLINE, Point, RULES, Rules, SIZE, Size};
use super::{Stage, Stone, Stones, position_text};

/// A position, and who holds which colour.
#[derive(Clone, Debug)]
pub struct Gomoku {
    stones: Stones,
    stage: Stage,
    is_swap2: bool,
}

impl From<Stones> for Gomoku {
    fn from(stones: Stones) -> Self {
        Self { stones, stage: Stage::FREE, is_swap2: false }
    }
}

impl Gomoku {
    /// The game that `spec` names. A set-up `position` brings its own size, and has no opening.
    pub(crate) fn start(spec: &Spec, position: Option<&str>) -> Result<Self> {
        let (rules, size): (_, Size) = (Rules::from_spec(spec)?, spec.value(&SIZE).parse()?);
        let is_swap2 = spec.choice::<String>(&OPENING)? == "swap2";
        let (board, to_move) = match position {
            Some(position) => position_text::read_position(position)?,
            None => (Board::new(size), Stone::Black),
        };
        let stage = if is_swap2 && position.is_none() { Stage::SWAP2 } else { Stage::FREE };
        Ok(Self { stones: Stones::set_up(rules, board, to_move)?, stage, is_swap2 })
    }

    pub(crate) fn stones(&self) -> &Stones {
        &self.stones
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    /// The result, by seat.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let side = |colour: Side| self.side(self.stage.holder(Stone::BOTH[colour.index()]));
        Some(self.stones.outcome()?.winner().map(side).map_or(Outcome::Drawn, Outcome::Won))
    }

    pub(crate) fn legal(&self) -> Vec<Move> {
        match self.stage.choices() {
            [] => self.stones.legal().into_iter().map(Move::Place).collect(),
            choices => choices.to_vec(),
        }
    }

    /// Reads and plays a move of a record.
    pub(crate) fn replay(&mut self, text: &str) -> Result<Move> {
        let mv = self.read_move(None, text)?;
        self.play_unchecked(&Ply { seat: None, mv });
        Ok(mv)
    }
}

impl Game for Gomoku {
    type Move = Move;
    type View = super::View;

    fn spec(&self) -> Spec {
        let rules = self.stones.rules();
        let switches = [
            (EDGE, rules.edge_blocks),
            (OVERLINE, rules.closed_overline_fails),
            (OPENING, self.is_swap2),
        ];
        let spec = Spec::new(NAME).with(RULES.name, rules.rule);
        switches
            .into_iter()
            .fold(spec.with(SIZE.name, self.stones.board().size()), |spec, (setting, is_on)| {
                spec.with(setting.name, setting.choices[usize::from(is_on)])
            })
    }

    fn seats(&self) -> usize {
        2
    }

    fn moves_left(&self) -> MovesLeft {
        // Only a drawn game fills the board.
        let most = self.stones().board().points_with(Cell::Empty).count().div_ceil(2);
        MovesLeft { likely: (12 + most / 16).min(32).min(most), most }
    }

    fn turn(&self) -> Turn {
        self.outcome().map_or_else(|| Turn::of(self.stage.due(self.stones.to_move())), Turn::Over)
    }

    fn view(&self, seat: Option<Seat>) -> Self::View {
        Self::View { game: self.clone(), seat }
    }

    fn read_move(&self, _: Option<Seat>, text: &str) -> Result<Move> {
        match (Move::choice(text.trim()), self.stage.choices()) {
            (None, []) => self.stones.board().read_empty_point(text).map(Move::Place),
            (Some(choice), []) => Err(Error::illegal(message!(
                "gomoku-no-choice",
                "{choice} is a choice of opening=swap2, and none is due; play a point",
                choice
            ))),
            (Some(choice), choices) if choices.contains(&choice) => Ok(choice),
            (_, [one, other, third]) => Err(Error::illegal(message!(
                "gomoku-choose-of-three",
                "a colour is to be chosen; say {one} or {other} or {third}",
                one,
                other,
                third
            ))),
            (_, choices) => Err(Error::illegal(message!(
                "gomoku-choose",
                "a colour is to be chosen; say {one} or {other}",
                one = choices[0],
                other = choices[1]
            ))),
        }
    }

    fn why_not_offered(&self, _: Seat, mv: &Move) -> Option<Message> {
        let &Move::Place(point) = mv else { return None };
        let foul = self.stones.foul(point).filter(|_| !self.stones.legal().contains(&point))?;
        let point = self.stones.board().size().name(point);
        Some(message!(
            "gomoku-forbidden",
            "{point} is forbidden to Black ({what}); choose another point",
            point,
            what = foul.message()
        ))
    }

    fn play_unchecked(&mut self, ply: &Ply<Move>) {
        if let Move::Place(point) = ply.mv {
            self.stones.place(point);
        }
        self.stage = self.stage.after(ply.mv);
    }

    fn display_move(&self, mv: &str) -> String {
        let size = self.stones.board().size();
        size.read_point(mv).map_or_else(|_| mv.into(), |point| size.name(point))
    }

    fn facts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Facts {
            score: [u8; 2],
            #[serde(skip_serializing_if = "Option::is_none")]
            forbidden: Option<Vec<String>>,
            /// In Swap2, once it is settled: the seat that holds Black.
            #[serde(skip_serializing_if = "Option::is_none")]
            black: Option<Seat>,
        }
        let winner = self.outcome().and_then(Outcome::winner);
        let forbidden = || self.stones.forbidden().iter().map(Point::to_string).collect();
        Facts {
            score: [0, 1].map(|side| u8::from(winner == Some(Side::from_index(side)))),
            forbidden: self.stones.rules().restricts(Stone::Black).then(forbidden),
            black: match self.stage {
                Stage::Settled { black } if self.is_swap2 => Some(black),
                _ => None,
            },
        }
    }
}
