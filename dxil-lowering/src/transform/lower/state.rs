//! What the lowering of one call has to work with.

use std::cell::RefCell;

use dxil_ops::{Rule, ShaderModel, Stages, Table};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{Editor, FunctionId, TypeId, Value};
use crate::transform::scalarize::Members;

/// How much of the job to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Everything, and vectors are split into scalars on the way.
    Full,
    /// As `Full`, but without native 16-bit types no op is used at `i16`, which would mean
    /// minimum precision.
    Build,
    /// LLVM's `-dxil-intrinsic-expansion`: intrinsics that are one op stay, and expansions call them.
    Expansions,
    /// LLVM's `-dxil-op-lower`: an intrinsic that is one op at some types is refused at the others,
    /// and calls lose their fast-math flags.
    Ops,
}

pub(super) struct Settings {
    pub table: &'static Table,
    pub mode: Mode,
    pub model: ShaderModel,
    /// Those of the function at hand.
    pub stages: Stages,
    /// By opcode and overload, the declarations of the ops that these stages are known to have.
    pub declared: RefCell<FxHashMap<(u32, Option<TypeId>), FunctionId>>,
    pub narrow_i16: bool,
}

/// Lowers one call.
pub(super) struct Interpreter<'a, 'b> {
    pub editor: &'a mut Editor<'b>,
    pub settings: &'a Settings,
    /// Where composite values are held apart, if the function is being split into scalars too.
    pub members: Option<&'a mut Members>,
    /// The lanes of all slots.
    pub lanes: &'a mut Vec<Value>,
    /// The rules that have led here, outermost first.
    pub running: SmallVec<[&'static Rule; 8]>,
}

impl<'a, 'b> Interpreter<'a, 'b> {
    pub fn new(
        editor: &'a mut Editor<'b>,
        settings: &'a Settings,
        members: Option<&'a mut Members>,
        lanes: &'a mut Vec<Value>,
    ) -> Self {
        lanes.clear();
        Self { editor, settings, members, lanes, running: SmallVec::new() }
    }
}
