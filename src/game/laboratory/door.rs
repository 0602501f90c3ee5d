//! All that the page knows of the laboratory, which is a program of its own.

use std::rc::Rc;

/// What the laboratory tells the page whenever it changes, and is given back when it opens.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    /// The address of what it shows. Without a board, it keeps its own.
    pub fragment: Rc<str>,
    /// Its state, in a form that only it reads.
    pub kept: Rc<str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Door {
    pub notes: Notes,
    /// Goes up whenever the page asks it to show something else.
    pub openings: u32,
}

impl Door {
    pub(in crate::game) fn open_at(&mut self, fragment: Rc<str>) {
        self.openings += u32::from(fragment != self.notes.fragment);
        self.notes.fragment = fragment;
    }

    /// An earlier opening goes on until the next is drawn, and must not undo the link that replaces it.
    pub(in crate::game) fn keep(&mut self, opening: u32, Notes { fragment, kept }: Notes) {
        self.notes.kept = kept;
        if opening == self.openings {
            self.notes.fragment = fragment;
        }
    }
}
