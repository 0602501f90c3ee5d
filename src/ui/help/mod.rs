//! Short help, with the keys.

use yew::prelude::*;

use crate::browser::has_mouse;
use crate::words::text;

pub(super) fn view() -> Html {
    let topics = [
        (text!("places-play"), text!("help-play")),
        (text!("places-solve"), text!("help-solve")),
        (text!("places-learn"), text!("help-learn")),
    ];
    let keys = [
        ("← ↑ → ↓", text!("help-arrows")),
        ("N", text!("shuffle-button")),
        ("Ctrl+Z", text!("play-undo")),
        ("Ctrl+Y", text!("play-redo")),
        ("Tab, Enter", text!("help-tab")),
        ("Esc", text!("help-escape")),
        ("?", text!("help-title")),
    ];
    html! {
        <div class="help">
            for (title, paragraph) in topics {
                <h3>{ title }</h3>
                <p>{ paragraph }</p>
            }
            if has_mouse() {
                <h3>{ text!("help-keys") }</h3>
                <dl>
                    for (key, meaning) in keys {
                        <dt><kbd>{ key }</kbd></dt>
                        <dd>{ meaning }</dd>
                    }
                </dl>
            }
        </div>
    }
}
