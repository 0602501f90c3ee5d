//! Short loops, written out.

/// Calls `body` with 0, 1, … up to `COUNT`. The worker is compiled for size, which unrolls no loop.
#[inline(always)]
pub(super) fn unrolled<const COUNT: usize>(mut body: impl FnMut(usize)) {
    const { assert!(COUNT <= 8) };
    macro_rules! each {
        ($($index:literal)*) => { $(if $index < COUNT { body($index) })* };
    }
    each!(0 1 2 3 4 5 6 7);
}
