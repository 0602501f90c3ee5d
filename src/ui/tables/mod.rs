//! The solver's tables: which are ready, the space that the saved ones take, and freeing it.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::widgets::aria_disabled;
use crate::browser::TableStore;
use crate::engine::TableSize;
use crate::game::Page;
use crate::words::numbers::megabytes;
use crate::words::text;

/// The value of `data-tables`.
pub(super) fn ready(page: &Page) -> Option<&'static str> {
    page.tables().ready().map(|size| match size {
        TableSize::Small => "small",
        TableSize::Large => "large",
    })
}

pub(super) fn storage(page: &Page) -> Html {
    html! { <Storage ready={page.tables().ready()} /> }
}

#[derive(Clone, Copy)]
enum Usage {
    Unmeasured,
    OutOfReach,
    Bytes(u64),
}

#[derive(PartialEq, Properties)]
struct StorageProps {
    ready: Option<TableSize>,
}

/// Measures whenever it comes into sight, since any tab may have saved more, and when the tables grow.
#[component]
fn Storage(props: &StorageProps) -> Html {
    let usage = use_state(|| Usage::Unmeasured);
    let setter = usage.setter();
    let measure = Callback::from(move |frees_first: bool| {
        let setter = setter.clone();
        spawn_local(async move {
            let store = TableStore::default();
            if frees_first {
                store.clear().await;
            }
            setter.set(store.bytes_used().await.map_or(Usage::OutOfReach, Usage::Bytes));
        });
    });
    let onclick = measure.reform(|_| true);
    use_effect_with(props.ready, move |_| measure.emit(false));
    let amount = match *usage {
        Usage::Unmeasured => text!("tables-measuring"),
        Usage::OutOfReach => text!("tables-out-of-reach"),
        Usage::Bytes(0) => text!("tables-none"),
        Usage::Bytes(bytes) => text!("tables-used", size = megabytes(bytes)),
    };
    let is_empty = !matches!(*usage, Usage::Bytes(1..));
    html! {
        <div class="setting" role="group" aria-label={text!("tables-title")}>
            <p aria-live="polite">{ text!("tables-title") }<small>{ amount }</small></p>
            <button {onclick} aria-disabled={aria_disabled(is_empty)} title={text!("tables-free-help")}>
                { text!("tables-free") }
            </button>
        </div>
    }
}
