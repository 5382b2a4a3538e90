//! Scalars as their bits, and the edge cases of each type.

use dxil_ops::Scalar;
use half::f16;

pub fn float(ty: Scalar, bits: u64) -> f64 {
    match ty {
        Scalar::F16 => f16::from_bits(bits as u16).into(),
        Scalar::F32 => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

pub fn float_bits(ty: Scalar, value: f64) -> u64 {
    match ty {
        Scalar::F16 => f16::from_f64(value).to_bits().into(),
        Scalar::F32 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    }
}

pub fn signed(ty: Scalar, bits: u64) -> i64 {
    let padding = 64 - ty.bits();
    (bits as i64) << padding >> padding
}

pub fn int_bits(ty: Scalar, value: i64) -> u64 {
    value as u64 & u64::MAX >> (64 - ty.bits())
}

pub fn show(ty: Scalar, bits: u64) -> String {
    match ty.is_float() {
        true => format!("{:?}", float(ty, bits)),
        false => signed(ty, bits).to_string(),
    }
}

/// Zeros, ties and their neighbours, the ends of each integer type and of each class, and NaN.
pub fn edges(ty: Scalar) -> Vec<u64> {
    let sign = 1 << (ty.bits() - 1);
    let mut values: Vec<u64> = if ty.is_float() {
        let bits = |value| float_bits(ty, value);
        let infinity = bits(f64::INFINITY);
        let least_normal = 1 << infinity.trailing_zeros();
        let last_tie = f64::from(infinity.trailing_zeros()).exp2() - 0.5;
        let plain = [0.0, 0.001, 0.3, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 10.25, 64.0, 127.5, 32768.0];
        let large = [last_tie, 31f64.exp2(), 32f64.exp2(), 63f64.exp2(), f64::INFINITY, f64::NAN];
        let near = [bits(0.5) - 1, bits(1.0) + 1, bits(last_tie) + 2, bits(31f64.exp2()) - 1];
        let ends = [1, least_normal - 1, least_normal, infinity - 1];
        let positive = plain.into_iter().chain(large).map(bits).chain(near).chain(ends);
        positive.flat_map(|bits| [bits, bits | sign]).collect()
    } else {
        let width = i64::from(ty.bits());
        // Among them, exponents that end in each float's subnormal numbers, or span its range.
        let plain = [0, 1, 2, 3, 24, 39, 149, 276, 1074, 2097, 0x0123_4567_89ab_cdef];
        let by_width = [width - 1, width, 1 << (width / 2), sign as i64, (sign - 1) as i64];
        let both = plain.into_iter().chain(by_width).flat_map(|n| [n, n.wrapping_neg()]);
        both.map(|value| int_bits(ty, value)).collect()
    };
    values.sort_unstable();
    values.dedup();
    values
}

/// Rows with one value from each of `columns`: all such rows, or a sample if they are too many.
pub fn rows(columns: &[Vec<u64>]) -> Vec<u64> {
    const MOST: usize = 3000;
    let count = columns.iter().fold(1, |count: usize, column| count.saturating_mul(column.len()));
    let mut rng = fastrand::Rng::with_seed(1);
    let mut rows = Vec::new();
    for mut index in 0..count.min(MOST) {
        for column in columns {
            rows.push(column[if count > MOST { rng.usize(..) } else { index } % column.len()]);
            index /= column.len();
        }
    }
    rows
}
