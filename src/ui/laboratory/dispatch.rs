//! How a component sends an action to the laboratory's state.

use yew::prelude::*;

use crate::game::laboratory::LabAction;
use crate::ui::dispatch::Dispatch;

#[hook]
pub(super) fn use_lab() -> Dispatch<LabAction> {
    use_context().expect("the laboratory provides a dispatcher")
}
