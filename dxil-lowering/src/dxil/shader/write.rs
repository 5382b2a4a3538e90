//! Writes a shader's metadata into its module, laid out as DXC lays it out.

use smallvec::SmallVec;

use super::entry::port_tag;
use super::resource::resource_tag;
use super::signature::element_tag;
use super::{
    ComponentType, Element, Entry, Node, NodeId, NodePort, Resource, ResourceClass, ResourceKind,
    Shader, Subobject, SubobjectBody, Version, WaveSize, list, tag,
};
use crate::dxil::target::{Stage, Target};
use crate::ir::{FunctionId, Items, MetadataId, Module, TypeId};

/// An operand, which may be null.
type Item = Option<MetadataId>;

impl Shader {
    /// Replaces the module's metadata for all that this holds, subobjects aside.
    ///
    /// Afterwards this says what the metadata says, so nothing need read that back.
    pub fn write(&mut self, module: &mut Module) {
        self.fit_to_metadata(module);
        module.set_version(list::VERSION, self.dxil_version);
        module.set_version(list::VALIDATOR_VERSION, self.validator);
        let mut out = Writer { module };
        let model = self.target.model;
        let model = [
            out.string(self.target.prefix()),
            out.i32(model.major().into()),
            out.i32(model.minor().into()),
        ];
        let model = out.tuple(model);
        out.set_list(list::SHADER_MODEL, [model]);

        let resources = out.resources(self);
        out.set_list(list::RESOURCES, [resources]);
        let dependencies = out.data(TypeId::I32, &self.dependencies);
        out.set_list(list::DEPENDENCIES, [dependencies]);

        // The first record speaks for the module. In a library it is not an entry itself.
        let flags = self.flags.bits();
        let flags = (flags != 0).then(|| (tag::FLAGS, out.int(TypeId::I64, flags)));
        let target = self.target;
        let mut library = Entry::new(None, "", Stage::Library);
        let (first, others) = match &mut self.entries[..] {
            [first, ..] if !target.is_library() => (first, &mut [][..]),
            entries => (&mut library, entries),
        };
        out.list_properties(target, first, flags, self.auto_binding_space);
        let mut records = vec![out.record(first, resources)];
        records.extend(others.iter_mut().map(|entry| out.library_record(target, entry)));
        out.set_list(list::ENTRY_POINTS, records);
        module.set_root_signature(&self.root_signature);
    }

    /// Replaces the list of resources alone.
    pub fn write_resources(&mut self, module: &mut Module) {
        self.fit_resources(module);
        let mut out = Writer { module };
        let resources = out.resources(self);
        out.set_list(list::RESOURCES, [resources]);
    }

    /// Drops what the metadata of this validator and shader model has no room for.
    fn fit_to_metadata(&mut self, module: &mut Module) {
        self.fit_resources(module);
        if !self.validator_from(1) || self.dependencies.iter().all(|&word| word == 0) {
            self.dependencies.clear();
        }
        if self.is_library() {
            self.entries.sort_by(|one, other| one.name.cmp(&other.name));
        }

        let has_usage_masks = self.validator_from(5);
        for entry in &mut self.entries {
            if !self.target.has_model(8) {
                let size = &mut entry.properties.wave_size;
                *size = size.map(|size| WaveSize { min: size.min, ..WaveSize::default() });
            }
            for element in entry.signatures.elements_mut() {
                element.name = element.canonical_name();
                if !has_usage_masks {
                    element.usage_mask = 0;
                }
            }
        }
    }

    /// Also gives a symbol to each resource that has none.
    fn fit_resources(&mut self, module: &mut Module) {
        module.annotate_structs(std::mem::take(&mut self.annotations));
        let knows_atomic64 = self.validator_from(6);
        let knows_reordering = self.validator_from(9);
        for resource in self.resources.iter_mut() {
            resource.used_by_atomic64 &= knows_atomic64;
            resource.properties.reorder_coherent &= knows_reordering;
            if resource.symbol.is_none() {
                let ty = resource.symbol_type(&mut module.types);
                let pointer = module.pointer_to(ty, 0);
                resource.symbol = Some(module.undef(pointer));
            }
        }
    }
}

impl Module {
    pub(crate) fn set_version(&mut self, name: &str, (major, minor): Version) {
        let mut out = Writer { module: self };
        let node = out.numbers(&[major, minor]);
        out.set_list(name, [node]);
    }

    pub(crate) fn set_root_signature(&mut self, bytes: &[u8]) {
        let mut out = Writer { module: self };
        let node = out.data(TypeId::I8, bytes);
        out.set_list(list::ROOT_SIGNATURE, [node]);
    }

    pub(crate) fn set_subobjects(&mut self, subobjects: &[Subobject]) {
        let mut out = Writer { module: self };
        let nodes: Vec<Item> = subobjects.iter().map(|each| out.subobject(each)).collect();
        out.set_list(list::SUBOBJECTS, nodes);
    }
}

struct Writer<'a> {
    module: &'a mut Module,
}

impl Writer<'_> {
    fn resources(&mut self, shader: &Shader) -> Item {
        let lists = ResourceClass::ALL.map(|class| {
            let resources = shader.resources.of(class).iter();
            let records: Items = resources.map(|each| self.resource(each)).collect();
            self.tuple_unless_null(&records)
        });
        self.tuple_unless_null(&lists)
    }

    fn resource(&mut self, resource: &Resource) -> Item {
        let own = resource.properties;
        let symbol = resource.symbol.map(|symbol| self.module.metadata.value(symbol));
        let mut fields = SmallVec::<[Item; 12]>::new();
        fields.extend([self.i32(resource.id), symbol, self.string(&resource.name)]);
        fields.extend([resource.space, resource.lower_bound, resource.count].map(|n| self.i32(n)));
        match own.class {
            ResourceClass::Srv => {
                fields.extend([own.kind.code(), own.samples].map(|n| self.i32(n)))
            }
            ResourceClass::Uav => {
                fields.push(self.i32(own.kind.code()));
                let marks = [own.globally_coherent, own.has_counter, own.rasterizer_ordered];
                fields.extend(marks.map(|mark| self.int(TypeId::I1, mark)));
            }
            ResourceClass::CBuffer => fields.push(self.i32(own.size)),
            ResourceClass::Sampler => fields.push(self.i32(own.sampler.code())),
        }
        let has_component =
            own.class == ResourceClass::Srv || own.component != ComponentType::Invalid;
        let is_tbuffer = own.class == ResourceClass::CBuffer && own.kind == ResourceKind::TBuffer;
        let word = TypeId::I32;
        let bit = TypeId::I1;
        fields.push(self.properties(&[
            (
                has_component && !own.kind.is_raw_or_structured(),
                resource_tag::COMPONENT,
                word,
                own.component.code(),
            ),
            (own.kind == ResourceKind::StructuredBuffer, resource_tag::STRIDE, word, own.stride),
            (own.kind.is_feedback(), resource_tag::FEEDBACK, word, own.feedback),
            (resource.used_by_atomic64, resource_tag::ATOMIC64, word, 1),
            (own.reorder_coherent, resource_tag::REORDER_COHERENT, bit, 1),
            (is_tbuffer, resource_tag::IS_TBUFFER, bit, 1),
        ]));
        self.tuple(fields)
    }

    fn library_record(&mut self, target: Target, entry: &mut Entry) -> Item {
        let flags = entry.properties.listed.iter().copied().find(|&(tag, _)| tag == tag::FLAGS);
        let stage = (tag::STAGE, self.i32(entry.stage as u32));
        self.list_properties(target, entry, flags.into_iter().chain([stage]), Some(0));
        self.record(entry, None)
    }

    /// Brings the entry's list of properties up to date with its fields.
    fn list_properties(
        &mut self,
        target: Target,
        entry: &mut Entry,
        first_properties: impl IntoIterator<Item = (u32, Item)>,
        auto_binding_space: Option<u32>,
    ) {
        use tag::*;
        const WRITTEN: [u32; 6] =
            [FLAGS, STAGE, WAVE_SIZE, WAVE_SIZE_RANGE, AUTO_BINDING_SPACE, ROOT_SIGNATURE];
        let own = &entry.properties;
        let mut properties = Vec::from_iter(first_properties);
        if own.listed.is_empty() {
            properties.extend(self.stage_properties(entry));
        }
        let has_threads = matches!(entry.stage, Stage::Compute | Stage::Node);
        if has_threads {
            properties.push((THREADS, self.numbers(&own.threads)));
        }
        properties.extend(own.wave_size.map(|size| {
            if target.has_model(8) {
                (WAVE_SIZE_RANGE, self.numbers(&[size.min, size.max, size.preferred]))
            } else {
                (WAVE_SIZE, self.numbers(&[size.min]))
            }
        }));
        let is_written = |tag| WRITTEN.contains(&tag) || tag == THREADS && has_threads;
        properties.extend(own.listed.iter().filter(|&&(tag, _)| !is_written(tag)));
        properties
            .extend(auto_binding_space.map(|space| (AUTO_BINDING_SPACE, self.numbers(&[space]))));
        if !own.root_signature.is_empty() {
            properties.push((ROOT_SIGNATURE, self.data(TypeId::I8, &own.root_signature)));
        }
        entry.properties.listed = properties;
    }

    /// The properties that only the stage of `entry` has.
    fn stage_properties(&mut self, entry: &Entry) -> Vec<(u32, Item)> {
        let own = &entry.properties;
        let patch = &own.tessellation;
        let (tag, fields) = match entry.stage {
            Stage::Geometry => {
                let own = &own.geometry;
                let (vertices, topology) = (own.max_vertices, own.output_topology);
                let numbers =
                    [own.input_primitive, vertices, own.stream_mask, topology, own.instances];
                (tag::GEOMETRY, numbers.map(|number| self.i32(number)).to_vec())
            }
            Stage::Domain => {
                (tag::DOMAIN, vec![self.i32(patch.domain), self.i32(patch.input_control_points)])
            }
            Stage::Hull => {
                let factor = self.module.float(TypeId::FLOAT, patch.max_factor.into());
                let fields = vec![
                    self.function(patch.patch_function),
                    self.i32(patch.input_control_points),
                    self.i32(patch.output_control_points),
                    self.i32(patch.domain),
                    self.i32(patch.partitioning),
                    self.i32(patch.output_primitive),
                    Some(self.module.metadata.value(factor)),
                ];
                (tag::HULL, fields)
            }
            Stage::Mesh => {
                let fields = vec![
                    self.numbers(&own.threads),
                    self.i32(own.mesh.max_vertices),
                    self.i32(own.mesh.max_primitives),
                    self.i32(own.mesh.output_topology),
                    self.i32(own.payload_size),
                ];
                (tag::MESH, fields)
            }
            Stage::Amplification => {
                (tag::AMPLIFICATION, vec![self.numbers(&own.threads), self.i32(own.payload_size)])
            }
            Stage::Node => return self.node(&own.node),
            stage => {
                let sizes = [
                    (tag::PAYLOAD_SIZE, own.payload_size),
                    (tag::ATTRIBUTE_SIZE, own.attribute_size),
                ];
                let sizes = &sizes[..Entry::parameter_count(stage)];
                return sizes.iter().map(|&(tag, size)| (tag, self.i32(size))).collect();
            }
        };
        vec![(tag, self.tuple(fields))]
    }

    fn node(&mut self, node: &Node) -> Vec<(u32, Item)> {
        let [inputs, outputs] = [&node.inputs, &node.outputs].map(|ports| {
            let records: Vec<Item> = ports.iter().map(|port| self.port(port)).collect();
            self.tuple_unless_null(&records)
        });
        let mut properties = vec![
            (tag::NODE_LAUNCH, self.i32(node.launch)),
            (tag::NODE_IS_PROGRAM_ENTRY, self.mark(node.is_program_entry)),
            (tag::NODE_ID, self.node_id(&node.id)),
            (tag::NODE_LOCAL_ROOT_INDEX, self.i32(node.local_root_index.unwrap_or(u32::MAX))),
            (tag::NODE_SHARES_INPUT_OF, self.node_id(&node.shares_input_of)),
            (tag::NODE_GRID, self.numbers_unless_zero(&node.grid)),
            (tag::NODE_MAX_RECURSION, self.i32_unless_zero(node.max_recursion)),
            (tag::NODE_MAX_GRID, self.numbers_unless_zero(&node.max_grid)),
            (tag::NODE_INPUTS, inputs),
            (tag::NODE_OUTPUTS, outputs),
        ];
        properties.retain(|(_, value)| value.is_some());
        properties
    }

    fn port(&mut self, port: &NodePort) -> Item {
        use port_tag::*;
        let record = [
            (RECORD_SIZE, self.i32_unless_zero(port.record_size)),
            (RECORD_GRID, self.numbers_unless_zero(&port.record_grid)),
            (RECORD_ALIGNMENT, self.i32_unless_zero(port.record_alignment)),
        ];
        let properties = [
            (FLAGS, self.i32(port.flags)),
            (RECORD, self.tagged(&record)),
            (MAX_RECORDS, self.i32_unless_zero(port.max_records)),
            (ARRAY_SIZE, self.i32_unless_zero(port.array_size)),
            (MAX_RECORDS_SHARED_WITH, port.max_records_shared_with.and_then(|at| self.i32(at))),
            (ALLOWS_SPARSE_NODES, self.mark(port.allows_sparse_nodes)),
            (TARGET, self.node_id(&port.target)),
        ];
        self.tagged(&properties)
    }

    fn node_id(&mut self, id: &NodeId) -> Item {
        id.name.chars().next()?;
        let fields = [self.string(&id.name), self.i32(id.index)];
        self.tuple(fields)
    }

    /// A list of the properties that are not null.
    fn tagged(&mut self, properties: &[(u32, Item)]) -> Item {
        let given = properties.iter().filter(|(_, value)| value.is_some());
        let items: Vec<Item> = given.flat_map(|&(tag, value)| [self.i32(tag), value]).collect();
        self.tuple_unless_null(&items)
    }

    fn function(&mut self, function: Option<FunctionId>) -> Item {
        let address = self.module.function_address(function?);
        Some(self.module.metadata.value(address))
    }

    fn mark(&mut self, is_set: bool) -> Item {
        is_set.then(|| self.int(TypeId::I1, true))?
    }

    fn i32_unless_zero(&mut self, number: u32) -> Item {
        (number != 0).then(|| self.i32(number))?
    }

    fn numbers_unless_zero(&mut self, numbers: &[u32; 3]) -> Item {
        (*numbers != [0; 3]).then(|| self.numbers(numbers))?
    }

    fn record(&mut self, entry: &Entry, resources: Item) -> Item {
        let listed = entry.properties.listed.iter();
        let properties: Vec<Item> =
            listed.flat_map(|&(tag, value)| [self.i32(tag), value]).collect();

        let function = self.function(entry.function);
        let signatures = entry.signatures.all().map(|elements| {
            let records: Vec<Item> =
                elements.iter().zip(0..).map(|(element, id)| self.element(element, id)).collect();
            self.tuple_unless_null(&records)
        });
        let fields = [
            function,
            self.string(&entry.name),
            self.tuple_unless_null(&signatures),
            resources,
            self.tuple_unless_null(&properties),
        ];
        self.tuple(fields)
    }

    fn element(&mut self, element: &Element, id: u32) -> Item {
        let (row, column) = element.start.map_or((u32::MAX, u8::MAX), |at| (at.row, at.column));
        let Element { stream, dynamic_mask, usage_mask, .. } = *element;
        let fields = [
            self.i32(id),
            self.string(&element.name),
            self.int(TypeId::I8, element.component.code()),
            self.int(TypeId::I8, element.kind.code()),
            self.numbers(&element.indices),
            self.int(TypeId::I8, element.interpolation.code()),
            self.i32(element.rows),
            self.int(TypeId::I8, element.columns),
            self.i32(row),
            self.int(TypeId::I8, column),
            self.properties(&[
                (stream != 0, element_tag::STREAM, TypeId::I32, stream),
                (dynamic_mask != 0, element_tag::DYNAMIC_MASK, TypeId::I32, dynamic_mask),
                (usage_mask != 0, element_tag::USAGE_MASK, TypeId::I32, usage_mask),
            ]),
        ];
        self.tuple(fields)
    }

    fn subobject(&mut self, Subobject { name, kind, body }: &Subobject) -> Item {
        let mut fields = vec![self.string(name), self.i32(*kind)];
        match body {
            SubobjectBody::Config([first, second]) => {
                fields.push(self.i32(*first));
                if matches!(*kind, Subobject::SHADER_CONFIG | Subobject::PIPELINE_CONFIG_1) {
                    fields.push(self.i32(*second));
                }
            }
            // A container does not keep the source text.
            SubobjectBody::RootSignature(bytes) => {
                fields.extend([self.array(TypeId::I8, bytes), self.string("")]);
            }
            SubobjectBody::Association { subobject, exports } => {
                let exports: Vec<Item> = exports.iter().map(|name| self.string(name)).collect();
                fields.extend([self.string(subobject), self.tuple(exports)]);
            }
            SubobjectBody::HitGroup { geometry, shaders: [any_hit, closest_hit, intersection] } => {
                fields.push(self.i32(*geometry));
                fields.extend([intersection, any_hit, closest_hit].map(|name| self.string(name)));
            }
        }
        self.tuple(fields)
    }

    /// A list of the integer properties that apply, each given as (applies, tag, type, value).
    fn properties(&mut self, all: &[(bool, u32, TypeId, u32)]) -> Item {
        let applying = all.iter().filter(|(applies, ..)| *applies);
        let items: Items = applying
            .flat_map(|&(_, tag, ty, value)| [self.i32(tag), self.int(ty, value)])
            .collect();
        self.tuple_unless_null(&items)
    }

    /// Sets `!name` to the items that are not null, and removes it if there are none.
    fn set_list(&mut self, name: &str, items: impl IntoIterator<Item = Item>) {
        let nodes: Vec<MetadataId> = items.into_iter().flatten().collect();
        if nodes.is_empty() {
            self.module.metadata.named.shift_remove(name);
        } else {
            self.module.metadata.named.insert(name.to_owned(), nodes);
        }
    }

    fn int(&mut self, ty: TypeId, value: impl Into<i128>) -> Item {
        Some(self.module.int_node(ty, value))
    }

    fn i32(&mut self, value: u32) -> Item {
        self.int(TypeId::I32, value)
    }

    fn string(&mut self, text: &str) -> Item {
        Some(self.module.metadata.string(text))
    }

    fn tuple(&mut self, items: impl IntoIterator<Item = Item>) -> Item {
        Some(self.module.metadata.tuple(items))
    }

    /// Null stands for a node with nothing in it.
    fn tuple_unless_null(&mut self, items: &[Item]) -> Item {
        items.iter().find(|item| item.is_some())?;
        self.tuple(items.iter().copied())
    }

    fn numbers(&mut self, numbers: &[u32]) -> Item {
        let items: Items = numbers.iter().map(|&number| self.i32(number)).collect();
        self.tuple(items)
    }

    /// A node that holds one constant array, or null if that would be empty.
    fn data(&mut self, element: TypeId, values: &[impl Copy + Into<i128>]) -> Item {
        values.first()?;
        self.array(element, values)
    }

    fn array(&mut self, element: TypeId, values: &[impl Copy + Into<i128>]) -> Item {
        let members: Vec<_> = values.iter().map(|&value| self.module.int(element, value)).collect();
        let ty = self.module.types.array(element, members.len() as u64);
        let array = self.module.aggregate(ty, &members);
        let array = self.module.metadata.value(array);
        self.tuple([Some(array)])
    }
}
