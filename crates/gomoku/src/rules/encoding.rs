//! Actions are the points row by row, and then Swap2's choices. The observation's planes are the
//! seat's stones, the other's, and three flags: it has Black, it is due, and Swap2 is unsettled.

use folkplay_core::{Action, Encoding, Game, Seat};

use super::{Board, Cell, Gomoku, Move, Stage, Stone, View};

const PLANES: usize = 5;

/// Writes for each point whether it holds `cell`.
fn mark<T: From<bool>>(board: &Board, cell: Cell, plane: &mut [T]) {
    for (row, marks) in board.rows().zip(plane.chunks_exact_mut(board.size().width())) {
        marks.iter_mut().zip(row).for_each(|(mark, &it)| *mark = (it == cell).into());
    }
}

impl Encoding for Gomoku {
    fn action_count(&self) -> usize {
        self.stones.board().size().area() + Move::CHOICES.len()
    }

    fn action_of(&self, mv: &Move) -> Option<Action> {
        let size = self.stones.board().size();
        let number = match mv {
            &Move::Place(point) => size.number(point),
            choice => size.area() + Move::CHOICES.iter().position(|it| it == choice)?,
        };
        Some(number as Action)
    }

    fn move_of(&self, seat: Seat, action: Action) -> Option<Move> {
        let (board, choices) = (self.stones.board(), self.stage.choices());
        let Some(point) = board.size().numbered(action as usize) else {
            return choices.get(action as usize - board.size().area()).copied();
        };
        let is_free = choices.is_empty() && board[point] == Cell::Empty;
        Some(Move::Place(point)).filter(|mv| is_free && self.why_not_offered(seat, mv).is_none())
    }

    fn mask(&self, _: Seat, mask: &mut [bool]) {
        let (board, choices) = (self.stones.board(), self.stage.choices());
        if choices.is_empty() && !self.stones.rules().restricts(self.stones.to_move()) {
            mark(board, Cell::Empty, mask);
        } else {
            let actions = self.legal().into_iter().filter_map(|mv| self.action_of(&mv));
            actions.for_each(|action| mask[action as usize] = true);
        }
    }

    fn observation_shape(&self) -> Vec<usize> {
        let size = self.stones.board().size();
        vec![PLANES, size.height(), size.width()]
    }

    fn observe(View { game, seat }: &View, tensor: &mut [f32]) {
        let (board, own) = (game.stones.board(), seat.unwrap_or(Seat::from_index(0)));
        let (stones, flags) = tensor.split_at_mut(2 * board.size().area());
        for stone in Stone::BOTH {
            let plane = usize::from(game.stage.holder(stone) != own);
            mark(board, stone.into(), &mut stones[plane * board.size().area()..]);
        }
        let values = [
            game.stage.holder(Stone::Black) == own,
            game.turn().first() == Some(own),
            !matches!(game.stage, Stage::Settled { .. }),
        ];
        for (plane, value) in flags.chunks_mut(board.size().area()).zip(values) {
            plane.fill(value.into());
        }
    }
}
