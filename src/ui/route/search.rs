//! How far a search has come.

use yew::prelude::*;

use crate::game::route::SearchStage;
use crate::ui::widgets::{Card, progress_bar};
use crate::words::numbers::grouped;
use crate::words::text;

pub(super) fn search_card(stage: SearchStage) -> Html {
    let (title, percent, detail) = match stage {
        SearchStage::Starting => (text!("route-starting"), None, String::new()),
        SearchStage::Building { percent } => {
            (text!("route-building"), Some(percent), text!("route-tables-are-reused"))
        }
        SearchStage::Searching { bound, nodes } => {
            (text!("route-trying", bound = bound), None, text!("route-nodes", nodes = grouped(nodes)))
        }
    };
    html! {
        <Card class="search" label={text!("route-search")}>
            <h2>{ title }</h2>
            { progress_bar(percent) }
            <p>{ detail }</p>
        </Card>
    }
}
