//! What a call must give, where running the original does not settle it.

use dxil_ops::Scalar;

use super::calls::Call;
use super::numbers::{float, float_bits, int_bits, signed};

/// The outputs of a call that `lli` cannot run, by HLSL's definition. `None` for any other.
pub fn defined(call: &Call, types: &[Scalar], row: &[u64]) -> Option<Vec<u64>> {
    let name = call.name;
    let ty = types[0];
    if !ty.is_float() {
        let (a, b) = row.split_at(row.len() / 2);
        let ints: Vec<_> = row.iter().map(|&bits| signed(ty, bits)).collect();
        return Some(vec![match name {
            "llvm.dx.any" => row.iter().any(|&x| x != 0).into(),
            "llvm.dx.all" => row.iter().all(|&x| x != 0).into(),
            "llvm.dx.sign" => int_bits(Scalar::I32, ints[0].signum()),
            "llvm.dx.sclamp" => int_bits(ty, ints[0].max(ints[1]).min(ints[2])),
            "llvm.dx.uclamp" => row[0].max(row[1]).min(row[2]),
            "llvm.dx.sdot" | "llvm.dx.udot" => {
                let products = a.iter().zip(b).map(|(a, b)| a.wrapping_mul(*b));
                int_bits(ty, products.fold(0, u64::wrapping_add) as i64)
            }
            _ => return None,
        }]);
    }
    let x: Vec<_> = row.iter().map(|&bits| float(ty, bits)).collect();
    let (a, b) = x.split_at(x.len() / 2);
    // Each step rounds, and may overflow, as it does in a shader.
    let round = |value| float(ty, float_bits(ty, value));
    let dot =
        |a: &[f64], b: &[f64]| a.iter().zip(b).fold(-0.0, |sum, (a, b)| round(sum + round(a * b)));
    let test = |holds: bool| Some(vec![holds.into()]);
    let floats = match name {
        "llvm.dx.any" => return test(x.iter().any(|&x| x != 0.0)),
        "llvm.dx.all" => return test(x.iter().all(|&x| x != 0.0)),
        "llvm.dx.isnan" => return test(x[0].is_nan()),
        "llvm.dx.isinf" => return test(x[0].is_infinite()),
        "llvm.dx.sign" => {
            let sign = x[0].partial_cmp(&0.0).map_or(0, |order| order as i64);
            return Some(vec![int_bits(Scalar::I32, sign)]);
        }
        "llvm.dx.nclamp" => vec![x[0].max(x[1]).min(x[2])],
        "llvm.dx.lerp" => vec![x[0] + round(x[2] * round(x[1] - x[0]))],
        "llvm.dx.step" => vec![if x[1] < x[0] { 0.0 } else { 1.0 }],
        "llvm.dx.degrees" => vec![x[0].to_degrees()],
        "llvm.dx.radians" => vec![x[0].to_radians()],
        "llvm.dx.fdot" => vec![dot(a, b)],
        "llvm.dx.cross" => {
            [(1, 2), (2, 0), (0, 1)].map(|(i, j)| round(a[i] * b[j]) - round(a[j] * b[i])).into()
        }
        "llvm.dx.normalize" if x.len() == 1 => vec![x[0] / x[0].abs()],
        "llvm.dx.normalize" => x.iter().map(|lane| lane / dot(&x, &x).sqrt()).collect(),
        // LLVM's x86 back end lacks this one.
        "llvm.modf" if ty == Scalar::F16 => {
            let fraction = if x[0].is_infinite() { 0.0 } else { x[0].fract() };
            vec![fraction.copysign(x[0]), x[0].trunc()]
        }
        // `lli` has no 16-bit exponent.
        "llvm.powi" => {
            let exponent = call.args[1].1.unwrap_or_else(|| signed(types[1], row[1]));
            let is_widened = ty == Scalar::F16 && call.args[1].1.is_none();
            match call.flags.is_empty() {
                true => {
                    vec![by_squaring(if is_widened { Scalar::F32 } else { ty }, x[0], exponent)]
                }
                false => vec![x[0].powf(exponent as f64)],
            }
        }
        _ => return None,
    };
    Some(floats.into_iter().map(|value| float_bits(ty, value)).collect())
}

/// `x` to the power `exponent`, with each step rounded to `ty`, as in LLVM's run-time library.
fn by_squaring(ty: Scalar, x: f64, exponent: i64) -> f64 {
    let round = |value| float(ty, float_bits(ty, value));
    let squares = std::iter::successors(Some(x), |square| Some(round(square * square)));
    let factors = squares.zip(0..64).filter(|(_, bit)| exponent.unsigned_abs() >> bit & 1 == 1);
    let product = factors.fold(1.0, |product, (square, _)| round(product * square));
    if exponent < 0 { round(1.0 / product) } else { product }
}

/// Inputs that have the outputs of `rows`, and that `lli` does not get wrong. It cuts the exponent of
/// `ldexp` to a C `int`, whose ends already overflow or underflow every float.
pub fn fit_for_lli(call: &Call, rows: &[u64]) -> Vec<u64> {
    let fit = |(&bits, ty)| match (call.name, ty) {
        ("llvm.ldexp", Scalar::I64) => {
            int_bits(ty, signed(ty, bits).clamp(i32::MIN.into(), i32::MAX.into()))
        }
        _ => bits,
    };
    rows.iter().zip(call.inputs().into_iter().cycle()).map(fit).collect()
}

/// Whether any value will do for output `index` of a scalar call: LLVM says poison, or leaves it open.
pub fn is_open(call: &Call, types: &[Scalar], row: &[u64], index: usize) -> bool {
    let ty = types[0];
    let x = |index: usize| float(ty, row[index]);
    match call.name {
        "llvm.ushl.sat" | "llvm.sshl.sat" => row[1] >= ty.bits().into(),
        "llvm.frexp" => index == 1 && !x(0).is_finite(),
        name if name.contains("lround") || name.contains("lrint") => {
            let end = f64::from(call.results[0].scalar.bits() - 1).exp2();
            !(-end..end).contains(&x(0).round())
        }
        // The flags excuse the short forms here, as `docs/lowering.md` says.
        "llvm.pow" | "llvm.atan2" if !call.flags.is_empty() => {
            let is_special = |x: f64| x == 0.0 || !x.is_finite();
            is_special(x(0)) || is_special(x(1)) || call.name == "llvm.pow" && x(0) < 0.0
        }
        // Whether this one is fused depends on the host.
        "llvm.fma" => !call.flags.is_empty(),
        _ => false,
    }
}

/// Whether `found` is as good as `expected`. Most calls must be exact, the sign of zero included.
pub fn agrees(call: &Call, ty: Scalar, expected: u64, found: u64) -> bool {
    if expected == found || !ty.is_float() {
        return expected == found;
    }
    let (wanted, got) = (float(ty, expected), float(ty, found));
    if wanted.is_nan() || got.is_nan() {
        return wanted.is_nan() && got.is_nan();
    }
    let units = match call.name.rsplit('.').next().unwrap() {
        "maxnum" | "minnum" | "fmax" | "fmin" | "nclamp" => {
            return wanted == got;
        }
        "powi" if call.flags.is_empty() => 0.0,
        "degrees" | "radians" => 1.0,
        "log" | "log10" | "atan2" | "normalize" => 3.0,
        // A rounding in the exponent grows with the exponent.
        "exp" | "exp10" | "pow" | "powi" => {
            let exponent = wanted.abs().log2().abs();
            if exponent.is_finite() { 3.0 + 2.0 * exponent } else { 1.0 }
        }
        _ => 0.0,
    };
    expected.abs_diff(found) as f64 <= units
}
