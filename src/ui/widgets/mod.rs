//! The pieces that several features share. They hold no state of the game, and report through callbacks.

mod buttons;
mod card;
mod dialog;
mod fields;
mod file;
mod grid;
mod icon;
mod label;
mod marks;
mod miniature;
mod rules;
mod score;
mod screen;
mod size;
mod toast;

pub(super) use buttons::{Choice, ControlButton, DeleteButton, IconButton, aria_disabled};
pub(super) use card::{Card, Spoken, progress_bar};
pub(super) use dialog::{DialogFoot, Sheet, close_foot};
pub(super) use fields::{Checkbox, Enter, NumberField, Select, Slider, TextArea, field_help};
pub(super) use file::FileButton;
pub(super) use grid::{Pieces, cell_under, piece_style, shape_style};
pub(super) use icon::{Icon, arrow_view};
pub(super) use label::label_view;
pub(super) use marks::{cell_marks, mark_class};
pub(super) use miniature::Miniature;
pub(super) use rules::use_rules;
pub(super) use score::{describe_score, stars_view};
pub(super) use screen::{ScreenHead, Way, use_back, way_link};
pub(super) use size::SizeSelect;
pub(super) use toast::{Clip, ClipboardProvider, use_copy};
