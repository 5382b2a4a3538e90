//! The `PSVInfo` body of a `PSV0` part.

use super::{
    bodies::Context,
    map::{Map, Slot},
    names,
    node::Radix,
};
use crate::error::{Error, Result};
use crate::formats::container::psv::{
    Element, GROUP_SHARED_BYTES, Placements, Psv, Resource, stage,
};
use crate::limits;

pub(super) fn schema(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let (mut psv, mut strings) = context.start(|part| Psv::read_placed(part, context.stage))?;
    if !context.differs_from(&encode(&psv, context.size)?) {
        strings.clear();
    }
    slot.mapping(|map| fields(map, &mut psv, &mut strings))?;
    let bytes =
        if strings.is_empty() { encode(&psv, context.size) } else { psv.write_placed(strings) }?;
    // Only now is each count known to fit its byte.
    psv.check_table_lengths()?;
    Ok(bytes)
}

/// The YAML of `obj2yaml` does not say whose string table a part had. DXC's is meant unless the
/// stated size is another.
fn encode(psv: &Psv, size: Option<usize>) -> Result<Vec<u8>> {
    let bytes = psv.write()?;
    let fits = size.is_none_or(|size| size == bytes.len());
    if fits { Ok(bytes) } else { psv.write_placed(psv.merged_placements()) }
}

fn fields(map: &mut Map, psv: &mut Psv, strings: &mut Placements) -> Result<()> {
    // `obj2yaml` shows version 4 as 3 and drops its one new field, so that key implies the version.
    let mut shown = psv.version.min(3);
    map.required("Version").value(&mut shown)?;
    let implied = shown == 3 && map.has(GROUP_SHARED_BYTES);
    psv.version = psv.version.max(shown + u32::from(implied));
    map.required("ShaderStage").value(&mut psv.stage)?;
    let version = psv.version;
    for field in psv.info.fields(psv.stage, version) {
        match field.values {
            [value] => map.required(field.name).value(value)?,
            values => map.required(field.name).array(values, Radix::Decimal)?,
        }
    }
    if version >= 3 {
        map.required("EntryName").value(&mut psv.entry_name)?;
    }
    map.shown_if(false, "RuntimeInfoSize").derived(0)?.exactly(psv.runtime_info_size()?)?;

    // Without resources the part has no stride, and `obj2yaml` shows the newest.
    let stride =
        if psv.resources.is_empty() { size_of::<Resource>() } else { psv.resource_stride() };
    let stride = map.optional("ResourceStride").derived(stride)?;
    let entry = |map: &mut Map, entry: &mut Resource| resource(map, entry, version);
    map.optional("Resources").list(&mut psv.resources, Resource::default(), entry)?;
    if !psv.resources.is_empty() {
        stride.exactly(psv.resource_stride())?;
    }
    if version == 0 {
        return Ok(());
    }

    let keys = ["SigInputElements", "SigOutputElements", "SigPatchOrPrimElements"];
    for (key, elements) in keys.into_iter().zip(&mut psv.elements) {
        map.optional(key).list(elements, Element::default(), element)?;
    }
    dependencies(map, psv)?;
    map.shown_if(!strings.is_empty(), "StringTable").list(strings, Default::default(), placement)
}

fn placement(map: &mut Map, (name, offset): &mut (String, u32)) -> Result<()> {
    map.required("String").value(name)?;
    map.required("Offset").value(offset)?;
    let limit = limits::PART_STRING_BYTES;
    if *offset as usize > limit {
        return Err(Error::new(format!("`Offset` is past the limit of {limit}")));
    }
    Ok(())
}

fn resource(map: &mut Map, resource: &mut Resource, version: u32) -> Result<()> {
    map.required("Type").named(&mut resource.ty, names::RESOURCE_TYPES)?;
    map.required("Space").value(&mut resource.space)?;
    map.required("LowerBound").value(&mut resource.lower_bound)?;
    map.required("UpperBound").value(&mut resource.upper_bound)?;
    if version < 2 {
        return Ok(());
    }
    map.required("Kind").named(&mut resource.kind, names::RESOURCE_KINDS)?;
    map.optional("Flags")
        .mapping(|map| map.flags(&mut resource.flags, &[(1, "UsedByAtomic64")], true))
}

fn element(map: &mut Map, element: &mut Element) -> Result<()> {
    map.required("Name").value(&mut element.name)?;
    map.required("Indices").numbers(&mut element.indices, Radix::Decimal)?;
    map.required("StartRow").value(&mut element.start_row)?;
    map.required("Cols").value(&mut element.columns)?;
    map.required("StartCol").value(&mut element.start_column)?;
    map.required("Allocated").value(&mut element.allocated)?;
    map.required("Kind").named(&mut element.kind, names::SEMANTIC_KINDS)?;
    map.required("ComponentType").named(&mut element.component_type, names::COMPONENT_TYPES)?;
    map.required("Interpolation").named(&mut element.interpolation, names::INTERPOLATIONS)?;
    map.required("DynamicMask").hex(&mut element.dynamic_mask)?;
    map.required("Stream").value(&mut element.stream)
}

fn dependencies(map: &mut Map, psv: &mut Psv) -> Result<()> {
    let tables = &mut psv.dependencies;
    if psv.info.uses_view_id != 0 {
        map.optional("OutputVectorMasks").streams(&mut tables.view_id_to_output)?;
        if matches!(psv.stage, stage::HULL | stage::MESH) {
            // LLVM knows this table only in hull shaders.
            let shown = psv.stage == stage::HULL || !tables.view_id_to_patch.is_empty();
            map.shown_if(shown, "PatchOrPrimMasks")
                .numbers(&mut tables.view_id_to_patch, Radix::Hex)?;
        }
    }
    map.optional("InputOutputMap").streams(&mut tables.input_to_output)?;
    match psv.stage {
        stage::HULL => {
            map.optional("InputPatchMap").numbers(&mut tables.input_to_patch, Radix::Hex)
        }
        stage::DOMAIN => {
            map.optional("PatchOutputMap").numbers(&mut tables.patch_to_output, Radix::Hex)
        }
        _ => Ok(()),
    }
}
