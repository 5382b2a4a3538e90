//! What a builder knows of its blocks and functions.

use super::registry::Key;
use super::types::TypeInfo;
use crate::error::Span;
use crate::ir::{BlockId, FunctionId};

/// Whether to unroll a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unroll {
    /// The optimiser unrolls the loop if it is short, and otherwise the driver decides.
    #[default]
    Auto,
    /// Unroll it fully. If its trips cannot be counted, or are too many, that is an error.
    Full,
    /// Unroll it fully if that can be done.
    IfPossible,
    /// Put this many copies of the body in each trip.
    Count(u32),
    /// The loop stays, and the driver is asked to keep it: HLSL's `[loop]`.
    Disable,
}

/// What a user's `Block` stands for.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub function: FunctionId,
    pub block: BlockId,
    pub span: Span,
    /// The hint for the loop that starts here, and where it was given.
    pub unroll: (Unroll, Span),
}

/// What a user's `Function` stands for. Its pointers keep their pointees, in either dialect.
#[derive(Clone)]
pub(super) struct Callee {
    pub function: FunctionId,
    pub params: Vec<TypeInfo>,
}

/// Where code is added: at the end of a block.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub function: FunctionId,
    pub block: BlockId,
    pub label: Key,
}
