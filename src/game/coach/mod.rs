//! The coach: the moves that are left, and whether the last one helped. It reads both from the hint's route.

use super::hint::Hint;
use super::job::{Job, Purpose, Reply};
use super::play::{History, Play};
use crate::engine::{TablePolicy, is_always_proven};
use crate::puzzle::{Length, Metric};

/// What the coach says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// Bounds on what is left.
    pub least: usize,
    pub most: Length,
    pub effect: Option<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Helped,
    /// With what it adds to the game.
    Detour(Length),
    /// Nothing is proven, so the move is only compared with the best route known.
    KeptToTheRoute(bool),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Coach {
    last_turn: Option<Turn>,
    /// It stays until the next is ready, so that the coach does not flicker.
    advice: Option<Advice>,
}

/// What was known before the player's last gesture.
#[derive(Clone, Debug)]
struct Turn {
    history: History,
    hint: Hint,
    /// A quick player leaves a position before its distance is known. It is asked for where a proof is likely.
    can_be_measured: bool,
    kept_to_the_route: Option<bool>,
}

impl Coach {
    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    /// Whether the advice is about the position shown.
    pub fn is_current(&self, hint: &Hint) -> bool {
        hint.is_ready() && self.unmeasured_turn().is_none()
    }

    /// Takes note of a gesture, given the history and the hint before it, and the hint after it.
    pub(super) fn moved(&mut self, play: &Play, history: &History, before: Hint, after: &Hint) {
        self.last_turn = Some(Turn {
            history: history.clone(),
            can_be_measured: is_always_proven(play.puzzle()),
            kept_to_the_route: before.total().zip(after.total()).map(|(before, after)| after <= before),
            hint: before,
        });
    }

    /// An Undo is not judged.
    pub(super) fn moved_back(&mut self) {
        self.last_turn = None;
    }

    pub(super) fn job(&self, play: &Play, tables: TablePolicy) -> Option<Job> {
        let turn = self.unmeasured_turn()?;
        turn.hint.job(Purpose::Coach, play.puzzle(), &turn.history, tables)
    }

    pub(super) fn hear(&mut self, reply: &Reply, metric: Metric) {
        if let Some(turn) = &mut self.last_turn {
            turn.hint.hear(reply, &turn.history, metric);
        }
    }

    pub(super) fn advise(&mut self, hint: &Hint, metric: Metric) {
        if self.is_current(hint) {
            let effect = self.last_turn.as_ref().and_then(|turn| turn.effect(hint, metric));
            self.advice = hint.remaining(metric).map(|(most, least)| Advice { least, most, effect });
        }
    }

    fn unmeasured_turn(&self) -> Option<&Turn> {
        self.last_turn.as_ref().filter(|turn| turn.can_be_measured && !turn.hint.is_ready())
    }
}

impl Turn {
    fn effect(&self, after: &Hint, metric: Metric) -> Option<Effect> {
        match self.hint.proven_total().zip(after.proven_total()) {
            Some((before, after)) if after <= before => Some(Effect::Helped),
            Some((before, after)) => Some(Effect::Detour(metric.of(after - before))),
            None => self.kept_to_the_route.map(Effect::KeptToTheRoute),
        }
    }
}
