//! The ways in which a picture arrives: the camera, a file, the clipboard, and a drop.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, File};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{Runtime, clipboard, document, has_mouse, read_shot, read_text};
use crate::game::draft::DraftAction;
use crate::game::scan::{ScanAction, Shot};
use crate::game::{Refusal, Screen};
use crate::ui::dispatch::{Dispatch, use_dispatch};
use crate::ui::widgets::{FileButton, IconButton};
use crate::words::text;

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct SourcesProps {
    /// The picture will be of the puzzle that is being followed.
    pub is_same_puzzle: bool,
}

#[component]
pub(in crate::ui) fn Sources(&SourcesProps { is_same_puzzle }: &SourcesProps) -> Html {
    let dispatch = use_dispatch();
    let (onfile, paste) = openers(&dispatch, if is_same_puzzle { Use::SamePuzzle } else { Use::NewPuzzle });
    let note = if has_mouse() { text!("scan-photo-note") } else { text!("scan-camera-note") };
    html! {
        <>
            <FileButton class="main" label={text!("scan-photo")} {note} icon="camera" accept="image/*" uses_camera=true onfile={&onfile} />
            <div class="with-paste">
                <FileButton label={text!("scan-screenshot")} note={text!("scan-screenshot-note")} icon="picture" accept="image/*" {onfile} />
                <IconButton label={text!("scan-paste")} icon="paste" onclick={paste} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct FinishedPictureProps {
    pub is_given: bool,
    /// It may be for another puzzle than the draft's.
    pub is_new_puzzle: bool,
}

#[component]
pub(in crate::ui) fn FinishedPicture(
    &FinishedPictureProps { is_given, is_new_puzzle }: &FinishedPictureProps,
) -> Html {
    let dispatch = use_dispatch();
    let (onfile, paste) = openers(&dispatch, Use::Finished { is_new_puzzle });
    html! {
        <div class="finished-picture">
            <FileButton class="plain" label={text!("scan-finished")} icon={if is_given { "check" } else { "plus" }} accept="image/*" {onfile} />
            <IconButton label={text!("scan-paste-finished")} icon="paste" onclick={paste} />
            if is_given {
                <IconButton label={text!("scan-remove-finished")} icon="delete" onclick={dispatch.on(DraftAction::Scan(ScanAction::RemoveFinished))} />
            }
        </div>
    }
}

/// It is there while it is empty too, so that a screen reader speaks it when it fills.
pub(in crate::ui) fn refusal_line(refusal: Option<&Refusal>) -> Html {
    html! { <p class="refusal" role="alert">{ refusal.map(|why| text!("page-bad-file", cause = why.to_string())) }</p> }
}

/// What a picture is given for.
#[derive(Clone, Copy)]
enum Use {
    NewPuzzle,
    SamePuzzle,
    Finished { is_new_puzzle: bool },
}

impl Use {
    fn of(self, shot: Result<Rc<Shot>, Refusal>) -> DraftAction {
        match self {
            Self::NewPuzzle => DraftAction::Give(ScanAction::UsePicture(shot)),
            Self::SamePuzzle => DraftAction::Rescan(ScanAction::UsePicture(shot)),
            Self::Finished { is_new_puzzle: true } => DraftAction::Give(ScanAction::UseFinished(shot)),
            Self::Finished { .. } => DraftAction::Scan(ScanAction::UseFinished(shot)),
        }
    }
}

/// For a file, and for the clipboard.
fn openers(dispatch: &Dispatch, purpose: Use) -> (Callback<File>, Callback<MouseEvent>) {
    let open = dispatch.later(async move |file: Option<File>| {
        let picture = if file.is_some() { file.map(Into::into) } else { clipboard::copied_picture().await };
        let Some(picture) = picture else { return purpose.of(Err(Refusal::NoPictureCopied)) };
        purpose.of(read_shot(&picture).await)
    });
    (open.reform(Some), open.reform(|_| None))
}

/// A file that is pasted or dropped is someone's puzzle: a picture, or else its text. A dialog that has a text field
/// keeps any file but a picture, and a text field keeps any text.
pub(in crate::ui) fn take_files_anywhere(runtime: &Rc<Runtime>) {
    let listen = |kind: &'static str, handle: Box<dyn Fn(&Event)>| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&document(), kind, options, handle).forget();
    };
    let take = |data_of: fn(&Event) -> Option<DataTransfer>| {
        let runtime = runtime.clone();
        Box::new(move |event: &Event| {
            let Some(data) = data_of(event) else { return };
            let Some(file) = data.files().and_then(|files| files.get(0)) else { return };
            let (target, is_picture) =
                (event.target_dyn_into::<Element>(), file.type_().starts_with("image/"));
            let is_in = |selector| {
                target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
            };
            // A spreadsheet copies its cells both as text and as a picture.
            let is_for_field =
                is_in("textarea") && data.get_data("text/plain").is_ok_and(|text| !text.is_empty());
            if is_for_field || is_in("dialog:has(textarea)") && !is_picture {
                return;
            }
            event.prevent_default();
            event.stop_propagation();
            let (runtime, screen) = (runtime.clone(), runtime.page().screen());
            let purpose = match screen {
                _ if is_in(".finished-picture") => Use::Finished { is_new_puzzle: screen == Screen::Give },
                Screen::Lost => Use::SamePuzzle,
                _ => Use::NewPuzzle,
            };
            spawn_local(async move {
                let action = match is_picture {
                    true => purpose.of(read_shot(&file).await),
                    false => DraftAction::Load(read_text(&file).await),
                };
                runtime.apply(action.into());
            });
        })
    };
    listen("paste", take(|event| event.unchecked_ref::<ClipboardEvent>().clipboard_data()));
    listen("drop", take(|event| event.unchecked_ref::<DragEvent>().data_transfer()));
    let allow_files = |event: &Event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        if data.is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    };
    listen("dragover", Box::new(allow_files));
}
