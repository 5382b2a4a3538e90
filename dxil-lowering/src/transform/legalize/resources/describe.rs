//! What a handle's type says about its resource.

use crate::dxil::shader::{
    ComponentType, ResourceClass, ResourceKind, ResourceProperties, SamplerKind,
};
use crate::error::{Error, Result};
use crate::ir::{Layout, Module, Type, TypeId, Types};

/// The largest constant buffer, in bytes.
const CBUFFER_BYTES: u64 = 4096 * 16;

/// The type of the lanes of a handle's element, if they have 64 bits.
pub(super) fn wide_lane(types: &Types, handle: TypeId) -> Option<ComponentType> {
    let Type::Target { types: elements, .. } = &types[handle] else { return None };
    ComponentType::of_wide(types.scalar(*elements.first()?))
}

pub(super) fn describe(
    module: &Module,
    layout: &Layout,
    handle: TypeId,
) -> Result<ResourceProperties> {
    let types = &module.types;
    let refuse = |cause: &str| {
        Err(Error::new(format!("the resource type `{}` {cause}", types.show(handle))))
    };
    let unsupported =
        || refuse("is not supported: only buffers, samplers and textures of one sample are");
    let Type::Target { name, types: elements, ints } = &types[handle] else { return unsupported() };
    if let ("dx.Sampler", &[mode @ ..=1]) = (&**name, &**ints) {
        let class = ResourceClass::Sampler;
        let kind = ResourceKind::Sampler;
        let sampler = SamplerKind::from_code(mode);
        return Ok(ResourceProperties { class, kind, sampler, ..Default::default() });
    }
    let Some(&element) = elements.first() else { return unsupported() };
    let flag = |position: usize| ints.get(position).is_some_and(|&flag| flag != 0);
    let class = if flag(0) { ResourceClass::Uav } else { ResourceClass::Srv };
    let buffer = ResourceProperties { class, rasterizer_ordered: flag(1), ..Default::default() };
    let texture = ResourceProperties::of_texture(types, handle);
    match &**name {
        name if name == "dx.TypedBuffer" || texture.is_some() => {
            let lane = types.scalar(element);
            let components = types.lanes(element).unwrap_or(1);
            let component = match (lane, flag(2)) {
                (TypeId::HALF, _) => ComponentType::F16,
                (TypeId::FLOAT, _) => ComponentType::F32,
                (TypeId::I16, true) => ComponentType::I16,
                (TypeId::I16, false) => ComponentType::U16,
                (TypeId::I32, true) => ComponentType::I32,
                // No format has 64-bit channels, so such a lane takes two.
                (TypeId::I32 | TypeId::I64 | TypeId::DOUBLE, _) => ComponentType::U32,
                _ => return refuse("has elements that no format can hold"),
            };
            if !(1..=4).contains(&components) || types.bits(lane) == Some(64) && components > 2 {
                return refuse("has elements that do not fit four 32-bit channels");
            }
            Ok(ResourceProperties {
                kind: texture.map_or(ResourceKind::TypedBuffer, |texture| texture.kind),
                component,
                components,
                ..buffer
            })
        }
        "dx.RawBuffer" if matches!(element, TypeId::I8 | TypeId::VOID) => {
            Ok(ResourceProperties { kind: ResourceKind::RawBuffer, ..buffer })
        }
        "dx.RawBuffer" => {
            let Ok(stride @ 1..) = u32::try_from(layout.size(types, element)) else {
                return refuse("has elements of no size, or of 4 GiB or more");
            };
            let alignment_log2 =
                types.fields(element).map_or(0, |_| layout.align(types, element).ilog2().min(4));
            Ok(ResourceProperties {
                kind: ResourceKind::StructuredBuffer,
                stride,
                alignment_log2,
                ..buffer
            })
        }
        "dx.CBuffer" => match stated_layout(module, element)
            .map_or(layout.size(types, element), |(size, _)| size.into())
        {
            size @ ..=CBUFFER_BYTES => {
                let class = ResourceClass::CBuffer;
                let kind = ResourceKind::CBuffer;
                Ok(ResourceProperties { class, kind, size: size as u32, ..Default::default() })
            }
            size => {
                refuse(&format!("has {size} bytes, and a constant buffer at most {CBUFFER_BYTES}"))
            }
        },
        _ => unsupported(),
    }
}

/// The size and the member offsets in `target("dx.Layout", type, size, offsets..)`.
pub(super) fn stated_layout(module: &Module, ty: TypeId) -> Option<(u32, &[u32])> {
    match &module.types[ty] {
        Type::Target { name, ints, .. } if &**name == "dx.Layout" => {
            ints.split_first().map(|(size, offsets)| (*size, offsets))
        }
        _ => None,
    }
}
