//! Room for tables. Asking may fail, and the solver then goes on with what it has.

use crate::search::memory::{self, OutOfMemory};

#[cfg(not(target_family = "wasm"))]
pub(crate) type Bytes = memmap2::MmapMut;

#[cfg(target_family = "wasm")]
pub(crate) type Bytes = Vec<u8>;

#[cfg(not(target_family = "wasm"))]
pub(crate) fn zeroed(length: usize) -> Result<Bytes, OutOfMemory> {
    let bytes = memory::allocate(length, || Bytes::map_anon(length))?;
    // Look-ups land all over a table, and with small pages most would also miss the address cache.
    // It is only advice: the table works the same where it is refused.
    #[cfg(target_os = "linux")]
    bytes.advise(memmap2::Advice::HugePage).ok();
    Ok(bytes)
}

#[cfg(target_family = "wasm")]
pub(crate) fn zeroed(length: usize) -> Result<Bytes, OutOfMemory> {
    let mut bytes = memory::reserved(length)?;
    bytes.extend((0..length).map(|_| 0));
    Ok(bytes)
}

/// Asks the processor to bring a byte into its cache, where there is a way to ask.
#[inline(always)]
pub(crate) fn prefetch(_address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it faults on no address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
