//! ISG1, OSG1 and PSG1, which Microsoft's validator compares byte for byte with its own.

use crate::dxil::shader::{
    ComponentType, Element, Interpretation, SemanticKind, Shader, ShaderFlags,
};
use crate::error::{Error, Result};
use crate::formats::container::signature::{Parameter, Signature};
use crate::formats::container::wire::align;
use crate::limits;

pub(super) fn part(shader: &Shader, elements: &[Element], domain: u32) -> Result<Vec<u8>> {
    let limit = limits::SIGNATURE_PARAMETERS;
    if elements.iter().map(|element| element.indices.len().max(1)).sum::<usize>() > limit {
        return Err(Error::new(format!("a signature has more than {limit} rows")));
    }
    let mut names: Vec<String> = Vec::new();
    // Each with the position of its name.
    let mut parameters = Vec::new();
    for element in elements {
        let name = element.canonical_name();
        let is_shared = shader.validator_from(7) || element.kind.name().is_some();
        let earlier = names.iter().position(|other| is_shared && *other == name);
        let position = earlier.unwrap_or(names.len());
        let name_copy = names[..position].iter().filter(|other| **other == name).count() as u32;
        if earlier.is_none() {
            names.push(name);
        }
        let rows = rows(shader, element, domain).into_iter();
        parameters.extend(rows.map(|row| (position, Parameter { name_copy, ..row })));
    }
    sort_like_dxc(&mut parameters, |(name, row)| (row.stream, row.register, *name));

    let parameters = parameters.into_iter().map(|(_, parameter)| parameter).collect();
    let mut bytes = Signature { names, parameters }.write();
    if shader.validator_from(7) {
        align(&mut bytes);
    }
    Ok(bytes)
}

/// One parameter for each semantic index.
fn rows(shader: &Shader, element: &Element, domain: u32) -> Vec<Parameter> {
    use Interpretation::{NotAvailable, NotInSignature};
    if matches!(element.interpretation(), NotAvailable | NotInSignature) {
        return Vec::new();
    }
    let mask = element.register_mask();
    let used = element.used_register_mask();
    let exclusive_mask = match (shader.validator_from(5), element.point.is_input()) {
        (true, true) => used,
        (true, false) => !used & 0xf,
        (false, true) => 0,
        (false, false) => !mask,
    };
    let min_precision = match element.component {
        _ if shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION) => 0,
        ComponentType::F16 => 1,
        ComponentType::I16 => 4,
        ComponentType::U16 => 5,
        _ => 0,
    };
    let step = element.rows / element.indices.len().max(1) as u32;
    let row = |(position, &index): (u32, &u32)| Parameter {
        stream: element.stream,
        name: element.canonical_name(),
        name_copy: 0,
        index,
        system_value: system_value(element.kind, domain, position),
        component_type: component_type(shader, element.component).into(),
        register: element.start.map_or(u32::MAX, |at| at.row.wrapping_add(position * step)),
        mask,
        exclusive_mask,
        min_precision,
    };
    (0..).zip(&element.indices).map(row).collect()
}

/// The `D3D_NAME` of an element's row.
pub(crate) fn system_value(kind: SemanticKind, domain: u32, row: u32) -> u32 {
    use SemanticKind::*;
    const ISOLINE: u32 = 1;
    const TRIANGLE: u32 = 2;
    const QUAD: u32 = 3;
    match (kind, domain) {
        (Position, _) => 1,
        (ClipDistance, _) => 2,
        (CullDistance, _) => 3,
        (RenderTargetArrayIndex, _) => 4,
        (ViewportArrayIndex, _) => 5,
        (VertexID, _) => 6,
        (PrimitiveID, _) => 7,
        (InstanceID, _) => 8,
        (IsFrontFace, _) => 9,
        (SampleIndex, _) => 10,
        (TessFactor, QUAD) => 11,
        (InsideTessFactor, QUAD) => 12,
        (TessFactor, TRIANGLE) => 13,
        (InsideTessFactor, TRIANGLE) => 14,
        // A line's density comes first, then its detail.
        (TessFactor, ISOLINE) if row > 0 => 15,
        (TessFactor, ISOLINE) => 16,
        (Barycentrics, _) => 23,
        (ShadingRate, _) => 24,
        (CullPrimitive, _) => 25,
        (Target, _) => 64,
        (Depth, _) => 65,
        (Coverage, _) => 66,
        (DepthGreaterEqual, _) => 67,
        (DepthLessEqual, _) => 68,
        (StencilRef, _) => 69,
        (InnerCoverage, _) => 70,
        _ => 0,
    }
}

/// The `D3D_REGISTER_COMPONENT_TYPE`.
pub(super) fn component_type(shader: &Shader, component: ComponentType) -> u8 {
    use ComponentType::*;
    match component {
        I1 if shader.validator_from(5) => 1,
        U32 => 1,
        I32 => 2,
        F32 => 3,
        U16 => 4,
        I16 => 5,
        F16 => 6,
        U64 => 7,
        I64 => 8,
        F64 => 9,
        _ => 0,
    }
}

/// Sorts, and leaves equal items as DXC's Linux builds do: their sort is stable only up to 16
/// items, and first splits longer lists around a median of three.
fn sort_like_dxc<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut unsplit = vec![(0, items.len())];
    while let Some((start, end)) = unsplit.pop() {
        if end - start <= 16 {
            continue;
        }
        let less = |items: &[T], left: usize, right: usize| key(&items[left]) < key(&items[right]);
        let a = start + 1;
        let b = start.midpoint(end);
        let c = end - 1;
        let median = match (less(items, a, b), less(items, b, c), less(items, a, c)) {
            (true, true, _) | (false, false, false) => b,
            (true, false, true) | (false, true, false) => c,
            _ => a,
        };
        items.swap(start, median);
        let mut low = start + 1;
        let mut high = end - 1;
        loop {
            while less(items, low, start) {
                low += 1;
            }
            while less(items, start, high) {
                high -= 1;
            }
            if low >= high {
                break;
            }
            items.swap(low, high);
            (low, high) = (low + 1, high - 1);
        }
        unsplit.extend([(start, low), (low, end)]);
    }
    items.sort_by_key(key);
}
