//! The intrinsics and conversions of 128-bit integers that are more than plain arithmetic. Most go by
//! the same operation on the two halves.

use crate::ir::{BinaryOp, CastOp, Editor, FloatPredicate, IntPredicate, Kind, TypeId, Value};

const HALF: u32 = 64;

/// `stem` is the word after `llvm.`, and `ty` the type of the result.
pub(super) fn intrinsic(
    editor: &mut Editor,
    stem: &str,
    args: &[Value],
    ty: TypeId,
) -> Option<Value> {
    let wide = editor.module.types.int(2 * HALF);
    if let &[value] = args
        && matches!(editor.type_of(value), TypeId::FLOAT | TypeId::DOUBLE)
        && matches!(stem, "fptoui" | "fptosi")
        && ty == wide
    {
        return Some(saturate(editor, value, stem == "fptosi"));
    }

    let args: Vec<Value> = args.iter().copied().filter(|&it| editor.type_of(it) == wide).collect();
    let is_checked = editor.module.types.parts(ty).eq([wide, TypeId::I1]);
    Some(match (stem, &args[..]) {
        ("umul" | "smul", &[left, right]) if is_checked => {
            let product = editor.binary(BinaryOp::Mul, left, right);
            let is_lost = match stem {
                "umul" => overflows(editor, left, right),
                _ => overflows_signed(editor, left, right),
            };
            editor.gather(ty, &[product, is_lost])
        }
        ("uadd" | "usub" | "sadd" | "ssub", &[left, right]) if is_checked => {
            let members = checked_sum(editor, stem, left, right);
            editor.gather(ty, &members)
        }
        ("ucmp" | "scmp", &[left, right]) if editor.module.types.is_int(ty) => {
            let above = if stem == "ucmp" { IntPredicate::Ugt } else { IntPredicate::Sgt };
            let [is_above, is_below] = [[left, right], [right, left]].map(|[first, second]| {
                let holds = editor.icmp(above, first, second);
                editor.cast(CastOp::ZExt, holds, ty)
            });
            editor.binary(BinaryOp::Sub, is_above, is_below)
        }
        _ if ty != wide => return None,
        ("umin", &[left, right]) => pick(editor, IntPredicate::Ult, left, right),
        ("umax", &[left, right]) => pick(editor, IntPredicate::Ugt, left, right),
        ("smin", &[left, right]) => pick(editor, IntPredicate::Slt, left, right),
        ("smax", &[left, right]) => pick(editor, IntPredicate::Sgt, left, right),
        ("uadd" | "usub" | "sadd" | "ssub", &[left, right]) => {
            saturating(editor, stem, left, right)
        }
        ("abs", &[value]) => magnitude(editor, value),
        ("fshl", &[high, low, by]) => {
            funnel(editor, [BinaryOp::Shl, BinaryOp::LShr], [high, low], by)
        }
        ("fshr", &[high, low, by]) => {
            funnel(editor, [BinaryOp::LShr, BinaryOp::Shl], [low, high], by)
        }
        ("ctlz" | "cttz" | "ctpop", &[value]) => {
            let count = count_bits(editor, stem, value);
            editor.cast(CastOp::ZExt, count, wide)
        }
        ("bswap" | "bitreverse", &[value]) => {
            let [high, low] = on_halves(editor, stem, value);
            join(editor, [low, high])
        }
        _ => return None,
    })
}

pub(super) fn convert(editor: &mut Editor, op: CastOp, value: Value, ty: TypeId) -> Option<Value> {
    let are = |integer, float| {
        editor.module.types.bits(integer) == Some(2 * HALF)
            && matches!(float, TypeId::FLOAT | TypeId::DOUBLE)
    };
    let from = editor.type_of(value);
    match op {
        CastOp::UiToFp if are(from, ty) => Some(to_float(editor, value, ty)),
        CastOp::SiToFp if are(from, ty) => {
            let magnitude = magnitude(editor, value);
            let magnitude = to_float(editor, magnitude, ty);
            let negated = editor.scale(magnitude, -1.0);
            let is_negative = editor.icmp_int(IntPredicate::Slt, value, 0);
            Some(editor.select(is_negative, negated, magnitude))
        }
        CastOp::FpToUi | CastOp::FpToSi if are(ty, from) => Some(from_float(editor, value)),
        _ => None,
    }
}

/// The low half and the high one.
fn halves(editor: &mut Editor, value: Value) -> [Value; 2] {
    let lowered = editor.binary_int(BinaryOp::LShr, value, HALF);
    [value, lowered].map(|half| editor.cast(CastOp::Trunc, half, TypeId::I64))
}

fn widen(editor: &mut Editor, half: Value) -> Value {
    let wide = editor.module.types.int(2 * HALF);
    editor.cast(CastOp::ZExt, half, wide)
}

fn join(editor: &mut Editor, halves: [Value; 2]) -> Value {
    let [low, high] = halves.map(|half| widen(editor, half));
    let raised = editor.binary_int(BinaryOp::Shl, high, HALF);
    editor.binary(BinaryOp::Or, raised, low)
}

fn on_halves(editor: &mut Editor, stem: &str, value: Value) -> [Value; 2] {
    let is_zero_poison = matches!(stem, "ctlz" | "cttz").then(|| editor.int(TypeId::I1, false));
    halves(editor, value).map(|half| {
        let args: Vec<Value> = [half].into_iter().chain(is_zero_poison).collect();
        editor.intrinsic(&format!("llvm.{stem}"), TypeId::I64, &args)
    })
}

/// Gives an `i32`.
fn count_bits(editor: &mut Editor, stem: &str, value: Value) -> Value {
    let counts = on_halves(editor, stem, value);
    let [low, high] = counts.map(|count| editor.cast(CastOp::Trunc, count, TypeId::I32));
    let sum = editor.binary(BinaryOp::Add, low, high);
    let first = match stem {
        "ctlz" => high,
        "cttz" => low,
        _ => return sum,
    };
    let goes_on = editor.icmp_int(IntPredicate::Eq, first, HALF);
    editor.select(goes_on, sum, first)
}

fn pick(editor: &mut Editor, wins: IntPredicate, left: Value, right: Value) -> Value {
    let wins = editor.icmp(wins, left, right);
    editor.select(wins, left, right)
}

fn negate(editor: &mut Editor, value: Value) -> Value {
    let zero = editor.int(editor.type_of(value), 0);
    editor.binary(BinaryOp::Sub, zero, value)
}

fn magnitude(editor: &mut Editor, value: Value) -> Value {
    let negated = negate(editor, value);
    pick(editor, IntPredicate::Sgt, value, negated)
}

/// The neighbour moves in two steps, so that no shift is by the whole width.
fn funnel(
    editor: &mut Editor,
    [forth, back]: [BinaryOp; 2],
    [own, neighbour]: [Value; 2],
    by: Value,
) -> Value {
    let by = editor.binary_int(BinaryOp::And, by, 127);
    let rest = editor.binary_int(BinaryOp::Xor, by, 127);
    let own = editor.binary(forth, own, by);
    let neighbour = editor.binary_int(back, neighbour, 1);
    let neighbour = editor.binary(back, neighbour, rest);
    editor.binary(BinaryOp::Or, own, neighbour)
}

/// The least signed number if `value` is negative, and else the greatest.
fn end_towards(editor: &mut Editor, value: Value) -> Value {
    let sign = editor.binary_int(BinaryOp::AShr, value, 127);
    editor.binary_int(BinaryOp::Xor, sign, i128::MAX)
}

/// The sum or difference, and whether it has wrapped: then it lies on the wrong side of `left`.
fn checked_sum(editor: &mut Editor, stem: &str, left: Value, right: Value) -> [Value; 2] {
    let (op, wrong_side) = match stem {
        "uadd" => (BinaryOp::Add, IntPredicate::Ult),
        "usub" => (BinaryOp::Sub, IntPredicate::Ugt),
        "sadd" => (BinaryOp::Add, IntPredicate::Slt),
        _ => (BinaryOp::Sub, IntPredicate::Sgt),
    };
    let result = editor.binary(op, left, right);
    let mut is_lost = editor.icmp(wrong_side, result, left);
    if stem.starts_with('s') {
        let is_negative = editor.icmp_int(IntPredicate::Slt, right, 0);
        is_lost = editor.binary(BinaryOp::Xor, is_lost, is_negative);
    }
    [result, is_lost]
}

fn saturating(editor: &mut Editor, stem: &str, left: Value, right: Value) -> Value {
    let [result, is_lost] = checked_sum(editor, stem, left, right);
    let end = match stem {
        "uadd" => editor.int(editor.type_of(left), -1),
        "usub" => editor.int(editor.type_of(left), 0),
        _ => end_towards(editor, left),
    };
    editor.select(is_lost, end, result)
}

/// Each partial product is checked with what the one below carries into it, so no sum wraps.
fn overflows(editor: &mut Editor, left: Value, right: Value) -> Value {
    let [left, right] = [left, right].map(|it| halves(editor, it).map(|half| widen(editor, half)));
    let [low, first, second, high] = [[0, 0], [0, 1], [1, 0], [1, 1]]
        .map(|[of_left, of_right]| editor.binary(BinaryOp::Mul, left[of_left], right[of_right]));
    // Unless the high product is set, one of the middle ones is zero.
    let middle = editor.binary(BinaryOp::Or, first, second);
    let carry = editor.binary_int(BinaryOp::LShr, low, HALF);
    let middle = editor.binary(BinaryOp::Add, middle, carry);
    let carry = editor.binary_int(BinaryOp::LShr, middle, HALF);
    let lost = editor.binary(BinaryOp::Or, high, carry);
    editor.icmp_int(IntPredicate::Ne, lost, 0)
}

fn overflows_signed(editor: &mut Editor, left: Value, right: Value) -> Value {
    let sign = editor.binary(BinaryOp::Xor, left, right);
    let most = end_towards(editor, sign);
    let [left, right] = [left, right].map(|factor| magnitude(editor, factor));
    let product = editor.binary(BinaryOp::Mul, left, right);
    let is_beyond = editor.icmp(IntPredicate::Ugt, product, most);
    let is_lost = overflows(editor, left, right);
    editor.binary(BinaryOp::Or, is_beyond, is_lost)
}

/// The top 64 bits round as all do, once the last of them says whether any other is set.
fn to_float(editor: &mut Editor, value: Value, ty: TypeId) -> Value {
    let zeros = count_bits(editor, "ctlz", value);
    let half = editor.i32(HALF);
    let zeros = pick(editor, IntPredicate::Ult, zeros, half);
    let by = widen(editor, zeros);
    let raised = editor.binary(BinaryOp::Shl, value, by);
    let [rest, top] = halves(editor, raised);
    let is_inexact = editor.icmp_int(IntPredicate::Ne, rest, 0);
    let sticky = editor.cast(CastOp::ZExt, is_inexact, TypeId::I64);
    let top = editor.binary(BinaryOp::Or, top, sticky);
    let top = editor.cast(CastOp::UiToFp, top, ty);
    let exponent = editor.binary(BinaryOp::Sub, half, zeros);
    editor.intrinsic("llvm.ldexp", ty, &[top, exponent])
}

/// The high half has no more digits than `value`, so taking it away is exact.
fn from_float(editor: &mut Editor, value: Value) -> Value {
    let ty = editor.type_of(value);
    let half = 2f64.powi(HALF as i32);
    let size = editor.intrinsic("llvm.fabs", ty, &[value]);
    let lowered = editor.scale(size, 1.0 / half);
    let high = editor.cast(CastOp::FpToUi, lowered, TypeId::I64);
    let taken = editor.cast(CastOp::UiToFp, high, ty);
    let taken = editor.scale(taken, half);
    let rest = editor.binary(BinaryOp::FSub, size, taken);
    let low = editor.cast(CastOp::FpToUi, rest, TypeId::I64);

    let magnitude = join(editor, [low, high]);
    let negated = negate(editor, magnitude);
    let is_negative = compare(editor, FloatPredicate::Olt, value, 0.0);
    editor.select(is_negative, negated, magnitude)
}

fn saturate(editor: &mut Editor, value: Value, is_signed: bool) -> Value {
    let ends = match is_signed {
        true => [(i128::MIN as f64, i128::MIN), (i128::MAX as f64, i128::MAX)],
        false => [(0.0, 0), (u128::MAX as f64, -1)],
    };
    let tests = [FloatPredicate::Ole, FloatPredicate::Oge, FloatPredicate::Uno];
    let mut result = from_float(editor, value);
    for (test, (bound, end)) in tests.into_iter().zip(ends.into_iter().chain([(0.0, 0)])) {
        let holds = compare(editor, test, value, bound);
        let end = editor.int(editor.type_of(result), end);
        result = editor.select(holds, end, result);
    }
    result
}

fn compare(editor: &mut Editor, predicate: FloatPredicate, value: Value, bound: f64) -> Value {
    let bound = editor.module.float(editor.type_of(value), bound);
    editor.emit(Kind::FCmp(predicate), TypeId::I1, &[value, bound.into()])
}
