//! Speech, by the browser's own voices. A voice that runs on a server would send the moves there, so none is used.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::globals::window;
use crate::words::{spoken, text};

/// Some browsers that are built into apps have none.
fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// The best voice on the device for the page's language. Chrome lists none until a moment after the first call.
fn voice() -> Option<SpeechSynthesisVoice> {
    let tag = |voice: &SpeechSynthesisVoice| voice.lang().replace('_', "-").to_ascii_lowercase();
    let is_fit = |voice: &SpeechSynthesisVoice| {
        voice.local_service() && tag(voice).split('-').next() == Some(spoken().tag())
    };
    let (own, usual) = (window().navigator().language().unwrap_or_default(), text!("follow-voice"));
    let rank = |voice: &SpeechSynthesisVoice| {
        [voice.default(), own.eq_ignore_ascii_case(&tag(voice)), usual.eq_ignore_ascii_case(&tag(voice))]
            .map(|is| !is)
    };
    synthesis()?.get_voices().iter().map(JsCast::unchecked_into).filter(is_fit).min_by_key(rank)
}

pub(crate) fn has_voice() -> bool {
    voice().is_some()
}

/// Breaks off whatever is being said.
pub(crate) fn say(words: &str) {
    hush();
    if let (Some(synthesis), Some(voice), Ok(utterance)) =
        (synthesis(), voice(), SpeechSynthesisUtterance::new_with_text(words))
    {
        // Chrome on Android goes by the language, and the others by the voice.
        utterance.set_lang(&voice.lang().replace('_', "-"));
        _ = Reflect::set(&utterance, &"voice".into(), &voice);
        synthesis.speak(&utterance);
    }
}

pub(crate) fn is_speaking() -> bool {
    synthesis().is_some_and(|synthesis| synthesis.speaking())
}

pub(crate) fn hush() {
    synthesis().filter(SpeechSynthesis::speaking).inspect(|synthesis| synthesis.cancel());
}
