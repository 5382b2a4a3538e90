//! The table of DXIL operations, as static data.
//!
//! The rows are RON files, and a proc-macro turns them into [`TABLE`] and the enums here. Nothing is
//! parsed at run time, and the crate needs neither `std` nor an allocator.
//!
//! ```
//! use dxil_ops::{Class, OpCode, Scalar, ShaderModel, Stage, TABLE};
//!
//! assert_eq!(OpCode::try_from(12), Ok(OpCode::Cos));
//! assert_eq!(OpCode::Cos.class(), Class::Unary);
//! assert_eq!(OpCode::Cos.op().symbol(Scalar::F32), Some("dx.op.unary.f32"));
//! assert_eq!(OpCode::Cos.op().symbol(Scalar::F64), None);
//!
//! let ddx = TABLE.by_name("DerivFineX").unwrap();
//! assert!(ddx.is_convergent() && !ddx.stages().contains(Stage::Vertex));
//! assert_eq!(ddx.min_model(Stage::Compute, Some(Scalar::F32)), ShaderModel::new(6, 6));
//! ```

#![no_std]

#[doc(inline)]
pub use dxil_ops_table::*;

/// Defines `TABLE`, `OpCode` and the other enums from your own RON files, named from your crate's
/// root. The table extends the built-in one, unless a file says `standalone: true`.
///
/// With this in `examples/twice.ron`:
///
/// ```ron
#[doc = include_str!("../examples/twice.ron")]
/// ```
///
/// the module `mine` has a table that `dxil_lowering::Options::table` takes:
///
/// ```
/// mod mine {
///     dxil_ops::table!("examples/twice.ron");
/// }
///
/// assert_eq!(mine::OpCode::Twice.op().function(), "dx.op.unary");
/// assert_eq!(mine::TABLE.rule_name("llvm.dx.twice.f32"), Some("llvm.dx.twice"));
/// assert_eq!(mine::TABLE.get(12).map(|op| op.name()), Some("Cos"));
/// ```
#[doc(inline)]
pub use dxil_ops_extend::table;
