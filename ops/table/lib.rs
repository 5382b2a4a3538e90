//! The built-in table of DXIL operations: the RON files of this folder, as static data.
//!
//! Use it through `dxil-ops`, which adds the macro for tables of your own.

#![no_std]

// Generated code names this crate in the same way here as in a user's crate.
extern crate self as dxil_ops;

#[doc(hidden)]
pub use dxil_ops_model as model;
#[doc(inline)]
pub use dxil_ops_model::{
    Access, Condition, Enum, Eval, Feature, Flag, Memory, Op, Operand, Overloads, Role, Rule,
    Scalar, Scalars, ShaderModel, Space, Spaces, Stage, Stages, Struct, Table, Type, Vector,
};

// A rule may call only rules before it, so the order of the files matters.
dxil_ops_macro::table! {
    built_in;
    "types.ron",
    "float.ron",
    "integer.ron",
    "conversion.ron",
    "signature.ron",
    "resource.ron",
    "texture.ron",
    "thread.ron",
    "wave.ron",
    "ray_tracing.ron",
    "ray_query.ron",
    "hit_object.ron",
    "work_graph.ron",
    "experimental.ron",
    "reserved.ron",
    "rules/integer.ron",
    "rules/parts.ron",
    "rules/doubles.ron",
    "rules/float.ron",
    "rules/fma.ron",
    "rules/remainder.ron",
    "rules/elementary.ron",
    "rules/special.ron",
    "rules/libm.ron",
    "rules/complex.ron",
    "rules/hlsl.ron",
    "rules/other.ron",
}
