//! `Game`.

use folkplay_catalog::{self as catalog, GameKind, Loaded};
use folkplay_core::{Action, Record, Rng, Seat, Turn};
use folkplay_lab::rng_for;
use numpy::ndarray::ArrayD;
use numpy::{IntoPyArray, PyArray1, PyArrayDyn};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

use crate::convert::{Error, IllegalMoveError, OrRaise, seed_or_random, to_python};

/// A game in progress or finished, such as `Game("damas")` or `Game("truco:seats=4", seed=1)`.
///
/// Seats and sides count from 1. Where a seat may be left out, it is the one to move.
#[pyclass(module = "folkplay")]
#[derive(Clone)]
pub struct Game {
    pub game: catalog::Game,
    /// Each deal follows from it and from the plies before, so an undone deal comes again.
    seed: u64,
    deals: bool,
    /// What it was read from, with its names, comments and variations.
    source: Option<Record>,
}

type State = (String, u64, bool);

/// Why an action is refused.
pub fn not_legal(game: &catalog::Game, seat: Seat, action: i64) -> String {
    match usize::try_from(action).is_ok_and(|it| it < game.action_count()) {
        true => format!(
            "action {action} is not legal for seat {seat}; the action mask has those that are"
        ),
        false => {
            format!("there is no action {action}; they run from 0 to {}", game.action_count() - 1)
        }
    }
}

impl Game {
    /// It makes the deals that fall due from now on.
    pub fn of(game: catalog::Game, seed: u64) -> Self {
        Self { game, seed, deals: true, source: None }
    }

    fn numbered_seat(&self, number: i64) -> PyResult<Seat> {
        let (seats, is_it) = (self.game.seats(), |seat: &Seat| i64::from(seat.number()) == number);
        let refusal =
            || Error::new_err(format!("there is no seat {number}; they run from 1 to {seats}"));
        Seat::all(seats).find(is_it).ok_or_else(refusal)
    }

    /// The seat with this number, or else the one to move.
    fn viewer(&self, number: Option<i64>) -> PyResult<Option<Seat>> {
        number.map_or_else(|| Ok(self.game.turn().first()), |it| self.numbered_seat(it).map(Some))
    }

    /// The same, if it is due to act.
    pub fn mover(&self, number: Option<i64>) -> PyResult<Seat> {
        let (named, turn) =
            (number.map(|it| self.numbered_seat(it)).transpose()?, self.game.turn());
        match (&turn, named.or(turn.first())) {
            (Turn::Seats(due), Some(seat)) if due.contains(&seat) => Ok(seat),
            (Turn::Seats(due), _) => {
                Err(IllegalMoveError::new_err(format!("it is the turn of seat {}", due[0])))
            }
            (Turn::Deal, _) => Err(IllegalMoveError::new_err("a deal is due")),
            (Turn::Over(_), _) => Err(IllegalMoveError::new_err("the game is already over")),
        }
    }

    fn deal_if_due(&mut self) {
        if self.deals && self.game.has_secrets() {
            self.deal();
        }
    }

    /// The steps that it was read with stay as they were, as far as it still follows them.
    fn as_record(&self) -> Record {
        let mut record = self.game.record();
        if let Some(source) = &self.source {
            let kept =
                record.moves.iter().zip(&source.moves).take_while(|(a, b)| a.mv == b.mv).count();
            if kept == record.moves.len()
                && kept == source.moves.len()
                && record.ending == source.ending
            {
                return source.clone();
            }
            record.moves[..kept].clone_from_slice(&source.moves[..kept]);
            (record.players, record.tags) = (source.players.clone(), source.tags.clone());
            record.tags.retain(|tag| tag.name != self.game.kind().info().tag_names.result);
        }
        record
    }

    fn loaded(Loaded { record, mut game, .. }: Loaded) -> PyResult<Self> {
        record.ending.into_iter().for_each(|ending| game.end(ending));
        Ok(Self { source: Some(record), ..Self::of(game, seed_or_random(None)?) })
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (game, position=None, *, seed=None, deals=true))]
    fn new(game: &str, position: Option<&str>, seed: Option<u64>, deals: bool) -> PyResult<Self> {
        let game = game.parse().and_then(|kind: GameKind| kind.start(position)).or_raise()?;
        let mut game = Self { deals, ..Self::of(game, seed_or_random(seed)?) };
        game.deal_if_due();
        Ok(game)
    }

    /// Goes back to the start. Without a seed, the new deals follow from the last ones.
    #[pyo3(signature = (seed=None))]
    fn reset(&mut self, seed: Option<u64>) {
        self.game.rewind(0);
        (self.seed, self.source) = (seed.unwrap_or_else(|| Rng::new(self.seed).bits()), None);
        self.deal_if_due();
    }

    /// The family's name, with every option spelled out.
    #[getter]
    fn spec(&self) -> String {
        self.game.spec().to_string()
    }

    /// How many seats there are.
    #[getter]
    fn seats(&self) -> usize {
        self.game.seats()
    }

    /// The seat to move, or None if the game is over or a deal is due.
    #[getter]
    fn seat(&self) -> Option<u8> {
        self.game.turn().first().map(Seat::number)
    }

    /// All the seats that may act. In pairs Truco, either partner may answer a raise.
    #[getter]
    fn turn(&self) -> Vec<usize> {
        self.game.turn().seats().iter().map(|seat| seat.number().into()).collect()
    }

    /// Whether it has ended.
    #[getter]
    fn over(&self) -> bool {
        self.game.turn().outcome().is_some()
    }

    /// The side that has won, or None.
    #[getter]
    fn winner(&self) -> Option<u8> {
        Some(self.game.turn().outcome()?.winner()?.number())
    }

    /// Every move so far, deals included, with all the cards that this game holds.
    #[getter]
    fn moves(&self) -> Vec<String> {
        self.game.written().into_iter().map(|ply| ply.mv).collect()
    }

    /// The names of the built-in players.
    #[getter]
    fn players(&self) -> Vec<&'static str> {
        self.game.kind().players().iter().map(|player| player.name).collect()
    }

    /// How many actions there are.
    #[getter]
    fn action_count(&self) -> usize {
        self.game.action_count()
    }

    /// The shape of an observation.
    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.game.observation_shape())
    }

    /// The side that a seat plays for: its own number, but for partners in Truco.
    fn side(&self, seat: i64) -> PyResult<u8> {
        Ok(self.game.side(self.numbered_seat(seat)?).number())
    }

    /// 1 if the seat has won, 0.5 for a draw and 0 if it has lost, or None while the game goes on.
    fn result(&self, seat: i64) -> PyResult<Option<f64>> {
        Ok(self.game.result_for(self.numbered_seat(seat)?).map(|it| it.result))
    }

    /// A seat's legal moves. There are none unless it is due to act.
    #[pyo3(signature = (seat=None))]
    fn legal(&self, seat: Option<i64>) -> PyResult<Vec<String>> {
        let seat = self.viewer(seat)?.filter(|seat| self.game.turn().seats().contains(seat));
        Ok(seat.map(|seat| self.game.view(Some(seat)).legal()).unwrap_or_default())
    }

    /// Plays a move or an action. After an error, the game is as it was.
    #[pyo3(signature = (r#move, seat=None))]
    fn play(&mut self, r#move: &Bound<'_, PyAny>, seat: Option<i64>) -> PyResult<()> {
        if let Ok(text) = r#move.cast::<PyString>() {
            let text = text.to_str()?;
            let named = text.split_once('@').and_then(|(_, seat)| seat.trim().parse().ok());
            match self.game.turn() {
                Turn::Deal if seat.is_none() => self.game.play(text),
                _ => self.game.play_offered(self.mover(seat.or(named))?, text).map(drop),
            }
            .or_raise()?;
        } else {
            let (seat, action): (_, i64) = (self.mover(seat)?, r#move.extract()?);
            if !Action::try_from(action).is_ok_and(|it| self.game.play_action(seat, it)) {
                return Err(IllegalMoveError::new_err(not_legal(&self.game, seat, action)));
            }
        }
        self.deal_if_due();
        Ok(())
    }

    /// Deals at random if a deal is due, and says whether it did.
    fn deal(&mut self) -> bool {
        self.game.turn() == Turn::Deal
            && self.game.deal(&mut rng_for(self.seed, &[self.game.plies() as u64]))
    }

    /// Takes back the last move, with any deal that followed by itself, or else a resignation.
    fn undo(&mut self) -> PyResult<()> {
        let plies = self.game.plies();
        let kept = match self.game.ending() {
            Some(_) => Some(plies),
            None if self.deals && self.game.has_secrets() => {
                self.game.written().iter().rposition(|it| it.seat.is_some())
            }
            None => plies.checked_sub(1),
        };
        self.game.rewind(kept.ok_or_else(|| Error::new_err("there is no move to take back"))?);
        Ok(())
    }

    /// A game that goes on apart from this one, with the same deals to come.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// A copy that holds only what a seat has seen, and has deals of its own to come.
    #[pyo3(signature = (seat, seed=None))]
    fn seen_by(&self, seat: i64, seed: Option<u64>) -> PyResult<Self> {
        Ok(Self::of(
            self.game.as_seen_by(self.numbered_seat(seat)?).or_raise()?,
            seed_or_random(seed)?,
        ))
    }

    /// A copy with every unseen card made up, so that every seat can play on.
    #[pyo3(signature = (seed=None))]
    fn with_cards_guessed(&self, seed: Option<u64>) -> PyResult<Self> {
        let mut rng = Rng::new(seed_or_random(seed)?);
        Ok(Self::of(self.game.determinized(&mut rng).or_raise()?, rng.bits()))
    }

    /// What a seat knows, as the `view` of the json protocol.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.game.view(self.viewer(seat)?).board())
    }

    /// What a seat knows, as numbers from 0 to 1.
    #[pyo3(signature = (seat=None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyArrayDyn<f32>>> {
        let mut tensor = ArrayD::zeros(&self.game.observation_shape()[..]);
        self.game.observe(self.viewer(seat)?, tensor.as_slice_mut().expect("it is new"));
        Ok(tensor.into_pyarray(py))
    }

    /// For each action, whether a seat may take it now.
    #[pyo3(signature = (seat=None))]
    fn action_mask<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let mut mask = vec![false; self.game.action_count()];
        let seat = self.viewer(seat)?.filter(|_| self.game.ending().is_none());
        seat.into_iter().for_each(|seat| self.game.mask(seat, &mut mask));
        Ok(PyArray1::from_slice(py, &mask))
    }

    /// The action of a legal move.
    #[pyo3(signature = (r#move, seat=None))]
    fn action_of(&self, r#move: &str, seat: Option<i64>) -> PyResult<Action> {
        let seat = self.mover(seat)?;
        self.game.clone().play_offered(seat, r#move).or_raise()?;
        self.game.action_of(seat, r#move).ok_or_else(|| Error::new_err("that move has no action"))
    }

    /// The move of a legal action.
    #[pyo3(signature = (action, seat=None))]
    fn move_of(&self, action: i64, seat: Option<i64>) -> PyResult<String> {
        let seat = self.mover(seat)?;
        let mv = Action::try_from(action).ok().and_then(|it| self.game.move_of(seat, it));
        mv.ok_or_else(|| IllegalMoveError::new_err(not_legal(&self.game, seat, action)))
    }

    /// The game as text, in a format such as sgf, pdn or json. The default is the first that can
    /// hold it.
    #[pyo3(signature = (format=None))]
    fn record(&self, format: Option<&str>) -> PyResult<String> {
        let (kind, record) = (self.game.kind(), self.as_record());
        let first = || kind.formats().find_map(|it| (it.write)(&record).ok());
        let named = || (kind.format(format.unwrap_or("json"))?.write)(&record);
        format.is_none().then(first).flatten().map_or_else(named, Ok).or_raise()
    }

    fn __str__(&self) -> String {
        self.game.revealed_view().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Game {}, after {} plies>", self.game.spec(), self.game.plies())
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let view = to_python(py, &self.game.revealed_view().board())?;
        py.import("folkplay._pictures")?.call_method1("draw", (self.game.kind().info().name, view))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String,), State)> {
        Ok((
            py.get_type::<Self>(),
            (self.spec(),),
            (self.record(Some("json"))?, self.seed, self.deals),
        ))
    }

    fn __setstate__(&mut self, state: State) -> PyResult<()> {
        let (record, seed, deals) = state;
        if let Some(game) = read_games(record.as_bytes(), None)?.pop() {
            *self = Self { seed, deals, ..game };
        }
        Ok(())
    }
}

#[pyfunction]
pub fn read_games(file: &[u8], game: Option<&str>) -> PyResult<Vec<Game>> {
    let kind: Option<GameKind> = game.map(str::parse).transpose().or_raise()?;
    let load = |(loaded, number): (folkplay_core::Result<_>, u64)| {
        Game::loaded(loaded.map_err(|error| error.within(format!("game {number}"))).or_raise()?)
    };
    catalog::read_games(file, kind.as_ref()).or_raise()?.zip(1..).map(load).collect()
}
