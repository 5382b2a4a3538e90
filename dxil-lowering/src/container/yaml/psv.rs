//! The `PSVInfo` body of a `PSV0` part.

use super::{
    bodies::Context,
    map::{Map, Slot},
    names,
    node::Radix,
};
use crate::{
    container::{
        psv::{Element, GROUP_SHARED_BYTES, Psv, Resource, Strings, stage},
        wire::put_string,
    },
    error::Result,
};

/// A string table as LLVM lists it: each string with its offset.
type StringList = Vec<(String, u16)>;

pub(super) fn schema(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let (mut psv, table) = context.start(|part| Psv::read_with_strings(part, context.stage))?;
    let needs_table = context.part.is_some() && context.differs_from(&encode(&psv, context.size)?);
    let mut strings = if needs_table { list_strings(table) } else { Vec::new() };
    slot.mapping(|map| fields(map, &mut psv, &mut strings))?;
    if strings.is_empty() {
        encode(&psv, context.size)
    } else {
        psv.write_with(join_strings(&strings))
    }
}

/// DXC and LLVM lay the string table out differently, and the YAML of `obj2yaml` does not say
/// whose it was. DXC's is meant unless the stated size is another.
fn encode(psv: &Psv, size: Option<usize>) -> Result<Vec<u8>> {
    let bytes = psv.write()?;
    if size.is_none_or(|size| size == bytes.len()) {
        Ok(bytes)
    } else {
        psv.write_with(merged_strings(psv))
    }
}

/// LLVM's table: sorted from the last character, so that a name can be the end of the one before.
fn merged_strings(psv: &Psv) -> Strings {
    let elements = psv.elements.iter().flatten().map(|element| &element.name);
    let mut names: Vec<&String> = elements.chain([&psv.entry_name]).collect();
    names.sort_by(|a, b| b.bytes().rev().cmp(a.bytes().rev()));
    names.dedup_by(|name, before| before.ends_with(name.as_str()));
    let mut table = vec![0];
    names.into_iter().filter(|name| !name.is_empty()).for_each(|name| put_string(name, &mut table));
    Strings::new(table)
}

fn list_strings(table: &[u8]) -> StringList {
    let mut offset = 0;
    let entry = |bytes: &[u8]| {
        let start = offset;
        offset += bytes.len() + 1;
        let start = u16::try_from(start).ok().filter(|_| !bytes.is_empty())?;
        Some((String::from_utf8_lossy(bytes).into_owned(), start))
    };
    table.split(|&byte| byte == 0).filter_map(entry).collect()
}

fn join_strings(strings: &StringList) -> Strings {
    let mut table = Vec::new();
    for (string, offset) in strings {
        // A string that has grown pushes the later ones back.
        table.resize(table.len().max((*offset).into()), 0);
        put_string(string, &mut table);
    }
    Strings::new(table)
}

fn fields(map: &mut Map, psv: &mut Psv, strings: &mut StringList) -> Result<()> {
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
    map.shown_if(!strings.is_empty(), "StringTable").list(
        strings,
        Default::default(),
        |map, entry| {
            map.required("String").value(&mut entry.0)?;
            map.required("Offset").value(&mut entry.1)
        },
    )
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
