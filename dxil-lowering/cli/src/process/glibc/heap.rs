//! The settings of glibc's heap.

#![expect(unsafe_code, reason = "neither `mallopt` nor `madvise` has a safe wrapper for the heap")]

use libc::c_int;

const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

/// Keeps glibc from giving memory back, and maps what nearly every run needs without a fault
/// for each page.
pub fn prepare() {
    const NEEDED: usize = 128 << 10;

    set(libc::M_TRIM_THRESHOLD, -1);
    set(libc::M_MMAP_THRESHOLD, 32 << 20);
    set(libc::M_TOP_PAD, 1 << 20);
    if let Some(mut block) = reserve(NEEDED) {
        advise(&mut block, PAGE, libc::MADV_POPULATE_WRITE);
    }
}

/// Puts the rest of the heap on huge pages, where Linux gives those only on request.
///
/// The first touch of a MiB takes 0.6 ms in small pages and 0.05 ms in a huge one, which is a third
/// of `dxil dis`. Allocators that ask for huge pages themselves, as mimalloc does, spread their size
/// classes over so many that the command needs twice the memory.
pub fn use_huge_pages(expected: usize) {
    /// Only addresses, until they are touched.
    const LEAST: usize = 256 << 20;
    const MOST: usize = 4 * LEAST;
    const USUAL_MMAP_MAX: c_int = 65536;

    // Other threads cannot use this heap, so under a tight `ulimit -v` it would starve them.
    let leaves_room = |&size: &usize| reserve(size + 3 * LEAST).is_some();
    let Some(size) = [expected.clamp(LEAST, MOST), LEAST].into_iter().find(leaves_room) else {
        return;
    };

    // One large block stretches the heap, which never shrinks.
    set(libc::M_MMAP_MAX, 0);
    let block = reserve(size);
    set(libc::M_MMAP_MAX, USUAL_MMAP_MAX);
    let Some(mut block) = block else { return };

    // What lies before the first huge page stays taken, so that all else comes after it.
    let gap = advise(&mut block, HUGE_PAGE, libc::MADV_HUGEPAGE);
    block.shrink_to(gap);
    std::mem::forget(block);
}

fn set(parameter: c_int, value: c_int) {
    // SAFETY: `mallopt` takes no pointer, and no other thread is running yet.
    unsafe { libc::mallopt(parameter, value) };
}

fn reserve(bytes: usize) -> Option<Vec<u8>> {
    let mut block = Vec::new();
    // The compiler would leave out an allocation that it sees to be unused.
    block.try_reserve_exact(bytes).ok().map(|()| std::hint::black_box(block))
}

/// Gives `advice` on the whole pages in `block`, and says how many bytes lie before the first.
fn advise(block: &mut Vec<u8>, page: usize, advice: c_int) -> usize {
    let gap = page - block.as_ptr().addr() % page;
    let first_page = block.as_mut_ptr().wrapping_add(gap);
    // SAFETY: the range lies within `block`, and neither advice changes its contents.
    unsafe { libc::madvise(first_page.cast(), block.capacity() - page, advice) };
    gap
}
