//! What one round of unrolling knows of a function.

use super::hints::Hint;
use crate::error::Span;
use crate::ir::{Arena, Body, LoopId, Loops, MetadataId};
use crate::transform::convergence::CrossLane;
use crate::transform::effects::Effects;

#[derive(Clone, Copy)]
pub(super) struct Analysis<'a> {
    pub body: &'a Body,
    pub callees: &'a Callees<'a>,
    pub loops: &'a Loops,
    pub requests: &'a Arena<LoopId, Request>,
}

pub(in crate::transform) struct Callees<'a> {
    pub effects: &'a Effects,
    pub cross_lane: &'a CrossLane,
    /// The size of the thread group, if it is known.
    pub threads: Option<[u32; 3]>,
}

/// How the source asks for a loop to be unrolled. The copies of a loop have equal requests.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Request {
    pub hint: Hint,
    pub span: Span,
    /// The list that has the hint.
    pub node: Option<MetadataId>,
}
