//! Short loops that are written out in full.
//!
//! The page's worker is compiled for size, and the compiler then unrolls no loop. The few innermost loops of the
//! searches and of the table builders need it, and so ask for it here.

/// A `for` loop over `0..COUNT`, where `COUNT` is a constant of at most 8.
macro_rules! unroll {
    (for $index:ident in 0..$count:tt $body:block) => {
        const { assert!($count <= 8) };
        unroll!($index, $count, $body, 0 1 2 3 4 5 6 7);
    };
    ($index:ident, $count:tt, $body:block, $($number:literal)+) => {
        $(if let Some($index) = (0..$count).nth($number) $body)+
    };
}

pub(super) use unroll;
