//! One file for each feature. `every_rule` crosses the features with the rules, and `mashing` and `simulation`
//! press everything at random.

mod coach;
mod daily;
mod device;
mod draft;
mod every_rule;
mod finishing;
mod follow;
mod harness;
mod hint;
mod laboratory;
mod lesson;
mod levels;
mod library;
mod link;
mod mashing;
mod migration;
mod play;
mod puzzles;
mod records;
mod review;
mod route;
mod scan;
mod shuffle;
mod simulation;
mod stored;
mod tables;
mod tabs;
mod watch;

use device::Memory;
use harness::*;

use super::draft::{Alphabet, DraftAction, Edit, Key, Lack, Layout, Side};
use super::follow::{FollowAction, Instruction};
use super::job::{Job, Purpose, Reply};
use super::lesson::LessonAction;
use super::link::Link;
use super::new_game::ShuffleAction;
use super::play::PlayAction::{self, Arrow, Press, Redo, Undo};
use super::playback::PlaybackAction::{self, Next, Previous, Seek, Tick};
use super::records::Shortest;
use super::review::ReviewAction;
use super::route::RouteAction::{self, Solve};
use super::saved::{SavedAction, Storage};
use super::settings::Settings;
use super::{Action, Dialog, Game, GameId, Notice, Page, Refusal, Screen, Verdict};
use crate::engine::tests::case::{Case, Mix};
use crate::engine::{Difficulty, Event, Request, Solution};
use crate::notation::Cell;
use crate::puzzle::Metric::Moves;
use crate::puzzle::Move::{self, Down, Left, Right, Up};
use crate::puzzle::{Board, Goal, Random, Shape, Tile};

const GOAL: &str = "1,2,3/4,5,6/7,8,0";
/// Three moves from the goal, by `drr`.
const NEAR: &str = "1,2,3/0,5,6/4,7,8";
/// 19 moves from the goal.
const FAR: &str = "2,3,4/1,5,0/7,6,8";
const UNSOLVABLE: &str = "2,1,3/4,5,6/7,8,0";
