//! MD5, as RFC 1321 defines it.
//!
//! A container's digest ends in another last block, and so needs the bare compression. The `md-5`
//! crate offers that, but links six more crates.

use smallvec::SmallVec;

/// The whole part of 2^32 times the size of the sine of 1, 2, 3 and so on.
#[rustfmt::skip]
const SINES: [u32; 64] = [
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391,
];

pub(super) fn md5(data: &[u8]) -> [u8; 16] {
    let bits = data.len() as u64 * 8;
    framed(data, &[], &bits.to_le_bytes())
}

/// MD5 whose last block starts with `first` and ends with `last`, which are eight bytes together.
pub(super) fn framed(data: &[u8], first: &[u8], last: &[u8]) -> [u8; 16] {
    let (blocks, rest) = data.as_chunks();
    let mut tail = SmallVec::<[u8; 128]>::from_slice(rest);
    tail.push(0x80);
    let last_block = if tail.len() <= 56 { 0 } else { 64 };
    tail.resize(last_block + 56, 0);
    tail.insert_from_slice(last_block, first);
    tail.extend_from_slice(last);

    let start = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];
    let state = blocks.iter().chain(tail.as_chunks().0).fold(start, compress);
    std::array::from_fn(|index| state[index / 4].to_le_bytes()[index % 4])
}

#[inline(always)]
fn compress(before: [u32; 4], block: &[u8; 64]) -> [u32; 4] {
    let words: [u32; 16] = std::array::from_fn(|at| u32::from_le_bytes(block.as_chunks().0[at]));
    let word = |at: usize| words[at % 16];

    // Each step waits for `b`, so the mixes are spelt to use it as late as they can.
    let state = round::<0>(before, [7, 12, 17, 22], word, |b, c, d| d ^ b & (c ^ d));
    let state =
        round::<1>(state, [5, 9, 14, 20], |i| word(5 * i + 1), |b, c, d| (b & d) + (c & !d));
    let state = round::<2>(state, [4, 11, 16, 23], |i| word(3 * i + 5), |b, c, d| c ^ d ^ b);
    let state = round::<3>(state, [6, 10, 15, 21], |i| word(7 * i), |b, c, d| c ^ (b | !d));
    std::array::from_fn(|index| before[index].wrapping_add(state[index]))
}

#[inline(always)]
fn round<const ROUND: usize>(
    state: [u32; 4],
    shifts: [u32; 4],
    word: impl Fn(usize) -> u32,
    mix: impl Fn(u32, u32, u32) -> u32,
) -> [u32; 4] {
    // Constants that it can see, the compiler adds last, after the wait. That is a fifth slower.
    let sines = std::hint::black_box(&SINES);
    (0..16).fold(state, |[a, b, c, d], step| {
        let sum = a.wrapping_add(sines[16 * ROUND + step]).wrapping_add(word(step));
        let turned = sum.wrapping_add(mix(b, c, d)).rotate_left(shifts[step % 4]);
        [d, b.wrapping_add(turned), b, c]
    })
}

#[test]
fn agrees_with_another_implementation_at_every_length() {
    use ::md5::{Digest, Md5};

    let data: Vec<u8> = (0..=255).collect();
    for length in 0..data.len() {
        assert_eq!(md5(&data[..length]), Md5::digest(&data[..length])[..]);
    }
}
