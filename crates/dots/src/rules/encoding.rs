//! Actions are the points row by row, and then grounding. Under Polish rules an action declares all
//! that it can capture.
//!
//! The observation has three planes for each seat, the observer's first: its dots, the points that
//! it holds, and its houses. Then come the last dot, and a flag: the seat is due.

use folkplay_core::{Action, Encoding, Game, Seat};

use super::{Dots, Move, View};

impl Encoding for Dots {
    fn action_count(&self) -> usize {
        self.options.size.area() + 1
    }

    fn action_of(&self, mv: &Move) -> Option<Action> {
        match *mv {
            Move::Play(dot, _) => Some(self.options.size.number(dot?) as Action),
            Move::Ground => Some(self.options.size.area() as Action),
            Move::Count(_) => None,
        }
    }

    fn move_of(&self, _: Seat, action: Action) -> Option<Move> {
        match self.options.size.numbered(action as usize) {
            Some(point) => self.board.cell(point).is_free().then(|| self.greedy_move(point)),
            None => Some(Move::Ground)
                .filter(|mv| self.action_of(mv) == Some(action) && self.check(mv).is_ok()),
        }
    }

    fn mask(&self, seat: Seat, mask: &mut [bool]) {
        let size = self.options.size;
        self.board.free_points().for_each(|point| mask[size.number(point)] = true);
        mask[size.area()] = self.move_of(seat, size.area() as Action).is_some();
    }

    fn observation_shape(&self) -> Vec<usize> {
        vec![3 * self.options.seats + 2, self.options.size.height(), self.options.size.width()]
    }

    fn observe(View { game, seat }: &View, tensor: &mut [f32]) {
        let (own, seats, size) =
            (seat.unwrap_or(Seat::from_index(0)), game.options.seats, game.options.size);
        let mut set = |plane: usize, point| tensor[plane * size.area() + size.number(point)] = 1.0;
        for point in size.points() {
            let cell = game.board.cell(point);
            for (kind, owner) in [cell.dot, cell.holder, cell.house].into_iter().enumerate() {
                let places = owner.map(|owner| (owner.index() + seats - own.index()) % seats);
                places.into_iter().for_each(|places| set(3 * places + kind, point));
            }
        }
        game.last.into_iter().for_each(|point| set(3 * seats, point));
        tensor[(3 * seats + 1) * size.area()..].fill((game.turn().first() == Some(own)).into());
    }
}
