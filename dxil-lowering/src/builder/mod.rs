//! Builds shaders and libraries of every stage from Rust, and edits compiled ones.
//!
//! ```
//! use dxil_lowering::builder::*;
//!
//! let b = Builder::new("cs_6_0".parse()?);
//! b.threads([64, 1, 1]);
//! let angles = b.bind("angles", Resource::typed_buffer(Format::F32).writable(), 0);
//! let angle = b.texel(angles, b.dx().thread_id(0));
//! b.store(angle, b.dx().cos(b.mul(b.load(angle), 2.0)));
//! b.ret(());
//! assert!(b.finish()?.as_bytes().starts_with(b"DXBC"));
//! # Ok::<(), dxil_lowering::Error>(())
//! ```
//!
//! Methods take `&self`, so calls nest, and they give no `Result`. The first mistake is kept with
//! the line of your program that made it, later calls do nothing, and [`Builder::finish`] fails.

// What a builder and its user hold. These know nothing of the methods below.
mod changes;
mod entries;
mod labels;
mod positions;
mod registry;
mod resource;
mod state;
mod storage;
mod types;
mod value;

// The methods, by subject.
mod arithmetic;
mod binding;
mod buffer;
mod composite;
mod debug_info;
mod describe;
mod edit;
mod entry;
mod finish;
mod flow;
mod layout;
mod library;
mod node;
mod operand;
mod ops;
mod place;
mod port;
mod precision;
mod primitives;
mod record;
mod signature;
mod source;
mod subobject;
mod texture;
mod typing;
mod variable;

use std::cell::RefCell;
use std::fmt::{self, Debug, Display, Formatter};
use std::panic::Location;

pub use arithmetic::Compare;
pub use binding::{ResourceArray, Uniformity};
pub use dxil_ops::{
    AtomicOpKind, BarrierMode, BarrierSemanticFlags, MemoryTypeFlags, OpCode, PackMode, QuadOpKind,
    QuadVoteOpKind, RayFlags, RayQueryFlags, ResourceClass, SignedOpKind, UnpackMode,
    WaveBitOpKind, WaveMultiPrefixOpKind, WaveOpKind,
};
pub use edit::Call;
pub use flow::{Block, Function};
pub use labels::Unroll;
pub use node::{Node, Records};
pub use ops::Dx;
pub use place::Place;
pub use primitives::{Domain, Hull, Partitioning, Primitive, TessellatorOutput, Topology};
pub use resource::{Feedback, Register, Resource, TextureKind};
pub use signature::{Interpolation, Semantic};
pub use source::SourceFile;
pub use subobject::Subobject;
pub use texture::Sampling;
pub use types::{Format, Type};
pub use value::Value;

pub use crate::dxil::reflection::{DataType, Field};

use crate::dxil::target::Target;
use crate::error::Result;
use crate::ir::Flags;
use crate::options::Options;
use state::State;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/builder.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/stages.md")]
struct Stages;

/// A shader in the making. See the [module](self) for an example.
///
/// `Display` shows the code so far as LLVM IR, finished or not.
pub struct Builder(RefCell<State>);

impl Builder {
    /// Starts the entry point `main` of a shader for `target`. A library starts with none: see
    /// [`entry`](Self::entry).
    #[track_caller]
    pub fn new(target: Target) -> Self {
        Self::with_options(target, &Options::new())
    }

    /// As [`new`](Self::new), with the table, the entry point's name and the validation of `options`.
    #[track_caller]
    pub fn with_options(target: Target, options: &Options) -> Self {
        let builder = Self(RefCell::new(State::empty(target, options)));
        builder.step("", State::start);
        builder
    }

    /// What the shader is for.
    pub fn target(&self) -> Target {
        self.0.borrow().shader.target
    }

    /// The first mistake so far, for a front end that wants to tell which of its input caused it.
    ///
    /// # Errors
    /// A call has failed. Mistakes that show only in the whole shader wait for [`finish`](Self::finish).
    pub fn check(&self) -> Result<()> {
        self.0.borrow().error.clone().map_or(Ok(()), Err)
    }

    /// Whether a driver may reorder and fuse the floating-point arithmetic that follows, and assume
    /// it finite, as in HLSL. At first it may not: all is as HLSL's `precise`.
    pub fn fast_math(&self, allowed: bool) {
        self.0.borrow_mut().fast_math = if allowed { Flags::FAST } else { Flags::empty() };
    }

    /// Does the work of the method `name`, unless an earlier one failed. No code of the user's may
    /// run in `work`, since that could call the builder again.
    #[track_caller]
    fn step<T>(&self, name: &str, work: impl FnOnce(&mut State) -> Result<T>) -> Option<T> {
        let caller = Location::caller();
        let state = &mut *self.0.borrow_mut();
        if state.error.is_some() {
            return None;
        }
        state.span = state.positions.span(caller);
        work(state).map_err(|error| state.fail(name, error)).ok()
    }

    #[track_caller]
    fn compute(&self, name: &str, work: impl FnOnce(&mut State) -> Result<Value>) -> Value {
        self.step(name, work).unwrap_or(Value::FAILED)
    }
}

impl Display for Builder {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let state = self.0.borrow();
        let mut module = state.module.clone();
        if let Some(cursor) = state.cursor {
            module.functions[cursor.function].body = Some(state.body.clone());
        }
        drop(state);
        Display::fmt(&module, f)
    }
}

impl Debug for Builder {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_struct("Builder").field("target", &self.target()).finish_non_exhaustive()
    }
}
