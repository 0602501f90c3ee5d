//! The verdict in words.

use crate::game::records::Shortest;
use crate::game::{Notice, Verdict};
use crate::puzzle::{Length, Rules};
use crate::ui::{hint, lesson};
use crate::words::text;

pub(super) struct Wording {
    /// `panels.css` gives each tone its colour and size.
    pub tone: &'static str,
    pub headline: String,
    pub remark: Option<String>,
    /// Whether the remark says that the moves are the fewest possible.
    pub is_proven: bool,
}

impl Wording {
    pub fn of(verdict: &Verdict, rules: &Rules) -> Self {
        match *verdict {
            Verdict::InPlay => Self::new("quiet", text!("page-in-play")),
            Verdict::Shuffling => Self::new("quiet", text!("page-shuffling")),
            Verdict::Searching => Self::new("quiet", text!("page-searching")),
            Verdict::Hint(slide) => {
                Self::new(slide.map_or("quiet", |_| "answer"), hint::sentence(slide, rules))
            }
            Verdict::Lesson(manoeuvre) => Self::new("answer", lesson::instruction(manoeuvre, rules)),
            Verdict::Unsolvable => Self::new("bad", text!("page-unsolvable")),
            Verdict::Route { length, lower_bound } => Self::new("answer", length.to_string())
                .compared(Some(length), Some(Shortest::AtLeast(lower_bound))),
            Verdict::Unproven { length } => {
                Self { remark: Some(text!("page-unproven")), ..Self::new("answer", length.to_string()) }
            }
            Verdict::Solved { length, .. } if length.count == 0 => {
                Self { remark: Some(length.to_string()), ..Self::new("solved", text!("page-solved-already")) }
            }
            Verdict::Solved { length, shortest } => {
                Self::new("solved", text!("page-solved", moves = length)).compared(Some(length), shortest)
            }
            Verdict::Checked { ref attempt, length, shortest } => match attempt.illegal_step(length.metric) {
                Some(number) => {
                    Self::new("bad", text!("page-answer-illegal", number = number, unit = length.metric))
                }
                None if attempt.solves => Self::new("solved", text!("page-answer-solves", moves = length)),
                None => Self::new("bad", text!("page-answer-fails")),
            }
            .compared(attempt.solves.then_some(length), shortest),
            Verdict::Notice(ref notice) => Self::of_notice(notice),
        }
    }

    fn of_notice(notice: &Notice) -> Self {
        let fault = |headline| Self::new("fault", headline);
        match notice {
            Notice::NoRoute => Self::new("bad", text!("page-unsolvable")),
            Notice::Cancelled => Self::new("quiet", text!("page-cancelled")),
            Notice::HelpedElsewhere => Self::new("quiet", text!("page-helped-elsewhere")),
            Notice::BadLink(why) => fault(text!("page-bad-link", cause = why.to_string())),
            Notice::BadMoves(why) => fault(text!("page-bad-moves", cause = why.to_string())),
            Notice::BadShuffle(why) => fault(text!("page-bad-shuffle", cause = why.to_string())),
            Notice::BadFile(why) => fault(text!("page-bad-file", cause = why.to_string())),
            Notice::BadBackup(why) => fault(text!("page-bad-backup", cause = why.to_string())),
            Notice::Imported => Self::new("quiet", text!("page-imported")),
            Notice::SolverNotLoaded => fault(text!("page-solver-not-loaded")),
            Notice::SolverDied => fault(text!("page-solver-died")),
        }
    }

    fn new(tone: &'static str, headline: String) -> Self {
        Self { tone, headline, remark: None, is_proven: false }
    }

    /// Adds what is known of the shortest route, beside one of that length if there is one.
    fn compared(self, length: Option<Length>, shortest: Option<Shortest>) -> Self {
        let (remark, is_proven) = match shortest {
            None => return self,
            Some(Shortest::Exactly(least) | Shortest::AtLeast(least))
                if length.is_some_and(|length| length.count == least) =>
            {
                (text!("page-proven"), true)
            }
            Some(Shortest::Exactly(least)) => (text!("page-shortest", moves = least), false),
            Some(Shortest::AtLeast(least)) => (text!("page-at-least", moves = least), false),
        };
        Self { remark: Some(remark), is_proven, ..self }
    }
}
