//! Five in a row as a [`Game`].

use folkplay_core::zobrist::BoardKeys;
use folkplay_core::{
    Error, Game, Line, Message, MovesLeft, Outcome, Ply, Result, Seat, Side, Spec, Turn, Verdict,
    message,
};
use serde::Serialize;

use super::{
    Cell, EDGE, Gomoku, Move, NAME, OPENING, OVERLINE, Opening, Point, RULES, Rule, SIZE, Stage,
    Stone,
};

impl Game for Gomoku {
    type Move = Move;
    type View = super::View;

    fn spec(&self) -> Spec {
        let rules = self.stones.rules();
        let switches = [(EDGE, rules.edge_blocks), (OVERLINE, rules.closed_overline_fails)];
        let spec = Spec::new(NAME).with(RULES.name, rules.rule);
        switches
            .into_iter()
            .fold(spec.with(SIZE.name, self.stones.board().size()), |spec, (setting, is_on)| {
                spec.with(setting.name, setting.choices[usize::from(is_on)])
            })
            .with(OPENING.name, self.opening)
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
        // Renju's records may have a pass, whatever their opening.
        let has_passes = self.stones.rules().rule == Rule::Renju;
        match (Move::choice(text.trim()), self.stage.choices()) {
            (None, []) => {
                let offer =
                    text.trim().strip_prefix(Move::OFFER).filter(|_| self.stage.offers() > 0);
                self.move_on(self.stones.board().read_empty_point(offer.unwrap_or(text))?)
            }
            (Some(Move::Pass), []) if has_passes && matches!(self.stage, Stage::Settled { .. }) => {
                Ok(Move::Pass)
            }
            (Some(Move::Pass), []) => Err(Error::illegal(no_passing())),
            (Some(choice), []) => Err(Error::illegal(message!(
                "gomoku-no-choice",
                "{choice} is a choice of an opening, and none is due; play a point",
                choice
            ))),
            (Some(choice), choices) if choices.contains(&choice) => Ok(choice),
            (_, [Move::Name(_), ..]) => Err(Error::illegal(message!(
                "gomoku-name",
                "the number of offers is to be named; say one of name:1 to name:8"
            ))),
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
        let &Move::Place(point) = mv else {
            return (*mv == Move::Pass && !self.may_pass()).then(no_passing);
        };
        let foul = self.stones.foul(point).filter(|_| !self.legal().contains(mv))?;
        let point = self.stones.board().size().name(point);
        Some(message!(
            "gomoku-forbidden",
            "{point} is forbidden to Black ({what}); choose another point",
            point,
            what = foul.message()
        ))
    }

    fn play_unchecked(&mut self, ply: &Ply<Move>) {
        match ply.mv {
            Move::Place(point) => {
                self.stones.place(point);
                self.offered.clear();
            }
            Move::Offer(point) => self.offered.push(point),
            Move::Pass => self.stones.pass(),
            Move::Take(_) | Move::AddTwo | Move::Name(_) => {}
        }
        self.passes = if ply.mv == Move::Pass { self.passes + 1 } else { 0 };
        self.stage = self.stage.after(ply.mv);
    }

    fn display_move(&self, mv: &str) -> String {
        let size = self.stones.board().size();
        let (word, point) = mv.strip_prefix(Move::OFFER).map_or(("", mv), |it| (Move::OFFER, it));
        size.read_point(point).map_or_else(|_| mv.into(), |it| format!("{word}{}", size.name(it)))
    }

    fn position_keys(&self, plies: &[Ply<Move>]) -> Vec<u64> {
        let (size, mut game) = (self.stones.board().size(), self.clone());
        let stones = self.stones.board().stones();
        let mut keys =
            stones.fold(BoardKeys::new(0), |keys, (at, stone)| keys.with(size, at, stone as usize));
        // A choice or an offer leaves it the same, so games under any opening rule are alike.
        let key = |game: &Self, keys: BoardKeys| keys.least_with(&[game.stones.to_move() as usize]);
        let first = key(&game, keys);
        let next = |ply: &Ply<Move>| {
            if let Move::Place(point) = ply.mv {
                keys = keys.with(size, point, game.stones.to_move() as usize);
            }
            game.play_unchecked(ply);
            key(&game, keys)
        };
        std::iter::once(first).chain(plies.iter().map(next)).collect()
    }

    fn sides_on_turn(&self, plies: &[Ply<Move>]) -> Vec<Option<Side>> {
        if matches!(self.stage, Stage::Settled { .. }) {
            return plies.iter().map(|ply| ply.seat.map(|it| self.side(it))).collect();
        }
        let mut game = self.clone();
        let colour = |ply| {
            let colour = game.stones.to_move();
            game.play_unchecked(ply);
            colour
        };
        let colours: Vec<_> = plies.iter().map(colour).collect();
        colours.into_iter().map(|it| Some(self.side(game.stage.holder(it)))).collect()
    }

    fn themes(&self, best: &Line<Move>, second: &Line<Move>) -> Vec<&'static str> {
        let verdict = |line: &Line<Move>| line.proof.map(|it| it.verdict);
        if verdict(best) != Some(Verdict::Win) {
            return Vec::from_iter((verdict(second) == Some(Verdict::Loss)).then_some("defence"));
        }
        let (mut stones, attacker) = (self.stones.clone(), self.stones.to_move());
        let (mut is_all_fours, mut is_trap) = (true, false);
        for mv in &best.pv {
            let (&Move::Place(point), None) = (mv, stones.outcome()) else { break };
            stones.place(point);
            let (rules, board) = (stones.rules(), stones.board());
            let mut fives = board.points_with(Cell::Empty);
            let five = fives.find(|&it| board.winning_run(rules, it, attacker).is_some());
            if stones.to_move() != attacker && stones.outcome().is_none() {
                is_all_fours &= five.is_some();
                is_trap |= five.is_some_and(|it| stones.foul(it).is_some());
            }
        }
        let way = if is_all_fours { "vcf" } else { "vct" };
        ["win", way].into_iter().chain(is_trap.then_some("forbidden")).collect()
    }

    fn facts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Facts {
            score: [u8; 2],
            #[serde(skip_serializing_if = "Option::is_none")]
            forbidden: Option<Vec<String>>,
            /// Once an opening has settled it: the seat that holds Black.
            #[serde(skip_serializing_if = "Option::is_none")]
            black: Option<Seat>,
        }
        let winner = self.outcome().and_then(Outcome::winner);
        let forbidden = || self.stones.forbidden().iter().map(Point::to_string).collect();
        Facts {
            score: [0, 1].map(|side| u8::from(winner == Some(Side::from_index(side)))),
            forbidden: self.stones.rules().restricts(Stone::Black).then(forbidden),
            black: match self.stage {
                Stage::Settled { black } if self.opening != Opening::Free => Some(black),
                _ => None,
            },
        }
    }
}

fn no_passing() -> Message {
    message!("no-passing", "there is no passing")
}
