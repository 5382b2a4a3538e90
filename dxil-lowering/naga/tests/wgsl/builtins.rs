//! Each built-in function and operator, on edge values, against its definition in the specification.

use std::collections::BTreeSet;
use std::fmt::Write;

use dxil_naga::{Options, ShaderModel};
use half::f16;

use crate::corpus::is_close;
use crate::support::*;

crate::tests! {
    on_floats: RUNNER,
    on_vectors_and_matrices: RUNNER,
    on_integers: RUNNER,
    on_other_widths: RUNNER,
    on_other_floats: RUNNER,
    that_pack: RUNNER,
    all_are_tested: &[],
}

/// An expression, and what it gives for the three inputs. `None` is where WGSL leaves that open.
type Case<In, Out> = (&'static str, fn(In, In, In) -> Option<Out>);

const FLOATS: [f32; 18] = [
    0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 1.5, 2.0, -2.5, 0.49999997, 0.1, 3.0, -7.75, 70.0, 8388609.0,
    3e9, -3e38, 1.2e-38,
];
const WORDS: [u32; 14] =
    [0, 1, 2, 7, 16, 31, 32, 33, 0x7f80_81ff, 0x3c00_c001, 0x7fff_ffff, 1 << 31, !6, !0];

/// Each pair of `values`, and a third that goes round.
fn rows<T: Copy>(values: &[T]) -> Vec<[T; 3]> {
    let count = values.len();
    let row = |at: usize| [at / count, at, at + at / count * 5].map(|it| values[it % count]);
    (0..count * count).map(row).collect()
}

/// Runs each expression on each row, whose words are `a`, `b` and `c` as the type `ty`.
fn evaluate(ty: &str, expressions: &[&str], rows: &[[u32; 3]], minor: u8) -> Vec<Vec<u32>> {
    let mut text = format!(
        "enable f16; enable wgpu_f64;
         @group(0) @binding(0) var<storage, read_write> out: array<u32>;
         @group(0) @binding(1) var<storage> in: array<{ty}>;
         @compute @workgroup_size({}) fn main(@builtin(local_invocation_index) row: u32) {{
           let a = in[3 * row]; let b = in[3 * row + 1]; let c = in[3 * row + 2];
           let u = vec3(a, b, c); let v = vec3(c, a, 1); let w = vec4(a, b, c, a);
           let i = bitcast<i32>(a); let j = bitcast<i32>(b); let k = bitcast<i32>(c);\n",
        rows.len()
    );
    for (position, expression) in expressions.iter().enumerate() {
        writeln!(text, "out[{} + row] = bitcast<u32>({expression});", position * rows.len())
            .unwrap();
    }
    let shader = compile(&(text + "}"), &Options::new().shader_model(ShaderModel::new(6, minor)));
    if has("dxv") {
        dxv_keeps(&shader).unwrap();
    }

    let results = vec![0; expressions.len() * rows.len()];
    let words = dispatch(&shader, &[buffer("u0", &results), buffer("t1", rows.as_flattened())]);
    words.chunks(rows.len()).map(<[u32]>::to_vec).collect()
}

fn check<In: Copy + std::fmt::Debug, Out: Copy + std::fmt::Debug>(
    cases: &[Case<In, Out>],
    rows: &[[In; 3]],
    evaluate: impl Fn(&[&str]) -> Vec<Vec<u32>>,
    agrees: impl Fn(u32, Out) -> bool,
) {
    let results = evaluate(&Vec::from_iter(cases.iter().map(|case| case.0)));
    let mut faults = Vec::new();
    for ((expression, meaning), results) in cases.iter().zip(results) {
        let pairs = rows.iter().zip(results);
        let defined: Vec<_> = pairs
            .filter_map(|(row @ &[a, b, c], got)| Some((row, got, meaning(a, b, c)?)))
            .collect();
        assert!(defined.len() > 8, "`{expression}` is hardly tested");
        let wrong = defined.iter().find(|&&(_, got, wanted)| !agrees(got, wanted));
        faults.extend(wrong.map(|(row, got, wanted)| {
            let float = f32::from_bits(*got);
            format!("`{expression}` of {row:?} is {got:#x} or {float:?}, not {wanted:?}")
        }));
    }
    assert_none(&faults);
}

fn check_floats(cases: &[Case<f64, f64>], values: &[f32], tolerance: f64) {
    let rows = rows(values);
    let words = Vec::from_iter(rows.iter().map(|row| row.map(f32::to_bits)));
    // WGSL promises nothing where a result overflows or is not a number.
    let agrees = |got, wanted: f64| {
        !(wanted as f32).is_finite() || is_close(f32::from_bits(got).into(), wanted, tolerance)
    };
    let rows = Vec::from_iter(rows.iter().map(|row| row.map(f64::from)));
    check(cases, &rows, |all| evaluate("f32", all, &words, 2), agrees);
}

fn check_words(cases: &[Case<u32, u32>], ty: &str, values: &[u32], minor: u8) {
    let rows = rows(values);
    check(cases, &rows, |all| evaluate(ty, all, &rows, minor), |got, wanted| got == wanted);
}

fn modest(x: f64) -> Option<f64> {
    (x.abs() < 100.0).then_some(x)
}

fn exponent(x: f64) -> f64 {
    if x == 0.0 { 0.0 } else { x.abs().log2().floor() + 1.0 }
}

const EXACT: &[Case<f64, f64>] = &[
    ("abs(a)", |a, _, _| Some(a.abs())),
    ("min(a, b)", |a, b, _| Some(a.min(b))),
    ("max(a, b)", |a, b, _| Some(a.max(b))),
    ("clamp(a, b, c)", |a, b, c| (b <= c).then(|| a.clamp(b, c))),
    ("clamp(u, vec3(0.0), vec3(1.0)).y", |_, b, _| Some(b.clamp(0.0, 1.0))),
    ("mix(u, v, 1).y", |a, _, _| Some(a)),
    ("saturate(a)", |a, _, _| Some(a.clamp(0.0, 1.0))),
    ("sign(a)", |a, _, _| Some(if a == 0.0 { 0.0 } else { a.signum() })),
    ("step(a, b)", |edge, x, _| Some(f64::from(edge <= x))),
    ("ceil(a)", |a, _, _| Some(a.ceil())),
    ("floor(a)", |a, _, _| Some(a.floor())),
    ("round(a)", |a, _, _| Some(a.round_ties_even())),
    ("trunc(a)", |a, _, _| Some(a.trunc())),
    ("modf(a).fract", |a, _, _| Some(a.fract())),
    ("modf(u).whole.y", |_, b, _| Some(b.trunc())),
    ("frexp(a).fract", |a, _, _| Some(a / exponent(a).exp2())),
    ("f32(frexp(u).exp.y)", |_, b, _| Some(exponent(b))),
    ("ldexp(a, i32(b))", |a, b, _| {
        Some(a * modest(b)?.trunc().exp2()).filter(|it| it.abs() > 1e-37)
    }),
    ("ldexp(a, 128)", |a, _, _| Some(a * 128f64.exp2())),
    ("select(a, b, a < c)", |a, b, c| Some(if a < c { b } else { a })),
    ("f32(all(u < v)) + 2 * f32(any(u == v))", |a, b, c| {
        Some(f64::from(a < c && b < a && c < 1.0) + 2.0 * f64::from(a == c || a == b || c == 1.0))
    }),
    // A float that is too large becomes the greatest integer that a float holds.
    ("f32(i32(a))", |a, _, _| Some(a.trunc().clamp(-2147483648.0, 2147483520.0))),
    ("f32(u32(a))", |a, _, _| Some(a.trunc().clamp(0.0, 4294967040.0))),
    ("f32(bool(a))", |a, _, _| Some(f64::from(a != 0.0))),
];

const ROUNDED: &[Case<f64, f64>] = &[
    ("a / b", |a, b, _| Some(a / b)),
    ("a % b", |a, b, _| (modest(a)?.fract() == 0.0 && b.abs() >= 0.5).then_some(a % b)),
    ("fract(a)", |a, _, _| Some(a - a.floor())),
    ("fma(a, b, c)", |a, b, c| Some(modest(a)? * modest(b)? + c)),
    ("mix(a, b, c)", |a, b, c| Some(modest(a)? * (1.0 - modest(c)?) + modest(b)? * c)),
    ("mix(u, v, c).y", |a, b, c| Some(modest(b)? * (1.0 - modest(c)?) + modest(a)? * c)),
    ("smoothstep(a, b, c)", |a, b, c| {
        let t = ((c - modest(a)?) / (modest(b)? - a)).clamp(0.0, 1.0);
        ((a - b).abs() > 0.01).then_some(t * t * (3.0 - 2.0 * t))
    }),
    ("cos(a)", |a, _, _| Some(modest(a)?.cos())),
    ("sin(a)", |a, _, _| Some(modest(a)?.sin())),
    ("tan(a)", |a, _, _| Some(modest(a)?.tan())),
    ("acos(a)", |a, _, _| Some(a.acos())),
    ("asin(a)", |a, _, _| Some(a.asin())),
    ("atan(a)", |a, _, _| Some(a.atan())),
    ("atan2(a, b)", |y, x, _| (y != 0.0 || x > 0.0).then(|| y.atan2(x))),
    ("cosh(a)", |a, _, _| Some(a.cosh())),
    ("sinh(a)", |a, _, _| Some(a.sinh())),
    ("tanh(a)", |a, _, _| Some(a.tanh())),
    ("acosh(a)", |a, _, _| Some(modest(a)?.acosh())),
    ("asinh(a)", |a, _, _| Some(modest(a)?.asinh())),
    ("atanh(a)", |a, _, _| Some(a.atanh())),
    ("degrees(a)", |a, _, _| Some(a.to_degrees())),
    ("radians(a)", |a, _, _| Some(a.to_radians())),
    ("exp(a)", |a, _, _| Some(a.exp())),
    ("exp2(a)", |a, _, _| Some(a.exp2())),
    ("log(a)", |a, _, _| Some(a.ln())),
    ("log2(a)", |a, _, _| Some(a.log2())),
    ("pow(a, b)", |a, b, _| (a > 0.0).then_some(a.powf(modest(b)?))),
    ("pow(a, 2)", |a, _, _| Some(a * a)),
    ("sqrt(a)", |a, _, _| Some(a.sqrt())),
    ("inverseSqrt(a)", |a, _, _| Some(a.sqrt().recip())),
];

fn on_floats() {
    check_floats(EXACT, &FLOATS, 0.0);
    check_floats(ROUNDED, &FLOATS, 2e-5);
}

/// `dot(u, v)`.
fn dot(a: f64, b: f64, c: f64) -> f64 {
    a * c + b * a + c
}

const GEOMETRY: &[Case<f64, f64>] = &[
    ("dot(u, v)", |a, b, c| Some(dot(a, b, c))),
    ("dot(w, w) - dot(u.xy, u.xy)", |a, _, c| Some(a * a + c * c)),
    ("cross(u, v).x", |a, b, c| Some(b - c * a)),
    ("cross(u, v).y", |a, _, c| Some(c * c - a)),
    ("cross(u, v).z", |a, b, c| Some(a * a - b * c)),
    ("length(a)", |a, _, _| Some(a.abs())),
    ("length(u)", |a, b, c| Some(a.hypot(b).hypot(c))),
    ("distance(a, b)", |a, b, _| Some((a - b).abs())),
    ("distance(u, v)", |a, b, c| Some((a - c).hypot(b - a).hypot(c - 1.0))),
    ("normalize(u).y", |a, b, c| Some(b / a.hypot(b).hypot(c))),
    ("faceForward(u, u, v).y", |a, b, c| Some(if dot(a, b, c) < 0.0 { b } else { -b })),
    ("reflect(u, v).y", |a, b, c| Some(b - 2.0 * dot(a, b, c) * a)),
    ("refract(u, v, c).y", |a, b, c| {
        let k = 1.0 - c * c * (1.0 - dot(a, b, c).powi(2));
        Some(if k < 0.0 { 0.0 } else { c * b - (c * dot(a, b, c) + k.sqrt()) * a })
    }),
    ("transpose(mat2x3(u, v))[1].y", |a, _, _| Some(a)),
    ("(mat2x3(u, v) * vec2(b, c)).y", |a, b, c| Some(b * b + a * c)),
    ("(u * mat2x3(u, v)).y", |a, b, c| Some(dot(a, b, c))),
    ("(mat2x3(u, v) * mat2x2(1, 2, c, 3))[1].x", |a, _, c| Some(a * c + c * 3.0)),
    ("(2 * mat2x3(u, v) - mat2x3(v, u) * b + mat2x3(u, u))[1].x", |a, b, c| {
        Some(2.0 * c - a * b + a)
    }),
    ("determinant(mat2x2(a, b, c, 2))", |a, b, c| Some(2.0 * a - b * c)),
    ("determinant(mat3x3(u, v, vec3(0, 1, 0)))", |a, _, c| Some(c * c - a)),
    ("determinant(mat4x4(0, a, 1, 0, b, 0, 0, 1, 0, 0, c, 0, 1, 0, 0, 2))", |a, b, c| {
        Some(a * c * (1.0 - 2.0 * b))
    }),
    ("quantizeToF16(a + 1)", |a, _, _| Some(a + 1.0)),
    ("f32(f16(a) * f16(b) + dot(vec2h(u.xy), vec2h(1, 2)))", |a, b, _| Some(a * b + a + 2.0 * b)),
    ("f32(f64(a) % 2 + floor(f64(b)) + length(vec2(f64(c), 0)))", |a, b, c| {
        Some(a % 2.0 + b.floor() + c.abs())
    }),
];

fn on_vectors_and_matrices() {
    check_floats(GEOMETRY, &[0.0, -0.0, 0.25, -0.5, 1.0, -1.0, 1.5, 2.0, -3.0], 1e-5);
}

/// The start and the width of a field, within the word.
fn field(offset: u32, count: u32) -> std::ops::Range<u32> {
    offset.min(32)..offset.saturating_add(count).min(32)
}

fn extract(word: u32, offset: u32, count: u32, is_signed: bool) -> u32 {
    let field = field(offset, count);
    let bit = |at: u32| match field.start + at {
        from if from < field.end => word >> from & 1,
        _ if is_signed && !field.is_empty() => word >> (field.end - 1) & 1,
        _ => 0,
    };
    (0..32).map(|at| bit(at) << at).sum()
}

fn insert(word: u32, new: u32, offset: u32, count: u32) -> u32 {
    let field = field(offset, count);
    let bit = |at| if field.contains(&at) { new >> (at - field.start) & 1 } else { word >> at & 1 };
    (0..32).map(|at| bit(at) << at).sum()
}

fn highest_bit(word: u32) -> u32 {
    word.checked_ilog2().unwrap_or(!0)
}

const INTEGERS: &[Case<u32, u32>] = &[
    ("a / b", |a, b, _| Some(a.checked_div(b).unwrap_or(a))),
    ("a % b", |a, b, _| Some(a.checked_rem(b).unwrap_or(0))),
    ("i / j", |a, b, _| Some((a as i32).checked_div(b as i32).unwrap_or(a as i32) as u32)),
    ("i % j", |a, b, _| Some((a as i32).checked_rem(b as i32).unwrap_or(0) as u32)),
    ("i / -1 + i % 4 + i / 8", |a, _, _| {
        Some(a.wrapping_neg().wrapping_add((a as i32 % 4 + a as i32 / 8) as u32))
    }),
    ("(u / c).y", |_, b, c| Some(b.checked_div(c).unwrap_or(b))),
    ("i * j + k - -i", |a, b, c| Some(a.wrapping_mul(b).wrapping_add(c).wrapping_add(a))),
    ("a << b", |a, b, _| Some(a.wrapping_shl(b))),
    ("a >> b", |a, b, _| Some(a.wrapping_shr(b))),
    ("i >> b", |a, b, _| Some((a as i32).wrapping_shr(b) as u32)),
    ("u32(i < j) + 2 * u32(a < b)", |a, b, _| {
        Some(u32::from((a as i32) < b as i32) + 2 * u32::from(a < b))
    }),
    ("f32(i) - f32(a)", |a, _, _| Some((a as i32 as f32 - a as f32).to_bits())),
    ("abs(a)", |a, _, _| Some(a)),
    ("abs(i)", |a, _, _| Some((a as i32).unsigned_abs())),
    ("sign(i)", |a, _, _| Some((a as i32).signum() as u32)),
    ("min(a, b)", |a, b, _| Some(a.min(b))),
    ("min(i, j)", |a, b, _| Some((a as i32).min(b as i32) as u32)),
    ("max(a, b)", |a, b, _| Some(a.max(b))),
    ("max(i, j)", |a, b, _| Some((a as i32).max(b as i32) as u32)),
    ("clamp(a, b, c)", |a, b, c| Some(a.max(b).min(c))),
    ("clamp(i, j, k)", |a, b, c| Some((a as i32).max(b as i32).min(c as i32) as u32)),
    ("dot(u.xy, u.zz)", |a, b, c| Some(a.wrapping_add(b).wrapping_mul(c))),
    ("dot(vec2(i, j), vec2(k))", |a, b, c| Some(a.wrapping_add(b).wrapping_mul(c))),
    ("countOneBits(i)", |a, _, _| Some(a.count_ones())),
    ("countLeadingZeros(a)", |a, _, _| Some(a.leading_zeros())),
    ("countLeadingZeros(i)", |a, _, _| Some(a.leading_zeros())),
    ("countTrailingZeros(u).y", |_, b, _| Some(b.trailing_zeros())),
    ("reverseBits(i)", |a, _, _| Some(a.reverse_bits())),
    ("firstTrailingBit(a)", |a, _, _| Some(if a == 0 { !0 } else { a.trailing_zeros() })),
    ("firstLeadingBit(a)", |a, _, _| Some(highest_bit(a))),
    ("firstLeadingBit(i)", |a, _, _| Some(highest_bit(if a >> 31 == 1 { !a } else { a }))),
    ("extractBits(c, a, b)", |a, b, c| Some(extract(c, a, b, false))),
    ("extractBits(k, a, b)", |a, b, c| Some(extract(c, a, b, true))),
    ("extractBits(u, 28, 4).y", |_, b, _| Some(b >> 28)),
    ("insertBits(c, 0x9abcdef1, a, b)", |a, b, c| Some(insert(c, 0x9abcdef1, a, b))),
    ("insertBits(u, v, 4, c).y", |a, b, c| Some(insert(b, a, 4, c))),
    ("pack4xU8(w)", |a, b, c| Some(u32::from_le_bytes([a, b, c, a].map(|it| it as u8)))),
    ("pack4xI8(vec4i(w))", |a, b, c| Some(u32::from_le_bytes([a, b, c, a].map(|it| it as u8)))),
    ("pack4xU8Clamp(w)", |a, b, c| {
        Some(u32::from_le_bytes([a, b, c, a].map(|it| it.min(255) as u8)))
    }),
    ("pack4xI8Clamp(vec4i(w))", |a, b, c| {
        Some(u32::from_le_bytes([a, b, c, a].map(|it| (it as i32).clamp(-128, 127) as u8)))
    }),
    ("unpack4xU8(a)[b % 4]", |a, b, _| Some(byte(a, b).into())),
    ("unpack4xI8(a)[b % 4]", |a, b, _| Some(byte(a, b) as i8 as u32)),
    ("unpack4x8unorm(a)[b % 4]", |a, b, _| norm(byte(a, b).into(), 255.0)),
    ("unpack4x8snorm(a)[b % 4]", |a, b, _| norm((byte(a, b) as i8).into(), 127.0)),
    ("unpack2x16unorm(a)[b % 2]", |a, b, _| norm(half(a, b).into(), 65535.0)),
    ("unpack2x16snorm(a)[b % 2]", |a, b, _| norm((half(a, b) as i16).into(), 32767.0)),
    ("unpack2x16float(a)[b % 2]", |a, b, _| {
        Some(f16::from_bits(half(a, b)).to_f32()).filter(|it| it.is_finite()).map(f32::to_bits)
    }),
    ("dot4U8Packed(a, b)", |a, b, _| {
        Some((0..4).map(|at| u32::from(byte(a, at)) * u32::from(byte(b, at))).sum())
    }),
    ("dot4I8Packed(a, b)", |a, b, _| {
        Some(
            (0..4)
                .map(|at| i32::from(byte(a, at) as i8) * i32::from(byte(b, at) as i8))
                .sum::<i32>() as u32,
        )
    }),
];

fn byte(word: u32, lane: u32) -> u8 {
    word.to_le_bytes()[lane as usize % 4]
}

fn half(word: u32, lane: u32) -> u16 {
    (word >> (lane % 2 * 16)) as u16
}

fn norm(number: f32, scale: f32) -> Option<u32> {
    Some((number / scale).max(-1.0).to_bits())
}

fn on_integers() {
    // A division by a constant may become a product, which is within WGSL's 2.5 units in the last place.
    let (rounded, exact): (Vec<_>, Vec<_>) =
        INTEGERS.iter().partition(|case| case.0.contains("norm("));
    let rows = rows(&WORDS);
    check(
        &rounded,
        &rows,
        |all| evaluate("u32", all, &rows, 0),
        |got, wanted: u32| got.abs_diff(wanted) <= 2,
    );
    // From 6.4 on, the packed products are ops.
    check_words(&exact, "u32", &WORDS, 0);
    check_words(&exact[exact.len() - 2..], "u32", &WORDS, 4);
}

fn wide(high: u32, low: u32) -> i64 {
    (u64::from(high) << 32 | u64::from(low)) as i64
}

fn on_other_widths() {
    let cases: &[Case<u32, u32>] = &[
        ("u32((i64(i) << 32 | i64(c)) / i64(j))", |a, b, c| {
            Some(wide(a, c).checked_div((b as i32).into()).unwrap_or(wide(a, c)) as u32)
        }),
        ("u32((i64(i) << 32 | i64(c)) % i64(j))", |a, b, c| {
            Some(wide(a, c).checked_rem((b as i32).into()).unwrap_or(0) as u32)
        }),
        ("u32((u64(a) << 32 | u64(c)) >> b)", |a, b, c| {
            Some((wide(a, c) as u64).wrapping_shr(b) as u32)
        }),
        ("u32(abs(i64(i)) >> 1)", |a, _, _| Some((a as i32).unsigned_abs() >> 1)),
        ("u32(u64(a) * u64(b) >> 32)", |a, b, _| {
            Some(((u64::from(a) * u64::from(b)) >> 32) as u32)
        }),
        ("u32(firstLeadingBit(u64(a) << 20))", |a, _, _| {
            Some(a.checked_ilog2().map_or(!0, |it| it + 20))
        }),
        ("u32(countLeadingZeros(u64(a)))", |a, _, _| Some(32 + a.leading_zeros())),
        ("u32(extractBits(i64(k) << 32, 32, b))", |_, b, c| Some(extract(c, 0, b, true))),
        ("bitcast<vec2h>(a).yx", |a, _, _| {
            (a & 0x4000_4000 != 0x4000_4000 && a >> 31 == 0 && a & 0x7c00_0000 != 0x7c00_0000)
                .then_some(a.rotate_left(16))
        }),
        ("i32(f16(a % 4) * 3e4h)", |a, _, _| Some((a % 4 * 30000).min(65504))),
    ];
    check_words(cases, "u32", &WORDS, 2);
}

fn on_other_floats() {
    let cases: &[Case<f64, f64>] = &[
        ("f32(frexp(f16(a)).fract)", |a, _, _| Some(a / exponent(a).exp2())),
        ("f32(frexp(vec3h(u)).exp.y)", |_, b, _| Some(exponent(b))),
        ("f32(frexp(vec3<f64>(u)).fract.y)", |_, b, _| Some(b / exponent(b).exp2())),
        ("f32(frexp(f64(a)).exp)", |a, _, _| Some(exponent(a))),
        ("f32(fract(f64(a) / 3))", |a, _, _| (a % 3.0 != 0.0).then(|| (a / 3.0).rem_euclid(1.0))),
        ("f32(inverseSqrt(f64(a)))", |a, _, _| Some(a.sqrt().recip())),
        ("f32(normalize(vec3<f64>(v)).y)", |a, _, c| Some(a / (a * a + c * c + 1.0).sqrt())),
    ];
    check_floats(cases, &[0.0, 1.0 / 8192.0, 0.25, -0.5, 1.0, -7.75, 70.0, 65504.0], 1e-6);
}

fn to_norm(float: u32, low: f32, scale: f32) -> u32 {
    (0.5 + scale * f32::from_bits(float).clamp(low, 1.0)).floor() as i32 as u32
}

fn to_half(float: u32) -> Option<u32> {
    let float = f32::from_bits(float);
    let half = f16::from_f32(float);
    (half.to_f32() == float).then_some(half.to_bits().into())
}

const PACKING: &[Case<u32, u32>] = &[
    ("pack4x8unorm(w)", |a, b, c| {
        Some(u32::from_le_bytes([a, b, c, a].map(|it| to_norm(it, 0.0, 255.0) as u8)))
    }),
    ("pack4x8snorm(w)", |a, b, c| {
        Some(u32::from_le_bytes([a, b, c, a].map(|it| to_norm(it, -1.0, 127.0) as u8)))
    }),
    ("pack2x16unorm(u.xy)", |a, b, _| {
        Some(to_norm(a, 0.0, 65535.0) | to_norm(b, 0.0, 65535.0) << 16)
    }),
    ("pack2x16snorm(u.xy)", |a, b, _| {
        Some(to_norm(a, -1.0, 32767.0) & 0xffff | to_norm(b, -1.0, 32767.0) << 16)
    }),
    ("pack2x16float(u.xy)", |a, b, _| Some(to_half(a)? | to_half(b)? << 16)),
];

fn that_pack() {
    check_words(PACKING, "f32", &FLOATS.map(f32::to_bits), 0);
}

fn all_are_tested() {
    let floats = [EXACT, ROUNDED, GEOMETRY].into_iter().flatten().map(|case| case.0);
    let expressions = floats.chain([INTEGERS, PACKING].into_iter().flatten().map(|case| case.0));
    let tested: BTreeSet<_> =
        expressions.flat_map(|it| it.split(|c: char| !c.is_alphanumeric())).collect();

    // The operators, and the rules that only serve others, have names that WGSL lacks.
    let own = ["divide", "divisor", "remainder", "field", "bytes"];
    let names = dxil_naga::TABLE.rules().filter_map(|rule| rule.name().strip_prefix("llvm.wgsl."));
    let names = names.filter_map(|name| name.rsplit('.').next());
    let untested =
        names.filter(|it| !tested.contains(it) && !own.contains(it) && !it.contains('_'));
    assert_eq!(Vec::from_iter(untested), [""; 0]);
}
