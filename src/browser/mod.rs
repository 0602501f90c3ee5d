//! The page's side of the workers, storage, the address bar and the clipboard: every call to the browser that is not a view.

pub(crate) mod address;
mod assistant;
mod canvas;
pub(crate) mod clipboard;
pub(crate) mod clock;
mod files;
mod game_lock;
mod globals;
mod history;
mod laboratory;
mod language;
mod loader;
mod records;
mod rendering;
mod runtime;
mod saving;
mod scanner;
mod senses;
mod sharing;
mod solver;
pub(crate) mod speech;
mod storage;
mod wake_lock;
mod watcher;

pub(crate) use files::{download, read_backup, read_picture, read_shot, read_text};
pub(crate) use globals::{document, scroll_to_top};
pub(crate) use history::go_back;
pub(crate) use laboratory::{Workbench, load_laboratory};
pub(crate) use language::{adopt_language, wanted_language};
pub(crate) use runtime::Runtime;
pub(crate) use senses::{can_vibrate, draw_picture, show_theme};
pub(crate) use sharing::share;
pub(crate) use wake_lock::keep_awake;
pub(crate) use watcher::{can_float, can_watch};

pub(crate) use crate::workers::device::has_mouse;
pub(crate) use crate::workers::table_store::TableStore;
