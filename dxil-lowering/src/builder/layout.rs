//! Arrays and structs that say where their members lie in a buffer.

use super::state::State;
use super::types::TypeInfo;
use super::{Builder, Type};
use crate::error::{Error, Result};
use crate::transform::{BufferLayout, BufferLayoutId};

impl Builder {
    /// An [`array`](Self::array) whose elements are `stride` bytes apart in a buffer, so that
    /// [`bytes`](Self::bytes) and [`field`](Self::field) take it. Anywhere else the two are one type.
    #[track_caller]
    pub fn strided_array(&self, element: Type, count: u32, stride: u32) -> Type {
        self.describe_type("strided_array", |state| {
            let ty = state.array_type(element, count)?;
            let Some(element) = state.layout_of(element)? else { return Ok(ty.into()) };
            let BufferLayout { size, widest_scalar, .. } = *state.markers.layout(element);
            check_offset("stride", stride, size, widest_scalar)?;

            let size = u64::from(stride) * u64::from(count - 1) + size;
            let layout = BufferLayout { size, widest_scalar, members: vec![(stride, element)] };
            Ok(TypeInfo { layout: Some(state.markers.add_layout(layout)), ..ty.into() })
        })
    }

    /// A [`structure`](Self::structure) whose fields have these rising byte offsets in a buffer, so that
    /// [`bytes`](Self::bytes) and [`field`](Self::field) take it. Anywhere else the two are one type.
    #[track_caller]
    pub fn structure_at(&self, name: &str, fields: &[(u32, Type)]) -> Type {
        self.describe_type("structure_at", |state| {
            let types: Vec<Type> = fields.iter().map(|&(_, ty)| ty).collect();
            let ty = state.struct_type(name, &types)?;
            let mut layout = BufferLayout { size: 0, widest_scalar: 0, members: Vec::new() };
            for &(offset, field) in fields {
                let Some(field) = state.layout_of(field)? else { return Ok(ty.into()) };
                let BufferLayout { size, widest_scalar, .. } = *state.markers.layout(field);
                check_offset("offset", offset, layout.size, widest_scalar)?;

                layout.size = u64::from(offset) + size;
                layout.widest_scalar = layout.widest_scalar.max(widest_scalar);
                layout.members.push((offset, field));
            }
            Ok(TypeInfo { layout: Some(state.markers.add_layout(layout)), ..ty.into() })
        })
    }
}

impl State {
    /// `None` for a type that no buffer can hold.
    pub fn layout_of(&mut self, ty: Type) -> Result<Option<BufferLayoutId>> {
        let TypeInfo { ty, layout, .. } = self.type_info(ty)?;
        let types = &self.module.types;
        let least = if self.has_native_16_bits() { 16 } else { 32 };
        let Some(bits) = types.bits(types.scalar(ty)).filter(|&bits| bits >= least) else {
            return Ok(layout);
        };

        let step = bits / 8;
        let mut add = |count: u32, members| {
            let size = (step * count).into();
            self.markers.add_layout(BufferLayout { size, widest_scalar: step, members })
        };
        let scalar = add(1, Vec::new());
        Ok(Some(types.lanes(ty).map_or(scalar, |lanes| add(lanes, vec![(step, scalar)]))))
    }
}

/// Checks an offset or a stride that must leave room for `taken` bytes.
fn check_offset(noun: &str, bytes: u32, taken: u64, widest_scalar: u32) -> Result<()> {
    let align = widest_scalar.min(4);
    if !bytes.is_multiple_of(align) {
        return Err(Error::new(format!("the {noun} {bytes} is no multiple of {align}")));
    }
    if u64::from(bytes) < taken {
        return Err(Error::new(format!(
            "the {noun} {bytes} is within the {taken} bytes before it"
        )));
    }
    Ok(())
}
