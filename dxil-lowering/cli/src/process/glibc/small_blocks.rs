//! Keeps small blocks at hand, in a list for each size.
//!
//! glibc keeps seven of each, and merges and splits the rest, which is a twentieth of a short run.

#![expect(unsafe_code, reason = "an allocator has no safe form")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::{self, null_mut};

/// Sizes are multiples of this, which is also the alignment of each block.
const GRAIN: usize = 16;
const SIZES: usize = 64;
const CHUNK: Layout = match Layout::from_size_align(8 << 10, GRAIN) {
    Ok(layout) => layout,
    Err(_) => unreachable!(),
};

#[global_allocator]
static ALLOCATOR: SmallBlocks = SmallBlocks;

struct SmallBlocks;

thread_local! {
    /// For each size, a free block. It starts with the address of the next, or with null.
    static FREE: [Cell<*mut u8>; SIZES] = const { [const { Cell::new(null_mut()) }; SIZES] };
    /// Where the unused end of the latest chunk starts, and its length.
    static REST: Cell<(*mut u8, usize)> = const { Cell::new((null_mut(), 0)) };
}

/// The list that serves `layout`, if it is small.
fn list_for(layout: Layout) -> Option<usize> {
    let list = layout.size().wrapping_sub(1) / GRAIN;
    (list < SIZES && layout.align() <= GRAIN).then_some(list)
}

/// A block that has never been used, or null if there is no memory.
fn cut(size: usize) -> *mut u8 {
    let (mut block, mut length) = REST.get();
    if length < size {
        // SAFETY: the layout is not empty.
        block = unsafe { System.alloc(CHUNK) };
        length = CHUNK.size();
    }
    if !block.is_null() {
        REST.set((block.wrapping_add(size), length - size));
    }
    block
}

// SAFETY: chunks are never freed, so any thread may list a block, and a block is in one list only while
// it is free. Its layout tells whether it is ours or the system's.
unsafe impl GlobalAlloc for SmallBlocks {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(list) = list_for(layout) else { return unsafe { System.alloc(layout) } };
        let block = FREE.with(|free| free[list].get());
        if block.is_null() {
            return cut((list + 1) * GRAIN);
        }
        FREE.with(|free| free[list].set(unsafe { block.cast::<*mut u8>().read() }));
        block
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // The system's new pages are zero already, and stay untouched.
        if list_for(layout).is_none() {
            return unsafe { System.alloc_zeroed(layout) };
        }
        let block = unsafe { self.alloc(layout) };
        if !block.is_null() {
            unsafe { block.write_bytes(0, layout.size()) };
        }
        block
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let Some(list) = list_for(layout) else { return unsafe { System.dealloc(block, layout) } };
        let next = FREE.with(|free| free[list].replace(block));
        unsafe { block.cast::<*mut u8>().write(next) };
    }

    #[inline(never)]
    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let resized = unsafe { Layout::from_size_align_unchecked(size, layout.align()) };
        match (list_for(layout), list_for(resized)) {
            (None, None) => unsafe { System.realloc(old, layout, size) },
            (before, after) if before == after => old,
            _ => unsafe {
                let new = self.alloc(resized);
                if !new.is_null() {
                    ptr::copy_nonoverlapping(old, new, size.min(layout.size()));
                    self.dealloc(old, layout);
                }
                new
            },
        }
    }
}
