//! What an operand refers to, in four bytes.

use std::num::NonZeroU32;

use super::{BlockId, ConstId, Id, InstId, MetadataId};

/// A [`ValueDef`], packed: which kind it is in the top bits, and its number below them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Value(NonZeroU32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValueDef {
    Inst(InstId),
    Arg(u32),
    /// The addresses of globals and functions are constants too.
    Const(ConstId),
    Block(BlockId),
    /// A node passed to a call. Any other value passed to a `metadata` parameter stands wrapped.
    Metadata(MetadataId),
}

/// The limits on input and on growth keep every number within this many bits.
const NUMBER_BITS: u32 = 29;

const INST: u32 = 1;
const ARG: u32 = 2;
const CONST: u32 = 3;
const BLOCK: u32 = 4;
const METADATA: u32 = 5;

impl Value {
    #[inline]
    fn pack(kind: u32, number: usize) -> Self {
        debug_assert!(number >> NUMBER_BITS == 0);
        Self(NonZeroU32::new(kind << NUMBER_BITS | number as u32).unwrap_or(NonZeroU32::MAX))
    }

    #[inline]
    fn kind(self) -> u32 {
        self.0.get() >> NUMBER_BITS
    }

    #[inline]
    fn number(self) -> usize {
        (self.0.get() & ((1 << NUMBER_BITS) - 1)) as usize
    }

    #[inline]
    pub fn arg(position: u32) -> Self {
        Self::pack(ARG, position as usize)
    }

    #[inline]
    pub fn def(self) -> ValueDef {
        // Most operands are results or constants, and two tests are quicker than a jump table.
        if let Some(id) = self.as_inst() {
            return ValueDef::Inst(id);
        }
        if let Some(id) = self.as_const() {
            return ValueDef::Const(id);
        }
        match self.kind() {
            ARG => ValueDef::Arg(self.number() as u32),
            BLOCK => ValueDef::Block(BlockId::new(self.number())),
            _ => ValueDef::Metadata(MetadataId::new(self.number())),
        }
    }

    /// The greatest handle of one kind among `values`, found without a test of each one's kind.
    #[inline]
    pub fn newest<I: ValueId>(values: &[Self]) -> Option<I> {
        // Turning all numbers round makes the newest the least, and leaves other kinds above it.
        const NUMBERS: usize = (1 << NUMBER_BITS) - 1;
        let least = values.iter().map(|&it| I::position(it) ^ NUMBERS).fold(usize::MAX, usize::min);
        (least <= NUMBERS).then(|| I::new(least ^ NUMBERS))
    }

    #[inline]
    pub fn as_inst(self) -> Option<InstId> {
        (self.kind() == INST).then(|| InstId::new(self.number()))
    }

    #[inline]
    pub fn as_const(self) -> Option<ConstId> {
        (self.kind() == CONST).then(|| ConstId::new(self.number()))
    }

    #[inline]
    pub fn as_block(self) -> Option<BlockId> {
        (self.kind() == BLOCK).then(|| BlockId::new(self.number()))
    }

    #[inline]
    pub fn as_metadata(self) -> Option<MetadataId> {
        (self.kind() == METADATA).then(|| MetadataId::new(self.number()))
    }
}

impl std::fmt::Debug for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.def().fmt(f)
    }
}

/// The handle of one kind of value.
pub(crate) trait ValueId: Id {
    /// The index of `value` if it is of this kind, and else one beyond all indices.
    fn position(value: Value) -> usize;
}

macro_rules! conversions {
    ($($id:ty => $kind:ident),*) => {$(
        impl From<$id> for Value {
            #[inline]
            fn from(id: $id) -> Self {
                Self::pack($kind, id.index())
            }
        }

        impl ValueId for $id {
            #[inline]
            fn position(value: Value) -> usize {
                (value.0.get() ^ $kind << NUMBER_BITS) as usize
            }
        }
    )*};
}

conversions!(InstId => INST, ConstId => CONST, BlockId => BLOCK, MetadataId => METADATA);
