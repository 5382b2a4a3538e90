//! How exactly a device must compute.

use super::{Builder, Value};
use crate::dxil::shader::ShaderFlags;
use crate::error::Error;
use crate::ir::TypeId;
use crate::transform::Marker;

impl Builder {
    /// Gives `value` back, and takes [fast math](Self::fast_math) off all that feeds it, wherever that
    /// was written: through calls, variables and the branches that choose it. It is HLSL's `precise`.
    #[track_caller]
    pub fn precise(&self, value: Value) -> Value {
        self.compute("precise", |state| {
            let (taken, ty) = state.take_any(value, "the value")?;
            state.require_data(ty)?;
            state.mark(Marker::Precise, TypeId::VOID, &[taken]).map(|_| value)
        })
    }

    /// Makes the 16-bit types and formats HLSL's `min16float`, `min16int` and `min16uint`, which every
    /// shader model has, and for which a device may use more bits. Call it before any of them is used.
    #[track_caller]
    pub fn minimum_precision(&self) {
        self.step("minimum_precision", |state| {
            state.require_new()?;
            if state.has_native_16_bits() {
                return Err(Error::new("the shader has native 16-bit types already"));
            }
            state.shader.flags |= ShaderFlags::LOW_PRECISION;
            Ok(())
        });
    }
}
