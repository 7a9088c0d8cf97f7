//! Which fifth moves count as one. Two do if a turn or a reflection, about any axis, maps the stones
//! onto themselves and the one onto the other.

use super::{Board, Point, Stone};

type Place = [i32; 2];

fn place(point: Point) -> Place {
    [point.x() as i32, point.y() as i32]
}

fn turned([x, y]: Place, symmetry: u8) -> Place {
    let [x, y] = [(x, 1), (y, 2)].map(|(it, bit)| if symmetry & bit == 0 { it } else { -it });
    if symmetry & 4 == 0 { [x, y] } else { [y, x] }
}

/// The points of the board that are the same offer as this one, itself among them.
pub fn equivalent_points(board: &Board, point: Point) -> Vec<Point> {
    let stones: Vec<(Place, Stone)> =
        board.stones().map(|(at, stone)| (place(at), stone)).collect();
    let image = |symmetry| {
        // Only one shift can serve: the one that keeps the least column and row of the stones.
        let least =
            |symmetry, axis: usize| stones.iter().map(|it| turned(it.0, symmetry)[axis]).min();
        let shift = [least(0, 0)? - least(symmetry, 0)?, least(0, 1)? - least(symmetry, 1)?];
        let map = |at| [0, 1].map(|axis| turned(at, symmetry)[axis] + shift[axis]);
        let is_symmetry = stones.iter().all(|&(at, stone)| stones.contains(&(map(at), stone)));
        let [x, y] = map(place(point)).map(usize::try_from);
        board.size().point(x.ok()?, y.ok()?).ok().filter(|_| is_symmetry)
    };
    (0..8).filter_map(image).collect()
}
