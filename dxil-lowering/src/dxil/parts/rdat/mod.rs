//! RDAT: what the runtime knows of a library's resources, functions and subobjects.
//!
//! Microsoft's validator compares the part byte for byte with its own, and strings and arrays are
//! stored where they first come. So the order in which anything is added here is part of the format.

mod functions;
mod nodes;
mod stages;
mod subobjects;
mod tables;

pub(crate) use functions::read_functions;
use rustc_hash::FxHashSet;
pub(crate) use subobjects::read_subobjects;
use tables::{NONE, Section, Tables};

use crate::dxil::shader::{
    CallGraph, Entry, GROUP_SHARED_SPACE, Needs, Requirements, Resource, Shader, ShaderFlags,
    unmangled,
};
use crate::dxil::target::Stage;
use crate::ir::{Arena, Body, FunctionId, GlobalId, Layout, Linkage, Module};

pub(super) fn part(module: &Module, shader: &Shader, requirements: &Requirements) -> Vec<u8> {
    let mut globals = module.functions.table(Vec::new());
    module.bodies().for_each(|(id, body)| globals[id] = globals_used(module, body));
    let mut writer = Writer {
        module,
        shader,
        calls: &requirements.calls,
        table: requirements.table,
        layout: module.layout(),
        globals,
        tables: Tables::new(shader.validator_from(7)),
    };

    let mut resource_of = module.globals.table(None);
    for ((_, resource), position) in shader.resources.iter().zip(0..) {
        writer.resource(resource);
        if let Some(global) = resource.global(module) {
            resource_of[global] = Some(position);
        }
    }
    let imports = writer.imports();
    let entries = shader.entries_by_function();
    let of_subobjects = shader.subobject_flags();
    for (id, _) in module.bodies() {
        let mut resources: Vec<u32> =
            writer.globals[id].iter().filter_map(|&global| resource_of[global]).collect();
        resources.sort_unstable();
        let entry = entries.get(&id).copied();
        let mut needs = requirements.functions[id];
        needs.flags |= of_subobjects;
        writer.function(id, entry, needs, [&resources, &imports[id]]);
    }
    if shader.validator_from(4) {
        shader.subobjects.iter().for_each(|each| subobjects::write(&mut writer.tables, each));
    }
    writer.tables.finish()
}

struct Writer<'a> {
    module: &'a Module,
    shader: &'a Shader,
    calls: &'a CallGraph,
    table: &'a dxil_ops::Table,
    layout: Layout,
    /// Those that each function names itself.
    globals: Arena<FunctionId, Vec<GlobalId>>,
    tables: Tables,
}

impl Writer<'_> {
    fn resource(&mut self, resource: &Resource) {
        let own = resource.properties;
        let record = [
            own.class as u32,
            own.kind.code(),
            resource.id,
            resource.space,
            resource.lower_bound,
            resource.upper_bound(),
            self.tables.string(&resource.name),
            bits([
                own.globally_coherent,
                own.has_counter,
                own.rasterizer_ordered,
                false, // Dynamic indexing, which no compiler records.
                resource.used_by_atomic64,
                own.reorder_coherent,
            ]),
        ];
        self.tables.record(Section::Resources, &record);
    }

    /// The names of the functions that each function calls and another library must define.
    fn imports(&mut self) -> Arena<FunctionId, Vec<u32>> {
        let mut imports = self.module.functions.table(Vec::new());
        for (id, function) in self.module.functions.iter() {
            let name = self.module.function_name(id);
            let is_built_in = name.starts_with("llvm.") || name.starts_with("dx.op.");
            if function.body.is_none()
                && function.header.linkage == Linkage::External
                && !is_built_in
            {
                for &caller in &self.calls.callers[id] {
                    imports[caller].push(self.tables.string(name));
                }
            }
        }
        imports
    }

    fn function(
        &mut self,
        id: FunctionId,
        entry: Option<&Entry>,
        needs: Needs,
        lists: [&[u32]; 2],
    ) {
        use Stage::{AnyHit, Callable, ClosestHit, Miss};
        let name = self.module.function_name(id);
        let mut record = vec![self.tables.string(name), self.tables.string(unmangled(name))];
        record
            .extend(lists.map(|list| if list.is_empty() { NONE } else { self.tables.array(list) }));

        let stage = entry.map_or(Stage::Library, |entry| entry.stage);
        let sizes = entry.map(|entry| &entry.properties).map_or([0; 2], |own| match stage {
            AnyHit | ClosestHit => [own.payload_size, own.attribute_size],
            Miss | Callable => [own.payload_size, 0],
            _ => [0; 2],
        });
        let features = needs.flags.features(self.table);
        let model = u32::from(needs.model.major()) << 4 | u32::from(needs.model.minor());
        record.extend([stage as u32, sizes[0], sizes[1], features as u32, (features >> 32) as u32]);
        record.extend([needs.stages, (stage as u32) << 16 | model]);
        if self.shader.validator_from(8) {
            record.extend(entry.map_or([0, NONE], |entry| self.entry(entry, needs.flags)));
        }
        self.tables.record(Section::Functions, &record);
    }

    /// A word with the wave sizes and some flags, and the record of the entry's stage.
    fn entry(&mut self, entry: &Entry, flags: ShaderFlags) -> [u32; 2] {
        use Stage::{Domain, Geometry, Mesh, Node, Pixel, Vertex};
        let own = &entry.properties;
        let signatures = &entry.signatures;
        let stage = entry.stage;
        let is_preview = self.shader.validator == (0, 0)
            || self.shader.validator_from(10) && self.shader.target.has_model(10);
        let (marks, record) = if stage == Node {
            let group_shared = self.group_shared_bytes(entry);
            (own.node.is_program_entry.into(), nodes::node(&mut self.tables, own, group_shared))
        } else if is_preview {
            let marks = bits([
                false, // A program's entry, which only a node can be.
                matches!(stage, Vertex | Domain | Geometry | Mesh) && signatures.writes_position(),
                stage == Pixel && signatures.writes_depth(),
                stage == Pixel && signatures.runs_per_sample(),
                flags.contains(ShaderFlags::VIEW_ID),
            ]);
            let group_shared = self.group_shared_bytes(entry);
            (marks, stages::stage(&mut self.tables, entry, group_shared))
        } else {
            (0, NONE)
        };
        let [least, most] = own.wave_size.unwrap_or_default().lanes().map(|lanes| lanes & 0xff);
        [least | most << 8 | marks << 16, record]
    }

    /// The bytes in the group-shared variables that an entry reaches.
    fn group_shared_bytes(&self, entry: &Entry) -> u32 {
        let reached = self.calls.post_order(entry.function);
        let used: FxHashSet<GlobalId> =
            reached.iter().flat_map(|&function| &self.globals[function]).copied().collect();
        let used = used.into_iter().map(|id| &self.module.globals[id]);
        let shared = used.filter(|global| global.space == GROUP_SHARED_SPACE);
        let sizes = shared.map(|global| self.layout.size(&self.module.types, global.ty) as u32);
        sizes.fold(0, u32::wrapping_add)
    }
}

/// The first is bit 0.
fn bits<const N: usize>(marks: [bool; N]) -> u32 {
    marks.into_iter().rfold(0, |word, mark| word << 1 | u32::from(mark))
}

fn globals_used(module: &Module, body: &Body) -> Vec<GlobalId> {
    let operands = body.iter().flat_map(|(_, inst)| &inst.operands);
    let mut globals: Vec<GlobalId> =
        operands.filter_map(|&operand| module.root_global(operand)).collect();
    globals.sort_unstable();
    globals.dedup();
    globals
}
