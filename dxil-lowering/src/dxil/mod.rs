//! What DXIL adds to LLVM: op calls, targets, the shader's description, and all that follows from them.

pub(crate) mod op;
pub(crate) mod parts;
pub(crate) mod reflection;
mod root_signature;
pub(crate) mod shader;
pub(crate) mod target;
