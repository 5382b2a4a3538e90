//! Every pointer as a root and a byte offset, whichever types its `getelementptr`s went through.

use smallvec::SmallVec;

use crate::error::Result;
use crate::ir::{
    Arena, BinaryOp, Body, CastOp, ConstKind, Editor, Flags, Inst, InstId, IntPredicate, Kind,
    Layout, Module, Outcome, TypeId, USUAL_FEW, Value,
};
use crate::limits;

/// The terms in an offset beyond which [`Addresses::sum_up`] makes one of them.
pub(super) const MOST_TERMS: usize = 8;

pub(crate) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

/// `(value >> shift) * scale`, where the bits shifted out are known to be zero.
#[derive(Clone, Copy, Debug)]
struct Term {
    value: Value,
    shift: u32,
    scale: i64,
}

/// A number of bytes. Like DXIL's pointers, it wraps at 32 bits.
#[derive(Debug, Default)]
pub(crate) struct Offset {
    pub constant: i64,
    terms: SmallVec<[Term; 2]>,
    /// A term may wrap, after which it is a multiple of no more than its scale's power of two.
    wraps: bool,
}

/// The derived one would copy the terms one by one.
impl Clone for Offset {
    fn clone(&self) -> Self {
        Self { terms: SmallVec::from_slice(&self.terms), ..*self }
    }
}

impl Offset {
    /// `count * scale` bytes. Unlike [`add`](Self::add), it does not look at how `count` is computed.
    pub fn of(count: Value, scale: i64) -> Self {
        Self::from_term(Term { value: count, shift: 0, scale: wrap(scale) })
    }

    /// A number of `bytes` that is a multiple of `align`, a power of two.
    pub fn aligned(bytes: Value, align: i64) -> Self {
        Self::from_term(Term { value: bytes, shift: align.ilog2(), scale: align })
    }

    fn from_term(term: Term) -> Self {
        Self { terms: [term].into_iter().collect(), ..Self::default() }
    }

    /// What the part that is not constant is a multiple of; 0 if there is none.
    pub fn stride(&self) -> i64 {
        let period = if self.wraps { 1 << 32 } else { 0 };
        self.terms.iter().fold(0, |stride, term| gcd(gcd(stride, term.scale), period))
    }

    pub fn wraps(&self) -> bool {
        self.wraps && !self.terms.is_empty()
    }

    pub fn plus(&self, bytes: i64) -> Self {
        Self { constant: wrap(self.constant + bytes), ..self.clone() }
    }

    pub fn term_count(&self) -> usize {
        self.terms.len()
    }

    /// Without whole multiples of `size`.
    pub fn modulo(&self, size: i64) -> Self {
        let is_kept = |term: &Term| (term.scale >> term.shift) % size != 0;
        let terms = self.terms.iter().copied().filter(is_kept).collect();
        Self { constant: self.constant.rem_euclid(size), terms, wraps: false }
    }

    /// Adds `count * scale` bytes.
    pub fn add(&mut self, module: &Module, body: &Body, count: Value, scale: i64) {
        self.add_term(module, body, Term { value: count, shift: 0, scale: wrap(scale) });
    }

    /// Adds a number of `bytes`, which is a multiple of `align` unless it is constant.
    pub fn add_aligned(&mut self, module: &Module, body: &Body, bytes: Value, align: i64) {
        self.add_term(module, body, Term { value: bytes, shift: align.ilog2(), scale: align });
    }

    fn add_term(&mut self, module: &Module, body: &Body, mut new: Term) {
        let factor = new.scale >> new.shift;
        if let Some(count) = module.as_signed(new.value) {
            self.constant = wrap(self.constant + wrap(count) * factor);
        } else if let Some(term) = self.terms.iter_mut().find(|term| term.value == new.value) {
            term.scale = wrap(term.scale + wrap(factor << term.shift));
        } else if factor != 0 && !module.is_undef(new.value) {
            // An optimiser turns a choice between two fields into a choice between byte counts.
            if factor == 1 {
                new.shift = new.shift.max(trailing_zeros(module, body, new.value, 4).min(4));
                new.scale = 1 << new.shift;
            }
            self.terms.push(new);
        }
    }

    /// Takes it on trust that the offset is a multiple of `align`, where its terms do not tell.
    pub fn assume_aligned(&mut self, editor: &mut Editor, align: i64) {
        if self.stride() % align != 0 {
            *self = Self::aligned(self.emit(editor, 1), align);
        }
    }

    /// Emits the offset in whole `unit`s, rounded down. `unit` must divide the stride.
    pub fn emit(&self, editor: &mut Editor, unit: i64) -> Value {
        let mut sum = None;
        for term in &self.terms {
            let term = term.emit(editor, unit);
            sum = Some(sum.map_or(term, |sum| editor.binary(BinaryOp::Add, sum, term)));
        }
        let units = match (sum, self.constant.div_euclid(unit)) {
            (None, constant) => return editor.i32(constant),
            (Some(sum), 0) => sum,
            (Some(sum), constant) => editor.binary_int(BinaryOp::Add, sum, constant),
        };
        if !self.wraps || unit == 1 {
            return units;
        }
        editor.binary_int(BinaryOp::And, units, (1 << 32) / unit - 1)
    }
}

impl Term {
    fn emit(self, editor: &mut Editor, unit: i64) -> Value {
        // Shifting bits out only to multiply them back in would be wasted.
        let factor = self.scale / unit;
        let kept = factor.trailing_zeros().min(self.shift);

        let mut term = editor.resize(CastOp::SExt, self.value, TypeId::I32);
        if self.shift > kept {
            term = editor.binary_int(BinaryOp::AShr, term, self.shift - kept);
        }
        if factor >> kept != 1 {
            term = editor.binary_int(BinaryOp::Mul, term, factor >> kept);
        }
        term
    }
}

pub(super) fn wrap(bytes: i64) -> i64 {
    (bytes as i32).into()
}

/// How many low bits of `value` are known to be zero, looking `depth` instructions back.
pub(super) fn trailing_zeros(module: &Module, body: &Body, value: Value, depth: u32) -> u32 {
    if let Some(int) = module.as_int(value) {
        return int.trailing_zeros();
    }
    let Some(inst) = body.definition(value).filter(|_| depth > 0) else { return 0 };
    let zeros = |value: Value| trailing_zeros(module, body, value, depth - 1);
    match (inst.kind, &inst.operands[..]) {
        (Kind::Binary(BinaryOp::Shl), &[left, by]) => {
            zeros(left) + module.as_int(by).unwrap_or(0).min(64) as u32
        }
        (Kind::Binary(BinaryOp::Mul), &[left, right]) => zeros(left) + zeros(right),
        (Kind::Binary(BinaryOp::And), &[left, right]) => zeros(left).max(zeros(right)),
        (Kind::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Or), &[left, right])
        | (Kind::Select, &[_, left, right]) => zeros(left).min(zeros(right)),
        (Kind::Cast(CastOp::ZExt | CastOp::SExt | CastOp::Trunc), &[source]) => zeros(source),
        // Only the constants of a wide phi are worth the look.
        (Kind::Phi, operands) => {
            let depth = if operands.len() > 8 { 0 } else { depth - 1 };
            inst.incoming()
                .map(|(value, _)| trailing_zeros(module, body, value, depth))
                .min()
                .unwrap_or(0)
        }
        _ => 0,
    }
}

/// Whether `index` is constant, or so near to zero that no multiple of it in a variable wraps.
fn is_small(module: &Module, body: &Body, index: Value) -> bool {
    const SMALL: u64 = (1 << 31) / limits::VARIABLE_BYTES;
    let Some(inst) = body.definition(index) else { return index.as_const().is_some() };
    matches!(inst.kind, Kind::Binary(BinaryOp::And | BinaryOp::URem))
        && module.as_int(inst.operands[1]).is_some_and(|bound| bound < SMALL)
}

#[derive(Clone, Debug)]
pub(crate) struct Address {
    /// The first pointer that is no `getelementptr` or cast of another.
    pub root: Value,
    pub offset: Offset,
}

/// Whether an instruction of this kind, if it gives a pointer, derives it from its first operand.
pub(crate) fn is_step(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Gep { .. } | Kind::Cast(CastOp::Bitcast | CastOp::AddrSpace) | Kind::Freeze
    )
}

/// Finds the addresses of one function's pointers, each once. The function has no unreachable code.
pub(crate) struct Addresses<'a> {
    pub layout: &'a Layout,
    found: Vec<Address>,
    /// For each step, its address's position in `found`.
    positions: Arena<InstId, Option<u32>>,
}

impl<'a> Addresses<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, found: Vec::new(), positions: Arena::default() }
    }

    pub fn of(&mut self, module: &Module, body: &Body, pointer: Value) -> Address {
        let mut steps: SmallVec<[InstId; 4]> = SmallVec::new();
        let mut root = pointer;
        let mut address = loop {
            let Some(id) = root.as_inst().filter(|&id| is_step(body[id].kind)) else {
                break self.of_constant(module, body, root);
            };
            if let Some(&Some(position)) = self.positions.get(id) {
                break self.found[position as usize].clone();
            }
            steps.push(id);
            root = body[id].operands[0];
        };
        for id in steps.into_iter().rev() {
            let Inst { kind, flags, operands, .. } = &body[id];
            self.step(module, body, &mut address.offset, (*kind, *flags), &operands[1..]);
            *self.positions.slot(id) = Some(self.found.len() as u32);
            self.found.reserve(USUAL_FEW);
            self.found.push(address.clone());
        }
        address
    }

    /// Replaces a step whose offset has many terms with one from its root by their sum. Otherwise each
    /// pointer in a long chain would compute all the chain again.
    pub fn sum_up(&mut self, editor: &mut Editor, step: InstId) -> Outcome {
        let Inst { ty, name, .. } = editor.body[step];
        if editor.module.types.space(ty).is_none() {
            return Outcome::Keep;
        }
        let Address { root, offset } = self.of(editor.module, editor.body, step.into());
        if offset.terms.len() <= MOST_TERMS {
            return Outcome::Keep;
        }

        let stride = offset.stride().max(1);
        let count = Offset { constant: 0, wraps: false, ..offset.clone() }.emit(editor, stride);
        let start = editor.advance_bytes(root, offset.constant);
        let kind = Kind::Gep { source: editor.module.types.array(TypeId::I8, stride as u64) };
        let flags = if offset.wraps { Flags::empty() } else { Flags::NUSW };
        let pointer = editor.emit_with(kind, flags, editor.type_of(start), &[start, count]);
        pointer.as_inst().inspect(|&pointer| editor.body[pointer].name = name);
        Outcome::Replace(editor.cast(CastOp::AddrSpace, pointer, ty))
    }

    fn of_constant(&self, module: &Module, body: &Body, root: Value) -> Address {
        match module.const_kind(root) {
            Some(ConstKind::Expression(kind, flags, operands)) if is_step(*kind) => {
                let operands: SmallVec<[Value; 4]> =
                    operands.iter().map(|&operand| operand.into()).collect();
                let mut address = self.of_constant(module, body, operands[0]);
                self.step(module, body, &mut address.offset, (*kind, *flags), &operands[1..]);
                address
            }
            _ => Address { root, offset: Offset::default() },
        }
    }

    /// Adds the bytes that one step moves a pointer by.
    pub fn step(
        &self,
        module: &Module,
        body: &Body,
        offset: &mut Offset,
        (kind, flags): (Kind, Flags),
        indices: &[Value],
    ) {
        let (Kind::Gep { source: mut ty }, [first, rest @ ..]) = (kind, indices) else { return };
        let is_exact = flags.intersects(Flags::INBOUNDS | Flags::NUSW);
        offset.wraps |= !is_exact && indices.iter().any(|&index| !is_small(module, body, index));

        let types = &module.types;
        offset.add(module, body, *first, self.layout.size(types, ty) as i64);
        for &index in rest {
            let field = module.as_int(index).unwrap_or(0);
            let member = types.member(ty, field).unwrap_or_default();
            if types.fields(ty).is_some() {
                offset.constant =
                    wrap(offset.constant + wrap(self.layout.offset(types, ty, field) as i64));
            } else {
                offset.add(module, body, index, self.layout.step(types, ty) as i64);
            }
            ty = member;
        }
    }
}

/// The pointer that a load, store or atomic instruction goes through, and the type that it moves.
#[inline]
pub(crate) fn access(module: &Module, body: &Body, id: InstId) -> Option<(Value, TypeId)> {
    match (body[id].kind, &body[id].operands[..]) {
        (Kind::Load { .. }, &[pointer]) => Some((pointer, body[id].ty)),
        (Kind::Store { .. }, &[value, pointer])
        | (Kind::AtomicRmw { .. } | Kind::CmpXchg { .. }, &[pointer, value, ..]) => {
            Some((pointer, module.type_of(body, value)))
        }
        _ => None,
    }
}

impl Editor<'_> {
    /// `pointer` moved by `count` times the size of `unit`.
    pub(crate) fn advance(&mut self, pointer: Value, unit: TypeId, count: Value) -> Value {
        if self.module.is_zero(count) {
            return pointer;
        }
        let kind = Kind::Gep { source: unit };
        self.emit_with(kind, Flags::NUSW, self.type_of(pointer), &[pointer, count])
    }

    /// The address of an element of the `array` at `base`. Of constants, it is a constant.
    pub(crate) fn element_address(&mut self, array: TypeId, base: Value, index: Value) -> Value {
        let kind = Kind::Gep { source: array };
        let pointer = self.type_of(base);
        let operands = [base, self.i32(0), index];
        match operands.map(Value::as_const) {
            [Some(base), Some(zero), Some(index)] => {
                let expression =
                    ConstKind::Expression(kind, Flags::INBOUNDS, [base, zero, index].into());
                self.module.constant(pointer, expression).into()
            }
            _ => self.emit(kind, pointer, &operands),
        }
    }

    pub(crate) fn advance_bytes(&mut self, pointer: Value, bytes: i64) -> Value {
        let bytes = self.i32(bytes);
        self.advance(pointer, TypeId::I8, bytes)
    }

    /// What `candidate` gives for the one of `cases` that `index` equals. `None` if there are none.
    pub(crate) fn choose(
        &mut self,
        index: Value,
        cases: impl IntoIterator<Item = i64>,
        mut candidate: impl FnMut(&mut Editor, i64) -> Result<Value>,
    ) -> Result<Option<Value>> {
        let mut chosen = None;
        for case in cases {
            let value = candidate(self, case)?;
            chosen = Some(chosen.map_or(value, |other| {
                let case = self.i32(case);
                let hit = self.icmp(IntPredicate::Eq, index, case);
                self.select(hit, value, other)
            }));
        }
        Ok(chosen)
    }

    pub(crate) fn load(&mut self, ty: TypeId, pointer: Value) -> Value {
        self.emit(Kind::Load { align: self.natural_align(ty), atomic: None }, ty, &[pointer])
    }

    pub(crate) fn store(&mut self, value: Value, pointer: Value) {
        let align = self.natural_align(self.type_of(value));
        self.emit(Kind::Store { align, atomic: None }, TypeId::VOID, &[value, pointer]);
    }

    fn natural_align(&self, ty: TypeId) -> u32 {
        (super::bytes::size(self.module, self.module.types.scalar(ty)) as u32).next_power_of_two()
    }
}
