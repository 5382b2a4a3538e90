// Model-written kernels, with the parameters of those in kernels.c.
#![no_std]

use core::cmp::Ordering;
use core::ops::{Add, Mul};
use core::slice;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

unsafe extern "C" {
    safe fn dx_thread_id(axis: u32) -> u32;
    safe fn abort() -> !;
    safe fn sinf(x: f32) -> f32;
    safe fn expf(x: f32) -> f32;
    safe fn sqrtf(x: f32) -> f32;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

/// What one thread works on.
struct Thread<'a> {
    id: usize,
    words: &'a [u32],
    reals: &'a [f32],
    n: usize,
    scale: f32,
}

impl<'a> Thread<'a> {
    fn bytes(&self) -> &'a [u8] {
        unsafe { slice::from_raw_parts(self.words.as_ptr().cast(), 4 * self.words.len()) }
    }
}

macro_rules! kernel {
    ($name:ident, |$out:ident: $ty:ty, $thread:ident| $body:block) => {
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(out: *mut $ty, words: *const u32, reals: *const f32, n: u32, scale: f32) {
            let id = dx_thread_id(0) as usize;
            let words = unsafe { slice::from_raw_parts(words, 5 * n as usize) };
            let reals = unsafe { slice::from_raw_parts(reals, 5 * n as usize) };
            let $thread = Thread { id, words, reals, n: n as usize, scale };
            let $out = unsafe { &mut *out.add(id) };
            $body
        }
    };
}

kernel!(divide, |out: [i32; 8], t| {
    let a = t.words[t.id] as i32;
    let b = t.words[t.id + 1] as i32 % 4;
    out[0] = a.checked_div(b).unwrap_or(-1);
    out[1] = a / b;
    out[2] = a.rem_euclid(b);
    out[3] = (t.id * 1000 / t.n) as i32;
});

const PRIMES: [u16; 10] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29];

kernel!(table, |out: u32, t| { *out = PRIMES[t.words[t.id] as usize % 12].into() });

kernel!(real_clamp, |out: [f32; 2], t| {
    out[0] = (t.reals[t.id] * t.scale).clamp(-1.0, 1.0) + t.id as f32;
    out[1] = t.reals[t.id].clamp(t.reals[t.id + 1], 2.0);
});

kernel!(bit_tricks, |out: [u32; 8], t| {
    let x = t.words[t.id];
    *out = [
        x.rotate_left(t.id as u32),
        x.reverse_bits() ^ x.swap_bytes(),
        x.leading_zeros() + x.trailing_ones() + x.count_ones(),
        (t.id * t.n + 1).next_power_of_two() as u32,
        x.isqrt(),
        x.saturating_mul(t.id as u32),
        (x as u8).rotate_right(3).wrapping_pow(5).into(),
        x.checked_ilog10().unwrap_or(0),
    ];
});

kernel!(real_dot, |out: f32, t| {
    *out = t.reals[t.id..].iter().zip(&t.reals[..t.n]).map(|(a, b)| a * b).sum();
});

kernel!(adapters, |out: [u32; 4], t| {
    let row = &t.words[t.id..t.id + t.n];
    out[0] = row.iter().filter(|&&x| x % 3 == 0).count() as u32;
    out[1] = row.iter().rev().step_by(3).fold(0, |sum: u32, &x| sum.rotate_left(1) ^ x);
    out[2] = row.iter().enumerate().max_by_key(|&(_, x)| x).map_or(0, |(at, _)| at as u32);
    out[3] = row.iter().chain(&t.words[..3]).skip_while(|&&x| x & 3 != 0).take(4).fold(0, |a, b| a ^ b);
});

kernel!(windows, |out: [u32; 8], t| {
    let row = &t.words[t.id..][..t.n];
    for (sum, chunk) in out.iter_mut().zip(row.chunks(t.id % 5 + 6)) {
        *sum = chunk.windows(2).map(|pair| pair[0].abs_diff(pair[1]) >> 8).sum();
    }
    out.rotate_left(t.id % 8);
});

#[derive(Clone, Copy, Debug)]
enum Shape {
    Circle { radius: f32 },
    Box(f32, f32),
    Point,
}

impl Shape {
    #[inline(never)]
    fn decode(tag: u32, data: &[f32]) -> Option<Self> {
        match (tag % 4, data) {
            (0, [radius, ..]) => Some(Self::Circle { radius: *radius }),
            (1, [width, height, ..]) => Some(Self::Box(*width, *height)),
            (2, _) => Some(Self::Point),
            _ => None,
        }
    }
}

kernel!(real_shapes, |out: f32, t| {
    *out = match Shape::decode(t.words[t.id], &t.reals[t.id..]) {
        Some(Shape::Circle { radius }) => core::f32::consts::PI * radius * radius,
        Some(Shape::Box(width, height)) => (width * height).abs(),
        Some(Shape::Point) => 0.5,
        None => -1.0,
    };
});

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Vec3([f32; 3]);

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(core::array::from_fn(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Mul<f32> for Vec3 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|x| x * factor))
    }
}

kernel!(real_vectors, |out: Vec3, t| {
    let points = t.reals[t.id..t.id + t.n].chunks_exact(3).map(|xyz| Vec3(xyz.try_into().unwrap()));
    let sum = points.fold(Vec3::default(), Add::add);
    *out = sum * (1.0 / sqrtf(sum.0.iter().map(|x| x * x).sum()));
});

kernel!(real_softmax, |out: [f32; 8], t| {
    let row = &t.reals[t.id..t.id + 8];
    let most = row.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    out.iter_mut().zip(row).for_each(|(out, x)| *out = expf(sinf(*x) - most));
    let total: f32 = out.iter().sum();
    out.iter_mut().for_each(|x| *x /= total);
});

kernel!(sort, |out: [u32; 8], t| {
    let mut items: [u32; 8] = t.words[t.id..t.id + 8].try_into().unwrap();
    for end in 1..items.len() {
        let mut at = end;
        while at > 0 && items[at - 1].cmp(&items[at]) == Ordering::Greater {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
    out.copy_from_slice(&items);
    out[0] = items.binary_search(&t.words[t.id + t.id % 10]).unwrap_or_else(|at| at + 100) as u32;
    out[1..t.id % 7 + 2].reverse();
});

struct Random(u64);

impl Iterator for Random {
    type Item = u64;
    fn next(&mut self) -> Option<u64> {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let wide = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        Some((wide >> 64) as u64 ^ wide as u64)
    }
}

kernel!(random, |out: [u64; 4], t| {
    let mut random = Random(t.words[t.id].into());
    out[0] = random.nth(t.id % 5).unwrap().rotate_left(t.id as u32);
    out[1] = random.by_ref().take(t.n).min().unwrap_or(0);
    out[2] = random.next().unwrap().saturating_mul(t.id as u64 % 3) % 1_000_000_007;
    let wide = (i128::from(out[0] as i64) * i128::from(out[1] as i64)).wrapping_abs().min(1 << 119);
    out[3] = (random.next().unwrap() >> t.id).reverse_bits() ^ wide.rotate_left(out[0] as u32) as u64;
});

#[derive(Debug, PartialEq)]
enum Fault {
    Empty,
    TooLong(usize),
}

#[inline(never)]
fn varint(bytes: &[u8]) -> Result<(u32, &[u8]), Fault> {
    let end = bytes.iter().position(|byte| byte & 0x80 == 0).ok_or(Fault::Empty)?;
    if end > 2 {
        return Err(Fault::TooLong(end));
    }
    let (digits, rest) = bytes.split_at(end + 1);
    Ok((digits.iter().rfold(0, |value, byte| value << 7 | u32::from(byte & 0x7f)), rest))
}

kernel!(parse, |out: [u32; 8], t| {
    let mut rest = &t.bytes()[t.id..t.id + 12];
    for slot in out {
        match varint(rest) {
            Ok(parsed) => (*slot, rest) = parsed,
            Err(Fault::Empty) => break,
            Err(Fault::TooLong(length)) => return *slot = !(length as u32),
        }
    }
});

const NAMES: [&str; 4] = ["north", "east", "south", "west"];

kernel!(strings, |out: [u8; 16], t| {
    let name = NAMES[t.words[t.id] as usize % NAMES.len()];
    out[..name.len()].copy_from_slice(name.as_bytes());
    out.make_ascii_uppercase();
    out[8] = u8::from(name == NAMES[t.id % 4]);
    out[9] = name.cmp(NAMES[t.id % 4]) as u8;
    out[11] = NAMES.iter().map(|name| name.len()).zip(NAMES.iter().skip(t.id % 4)).map(|(a, b)| a * b.len()).sum::<usize>() as u8;
    out[10] = name.chars().filter(|letter| "aeiou".bytes().any(|vowel| char::from(vowel) == *letter)).count() as u8;
});

kernel!(histogram, |out: AtomicU32, t| {
    let bins = unsafe { slice::from_raw_parts((&raw const *out).sub(t.id), 64) };
    for byte in t.bytes().iter().skip(t.id).step_by(64) {
        bins[usize::from(byte >> 3)].fetch_add(1, Relaxed);
    }
    bins[40].fetch_max(t.words[t.id], Relaxed);
});

struct Stack<T, const N: usize> {
    items: [T; N],
    length: usize,
}

impl<T: Copy, const N: usize> Stack<T, N> {
    fn push(&mut self, item: T) {
        assert!(self.length < N, "the stack of {N} is full at {}", self.length);
        self.items[self.length] = item;
        self.length += 1;
    }

    fn pop(&mut self) -> Option<T> {
        self.length = self.length.checked_sub(1)?;
        Some(self.items[self.length])
    }
}

kernel!(divide_and_conquer, |out: u32, t| {
    let mut pending = Stack { items: [&[][..]; 6], length: 0 };
    pending.push(&t.words[t.id..2 * t.id]);
    while let Some(part) = pending.pop() {
        match part {
            [] => {}
            [only] => *out = out.wrapping_mul(31) ^ only,
            _ => {
                let (left, right) = part.split_at(part.len() / 2);
                pending.push(right);
                pending.push(left);
            }
        }
    }
});

kernel!(casts, |out: [u32; 6], t| {
    let x = t.reals[t.id] * 100.0;
    let index = (x as usize).min(t.n);
    let wide = (x * 1e10) as i64;
    *out = [(x as u8).into(), x as i8 as u32, t.words[index], (wide >> 16) as u32, (wide as f32).to_bits(), (f64::from(x) / 3.0) as u32];
});

trait Filter {
    fn apply(&mut self, sample: i32) -> i32;
}

struct Average<'a> {
    history: &'a mut [i32],
    next: usize,
}

impl Filter for Average<'_> {
    #[inline(never)]
    fn apply(&mut self, sample: i32) -> i32 {
        self.history[self.next] = sample;
        self.next = (self.next + 1) % self.history.len();
        self.history.iter().sum::<i32>() / self.history.len() as i32
    }
}

#[inline(never)]
fn run<'a>(mut filter: impl Filter, pairs: impl Iterator<Item = (&'a mut i32, &'a u32)>) {
    pairs.for_each(|(out, &sample)| *out = filter.apply(i32::from(sample as i16)));
}

kernel!(filters, |out: [i32; 8], t| {
    let mut history = [0; 5];
    run(Average { history: &mut history[..t.id % 5 + 1], next: 0 }, out.iter_mut().zip(&t.words[t.id..]));
});

kernel!(life, |out: u32, t| {
    let width = t.n / 6;
    let (x, y) = ((t.id % width) as isize, (t.id / width) as isize);
    let alive = |x: isize, y: isize| {
        let at = usize::try_from(y).ok()? * width + usize::try_from(x).ok().filter(|&x| x < width)?;
        t.words.get(at).map(|cell| cell & 1 == 1)
    };
    let around = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy))).filter(|&step| step != (0, 0));
    let neighbours = around.filter_map(|(dx, dy)| alive(x + dx, y + dy)).filter(|&cell| cell).count();
    *out = (neighbours as u32) << 1 | u32::from(matches!((alive(x, y), neighbours), (Some(true), 2) | (_, 3)));
});

kernel!(checksums, |out: [u32; 3], t| {
    const TABLE: [u32; 256] = {
        let mut table = [0; 256];
        let mut step = 0;
        while step < 256 * 8 {
            let crc = if step % 8 == 0 { step as u32 / 8 } else { table[step / 8] };
            table[step / 8] = crc >> 1 ^ (crc & 1) * 0xedb8_8320;
            step += 1;
        }
        table
    };
    let bytes = &t.bytes()[t.id..t.id + t.n];
    out[0] = !bytes.iter().fold(!0, |crc, &byte| TABLE[usize::from(crc as u8 ^ byte)] ^ crc >> 8);
    out[1] = bytes.iter().map(|&byte| u32::from(byte)).sum();
    assert_ne!(out[1] % 4, 0);
    out[2] = u32::from_be_bytes(*bytes.last_chunk().expect("four bytes"));
});

trait Solid {
    fn volume(&self) -> u32;
}

impl Solid for u32 {
    fn volume(&self) -> u32 {
        self.wrapping_pow(3)
    }
}

impl Solid for [u32; 2] {
    fn volume(&self) -> u32 {
        self[0].wrapping_mul(self[1])
    }
}

#[inline(never)]
fn weigh(solid: &dyn Solid, scale: fn(u32) -> u32) -> u32 {
    scale(solid.volume())
}

kernel!(callbacks, |out: [u32; 8], t| {
    out[0] = weigh(&t.words[t.id], |volume| volume / 3);
    out[1] = weigh(&[core::hint::black_box(t.words[t.id]), 7], u32::swap_bytes);
});

kernel!(characters, |out: [u32; 8], t| {
    let text = ["12 héllo", "", "forty bytes, or more, of ünïcödé → go another way, far"][t.id % 3];
    out[0] = t.bytes()[t.id..t.id + t.n].contains(&7) as u32;
    out[1] = text.chars().count() as u32;
    out[2] = text.find(',').unwrap_or(99) as u32;
    out[3] = text.rfind('o').unwrap_or(99) as u32;
});

kernel!(wide_bits, |out: [u32; 8], t| {
    let [high, middle, low] = [0, 1, 2].map(|k| t.words[t.id + k] as u128);
    let a = high << 96 | middle << 40 | low;
    let b = a >> (2 * t.id);
    let signed = a as i128;
    out[0] = b.leading_zeros() | (a << t.id).trailing_zeros() << 8 | a.count_ones() << 16;
    out[1] = (a.swap_bytes() >> 8 ^ a.reverse_bits() >> 70) as u32;
    out[2] = (b.checked_mul(low).unwrap_or(1 << 70) >> 70) as u32;
    out[3] = (signed.saturating_mul(-(b as i128 >> 120)) >> 96) as u32;
    out[4] = (a.saturating_add(b << 3) >> 100 ^ a.saturating_sub(a << 1) >> 98) as u32;
    out[5] = (signed.saturating_add(signed << 1) >> 96 ^ signed.saturating_sub(signed << 2) >> 97) as u32;
    out[6] = (b as f32).to_bits() ^ signed.cmp(&(b as i128)) as u32;
    let real = t.reals[t.id] * 1e38;
    out[7] = (real as i128 >> 96) as u32 ^ (real as u128 >> 97) as u32;
});
