use std::fmt;

use folkplay_catalog::{self as catalog, GameKind, Rng, Seat};

use crate::{Error, Result};

/// A game in progress or finished. Clone it to look ahead.
///
/// ```
/// use folkplay_games::Game;
///
/// let mut game = Game::new("truco")?;
/// let mut hands = 0;
/// while !game.is_over() {
///     if game.deal(hands) {
///         hands += 1;
///     }
///     let seat = game.turn()[0];
///     game.play_for(seat, &game.view(seat)?.legal()[0])?;
/// }
/// assert!(game.winner().is_some());
/// # Ok::<(), folkplay_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Game(pub(crate) catalog::Game);

impl Game {
    /// A game such as `damas` or `truco:seats=4`, at its usual start.
    pub fn new(spec: &str) -> Result<Self> {
        Self::start(spec, None)
    }

    /// A game from a position, written as for `--position`.
    ///
    /// ```
    /// let mut game = folkplay_games::Game::from_position("damas", "W:Wc3:Bd4")?;
    /// game.play("c3xe5")?;
    /// assert_eq!(game.winner(), Some(1));
    /// # Ok::<(), folkplay_games::Error>(())
    /// ```
    pub fn from_position(spec: &str, position: &str) -> Result<Self> {
        Self::start(spec, Some(position))
    }

    fn start(spec: &str, position: Option<&str>) -> Result<Self> {
        spec.parse().and_then(|kind: GameKind| kind.start(position)).map(Self).map_err(Error)
    }

    /// The family's name, with every option spelled out.
    pub fn spec(&self) -> String {
        self.0.spec().to_string()
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.0.seats()
    }

    /// The side that a seat plays for: its own number, but for partners in Truco.
    pub fn side(&self, seat: usize) -> Result<usize> {
        Ok(self.0.side(self.seat(seat)?).number().into())
    }

    /// The seats that are due to act. There are none when it is over, or a deal is due.
    pub fn turn(&self) -> Vec<usize> {
        self.0.turn().seats().iter().map(|seat| seat.number().into()).collect()
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.0.turn().outcome().is_some()
    }

    /// The side that has won, if one has.
    pub fn winner(&self) -> Option<usize> {
        Some(self.0.turn().outcome()?.winner()?.number().into())
    }

    /// Every move so far in standard notation, deals included, with all the cards that it holds.
    pub fn moves(&self) -> Vec<String> {
        self.0.written().into_iter().map(|ply| ply.mv).collect()
    }

    /// What one seat knows.
    pub fn view(&self, seat: usize) -> Result<View> {
        Ok(View(self.0.view(Some(self.seat(seat)?))))
    }

    /// Plays a move for the first seat due. After an error, the game is as it was.
    pub fn play(&mut self, mv: &str) -> Result<()> {
        self.0.play(mv).map_err(Error)
    }

    /// Plays a move for one seat, where several may be due.
    pub fn play_for(&mut self, seat: usize, mv: &str) -> Result<()> {
        self.0.play_for(self.seat(seat)?, mv).map_err(Error)
    }

    /// Deals, if a deal is due, and says whether it did. Give each deal its own seed.
    pub fn deal(&mut self, seed: u64) -> bool {
        self.0.deal(&mut Rng::new(seed))
    }

    /// The same game with every unseen card made up, so that every seat can play on.
    ///
    /// ```
    /// let mut game = folkplay_games::Game::new("truco")?;
    /// game.play("deal:Qe:6p,Jc,7e:?,?,?")?;
    /// assert!(!game.with_cards_guessed(1)?.moves()[0].contains('?'));
    /// # Ok::<(), folkplay_games::Error>(())
    /// ```
    pub fn with_cards_guessed(&self, seed: u64) -> Result<Self> {
        self.0.determinized(&mut Rng::new(seed)).map(Self).map_err(Error)
    }

    fn seat(&self, number: usize) -> Result<Seat> {
        let seats = self.seats();
        let refusal = || format!("there is no seat {number}; they run from 1 to {seats}");
        Seat::all(seats)
            .find(|seat| seat.index() + 1 == number)
            .ok_or_else(|| Error(catalog::Error::usage(refusal())))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("spec", &self.spec()).field("moves", &self.moves()).finish()
    }
}

/// What one seat knows of a game. It prints as a picture for a terminal.
pub struct View(pub(crate) catalog::View);

impl View {
    /// The seat's moves now; none unless it is due to act.
    pub fn legal(&self) -> Vec<String> {
        self.0.legal()
    }

    /// The board, or the hand, table, score and stake: the `view` of the `json` protocol.
    pub fn json(&self) -> String {
        self.0.board().to_string()
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("View").field(&self.json()).finish()
    }
}
