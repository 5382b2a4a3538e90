//! How the command holds memory.

/// Leaves `value` for the system to free with the whole process, which costs nothing.
pub fn until_exit<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// Puts the start of glibc's heap on huge pages, where Linux gives those only on request.
///
/// The first touch of a MiB takes 0.6 ms in small pages and 0.05 ms in a huge one, which is a third
/// of `dxil dis`. Allocators that ask for huge pages themselves, as mimalloc does, spread their size
/// classes over so many that the command needs twice the memory.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "neither `mallopt` nor `madvise` has a safe wrapper for the heap")]
pub fn use_huge_pages() {
    const HUGE_PAGE: usize = 2 << 20;
    /// Only addresses, until they are touched.
    const RESERVED: usize = 256 << 20;
    const USUAL_MMAP_MAX: libc::c_int = 65536;

    // SAFETY: `mallopt` takes no pointer, and no other thread is running yet.
    let set = |parameter, value| unsafe { libc::mallopt(parameter, value) };
    // The compiler would leave out an allocation that it sees to be unused.
    let reserve = |bytes| {
        let mut block = Vec::<u8>::new();
        block.try_reserve_exact(bytes).ok().map(|()| std::hint::black_box(block))
    };

    // Other threads cannot use this heap, so under a tight `ulimit -v` it would starve them.
    if reserve(4 * RESERVED).is_none() {
        return;
    }

    // One large block stretches the heap, which is then kept from shrinking.
    set(libc::M_TRIM_THRESHOLD, -1);
    set(libc::M_MMAP_MAX, 0);
    let block = reserve(RESERVED);
    set(libc::M_MMAP_MAX, USUAL_MMAP_MAX);
    set(libc::M_MMAP_THRESHOLD, 32 << 20);
    let Some(mut block) = block else { return };

    let gap = HUGE_PAGE - block.as_ptr().addr() % HUGE_PAGE;
    let first_page = block.as_mut_ptr().wrapping_add(gap);
    // SAFETY: the range lies within `block`, and this advice changes no contents.
    unsafe { libc::madvise(first_page.cast(), RESERVED - HUGE_PAGE, libc::MADV_HUGEPAGE) };

    // What lies before the first huge page stays taken, so that all else comes after it.
    block.shrink_to(gap);
    std::mem::forget(block);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn use_huge_pages() {}
