//! The follower's end: it accepts games, and plays them.

use std::time::Duration;

use folkplay_core::{
    Analysis, Error, Game, Limits, Protocol, Record, Response, Result, SearchRequest, Spec,
};

use super::message::{self, ACCEPTED, Message, REFUSED, Request, WRONG_VERSION};
use super::{VARIANT, start};
use crate::Draughts;
use crate::rules::{Colour, Move};

/// What is kept back from a clock, for the network.
const RESERVE: Duration = Duration::from_millis(500);

pub struct Follower {
    /// The usual start, under the engine's draw rules.
    usual: Draughts,
    /// The engine's own, which hold besides the clock.
    limits: Limits,
    game: Option<OpenGame>,
}

struct OpenGame {
    request: Request,
    start: Draughts,
    moves: Vec<Move>,
    /// What each of its own moves took.
    times: Vec<Duration>,
}

impl OpenGame {
    fn now(&self) -> Draughts {
        let mut game = self.start.clone();
        self.moves.iter().for_each(|&mv| game.play(mv));
        game
    }

    /// After the stated number of moves, it takes the same time again for as many.
    fn limits(&self, own: Limits, now: &Draughts) -> Limits {
        let Request { minutes, moves, .. } = self.request;
        if minutes == 0.0 {
            return own;
        }
        let played = self.times.len() as u64;
        let periods = 1 + played.checked_div(moves).unwrap_or(0);
        let given = Duration::from_secs_f64(60.0 * minutes * periods as f64);
        let left = given.saturating_sub(self.times.iter().sum::<Duration>() + RESERVE);
        match (periods * moves).checked_sub(played).filter(|_| moves > 0) {
            Some(due) => {
                let share = left / due as u32;
                Limits { time: Some(own.time.map_or(share, |time| time.min(share))), ..own }
            }
            None => Limits { clock: Some(left), moves_left: now.moves_left(), ..own },
        }
    }
}

fn end(result: Option<f64>) -> String {
    Message::End { result, is_last: false }.to_string()
}

impl Follower {
    pub fn new(game: &Spec, limits: Limits) -> Result<Self> {
        Ok(Self { usual: start(game, None)?, limits, game: None })
    }

    fn obey(&mut self, message: Message) -> Result<Response> {
        Ok(match (message, &mut self.game) {
            (Message::Request(request), _) => {
                let position = request.position.unwrap_or(self.usual.position);
                let start = Draughts::new(VARIANT, self.usual.draws, position);
                self.game = Some(OpenGame { request, start, moves: Vec::new(), times: Vec::new() });
                self.go_on(Some(Message::Answer(ACCEPTED)))
            }
            (Message::Move { squares, .. }, Some(game)) => {
                let position = game.now().position;
                if position.mover == game.request.follower {
                    return Err(Error::illegal("that move is out of turn"));
                }
                game.moves.push(message::find_move(&squares, &position)?);
                self.go_on(None)
            }
            (Message::TakeBack { number, mover }, game) => {
                let rewound = game.as_mut().and_then(|game| {
                    let is_black = |colour| u64::from(colour == Colour::Black);
                    let plies = (2 * number + is_black(mover))
                        .checked_sub(2 + is_black(game.start.position.mover))?;
                    (plies as usize <= game.moves.len()).then(|| game.moves.truncate(plies as _))
                });
                match rewound {
                    Some(()) => self.go_on(Some(Message::TakeBackAnswer(ACCEPTED))),
                    None => Response::Say(Message::TakeBackAnswer(REFUSED).to_string()),
                }
            }
            // With no game open, it answers the follower's own.
            (Message::End { is_last, .. }, game) => {
                let answer = game.take().map(|_| Message::End { result: None, is_last });
                match (answer, is_last) {
                    (Some(answer), true) => Response::SayAndQuit(answer.to_string()),
                    (Some(answer), false) => Response::Say(answer.to_string()),
                    (None, true) => Response::Quit,
                    (None, false) => Response::Silence,
                }
            }
            _ => Response::Silence,
        })
    }

    /// Says this. Then, on its own turn, it moves or ends the game.
    fn go_on(&mut self, first: Option<Message>) -> Response {
        let first = first.map(|it| it.to_string());
        let now = self.game.as_ref().map(|game| (game, game.now()));
        let Some((game, now)) = now.filter(|(it, now)| now.position.mover == it.request.follower)
        else {
            return first.map_or(Response::Silence, Response::Say);
        };
        if let Some(outcome) = now.outcome() {
            let result = outcome.value_for(now.side(VARIANT.seat(game.request.follower)));
            self.game = None;
            return Response::Say(
                Vec::from_iter(first.into_iter().chain([end(Some(result))])).join("\n"),
            );
        }
        let (fen, moves) = (game.start.position.fen(VARIANT), game.start.notate(&game.moves));
        let request = Box::new(SearchRequest {
            record: Record::new(now.spec(), Some(fen), moves),
            seat: None,
            limits: game.limits(self.limits, &now),
            seed: None,
            forget: game.times.is_empty(),
        });
        match first {
            Some(first) => Response::SayAndThink(first, request),
            None => Response::Think(request),
        }
    }

    /// DXP has no errors, so it says why in the chat, and ends the game.
    fn give_up(&mut self, error: &Error) -> String {
        let ended = self.game.take().map(|_| format!("\n{}", end(None)));
        format!("{}{}", Message::Chat(error.to_string()), ended.unwrap_or_default())
    }
}

impl Protocol for Follower {
    fn receive(&mut self, line: &str) -> Response {
        if line.starts_with('R') && !message::has_known_version(line) {
            return Response::Say(Message::Answer(WRONG_VERSION).to_string());
        }
        Message::read(line).and_then(|message| self.obey(message)).unwrap_or_else(|error| {
            Response::Say(match line.starts_with('R') {
                true => {
                    format!("{}\n{}", Message::Chat(error.to_string()), Message::Answer(REFUSED))
                }
                false => self.give_up(&error),
            })
        })
    }

    fn follow_up(&mut self, _: &Analysis<String>, elapsed: Duration) -> Option<SearchRequest> {
        self.game.as_mut()?.times.push(elapsed);
        None
    }

    fn answer(&mut self, found: Result<Analysis<String>>) -> String {
        let played = found.and_then(|found| {
            let game = self.game.as_mut().ok_or_else(|| Error::illegal("no game is open"))?;
            let mv = game.now().position.read_move(found.best_move(), VARIANT)?.mv;
            game.moves.push(mv);
            Ok(Message::of_move(mv, game.times.last().map_or(0, Duration::as_secs)))
        });
        played.map_or_else(|error| self.give_up(&error), |message| message.to_string())
    }
}
