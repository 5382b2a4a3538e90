//! Arithmetic on integers that are held as 32-bit words, lowest first.

use smallvec::SmallVec;

use crate::ir::{BinaryOp, CastOp, Editor, IntPredicate, Kind, Symbol, TypeId, Value, truncate};
use crate::transform::fold;
use BinaryOp::*;

pub(super) type Words = SmallVec<[Value; 4]>;

/// `left op right`, on integers of `bits` bits. The result may have more bits set.
pub(super) fn binary(
    editor: &mut Editor,
    op: BinaryOp,
    bits: u32,
    left: Words,
    right: Words,
) -> Words {
    match op {
        Add => add(editor, &left, &right),
        Sub => subtract(editor, &left, &right),
        Mul => multiply(editor, &left, &right),
        Shl | LShr => shift(editor, op, left, right[0]),
        AShr => {
            let left = sign_extended(editor, left, bits, bits.div_ceil(32));
            shift(editor, op, left, right[0])
        }
        UDiv => divide(editor, &left, &right).0,
        URem => divide(editor, &left, &right).1,
        SDiv | SRem => divide_signed(editor, op, bits, left, right),
        _ => left.into_iter().zip(right).map(|(a, b)| editor.folded(op, a, b)).collect(),
    }
}

/// Makes `words` those of an integer of `bits` bits, by adding zeros or clearing the rest.
pub(super) fn cut(editor: &mut Editor, words: &mut Words, bits: u32) {
    let count = bits.div_ceil(32) as usize;
    words.resize(count, editor.i32(0));
    let kept = truncate(!0, bits - 32 * (count as u32 - 1));
    words[count - 1] = editor.folded_int(And, words[count - 1], kept as u32);
}

/// The integer of `bits` bits in `words`, with its sign filling `count` words.
pub(super) fn sign_extended(editor: &mut Editor, mut words: Words, bits: u32, count: u32) -> Words {
    let top = words.len() - 1;
    let spare = bits.next_multiple_of(32) - bits;
    let raised = editor.folded_int(Shl, words[top], spare);
    words[top] = editor.folded_int(AShr, raised, spare);
    words.resize(count as usize, editor.folded_int(AShr, raised, 31));
    words
}

pub(super) fn select(editor: &mut Editor, condition: Value, yes: &[Value], no: &[Value]) -> Words {
    let choose = |(&yes, &no)| editor.emit_folded(Kind::Select, TypeId::I32, &[condition, yes, no]);
    yes.iter().zip(no).map(choose).collect()
}

/// The highest words that differ decide.
pub(super) fn compare(
    editor: &mut Editor,
    predicate: IntPredicate,
    bits: u32,
    mut left: Words,
    mut right: Words,
) -> Value {
    use IntPredicate::*;
    let unsigned = match predicate {
        Sgt => Ugt,
        Sge => Uge,
        Slt => Ult,
        Sle => Ule,
        _ => predicate,
    };
    // With its sign bit flipped, a signed number compares as an unsigned one.
    let top = left.len() - 1;
    let flipped = u32::from(unsigned != predicate) << ((bits - 1) % 32);
    left[top] = editor.folded_int(Xor, left[top], flipped);
    right[top] = editor.folded_int(Xor, right[top], flipped);

    let mut holds = editor.icmp(unsigned, left[0], right[0]);
    for (a, b) in left.into_iter().zip(right).skip(1) {
        let is_equal = editor.icmp(Eq, a, b);
        // Where the words differ, these answers need no second look.
        let holds_here = match unsigned {
            Eq | Ne => editor.int(TypeId::I1, unsigned == Ne),
            _ if editor.module.is_zero(b) => editor.int(TypeId::I1, matches!(unsigned, Ugt | Uge)),
            _ if editor.module.is_zero(a) => editor.int(TypeId::I1, matches!(unsigned, Ult | Ule)),
            _ => editor.icmp(unsigned, a, b),
        };
        holds = editor.select(is_equal, holds, holds_here);
    }
    holds
}

fn add(editor: &mut Editor, left: &[Value], right: &[Value]) -> Words {
    let mut carry = editor.i32(0);
    let add_word = |(&a, &b)| {
        let (partial, first_carry) = add_with_carry(editor, a, b);
        let (sum, second_carry) = add_with_carry(editor, partial, carry);
        carry = editor.folded(Or, first_carry, second_carry);
        sum
    };
    left.iter().zip(right).map(add_word).collect()
}

fn add_with_carry(editor: &mut Editor, a: Value, b: Value) -> (Value, Value) {
    let sum = editor.folded(Add, a, b);
    if editor.module.is_zero(a) || editor.module.is_zero(b) {
        return (sum, editor.i32(0));
    }
    let has_wrapped = editor.icmp(IntPredicate::Ult, sum, a);
    (sum, editor.cast(CastOp::ZExt, has_wrapped, TypeId::I32))
}

fn subtract(editor: &mut Editor, left: &[Value], right: &[Value]) -> Words {
    let mut borrow = editor.i32(0);
    let subtract_word = |(&a, &b)| {
        let (partial, first_borrow) = subtract_with_borrow(editor, a, b);
        let (rest, second_borrow) = subtract_with_borrow(editor, partial, borrow);
        borrow = editor.folded(Or, first_borrow, second_borrow);
        rest
    };
    left.iter().zip(right).map(subtract_word).collect()
}

fn subtract_with_borrow(editor: &mut Editor, a: Value, b: Value) -> (Value, Value) {
    if editor.module.is_zero(b) {
        return (a, b);
    }
    let has_wrapped = editor.icmp(IntPredicate::Ult, a, b);
    (editor.folded(Sub, a, b), editor.cast(CastOp::ZExt, has_wrapped, TypeId::I32))
}

fn multiply(editor: &mut Editor, left: &[Value], right: &[Value]) -> Words {
    let zeros = Words::from_elem(editor.i32(0), left.len());
    let mut product = zeros.clone();
    for (row, &factor) in left.iter().enumerate() {
        let (mut lows, mut highs) = (zeros.clone(), zeros.clone());
        for (column, &word) in (row..left.len()).zip(right) {
            lows[column] = editor.folded(Mul, factor, word);
            if let Some(high) = highs.get_mut(column + 1) {
                *high = high_product(editor, factor, word);
            }
        }
        product = add(editor, &product, &lows);
        product = add(editor, &product, &highs);
    }
    product
}

/// The upper word of a product, from 16-bit halves: few drivers know DXIL's op for it.
fn high_product(editor: &mut Editor, a: Value, b: Value) -> Value {
    let halves = |editor: &mut Editor, word| {
        (editor.folded_int(And, word, 0xffff), editor.folded_int(LShr, word, 16))
    };
    let multiply_add = |editor: &mut Editor, a, b, addend| {
        let product = editor.folded(Mul, a, b);
        editor.folded(Add, product, addend)
    };
    let (a_low, a_high) = halves(editor, a);
    let (b_low, b_high) = halves(editor, b);

    let lowest = editor.folded(Mul, a_low, b_low);
    let (_, carry) = halves(editor, lowest);
    let first_middle = multiply_add(editor, a_high, b_low, carry);
    let (rest, first_carry) = halves(editor, first_middle);
    let second_middle = multiply_add(editor, a_low, b_high, rest);
    let (_, second_carry) = halves(editor, second_middle);

    let carries = editor.folded(Add, first_carry, second_carry);
    multiply_add(editor, a_high, b_high, carries)
}

/// Moves whole words for each bit of `amount` from 32 up, and then the bits within them.
fn shift(editor: &mut Editor, op: BinaryOp, mut words: Words, amount: Value) -> Words {
    let count = words.len();
    let fill =
        if op == AShr { editor.folded_int(AShr, words[count - 1], 31) } else { editor.i32(0) };
    // From here on, each word takes from those after it.
    if op == Shl {
        words.reverse();
    }
    let later = |words: &Words, by: usize| -> Words {
        (by..by + count).map(|at| words.get(at).copied().unwrap_or(fill)).collect()
    };

    for distance in [1, 2].into_iter().filter(|&distance| distance < count) {
        let bit = editor.folded_int(And, amount, 32 * distance as u32);
        let zero = editor.i32(0);
        let is_set = editor.emit_folded(Kind::ICmp(IntPredicate::Ne), TypeId::I1, &[bit, zero]);
        words = select(editor, is_set, &later(&words, distance), &words);
    }
    let bits = editor.folded_int(And, amount, 31);
    let op = if op == Shl { Shl } else { LShr };
    let pairs = words.iter().zip(later(&words, 1));
    let mut shifted: Words =
        pairs.map(|(&word, next)| editor.funnel(op, word, next, bits)).collect();

    if op == Shl {
        shifted.reverse();
    }
    shifted
}

/// The quotient and the remainder. Most operands fit in one word, and need no loop.
fn divide(editor: &mut Editor, dividend: &[Value], divisor: &[Value]) -> (Words, Words) {
    let zero = editor.i32(0);
    let upper_words = dividend[1..].iter().chain(&divisor[1..]);
    let upper_bits = upper_words.fold(zero, |bits, &word| editor.folded(Or, bits, word));
    let is_short = editor.icmp(IntPredicate::Eq, upper_bits, zero);
    let [short, long, after] = [Symbol::EMPTY; 3].map(|name| editor.body.add_block(name));
    editor.branch(is_short, short, long);

    editor.block = short;
    let [quotient, remainder] = [UDiv, URem].map(|op| editor.binary(op, dividend[0], divisor[0]));
    editor.jump(after);
    editor.block = long;
    let (long_quotient, long_remainder) = divide_by_bits(editor, dividend, divisor);
    let long = editor.block;
    editor.jump(after);

    editor.block = after;
    let mut merge = |low: Value, words: Words| -> Words {
        let inputs = [low].into_iter().chain(std::iter::repeat(zero)).zip(words);
        inputs
            .map(|(a, b)| editor.emit(Kind::Phi, TypeId::I32, &[a, short.into(), b, long.into()]))
            .collect()
    };
    (merge(quotient, long_quotient), merge(remainder, long_remainder))
}

/// A loop that finds one bit of the quotient in each trip.
fn divide_by_bits(editor: &mut Editor, dividend: &[Value], divisor: &[Value]) -> (Words, Words) {
    let count = dividend.len();
    let zero = editor.i32(0);
    let [trip, after] = [Symbol::EMPTY; 2].map(|name| editor.body.add_block(name));
    let before = editor.block;
    editor.jump(trip);
    editor.block = trip;
    let mut phi = |start: Value| editor.emit(Kind::Phi, TypeId::I32, &[start, before.into()]);
    let trips = phi(zero);

    // The dividend moves up into the remainder, and the quotient fills the bits that it leaves.
    let start = dividend.iter().copied().chain(std::iter::repeat_n(zero, count + 1));
    let state: Words = start.map(phi).collect();
    let one = editor.i32(1);
    let mut next = shift(editor, Shl, state.clone(), one);
    let remainder = Words::from_slice(&next[count..]);
    let divisor: Words = divisor.iter().copied().chain([zero]).collect();
    let reduced = subtract(editor, &remainder, &divisor);
    let fits = editor.icmp(IntPredicate::Sge, reduced[count], zero);
    next[count..].copy_from_slice(&select(editor, fits, &reduced, &remainder));
    let bit = editor.cast(CastOp::ZExt, fits, TypeId::I32);
    next[0] = editor.binary(Or, next[0], bit);

    let done = editor.binary(Add, trips, one);
    editor.add_incoming(trips, done);
    state.into_iter().zip(&next).for_each(|(phi, &word)| editor.add_incoming(phi, word));
    let all = editor.i32(32 * count as u32);
    let more = editor.icmp(IntPredicate::Ult, done, all);
    editor.branch(more, trip, after);
    editor.block = after;
    (next[..count].into(), next[count..2 * count].into())
}

/// With a sign of all ones this negates, and with one of zero it does nothing.
pub(super) fn with_sign(editor: &mut Editor, sign: Value, words: Words) -> Words {
    let flipped: Words = words.iter().map(|&word| editor.folded(Xor, word, sign)).collect();
    subtract(editor, &flipped, &Words::from_elem(sign, words.len()))
}

fn divide_signed(editor: &mut Editor, op: BinaryOp, bits: u32, left: Words, right: Words) -> Words {
    let [(left_sign, left), (right_sign, right)] = [left, right].map(|words| {
        let words = sign_extended(editor, words, bits, bits.div_ceil(32));
        let sign = editor.folded_int(AShr, words[words.len() - 1], 31);
        (sign, with_sign(editor, sign, words))
    });

    let (quotient, remainder) = divide(editor, &left, &right);
    if op == SRem {
        return with_sign(editor, left_sign, remainder);
    }
    let sign = editor.folded(Xor, left_sign, right_sign);
    with_sign(editor, sign, quotient)
}

impl Editor<'_> {
    /// `word` shifted by less than 32 `bits`, with those of its `neighbour` moving in. `op` is `shl`
    /// or `lshr`.
    pub(crate) fn funnel(
        &mut self,
        op: BinaryOp,
        word: Value,
        neighbour: Value,
        bits: Value,
    ) -> Value {
        let back = if op == Shl { LShr } else { Shl };
        let incoming = match self.module.as_int(bits) {
            Some(0) => return word,
            Some(bits) => self.folded_int(back, neighbour, 32 - bits as u32),
            // A shift by 32 would be no shift at all, so it takes two.
            None => {
                let moved = self.folded_int(back, neighbour, 1);
                let rest = self.folded_int(Xor, bits, 31);
                if self.module.is_zero(moved) { moved } else { self.binary(back, moved, rest) }
            }
        };
        let own = self.folded(op, word, bits);
        self.folded(Or, own, incoming)
    }

    fn emit_folded(&mut self, kind: Kind, ty: TypeId, operands: &[Value]) -> Value {
        fold(self.module, kind, ty, operands).unwrap_or_else(|| self.emit(kind, ty, operands))
    }

    fn folded(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        self.emit_folded(Kind::Binary(op), TypeId::I32, &[left, right])
    }

    pub(crate) fn folded_int(&mut self, op: BinaryOp, left: Value, right: u32) -> Value {
        let right = self.i32(right);
        self.folded(op, left, right)
    }
}
