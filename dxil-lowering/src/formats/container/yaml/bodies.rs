//! The keys that describe a part's contents, and the schemas of the simpler ones.

use super::{
    map::{Map, Slot},
    names,
    node::{Node, Place, Radix},
    psv, root_signature,
};
use crate::{
    error::{Error, Result},
    formats::container::{
        Part,
        program::{Program, ProgramHeader},
        signature::{Parameter, Signature},
        small_parts::{CompilerVersion, DebugName, Features, ShaderHash},
        wire::{Wire, align},
    },
    limits,
};

/// What a body's schema is told besides its key.
#[derive(Clone, Copy, Default)]
pub(super) struct Context<'a> {
    /// The part that is being written, if the YAML is not being read.
    pub part: Option<Part<'a>>,
    /// The stage of the container's program.
    pub stage: u8,
    /// The part's size, if it is stated.
    pub size: Option<usize>,
}

impl<'a> Context<'a> {
    /// The value that a schema starts from.
    pub fn start<T: Default>(&self, read: impl FnOnce(Part<'a>) -> Result<T>) -> Result<T> {
        self.part.map_or_else(|| Ok(T::default()), read)
    }

    /// Whether the part is being written, and `bytes` would not give it back.
    pub fn differs_from(&self, bytes: &[u8]) -> bool {
        self.part.is_some_and(|part| !is_padded(part.data(), bytes))
    }
}

/// Writes or reads one body, and returns the bytes that it stands for.
type Schema = fn(Slot, Context) -> Result<Vec<u8>>;

const SIGNATURES: &[&[u8; 4]] = &[b"ISG1", b"OSG1", b"PSG1"];

/// Each key, the parts that are written with it, and its schema. Any part may be read from any key.
const BODIES: &[(&str, &[&[u8; 4]], Schema)] = &[
    ("Program", &[b"DXIL", b"ILDB"], program),
    ("Flags", &[b"SFI0"], features),
    ("Hash", &[b"HASH"], hash),
    ("PSVInfo", &[b"PSV0"], psv::schema),
    ("Signature", SIGNATURES, signature),
    ("RootSignature", &[b"RTS0"], root_signature::schema),
    ("DebugName", &[b"ILDN"], debug_name),
    ("CompilerVersion", &[b"VERS"], compiler_version),
    ("PrivateData", &[b"PRIV"], raw),
    ("Data", &[], raw),
];

/// What the parts of a document that is being written have in common.
pub(super) struct Writing {
    /// The stage of the container's program, for a `PSV0` that does not state its own.
    stage: u8,
    /// How many more values the bodies may have, if the document is to be read again.
    values_left: usize,
}

impl Writing {
    pub fn new(stage: u8) -> Self {
        // Enough for the header, and for each part's name, size, gap and bytes.
        let reserved = 8 * limits::CONTAINER_PARTS;
        Self { stage, values_left: limits::YAML_NODES - reserved }
    }
}

/// Writes the most telling body that gives the part back: none, its own, or its bytes.
pub(super) fn write(map: &mut Map, part: Part, writing: &mut Writing) -> Result<()> {
    let size = Some(part.data().len());
    let context = Context { part: Some(part), stage: writing.stage, size };
    let reproduces = |body: Node| {
        let bytes = Map::read(body, &Place::default(), |map| read(map, part.name(), size));
        bytes.is_ok_and(|bytes| is_padded(part.data(), &bytes))
    };

    let is_signature = SIGNATURES.contains(&part.name());
    if !is_signature && reproduces(Node::Empty) {
        return Ok(());
    }
    if let Some(&(key, _, schema)) =
        BODIES.iter().find(|(_, parts, _)| parts.contains(&part.name()))
    {
        let body = |map: &mut Map| schema(map.optional(key), context).map(drop);
        if let Ok(node) = Map::write(body)
            && let Some(values_left) = writing.values_left.checked_sub(node.weight())
            && reproduces(node)
        {
            writing.values_left = values_left;
            return body(map);
        }
    }
    raw(map.optional("Data"), context).map(drop)
}

/// Reads the body of a part. Zeros are to follow the result up to `size`.
pub(super) fn read(map: &mut Map, name: &[u8; 4], size: Option<usize>) -> Result<Vec<u8>> {
    if map.has("SourceInfo") {
        let error = Error::new("`SourceInfo` is not supported");
        return Err(error.help("give the part's bytes under `Data`, as `dxil to-yaml` does"));
    }
    let given: Vec<_> = BODIES.iter().filter(|(key, ..)| map.has(key)).collect();
    match given[..] {
        [&(key, _, schema)] => schema(map.optional(key), Context { size, ..Context::default() }),
        [(first, ..), (second, ..), ..] => {
            Err(Error::new(format!("a part has one body, but this has `{first}` and `{second}`")))
        }
        [] => {
            // Asking for the keys lets a misspelt one get its suggestion.
            BODIES.iter().for_each(|(key, ..)| _ = map.optional(key));
            Ok(match name {
                // As `yaml2obj` has it.
                _ if SIGNATURES.contains(&name) => Signature::default().write(),
                b"SFI0" if size.is_none() => Features::default().write(),
                _ => Vec::new(),
            })
        }
    }
}

/// Whether `data` is `start` and then zeros.
fn is_padded(data: &[u8], start: &[u8]) -> bool {
    data.strip_prefix(start).is_some_and(|rest| rest.iter().all(|&byte| byte == 0))
}

/// Pads a part to whole words, unless its size is stated.
fn padded(mut bytes: Vec<u8>, context: Context) -> Vec<u8> {
    if context.size.is_none() {
        align(&mut bytes);
    }
    bytes
}

fn raw(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let mut data = context.start(|part| Ok(part.data().to_vec()))?;
    slot.numbers(&mut data, Radix::Hex)?;
    Ok(data)
}

fn program(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let mut program = context.start(Program::read)?;
    let mut header: ProgramHeader = context.start(|part| part.reader().read("the header"))?;
    let mut bitcode = program.bitcode.to_vec();
    slot.mapping(|map| {
        map.required("MajorVersion").value(&mut program.shader_model.0)?;
        map.required("MinorVersion").value(&mut program.shader_model.1)?;
        if program.shader_model.0 > 15 || program.shader_model.1 > 15 {
            return Err(Error::new("`MajorVersion` and `MinorVersion` can be at most 15"));
        }
        map.required("ShaderKind").value(&mut program.stage)?;
        let words = map.optional("Size").derived(header.size_in_words)?;
        map.required("DXILMajorVersion").value(&mut program.dxil_version.0)?;
        map.required("DXILMinorVersion").value(&mut program.dxil_version.1)?;
        let size = map.optional("DXILSize").derived(header.bitcode_size)?;
        map.optional("DXIL").numbers(&mut bitcode, Radix::Hex)?;

        header = program.header(size.value.unwrap_or(bitcode.len() as u32));
        header.size_in_words = words.value.unwrap_or(header.size_in_words);
        Ok(())
    })?;
    Ok(padded([header.to_bytes(), bitcode].concat(), context))
}

fn features(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let mut features = context.start(Features::read)?;
    slot.mapping(|map| map.flags(&mut features.0, names::FEATURES, true))?;
    Ok(features.write())
}

fn hash(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let mut hash = context.start(ShaderHash::read)?;
    slot.mapping(|map| {
        map.flags(&mut hash.flags, &[(1, "IncludesSource")], true)?;
        map.required("Digest").array(&mut hash.digest, Radix::Hex)
    })?;
    Ok(hash.write())
}

fn signature(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let mut signature = context.start(Signature::read)?;
    if !context.differs_from(&Signature { names: Vec::new(), ..signature.clone() }.write()) {
        signature.names.clear();
    }
    slot.mapping(|map| {
        let Signature { names, parameters } = &mut signature;
        map.optional("Parameters").list(parameters, Parameter::default(), parameter)?;
        let name = |map: &mut Map, name: &mut String| map.required("String").value(name);
        map.shown_if(!names.is_empty(), "StringTable").list(names, String::new(), name)?;
        let limit = limits::SIGNATURE_PARAMETERS;
        if parameters.len().max(names.len()) > limit {
            return Err(Error::new(format!(
                "a signature has at most {limit} parameters and names"
            )));
        }
        Ok(())
    })?;
    Ok(padded(signature.write(), context))
}

fn parameter(map: &mut Map, parameter: &mut Parameter) -> Result<()> {
    map.required("Stream").value(&mut parameter.stream)?;
    map.required("Name").value(&mut parameter.name)?;
    map.shown_if(parameter.name_copy != 0, "NameCopy").value(&mut parameter.name_copy)?;
    map.required("Index").value(&mut parameter.index)?;
    map.required("SystemValue").named(&mut parameter.system_value, names::SYSTEM_VALUES)?;
    map.required("CompType").named(&mut parameter.component_type, names::COMPONENT_TYPES)?;
    map.required("Register").value(&mut parameter.register)?;
    map.required("Mask").value(&mut parameter.mask)?;
    map.required("ExclusiveMask").value(&mut parameter.exclusive_mask)?;
    map.required("MinPrecision").named(&mut parameter.min_precision, names::PRECISIONS)
}

fn debug_name(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let mut debug = context.start(DebugName::read)?;
    slot.mapping(|map| {
        map.optional("Flags").value(&mut debug.flags)?;
        let length = map.optional("NameLength").derived(debug.name.len())?;
        map.required("DebugName").value(&mut debug.name)?;
        length.exactly(debug.name.len())
    })?;
    Ok(padded(debug.write()?, context))
}

fn compiler_version(slot: Slot, context: Context) -> Result<Vec<u8>> {
    let mut compiler = context.start(CompilerVersion::read)?;
    slot.mapping(|map| {
        map.optional("Major").value(&mut compiler.version[0])?;
        map.optional("Minor").value(&mut compiler.version[1])?;
        map.flags(&mut compiler.flags, &[(1, "IsDebugBuild"), (2, "IsValidated")], true)?;
        map.optional("CommitCount").value(&mut compiler.commit_count)?;
        let size = map.optional("ContentSizeInBytes").derived(compiler.strings_size())?;
        map.optional("CommitSha").value(&mut compiler.commit)?;
        map.optional("CustomVersionString").value(&mut compiler.custom)?;
        size.exactly(compiler.strings_size())
    })?;
    Ok(padded(compiler.write(), context))
}
