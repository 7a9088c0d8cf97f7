//! A match in miniTruco's words, for one seat. Rooms and sockets are the server's.

use folkplay_core::{Game, History, Result, Rng, Seat, Spec, View as _};

use crate::rules::{Action, Card, Event, Hand, Holding, Mode, Move, Phase, Rules, Truco};

const MODES: [(&str, Mode); 4] =
    [("P", Mode::Paulista), ("M", Mode::Mineiro), ("V", Mode::Velha), ("L", Mode::Limpo)];

/// A generation of the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// The Android app's.
    Today,
    /// That of the server which the classic fuzzy agent played on.
    Of2011,
}

/// The game that a mode's letter stands for.
pub fn game_of(letter: &str, seats: usize) -> Option<Spec> {
    let (_, mode) = MODES.iter().find(|(known, _)| *known == letter)?;
    let game = Spec::new(crate::rules::NAME).with("seats", seats).with("mode", mode);
    Some(game.with("reraise", "off"))
}

/// The letter of a game's mode, if the protocol can tell of that game.
pub fn letter_of(game: &Spec) -> Option<&'static str> {
    let rules = Rules::from_spec(game).ok().filter(|rules| !rules.blind_ferro)?;
    let known = MODES.iter().find(|(_, mode)| *mode == rules.mode);
    known.filter(|_| game.name() == crate::rules::NAME).map(|(letter, _)| *letter)
}

/// `T` or `F`.
pub fn flag(value: bool) -> char {
    if value { 'T' } else { 'F' }
}

/// Turns moves into the protocol's lines. It gets only its seat's view, so it can leak no card.
pub struct Narrator {
    dialect: Dialect,
    seat: Seat,
    history: History<Truco>,
    /// Picks the speech bubbles. Every seat of a match has the same.
    salt: u64,
    /// Whether a raise was answered with another, which the protocol cannot express.
    is_out_of_step: bool,
}

impl Narrator {
    /// For a match from 0-0.
    pub fn new(dialect: Dialect, game: &Spec, seat: Seat, salt: u64) -> Result<Self> {
        let history = History::new(Truco::start(game, None)?);
        Ok(Self { dialect, seat, history, salt, is_out_of_step: false })
    }

    /// How many moves it has been told.
    pub fn plies(&self) -> usize {
        self.history.plies().len()
    }

    /// The lines for the next move.
    pub fn tell(&mut self, mv: &str) -> Result<Vec<String>> {
        let before = self.history.now().view(Some(self.seat));
        let (told, phase) = (before.log.len(), self.hand().map(|hand| hand.phase));
        let is_eleven = matches!(phase, Some(Phase::Answering { asker: None, .. }));
        let is_answer = matches!(phase, Some(Phase::Answering { .. }));
        self.history.try_play(None, mv)?;
        let after = self.history.now().view(Some(self.seat));
        let Some(hand) = &after.hand else { return Ok(Vec::new()) };

        let mut lines = Vec::new();
        let mut is_turn_new = true;
        for &event in &after.log[told..] {
            match event {
                Event::Deal { leader, .. } => lines.extend(self.deal(hand, leader)),
                Event::Play { seat, card: Some(card) } => lines.push(format!("J {seat} {card}")),
                Event::Play { seat, card: None } => lines.push(match mv.parse()? {
                    Move::Act(Action::Hide(Some(card))) => format!("J {seat} {card} T"),
                    _ => format!("J {seat}"),
                }),
                Event::Accept { seat, .. } | Event::Fold { seat } if is_eleven => {
                    let plays = flag(matches!(event, Event::Accept { .. }));
                    lines.push(self.spoken(format!("H {seat} {plays}")));
                }
                Event::Raise { seat, stake } => {
                    lines.extend(
                        is_answer.then(|| self.spoken(format!("D {seat} {}", hand.stake()))),
                    );
                    lines.push(self.spoken(format!("T {seat} {stake}")));
                    self.is_out_of_step = is_answer;
                }
                Event::Accept { seat, stake } => {
                    lines.push(self.spoken(format!("D {seat} {stake}")));
                    is_turn_new = self.is_out_of_step;
                }
                Event::Fold { seat } => lines.push(self.spoken(format!("C {seat}"))),
                Event::Trick { winner } => {
                    let team = winner.map_or(3, |seat| 2 - seat % 2);
                    lines.push(format!("R {team} {}", hand.on_turn()));
                }
                Event::Hand { score: [first, second], .. } => {
                    lines.push(format!("O {first} {second}"));
                }
            }
        }
        lines.extend(self.turn().filter(|_| is_turn_new));
        Ok(lines)
    }

    fn deal(&self, hand: &Hand, leader: u8) -> Vec<String> {
        let cards = |holding: Holding| holding.into_iter().flatten();
        let listed = |cards: &mut dyn Iterator<Item = Card>| -> String {
            cards.map(|card| format!(" {card}")).collect()
        };
        let opener = if self.dialect == Dialect::Today { format!(" {leader}") } else { "".into() };
        let own = listed(&mut cards(hand.holdings[self.seat.index()]).chain(hand.vira));
        let mut lines = vec![format!("M{opener}{own}")];
        if hand.phase != Phase::Playing && hand.due().contains(&self.seat) {
            // One against one, this comes round to the seat itself.
            let partner = hand.rules.after(self.seat, 2);
            lines.push(format!("F{}", listed(&mut cards(hand.holdings[partner.index()]))));
        }
        lines
    }

    /// Adds the number that today's clients pick a speech bubble by.
    pub fn spoken(&self, line: String) -> String {
        match self.dialect {
            Dialect::Today => {
                format!("{line} {}", Rng::new(self.salt ^ self.plies() as u64).bits() >> 33)
            }
            Dialect::Of2011 => line,
        }
    }

    fn hand(&self) -> Option<&Hand> {
        self.history.now().hand_in_play()
    }

    fn turn(&self) -> Option<String> {
        let hand = self.hand().filter(|hand| hand.phase == Phase::Playing)?;
        let seat = hand.on_turn();
        Some(format!("V {seat} {}", flag(hand.why_not_hide(seat).is_none())))
    }

    /// The line that says that this seat is to play a card, if it is.
    pub fn own_turn(&self) -> Option<String> {
        self.turn().filter(|_| self.history.now().turn().first() == Some(self.seat))
    }

    /// The move that a command stands for, if the seat may make it now.
    pub fn read(&self, letter: char, arguments: &[&str]) -> Option<String> {
        let (hand, legal) = (self.hand()?, self.history.now().view(Some(self.seat)).legal());
        let is_eleven = matches!(hand.phase, Phase::Answering { asker: None, .. });
        let card = |text: &str| match Seat::parse(text, 3) {
            Some(place) if self.dialect == Dialect::Of2011 => {
                hand.holdings[self.seat.index()][place.index()]
            }
            _ => text.parse::<Card>().ok().filter(|card| card.to_string() == text),
        };
        let action = match (letter, arguments) {
            ('J', [text, "T"]) if hand.why_not_hide(self.seat).is_none() => {
                Action::Hide(Some(card(text)?))
            }
            ('J', [text] | [text, "T" | "F"]) => Action::Play(card(text)?),
            ('T', []) if hand.phase == Phase::Playing => Action::Raise,
            ('D', []) if !is_eleven => Action::Accept,
            ('C', []) if !is_eleven => Action::Fold,
            ('H', ["T"]) if is_eleven => Action::Accept,
            ('H', ["F"]) if is_eleven => Action::Fold,
            _ => return None,
        };
        legal.contains(&Move::Act(action)).then(|| action.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEAL: &str = "deal:Qe:6p,Jc,7e:4o,3c,Ap:5o,5e,2c:3o,Kp,Ke";

    /// A seat's narrator after these moves, and its lines without their bubbles' numbers.
    fn heard(dialect: Dialect, game: &str, seat: usize, moves: &str) -> (Narrator, String) {
        let (game, seat) = (game.parse().unwrap(), Seat::from_index(seat - 1));
        let mut whole = History::new(Truco::start(&game, None).unwrap());
        moves.split_whitespace().for_each(|mv| whole.try_play(None, mv).unwrap());
        let mut narrator = Narrator::new(dialect, &game, seat, 7).unwrap();
        let seen = whole.seen_by(Some(seat));
        let lines = seen.iter().flat_map(|ply| narrator.tell(&ply.mv).unwrap());
        let short = |line: String| match line.rsplit_once(' ') {
            Some((start, bubble)) if bubble.len() > 3 => format!("{start} #"),
            _ => line,
        };
        let lines = lines.map(short).collect::<Vec<_>>().join(", ");
        (narrator, lines)
    }

    fn today(seat: usize, moves: &str) -> (Narrator, String) {
        heard(Dialect::Today, "truco:seats=4", seat, moves)
    }

    #[test]
    fn a_hand_is_told_in_order_and_a_hidden_card_only_to_its_owner() {
        let moves = format!("{DEAL} raise fold accept 6p 3c 5o 3o Ap-down 5e Kp 7e");
        let start = "V 1 F, T 1 3 #, C 2 #, D 4 3 #, J 1 6p, V 2 F, J 2 3c, V 3 F, J 3 5o, V 4 F, \
                     J 4 3o, R 2 2, V 2 T";
        let end = "V 3 T, J 3 5e, V 4 F, J 4 Kp, V 1 T, J 1 7e, R 2 4, O 0 3";
        assert_eq!(today(1, &moves).1, format!("M 1 6p Jc 7e Qe, {start}, J 2, {end}"));
        assert_eq!(today(2, &moves).1, format!("M 1 4o 3c Ap Qe, {start}, J 2 Ap T, {end}"));
    }

    #[test]
    fn raising_back_is_an_acceptance_and_a_raise_and_the_turn_is_then_told_again() {
        let (_, lines) = today(1, &format!("{DEAL} raise raise accept"));
        assert!(lines.ends_with("T 1 3 #, D 2 3 #, T 2 6 #, D 3 6 #, V 1 F"), "{lines}");
    }

    #[test]
    fn only_the_side_on_eleven_sees_a_partners_cards() {
        let nine = format!("{DEAL} raise raise raise raise fold fold");
        let to_eleven = format!("{nine} {DEAL} raise fold fold {DEAL} 5o raise fold fold {DEAL}");
        let (decider, lines) = today(2, &to_eleven);
        assert!(lines.ends_with("O 0 11, M 4 4o 3c Ap Qe, F 3o Kp Ke"), "{lines}");
        let answers = [decider.read('H', &["F"]), decider.read('H', &[]), decider.read('D', &[])];
        assert_eq!(answers, [Some("fold".into()), None, None]);
        let (_, lines) = today(1, &format!("{to_eleven} fold accept"));
        assert!(lines.ends_with("M 4 6p Jc 7e Qe, H 4 F #, H 2 T #, V 4 F"), "{lines}");
    }

    #[test]
    fn a_command_is_a_legal_move_or_nothing() {
        let (first, _) = today(1, DEAL);
        assert_eq!(first.read('J', &["6p", "T"]).as_deref(), Some("6p"));
        for (letter, arguments) in [('J', ["4o"]), ('J', ["1"]), ('J', ["jc"]), ('H', ["T"])] {
            assert_eq!(first.read(letter, &arguments), None);
        }
        assert_eq!(today(2, &format!("{DEAL} raise")).0.read('T', &[]), None);
        let (raiser, _) = today(1, &format!("{DEAL} raise accept"));
        assert_eq!((raiser.read('T', &[]), raiser.own_turn()), (None, Some("V 1 F".into())));
    }

    #[test]
    fn the_old_dialect_has_no_opener_and_no_bubbles_and_plays_by_place() {
        let moves = "deal:-:6p,Jc,7e:4o,Jo,Ap Jc Jo raise accept";
        let (narrator, lines) = heard(Dialect::Of2011, "truco:mode=velha", 1, moves);
        let tied = "M 6p Jc 7e, V 1 F, J 1 Jc, V 2 F, J 2 Jo, R 3 1, V 1 T, T 1 3, D 2 3";
        assert_eq!(lines, tied);
        let read = |arguments: &[&str]| narrator.read('J', arguments);
        assert_eq!([read(&["3", "T"]), read(&["2"])], [Some("7e-down".into()), None]);
    }
}
