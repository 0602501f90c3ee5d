//! Every sentence that a person reads in the page, and the library's error messages.
//!
//! The sentences are [Fluent](https://projectfluent.org) messages, in a folder for each language and a
//! file for each feature. A message's id begins with the name of its file.

mod catalogue;
#[cfg(any(feature = "page", test))]
mod colours;
mod errors;
mod language;
#[cfg(feature = "page")]
pub(crate) mod numbers;
#[cfg(test)]
mod tests;
mod unsolvable;
mod values;

pub(crate) use catalogue::format_message;
#[cfg(feature = "page")]
pub(crate) use catalogue::{learn, spoken};
pub(crate) use language::Language;
#[cfg(any(feature = "page", test))]
pub(crate) use unsolvable::parity_count;
pub(crate) use unsolvable::unsolvable_reason;
#[cfg(any(feature = "page", test))]
pub(crate) use {
    catalogue::speak,
    colours::{colour_names, colour_of, in_spoken_colours},
};

/// A message of the catalogue as a `String`: `text!("errors-no-shape", cells = 7)`.
///
/// An argument is a number, a string, a `Shape`, or a `Move`, which becomes the word for that direction.
/// The id must be a literal, so that a test can compare every call with the catalogue.
macro_rules! text {
    ($id:literal $(,)?) => {
        $crate::words::format_message($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::words::format_message(
            $id,
            Some(&fluent_bundle::FluentArgs::from_iter([
                $((stringify!($name), fluent_bundle::FluentValue::from($value))),+
            ])),
        )
    };
}
pub(crate) use text;
