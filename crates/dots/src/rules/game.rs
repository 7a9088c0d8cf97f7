//! Dots as a [`Game`].

use folkplay_core::zobrist::BoardKeys;
use folkplay_core::{
    Game, Line, Message, MovesLeft, Outcome, Ply, Result, Seat, Spec, Turn, message,
};
use serde::Serialize;

use super::{Dots, End, Margin, Move};

impl Game for Dots {
    type Move = Move;
    type View = super::View;

    fn spec(&self) -> Spec {
        self.options.spec()
    }

    fn seats(&self) -> usize {
        self.options.seats
    }

    fn moves_left(&self) -> MovesLeft {
        // A side that will not stop can have every point played.
        let most = self.board.free_count().div_ceil(self.options.seats);
        MovesLeft { likely: most, most }
    }

    fn turn(&self) -> Turn {
        let over = |end| Turn::Over(self.outcome(end, Seat::all(self.seats())));
        self.end.as_ref().map_or_else(|| Turn::of(self.mover), over)
    }

    fn view(&self, seat: Option<Seat>) -> Self::View {
        Self::View { game: self.clone(), seat }
    }

    fn read_move(&self, _: Option<Seat>, text: &str) -> Result<Move> {
        Move::read(text, self.options.size).and_then(|mv| self.check(&mv).map(|()| mv))
    }

    fn why_not_offered(&self, _: Seat, mv: &Move) -> Option<Message> {
        match mv {
            Move::Play(None, _) => Some(message!("no-passing", "there is no passing")),
            Move::Play(Some(dot), chains) => self.why_not_declare(*dot, chains),
            Move::Count(_) => {
                Some(message!("dots-counted", "the game is counted only when all agree to stop"))
            }
            Move::Ground => None,
        }
    }

    fn play_unchecked(&mut self, ply: &Ply<Move>) {
        self.apply(&ply.mv);
    }

    fn agreed_stop(&self) -> Option<Move> {
        Some(Move::Count(None))
    }

    fn outcome_without(&self, loser: Seat) -> Outcome {
        self.outcome(&End::Agreed(None), Seat::all(self.seats()).filter(|&seat| seat != loser))
    }

    fn position_keys(&self, plies: &[Ply<Move>]) -> Vec<u64> {
        let (size, mut game) = (self.options.size, self.clone());
        let add = |keys: BoardKeys, point, game: &Self| {
            game.board.cell(point).dot.map_or(keys, |seat| keys.with(size, point, seat.index()))
        };
        let mut keys = size.points().fold(BoardKeys::new(0), |keys, point| add(keys, point, self));
        // The same dots may have made other captures, in another order.
        let key = |game: &Self, keys: BoardKeys| {
            let lead = game.board.score(game.mover) as u16;
            let state = [
                game.mover.index(),
                game.board.free_count(),
                lead.into(),
                game.end.is_some().into(),
            ];
            keys.least_with(&state)
        };
        let first = key(&game, keys);
        let next = |ply: &Ply<Move>| {
            game.apply(&ply.mv);
            if let Move::Play(Some(point), _) = ply.mv {
                keys = add(keys, point, &game);
            }
            key(&game, keys)
        };
        std::iter::once(first).chain(plies.iter().map(next)).collect()
    }

    fn themes(&self, best: &Line<Move>, second: &Line<Move>) -> Vec<&'static str> {
        /// A tree search's line is chance beyond these.
        const PLIES: usize = 7;
        let lead =
            |game: &Self| 2 * game.board.score(self.mover) - game.scores().iter().sum::<i32>();
        let gain = |line: &Line<Move>| {
            let mut game = self.clone();
            line.pv.iter().take(PLIES).for_each(|mv| game.apply(mv));
            lead(&game) - lead(self)
        };
        let is_dot = matches!(best.pv.first(), Some(Move::Play(..)));
        match (gain(best), gain(second)) {
            (gain @ 1.., other) if is_dot && gain > other => vec!["capture"],
            (0, ..0) if is_dot => vec!["escape"],
            _ => Vec::new(),
        }
    }

    fn facts(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Facts {
            score: Vec<i32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            margin: Option<Margin>,
        }
        Facts { score: self.scores(), margin: self.end.as_ref().map(|end| self.margin(end)) }
    }
}
