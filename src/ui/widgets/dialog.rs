//! The page's one modal dialog, and the parts that its contents share.

use wasm_bindgen::JsCast;
use web_sys::{File, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use crate::browser::has_mouse;
use crate::words::text;

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    /// Without one it is closed. A new one opens it afresh, which places the focus.
    pub title: Option<String>,
    /// The browser has closed the dialog, as it does on Escape.
    pub onclose: Callback<()>,
    /// With this, a file can be dropped on the dialog.
    #[prop_or_default]
    pub onfile: Option<Callback<File>>,
    pub children: Html,
}

#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with((dialog.clone(), props.title.clone()), |(dialog, title)| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
            if title.is_some() && dialog.show_modal().is_ok() {
                focus_first_control(&dialog);
            }
        }
    });

    let onclose = {
        let (onclose, is_wanted) = (props.onclose.clone(), props.title.is_some());
        // The event also follows a change of title, but by then the dialog is open again.
        move |event: Event| {
            if is_wanted && !event.target_unchecked_into::<HtmlDialogElement>().open() {
                onclose.emit(());
            }
        }
    };
    let ondrop = props.onfile.clone().map(|onfile| {
        move |event: DragEvent| {
            if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
                event.prevent_default();
                onfile.emit(file);
            }
        }
    });
    let ondragover = props.onfile.is_some().then_some(|event: DragEvent| event.prevent_default());
    html! {
        <dialog
            class="sheet"
            ref={dialog}
            aria-labelledby="sheet-title"
            {onclose}
            {ondrop}
            {ondragover}
        >
            <h2 id="sheet-title" tabindex="-1">{ props.title.clone() }</h2>
            { props.children.clone() }
        </dialog>
    }
}

/// The browser would choose the first button, and scroll to it. A text field takes the focus only where that raises no
/// keyboard.
fn focus_first_control(dialog: &HtmlDialogElement) {
    let find = |selector| dialog.query_selector(selector).ok()?;
    if let Some(control) = find("textarea").filter(|_| has_mouse()).or_else(|| find("h2")) {
        let _ = control.unchecked_into::<HtmlElement>().focus();
    }
}

#[derive(PartialEq, Properties)]
pub struct DialogFootProps {
    /// Why the dialog's contents were refused, if they were.
    pub refusal: Option<String>,
    /// A button that stands before Close.
    #[prop_or_default]
    pub extra: Html,
    /// The label of the main button.
    pub confirm: AttrValue,
    pub onconfirm: Callback<MouseEvent>,
    pub onclose: Callback<MouseEvent>,
}

#[component]
pub fn DialogFoot(props: &DialogFootProps) -> Html {
    html! {
        <div class="sheet-foot">
            <p class="refusal" role="alert">{ props.refusal.clone() }</p>
            <div class="sheet-buttons">
                { props.extra.clone() }
                <button onclick={&props.onclose}>{ text!("common-close") }</button>
                <button class="primary" onclick={&props.onconfirm}>{ &props.confirm }</button>
            </div>
        </div>
    }
}

/// The foot of a dialog that is only to be read.
pub fn close_foot(onclose: Callback<MouseEvent>) -> Html {
    html! {
        <div class="sheet-foot sheet-buttons">
            <button class="primary" onclick={&onclose}>{ text!("common-close") }</button>
        </div>
    }
}
