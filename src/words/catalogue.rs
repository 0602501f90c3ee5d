//! Finds a message and fills in its arguments.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::Language;

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::new(Language::default()));
}

/// Every later message of this thread is in that language.
#[cfg(any(feature = "page", test))]
pub(crate) fn speak(language: Language) {
    if spoken() != language {
        CATALOGUE.set(Catalogue::new(language));
    }
}

#[cfg(any(feature = "page", test))]
pub(crate) fn spoken() -> Language {
    CATALOGUE.with_borrow(|catalogue| catalogue.language)
}

/// Takes in all the sentences of a language that is not built in. Returns whether they are Fluent, and not some
/// server's error page.
#[cfg(feature = "page")]
pub(crate) fn learn(sentences: String) -> bool {
    CATALOGUE.with_borrow_mut(|Catalogue { bundle, .. }| {
        FluentResource::try_new(sentences).map(|resource| bundle.add_resource_overriding(resource)).is_ok()
            && bundle.has_message("page-title")
    })
}

/// Use `text!`, whose calls are tested, instead of calling this.
pub(crate) fn format_message(id: &str, arguments: Option<&FluentArgs>) -> String {
    CATALOGUE.with_borrow_mut(|catalogue| catalogue.format(id, arguments))
}

/// A file is parsed when one of its messages is first wanted, so a feature that stays closed costs nothing.
struct Catalogue {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
        // Unicode's isolation marks would end up in terminals, in JSON and in copied text.
        bundle.set_use_isolating(false);
        Self { language, bundle }
    }

    fn format(&mut self, id: &str, arguments: Option<&FluentArgs>) -> String {
        if !self.bundle.has_message(id) {
            self.load_file_of(id);
        }
        let message = self.bundle.get_message(id);
        let pattern = message.and_then(|message| message.value()).expect("the message is in the catalogue");
        let mut errors = Vec::new();
        let sentence = self.bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        sentence.into_owned()
    }

    fn load_file_of(&mut self, id: &str) {
        let file = self.language.files().iter().find(|(feature, _)| id.split('-').next() == Some(feature));
        let (_, source) = file.expect("an id begins with the name of a feature");
        let resource =
            FluentResource::try_new(source.to_string()).unwrap_or_else(|(sound_part, _)| sound_part);
        self.bundle.add_resource_overriding(resource);
    }
}
