//! The spellings of integer and floating-point literals. Only a fraction in modern text is rounded,
//! as LLVM 23 does. Any other literal that does not fit its type is refused.

use std::io::Write;

use half::f16;

use crate::ir::{Dialect, TypeId, round_to_half, truncate};

/// A decimal, `u0x` or `s0x` integer, as its sign and its magnitude.
pub(super) fn integer(text: &str) -> Option<(bool, u128)> {
    match text.as_bytes() {
        [b'-', ..] => Some((true, text[1..].parse().ok()?)),
        [b'u', b'0', b'x', ..] => Some((false, u128::from_str_radix(&text[3..], 16).ok()?)),
        [b's', b'0', b'x', ..] => {
            // LLVM takes the highest bit that is set for the sign.
            let bits = u128::from_str_radix(&text[3..], 16).ok()?;
            Some((true, truncate(bits.wrapping_neg(), (128 - bits.leading_zeros()).max(1))))
        }
        _ => Some((false, text.parse().ok()?)),
    }
}

/// The bits of an integer that fits `width`, as a signed or as an unsigned number.
pub(super) fn integer_bits(text: &str, width: u32) -> Result<u128, String> {
    match integer(text) {
        Some((false, size)) if truncate(size, width) == size => Ok(size),
        Some((true, size)) if size <= 1 << (width - 1) => Ok(truncate(size.wrapping_neg(), width)),
        None if text.starts_with("0x") => Err(format!("a hexadecimal integer is spelt `u{text}`")),
        None if !text[1..].bytes().all(|byte| byte.is_ascii_digit()) || text == "-" => {
            Err(format!("`{text}` is not an integer"))
        }
        _ => Err(format!("`{text}` does not fit `i{width}`")),
    }
}

/// The bits of a literal in the format of the floating-point type `ty`.
pub(super) fn float_bits(text: &str, ty: TypeId, dialect: Dialect) -> Result<u64, String> {
    let invalid = || format!("`{text}` is not a number of this floating-point type");
    let hex = |digits| u64::from_str_radix(digits, 16).map_err(|_| invalid());

    let half_digits = text.strip_prefix("0xH").filter(|_| ty == TypeId::HALF);
    if let Some(digits) = half_digits.or(text.strip_prefix("f0x")) {
        let (width, _) = format(ty);
        return if digits.len() * 4 <= width as usize { hex(digits) } else { Err(invalid()) };
    }
    if let Some(bits) = not_finite(text, ty) {
        return Ok(bits);
    }
    if let Some(digits) = text.strip_prefix("0x").filter(|digits| !digits.contains('.')) {
        return exactly(text, hex(digits)?, ty);
    }
    if integer(text).is_some() {
        return Err(format!("a floating-point number needs a point: `{text}.0`"));
    }

    let value = fraction(text).filter(|value| value.is_finite()).ok_or_else(invalid)?;
    if dialect == Dialect::Dxil {
        return exactly(text, value.to_bits(), ty);
    }
    // By way of a double, a long decimal would be rounded twice.
    let bits = match text.parse::<f32>() {
        Ok(single) if ty == TypeId::FLOAT => single.to_bits().into(),
        _ => narrow(value.to_bits(), ty),
    };
    let rounded = f64::from_bits(widen(bits, ty));
    if rounded.is_infinite() || (rounded == 0.0) != (value == 0.0) {
        return Err(format!("`{text}` is out of the range of this floating-point type"));
    }
    Ok(bits)
}

/// The double with the bits `wide`, if `ty` has that very value.
fn exactly(text: &str, wide: u64, ty: TypeId) -> Result<u64, String> {
    let bits = narrow(wide, ty);
    if widen(bits, ty) == wide {
        return Ok(bits);
    }
    let mut nearest = Vec::new();
    write_float(&mut nearest, bits, ty, Dialect::Modern);
    let nearest = nearest.escape_ascii();
    Err(format!("`{text}` is not exact in this type, whose nearest value is {nearest}"))
}

/// `1.5e3`, or `0x1.8p3` with no more digits than a double holds.
fn fraction(text: &str) -> Option<f64> {
    let Some((sign, hex)) = text.split_once("0x") else { return text.parse().ok() };
    let (digits, power) = hex.split_once(['p', 'P'])?;
    let (whole, part) = digits.split_once('.')?;
    let mantissa = u64::from_str_radix(&[whole, part].concat(), 16).ok()?;
    let power =
        i32::from(power.parse::<i16>().ok()?) - 4 * i32::from(u16::try_from(part.len()).ok()?);
    let unit: f64 = [sign, "1"].concat().parse().ok()?;
    // Two steps reach the subnormal numbers.
    let scaled = mantissa as f64 * 2f64.powi(power / 2) * 2f64.powi(power - power / 2);
    (mantissa as f64 as u64 == mantissa).then_some(unit * scaled)
}

/// `+inf`, `-qnan`, `+nan(0x1)` or `-snan(0x1)`.
fn not_finite(text: &str, ty: TypeId) -> Option<u64> {
    let (width, fraction_bits) = format(ty);
    let quiet = 1 << (fraction_bits - 1);
    let name = text.strip_prefix(['+', '-'])?;
    let payload = |kind: &str| {
        let digits = name.strip_prefix(kind)?.strip_prefix("(0x")?.strip_suffix(')')?;
        u64::from_str_radix(digits, 16).ok().filter(|&payload| payload < quiet)
    };
    let fraction = match name {
        "inf" => 0,
        "qnan" => quiet,
        _ if name.starts_with("snan") => payload("snan").filter(|&payload| payload != 0)?,
        _ => quiet | payload("nan")?,
    };
    let sign = u64::from(text.starts_with('-')) << (width - 1);
    let exponent = (1 << (width - 1)) - (1 << fraction_bits);
    Some(sign | exponent | fraction)
}

/// Decimal where a few digits are exact, and otherwise the bits. LLVM 3.7 tries seven digits, and
/// LLVM 22 six, to which it adds a zero.
pub(super) fn write_float(out: &mut Vec<u8>, bits: u64, ty: TypeId, dialect: Dialect) {
    let value = f64::from_bits(widen(bits, ty));
    // Formatting is slow. In this range, seven digits need at most eight places after the point.
    let may_be_exact = !(1e-2..1e6).contains(&value.abs()) || (value * 1e8).round() / 1e8 == value;
    let places = if dialect == Dialect::Dxil { 6 } else { 5 };
    let decimal = if may_be_exact { format!("{value:.places$e}") } else { String::new() };
    let exact = decimal.split_once('e').filter(|_| decimal.parse() == Ok(value));
    let _ = match exact.and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
        _ if ty == TypeId::HALF => write!(out, "0xH{bits:04X}"),
        Some((digits, power)) => write!(
            out,
            "{digits:0<width$}e{power:+03}",
            width = 8 + usize::from(value.is_sign_negative())
        ),
        None => write!(out, "0x{:X}", value.to_bits()),
    };
}

/// The bits in a type, and in its fraction.
fn format(ty: TypeId) -> (u32, u32) {
    match ty {
        TypeId::HALF => (16, 10),
        TypeId::FLOAT => (32, 23),
        _ => (64, 52),
    }
}

/// The same value as a `double`. A NaN is moved bit by bit, since a conversion would quiet it.
fn widen(bits: u64, ty: TypeId) -> u64 {
    let value = match ty {
        TypeId::HALF => f16::from_bits(bits as u16).into(),
        TypeId::FLOAT => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    };
    let (width, fraction) = format(ty);
    let nan = bits >> (width - 1) << 63 | 0x7FF << 52 | bits << (64 - fraction) >> 12;
    if value.is_nan() { nan } else { value.to_bits() }
}

/// The inverse of [`widen`], which rounds.
fn narrow(wide: u64, ty: TypeId) -> u64 {
    let value = f64::from_bits(wide);
    let (width, fraction) = format(ty);
    let exponent = (1 << (width - 1)) - (1 << fraction);
    match ty {
        _ if value.is_nan() => wide >> 63 << (width - 1) | exponent | wide << 12 >> (64 - fraction),
        TypeId::HALF => round_to_half(value).to_bits().into(),
        TypeId::FLOAT => (value as f32).to_bits().into(),
        _ => wide,
    }
}
