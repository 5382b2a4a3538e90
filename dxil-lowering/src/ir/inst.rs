//! Instructions. Everything that an instruction refers to within its function is an operand, blocks
//! included, so code that copies or rewrites instructions needs no case for each kind.

use smallvec::SmallVec;
use strum::{EnumCount, EnumString, IntoStaticStr};

use super::arena::{Symbol, id};
use super::{AttributesId, BlockId, FunctionId, MetadataId, TypeId, Value};
use crate::error::Span;

id!(InstId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub(crate) enum BinaryOp {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
}

impl BinaryOp {
    pub fn is_float(self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMul | Self::FDiv | Self::FRem)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub(crate) enum CastOp {
    Trunc,
    ZExt,
    SExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    FpTrunc,
    FpExt,
    PtrToInt,
    IntToPtr,
    Bitcast,
    #[strum(serialize = "addrspacecast")]
    AddrSpace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub(crate) enum IntPredicate {
    Eq,
    Ne,
    Ugt,
    Uge,
    Ult,
    Ule,
    Sgt,
    Sge,
    Slt,
    Sle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub(crate) enum FloatPredicate {
    False,
    Oeq,
    Ogt,
    Oge,
    Olt,
    Ole,
    One,
    Ord,
    Uno,
    Ueq,
    Ugt,
    Uge,
    Ult,
    Ule,
    Une,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub(crate) enum RmwOp {
    Xchg,
    Add,
    Sub,
    And,
    Nand,
    Or,
    Xor,
    Max,
    Min,
    UMax,
    UMin,
    FAdd,
    FSub,
    FMax,
    FMin,
    FMaximum,
    FMinimum,
    #[strum(serialize = "uinc_wrap")]
    UIncWrap,
    #[strum(serialize = "udec_wrap")]
    UDecWrap,
    #[strum(serialize = "usub_cond")]
    USubCond,
    #[strum(serialize = "usub_sat")]
    USubSat,
}

impl RmwOp {
    pub fn is_float(self) -> bool {
        use RmwOp::*;
        matches!(self, FAdd | FSub | FMax | FMin | FMaximum | FMinimum)
    }

    /// Whether LLVM 3.7 has it.
    pub fn is_in_dxil(self) -> bool {
        use RmwOp::*;
        matches!(self, Xchg | Add | Sub | And | Nand | Or | Xor | Max | Min | UMax | UMin)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub(crate) enum Ordering {
    Unordered,
    Monotonic,
    Acquire,
    Release,
    AcqRel,
    SeqCst,
}

/// Without padding, so that an [`Inst`] fits in a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed)]
pub(crate) struct Atomic {
    pub ordering: Ordering,
    /// The name in `syncscope("..")`: empty for the system, and `singlethread` for 3.7's keyword.
    pub scope: Symbol,
}

/// What an instruction does. Each comment lists the operands. An `align` of 0 is unstated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// left, right
    Binary(BinaryOp),
    /// value
    FNeg,
    /// value
    Cast(CastOp),
    /// left, right
    ICmp(IntPredicate),
    /// left, right
    FCmp(FloatPredicate),
    /// condition, if true, if false
    Select,
    /// value
    Freeze,
    /// (value, block) for each incoming edge
    Phi,
    /// the arguments, then the operands of each bundle
    Call {
        callee: FunctionId,
        attributes: AttributesId,
    },
    /// nothing, or a count other than the plain `i32 1`
    Alloca {
        allocated: TypeId,
        align: u32,
    },
    /// pointer
    Load {
        align: u32,
        atomic: Option<Atomic>,
    },
    /// value, pointer
    Store {
        align: u32,
        atomic: Option<Atomic>,
    },
    /// pointer, indices
    Gep {
        source: TypeId,
    },
    /// vector, index
    ExtractElement,
    /// vector, lane, index
    InsertElement,
    /// first, second, constant mask
    Shuffle,
    /// aggregate, `i32` constants
    ExtractValue,
    /// aggregate, member, `i32` constants
    InsertValue,
    /// pointer, value
    AtomicRmw {
        op: RmwOp,
        align: u32,
        atomic: Atomic,
    },
    /// pointer, expected, new
    CmpXchg {
        align: u32,
        atomic: Atomic,
        failure: Ordering,
    },
    Fence(Atomic),
    /// block; or condition, block if true, block if false
    Br,
    /// value, default block, then (constant, block) for each case
    Switch,
    /// nothing, or a value
    Ret,
    Unreachable,
}

impl Kind {
    pub fn is_terminator(self) -> bool {
        matches!(self, Self::Br | Self::Switch | Self::Ret | Self::Unreachable)
    }

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Binary(op) => op.into_str(),
            Self::FNeg => "fneg",
            Self::Cast(op) => op.into_str(),
            Self::ICmp(_) => "icmp",
            Self::FCmp(_) => "fcmp",
            Self::Select => "select",
            Self::Freeze => "freeze",
            Self::Phi => "phi",
            Self::Call { .. } => "call",
            Self::Alloca { .. } => "alloca",
            Self::Load { .. } => "load",
            Self::Store { .. } => "store",
            Self::Gep { .. } => "getelementptr",
            Self::ExtractElement => "extractelement",
            Self::InsertElement => "insertelement",
            Self::Shuffle => "shufflevector",
            Self::ExtractValue => "extractvalue",
            Self::InsertValue => "insertvalue",
            Self::AtomicRmw { .. } => "atomicrmw",
            Self::CmpXchg { .. } => "cmpxchg",
            Self::Fence(_) => "fence",
            Self::Br => "br",
            Self::Switch => "switch",
            Self::Ret => "ret",
            Self::Unreachable => "unreachable",
        }
    }
}

bitflags::bitflags! {
    /// The words that qualify an instruction, with LLVM 22's meanings.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Flags: u32 {
        const REASSOC = 1;
        const NNAN = 1 << 1;
        const NINF = 1 << 2;
        const NSZ = 1 << 3;
        const ARCP = 1 << 4;
        const CONTRACT = 1 << 5;
        const AFN = 1 << 6;
        /// Every fast-math flag.
        const FAST = (1 << 7) - 1;
        const NUW = 1 << 7;
        const NSW = 1 << 8;
        const EXACT = 1 << 9;
        const DISJOINT = 1 << 10;
        const NNEG = 1 << 11;
        const SAMESIGN = 1 << 12;
        const INBOUNDS = 1 << 13;
        const NUSW = 1 << 14;
        const VOLATILE = 1 << 15;
        const WEAK = 1 << 16;
        const TAIL = 1 << 17;
        const MUSTTAIL = 1 << 18;
        const NOTAIL = 1 << 19;
    }
}

/// Where an instruction came from. What replaces the instruction inherits it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    pub span: Span,
    /// The `!dbg` location.
    pub location: Option<MetadataId>,
}

/// What few instructions have.
#[derive(Clone, Debug, Default)]
pub(crate) struct Extras {
    /// Attached metadata by kind, `!dbg` aside.
    pub attachments: SmallVec<[(Symbol, MetadataId); 2]>,
    /// The tag and operand count of each of a call's operand bundles.
    pub bundles: SmallVec<[(Symbol, u32); 2]>,
}

pub(crate) type Operands = SmallVec<[Value; 4]>;

#[derive(Debug)]
pub(crate) struct Inst {
    pub kind: Kind,
    /// The type of the result.
    pub ty: TypeId,
    pub operands: Operands,
    pub flags: Flags,
    /// Names need not be unique: writers make them so.
    pub name: Symbol,
    pub origin: Origin,
    pub extras: Option<Box<Extras>>,
}

const _: () = assert!(size_of::<Inst>() <= 64);

/// The derived one would copy the operands one by one.
impl Clone for Inst {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            operands: Operands::from_slice(&self.operands),
            extras: self.extras.clone(),
            ..*self
        }
    }
}

impl Inst {
    #[inline]
    pub fn new(kind: Kind, ty: TypeId, operands: &[Value]) -> Self {
        let (flags, name, origin) = Default::default();
        Self {
            kind,
            ty,
            operands: Operands::from_slice(operands),
            flags,
            name,
            origin,
            extras: None,
        }
    }

    /// It also fills the place of an instruction that is gone, or yet to come.
    #[inline]
    pub fn unreachable() -> Self {
        Self::new(Kind::Unreachable, TypeId::VOID, &[])
    }

    pub fn callee(&self) -> Option<FunctionId> {
        if let Kind::Call { callee, .. } = self.kind { Some(callee) } else { None }
    }

    /// A call's operands without those of its bundles.
    #[inline]
    pub fn args(&self) -> &[Value] {
        let bundled: u32 = self.bundles().iter().map(|&(_, count)| count).sum();
        &self.operands[..self.operands.len() - bundled as usize]
    }

    /// The operands of the bundle that has this tag.
    pub fn bundle(&self, wanted: Symbol) -> Option<&[Value]> {
        let mut rest = &self.operands[self.args().len()..];
        self.bundles()
            .iter()
            .find_map(|&(tag, count)| rest.split_off(..count as usize).filter(|_| tag == wanted))
    }

    pub fn add_bundle(&mut self, tag: Symbol, operand: Value) {
        self.operands.push(operand);
        self.extras.get_or_insert_default().bundles.push((tag, 1));
    }

    /// Removes the operand bundle that has this tag, if there is one.
    pub fn remove_bundle(&mut self, unwanted: Symbol) {
        let mut position = self.args().len();
        let Some(extras) = &mut self.extras else { return };
        extras.bundles.retain(|&mut (tag, count)| {
            let end = position + count as usize;
            match tag == unwanted {
                true => _ = self.operands.drain(position..end),
                false => position = end,
            }
            tag != unwanted
        });
    }

    pub fn bundles(&self) -> &[(Symbol, u32)] {
        self.extras.as_ref().map_or(&[], |extras| &extras.bundles)
    }

    pub fn attachments(&self) -> &[(Symbol, MetadataId)] {
        self.extras.as_ref().map_or(&[], |extras| &extras.attachments)
    }

    /// Attaches `node`, in place of any other of its kind.
    pub fn attach(&mut self, kind: Symbol, node: MetadataId) {
        let attachments = &mut self.extras.get_or_insert_default().attachments;
        attachments.retain(|(other, _)| *other != kind);
        attachments.push((kind, node));
    }

    /// The blocks that a terminator goes to, one for each edge.
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = BlockId> {
        let operands: &[Value] = if self.kind.is_terminator() { &self.operands } else { &[] };
        operands.iter().filter_map(|operand| operand.as_block())
    }

    /// A phi's incoming values and their blocks.
    pub fn incoming(&self) -> impl Iterator<Item = (Value, BlockId)> {
        self.operands.chunks_exact(2).filter_map(|pair| Some((pair[0], pair[1].as_block()?)))
    }

    /// Makes every operand that is `old` into `new`.
    pub fn replace_operand(&mut self, old: Value, new: Value) {
        self.operands
            .iter_mut()
            .filter(|operand| **operand == old)
            .for_each(|operand| *operand = new);
    }
}
