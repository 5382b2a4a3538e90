//! Lowers LLVM IR to DXIL, and builds, validates, reads, writes and signs DXIL containers.
