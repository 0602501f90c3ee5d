//! The solver's worker as the JavaScript package runs it. It takes text and gives the command's JSON, and saves no tables.

use std::cell::Cell;
use std::rc::Rc;
use std::str::FromStr;

use js_sys::{Function, Reflect};
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use wasm_bindgen::JsValue;

use super::messages::JobId;
use super::turns::{Turn, Turns};
use crate::engine::{Difficulty, Engine, Event, Extent, Flow, Host, Options, Solution, Stopped};
use crate::library::{Check, Method, Outcome, PuzzleEntry, PuzzleReader, SolveError, json, shuffler};
use crate::notation::Notation;
use crate::puzzle::Puzzle;

thread_local! {
    static SHARED: Rc<(Engine, Turns)> = Rc::default();
}

/// Why a call has no answer, in words.
struct Failure(String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

fn cancelled(_: impl Into<Stopped>) -> Failure {
    SolveError::Cancelled.into()
}

/// Answers one call with the text of a JSON object, or fails with a message. `fields` are its arguments and options, each
/// as text. `on_route` hears of each route before the last.
pub async fn answer_call(
    id: JobId,
    name: String,
    fields: JsValue,
    on_route: Option<Function>,
) -> Result<String, String> {
    console_error_panic_hook::set_once();
    let (engine, turns) = &*SHARED.with(Rc::clone);
    let turn = turns.begin(id).await.ok_or_else(|| cancelled(Stopped).0)?;
    let call = Call { engine, turns, turn, fields, on_route, routed: None, waited: Cell::new(0.0) };
    let answer = match name.as_str() {
        "solve" => call.solve().await,
        "check" => call.check().await,
        _ => call.shuffle().await,
    };
    answer.map_err(|Failure(message)| message)
}

/// Says whether a call is wanted: before it is answered, and to cancel it.
pub fn want_call(id: JobId, is_wanted: bool) {
    SHARED.with(|shared| if is_wanted { shared.1.admit(id) } else { shared.1.forget(id) });
}

struct Call<'a> {
    engine: &'a Engine,
    turns: &'a Turns,
    turn: Turn<'a>,
    fields: JsValue,
    on_route: Option<Function>,
    /// The puzzle whose routes are reported, and how they are written.
    routed: Option<(Puzzle, Notation)>,
    /// The seconds of other calls' turns, which do not count toward its time limit.
    waited: Cell<f64>,
}

impl Call<'_> {
    async fn solve(mut self) -> Result<String, Failure> {
        let entry = self.entry()?;
        let (options, notation) = (self.options()?, self.named("notation")?.unwrap_or_default());
        if let Some(why) = entry.puzzle.why_unsolvable() {
            return Ok(text_of(&json::unsolvable(&entry, why)));
        }
        self.routed = Some((entry.puzzle.clone(), notation));
        let solution = self.engine.solve(&entry.puzzle, &options, &self).await.map_err(cancelled)?;
        Ok(route_text(&entry.puzzle, solution.ok_or(SolveError::Unsolvable)?, notation))
    }

    async fn check(self) -> Result<String, Failure> {
        let puzzle = self.entry()?.puzzle;
        let attempt = puzzle.read_moves(&self.text("moves").unwrap_or_default(), self.named("notation")?)?;
        let options = self.options()?;
        let review = self.engine.review(&puzzle, &attempt.moves, Extent::FirstDetour, &options, &self).await;
        let check = review.map_err(cancelled)?.map(|review| Check::of(&puzzle, &review));
        Ok(text_of(&json::checked(&puzzle, &attempt, check)))
    }

    async fn shuffle(self) -> Result<String, Failure> {
        let (solved, seed) = (self.reader()?.solved()?, self.number("seed")?.unwrap_or_default());
        let (distance, named) = (self.number("distance")?, self.named("difficulty")?);
        if distance.is_some() && named.is_some() {
            return Err(Failure("give a distance or a difficulty, not both".into()));
        }
        let difficulty = distance.map(Difficulty::Exactly).or(named);
        let mut shuffler = shuffler(&solved, difficulty.unwrap_or(Difficulty::Random), seed)?;
        let board = self.engine.shuffle(&mut shuffler, &self).await.map_err(cancelled)?;
        Ok(text_of(&json::shuffled(&solved.with_start(board), seed, shuffler.distance())))
    }

    fn entry(&self) -> Result<PuzzleEntry, Failure> {
        let board = self.text("board").unwrap_or_default();
        self.reader()?.read_one(&board).map_err(|error| match error.suggested_goal() {
            Some(goal) => {
                Failure(format!("{error}; if the tiles are right, declare them with the goal {goal}"))
            }
            None => error.into(),
        })
    }

    fn reader(&self) -> Result<PuzzleReader, Failure> {
        let mut reader = PuzzleReader::new();
        if let Some(size) = self.text("size") {
            reader = reader.with_size(size.parse()?);
        }
        if let Some(parked) = self.text("parked") {
            reader = reader.with_parked(&parked);
        }
        if let Some(metric) = self.named("metric")? {
            reader = reader.with_metric(metric);
        }
        let Some(goal) = self.text("goal") else { return Ok(reader) };
        reader.with_goal(&goal).map_err(|error| Failure(format!("goal: {error}")))
    }

    fn options(&self) -> Result<Options, Failure> {
        let given = self.field("timeLimit");
        let time_limit = match given.as_f64() {
            _ if given.is_undefined() => Options::default().time_limit,
            Some(f64::INFINITY) => None,
            Some(seconds @ 0.0..) => Some(seconds),
            _ => return Err(Failure("a time limit is a number of seconds, such as 2.5".into())),
        };
        Ok(Options { tables: self.named("tables")?.unwrap_or_default(), time_limit })
    }

    fn field(&self, name: &str) -> JsValue {
        Reflect::get(&self.fields, &name.into()).unwrap_or_default()
    }

    fn text(&self, name: &str) -> Option<String> {
        self.field(name).as_string()
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Failure> {
        let read = |text: String| {
            text.parse().map_err(|_| Failure(format!("{name}: a whole number is needed, such as 20")))
        };
        self.text(name).map(read).transpose()
    }

    /// By the names that the library's types have everywhere else.
    fn named<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Failure> {
        let read =
            |text: String| T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(text.as_str()));
        self.text(name)
            .map(read)
            .transpose()
            .map_err(|error| Failure(format!("{name}: {error}").replace("variant", "value")))
    }
}

impl Host for Call<'_> {
    fn now(&self) -> f64 {
        self.turn.seconds() - self.waited.get()
    }

    fn emit(&self, event: Event) {
        if let (Event::Improved(best), Some(on_route), Some((puzzle, notation))) =
            (event, &self.on_route, &self.routed)
        {
            _ = on_route.call1(&JsValue::NULL, &route_text(puzzle, best, *notation).into());
        }
    }

    async fn yield_now(&self) -> Flow {
        let began = self.turn.seconds();
        let flow = self.turn.yield_now().await;
        self.waited.update(|waited| waited + self.turn.seconds() - began);
        flow
    }

    fn requests(&self) -> usize {
        self.turns.count()
    }

    fn shows_unproven_routes(&self) -> bool {
        self.routed.is_some() && self.on_route.is_some()
    }
}

fn route_text(puzzle: &Puzzle, solution: Solution, notation: Notation) -> String {
    text_of(&json::solvable(puzzle, &Outcome::of(solution), Method::default(), notation, false))
}

fn text_of(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("strings and numbers always serialise")
}
