//! Actions are the points row by row, and then the choices. The observation's planes are the seat's
//! stones, the other's, and three flags: it has Black, it is due, and the opening is unsettled.
//! Renju's openings add the offers, how many are to come, and whether the last move was a pass.

use folkplay_core::{Action, Encoding, Game, Seat};

use super::{Board, Cell, Gomoku, Move, Stage, Stone, View};

const PLANES: usize = 5;
const RENJU_PLANES: usize = 8;
const SWAP2_CHOICES: usize = 3;

/// The cells, row by row, with no walls between. One long loop over them becomes vector instructions.
fn cells(board: &Board) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(board.size().area());
    board.rows().for_each(|row| cells.extend_from_slice(row));
    cells
}

/// Writes for each point whether it holds `cell`.
fn mark<T: From<bool>>(cells: &[Cell], cell: Cell, plane: &mut [T]) {
    plane.iter_mut().zip(cells).for_each(|(mark, &it)| *mark = (it == cell).into());
}

impl Encoding for Gomoku {
    fn action_count(&self) -> usize {
        let choices = if self.opening.is_renjus() { Move::CHOICES.len() } else { SWAP2_CHOICES };
        self.stones.board().size().area() + choices
    }

    fn action_of(&self, mv: &Move) -> Option<Action> {
        let size = self.stones.board().size();
        let number = match mv {
            &Move::Place(point) | &Move::Offer(point) => size.number(point),
            choice => size.area() + Move::CHOICES.iter().position(|it| it == choice)?,
        };
        (number < self.action_count()).then_some(number as Action)
    }

    fn move_of(&self, seat: Seat, action: Action) -> Option<Move> {
        let (board, choices) = (self.stones.board(), self.stage.choices());
        let Some(point) = board.size().numbered(action as usize) else {
            let is_legal =
                |it: &Move| choices.contains(it) || (*it == Move::Pass && self.may_pass());
            return Move::CHOICES
                .get(action as usize - board.size().area())
                .copied()
                .filter(is_legal);
        };
        let is_free = choices.is_empty() && board[point] == Cell::Empty;
        self.move_on(point).ok().filter(|mv| is_free && self.why_not_offered(seat, mv).is_none())
    }

    fn mask(&self, _: Seat, mask: &mut [bool]) {
        let (board, choices) = (self.stones.board(), self.stage.choices());
        let is_restricted = self.stones.rules().restricts(self.stones.to_move());
        if choices.is_empty() && !is_restricted && !self.opening.is_renjus() {
            mark(&cells(board), Cell::Empty, mask);
        } else {
            let actions = self.legal().into_iter().filter_map(|mv| self.action_of(&mv));
            actions.for_each(|action| mask[action as usize] = true);
        }
    }

    fn observation_shape(&self) -> Vec<usize> {
        let size = self.stones.board().size();
        vec![
            if self.opening.is_renjus() { RENJU_PLANES } else { PLANES },
            size.height(),
            size.width(),
        ]
    }

    fn observe(View { game, seat }: &View, tensor: &mut [f32]) {
        let (board, own) = (game.stones.board(), seat.unwrap_or(Seat::from_index(0)));
        let (stones, flags) = tensor.split_at_mut(2 * board.size().area());
        let cells = cells(board);
        for stone in Stone::BOTH {
            let plane = usize::from(game.stage.holder(stone) != own);
            mark(&cells, stone.into(), &mut stones[plane * board.size().area()..]);
        }
        let values = [
            game.stage.holder(Stone::Black) == own,
            game.turn().first() == Some(own),
            !matches!(game.stage, Stage::Settled { .. }),
        ];
        let mut planes = flags.chunks_mut(board.size().area());
        values.into_iter().zip(&mut planes).for_each(|(value, plane)| plane.fill(value.into()));
        if let Some(plane) = planes.next() {
            game.offered.iter().for_each(|&point| plane[board.size().number(point)] = 1.0);
        }
        let values = [f32::from(game.stage.offers()) / 10.0, game.follows_a_pass().into()];
        planes.zip(values).for_each(|(plane, value)| plane.fill(value));
    }
}
