//! The nodes of a work graph, and the records that pass between them.

use dxil_ops::OpCode;
use rustc_hash::FxHashSet;

use super::entries::NodeHandle;
use super::entry::check_lone_thread;
use super::primitives::{only_once, within};
use super::record::Vectors;
use super::state::State;
use super::storage::Storage;
use super::value::Form;
use super::{Builder, Place, Type, Value};
use crate::dxil::shader::{self, ComponentType, NodeId, NodePort, launch, port};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::ir::{self, Kind, TypeId};
use crate::transform::legalize::Record;

const MAX_RECORDS: u32 = 256;

/// How a node is launched and known, for [`Builder::node`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Node(shader::Node);

impl Node {
    /// Each record launches this grid of groups.
    pub fn broadcasting(grid: [u32; 3]) -> Self {
        Self(shader::Node { grid, ..Self::launched(launch::BROADCASTING).0 })
    }

    /// Each record launches the grid that it holds, up to `max_grid`. See [`Records::dispatch_grid`].
    pub fn broadcasting_up_to(max_grid: [u32; 3]) -> Self {
        Self(shader::Node { max_grid, ..Self::launched(launch::BROADCASTING).0 })
    }

    /// A group takes several records.
    pub fn coalescing() -> Self {
        Self::launched(launch::COALESCING)
    }

    /// A thread takes one record.
    pub fn thread() -> Self {
        Self::launched(launch::THREAD)
    }

    fn launched(launch: u32) -> Self {
        Self(shader::Node { launch, ..Default::default() })
    }

    /// The application may send it records.
    pub fn program_entry(self) -> Self {
        Self(shader::Node { is_program_entry: true, ..self.0 })
    }

    /// What outputs call it. Otherwise that is the entry's name, with the index 0.
    pub fn id(self, name: &str, index: u32) -> Self {
        Self(shader::Node { id: NodeId { name: name.to_owned(), index }, ..self.0 })
    }

    /// It gets the records of that node too.
    pub fn shares_input_of(self, name: &str, index: u32) -> Self {
        Self(shader::Node { shares_input_of: NodeId { name: name.to_owned(), index }, ..self.0 })
    }

    /// How many times over it may send records to itself.
    pub fn max_recursion(self, max_recursion: u32) -> Self {
        Self(shader::Node { max_recursion, ..self.0 })
    }

    /// Its row in the table of local root arguments.
    pub fn local_root_arguments(self, index: u32) -> Self {
        Self(shader::Node { local_root_index: Some(index), ..self.0 })
    }
}

/// What a node takes or sends, for [`Builder::node_input`] and [`Builder::node_output`].
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Records {
    ty: Option<Type>,
    flags: u32,
    max: u32,
    max_shared_with: Option<Value>,
    grid_field: Option<u32>,
    array_size: u32,
    is_sparse: bool,
}

impl Records {
    /// Records that are the struct `ty`.
    pub fn of(ty: Type) -> Self {
        Self { ty: Some(ty), ..Self::default() }
    }

    /// Records that hold nothing, and are only counted.
    pub fn empty() -> Self {
        Self::default()
    }

    /// The most that one group sends, or that a coalescing node takes.
    pub fn max(self, max: u32) -> Self {
        Self { max, ..self }
    }

    /// They count towards the most of an earlier output.
    pub fn max_shared_with(self, output: Value) -> Self {
        Self { max_shared_with: Some(output), ..self }
    }

    /// The field at this position is the `SV_DispatchGrid`: one to three integers of 16 or 32 bits.
    pub fn dispatch_grid(self, field: u32) -> Self {
        Self { grid_field: Some(field), ..self }
    }

    /// The node may write to its input.
    pub fn writable(self) -> Self {
        Self { flags: self.flags | port::WRITABLE, ..self }
    }

    /// What one group writes to the input, the others of its grid can see.
    pub fn globally_coherent(self) -> Self {
        Self { flags: self.flags | port::GLOBALLY_COHERENT, ..self }
    }

    /// They have room for `finished_cross_group_sharing`. The sender and the receiver must agree.
    pub fn tracks_sharing(self) -> Self {
        Self { flags: self.flags | port::TRACKS_SHARING, ..self }
    }

    /// The output leads to an array of `count` nodes. With no count it is unbounded, and sparse.
    pub fn array(self, count: Option<u32>) -> Self {
        Self {
            flags: self.flags | port::ARRAY,
            array_size: count.unwrap_or(u32::MAX),
            is_sparse: self.is_sparse || count.is_none(),
            ..self
        }
    }

    /// The graph may lack a node behind the output, which `node_output_is_valid` tells.
    pub fn sparse(self) -> Self {
        Self { is_sparse: true, ..self }
    }
}

impl Builder {
    /// Says how the current entry, a node, is launched. It comes before its input and outputs.
    #[track_caller]
    pub fn node(&self, Node(mut node): Node) {
        self.step("node", |state| {
            if node.launch == launch::BROADCASTING {
                check_grid(node.grid.max(node.max_grid))?;
            }
            within(node.max_recursion, 0, 32, "levels of recursion")?;
            let entry = state.new_entry(&[Stage::Node])?;
            let own = &mut entry.properties;
            only_once(own.node.launch)?;
            if node.id.name.is_empty() {
                node.id.name.clone_from(&entry.name);
            }
            if node.launch == launch::THREAD && own.threads == [0; 3] {
                own.threads = [1; 3];
            }
            own.node = node;
            check_lone_thread(own)
        });
    }

    /// Declares what a node takes, and gives the handle of its records, for [`record`](Self::record) and
    /// ops such as [`get_input_record_count`](super::Dx::get_input_record_count).
    #[track_caller]
    pub fn node_input(&self, records: Records) -> Value {
        self.compute("node_input", |state| {
            let own = state.launched_node()?;
            only_once(own.inputs.len() as u32)?;
            let is_coalescing = own.launch == launch::COALESCING;
            let granularity = match own.launch {
                launch::THREAD => port::PER_THREAD,
                launch::COALESCING => port::PER_GROUP,
                _ => port::PER_DISPATCH,
            };
            let is_shared = records.flags & (port::GLOBALLY_COHERENT | port::TRACKS_SHARING) != 0;
            let is_for_outputs = records.flags & port::ARRAY != 0
                || records.is_sparse
                || records.max_shared_with.is_some();
            refuse(&[
                (is_for_outputs, "only an output is an array, is sparse or shares its most"),
                (
                    records.ty.is_none() && !is_coalescing,
                    "only a coalescing node takes empty records",
                ),
                (
                    records.max != 0 && !is_coalescing,
                    "only a coalescing node takes several records",
                ),
                (
                    is_shared && granularity != port::PER_DISPATCH,
                    "only a grid's groups share a record",
                ),
            ])?;

            let kind = if records.ty.is_some() { granularity } else { port::EMPTY };
            let input = state.describe_port(records, port::INPUT | kind)?;
            let handle = NodeHandle::of(&input, None, records.ty, records.max.max(1));
            state.launched_node()?.inputs.push(input);

            let first = state.module.zero(TypeId::I32).into();
            let made = state.call_op(OpCode::CreateNodeInputRecordHandle, &[], &[first])?;
            state.give_node_handle(made, handle)
        })
    }

    /// Declares an output to the node that has this `name` and `index`, and gives its handle, for
    /// [`thread_records`](Self::thread_records) and ops such as
    /// [`increment_output_count`](super::Dx::increment_output_count).
    #[track_caller]
    pub fn node_output(&self, name: &str, index: u32, records: Records) -> Value {
        self.compute("node_output", |state| {
            let is_for_inputs = records.flags & (port::WRITABLE | port::GLOBALLY_COHERENT) != 0;
            refuse(&[
                (name.is_empty() || name.contains('\0'), "the node has no name"),
                (is_for_inputs, "only an input is declared writable or coherent"),
                (records.flags & port::ARRAY != 0 && records.array_size == 0, "the array is empty"),
                (records.max != 0 && records.max_shared_with.is_some(), "it has two limits"),
            ])?;
            let kind = if records.ty.is_some() { port::WRITABLE } else { port::EMPTY };
            let mut output = state.describe_port(records, port::OUTPUT | kind)?;
            output.target = NodeId { name: name.to_owned(), index };
            if let Some(other) = records.max_shared_with {
                output.max_records_shared_with = state.output_handle(other)?.1.output;
            }

            let outputs = &mut state.launched_node()?.outputs;
            let position = outputs.len() as u32;
            let handle = NodeHandle::of(&output, Some(position), records.ty, records.array_size);
            outputs.push(output);

            let position = state.module.int(TypeId::I32, position).into();
            let made = state.call_op(OpCode::CreateNodeOutputHandle, &[], &[position])?;
            state.give_node_handle(made, handle)
        })
    }

    /// The output to the node at `index` of an [`array`](Records::array).
    #[track_caller]
    pub fn node_at(&self, outputs: Value, index: impl Into<Value>) -> Value {
        let index = index.into();
        self.compute("node_at", |state| {
            let (outputs, handle) = state.output_handle(outputs)?;
            refuse(&[(handle.count == 0, "the output is no array")])?;
            let index = state.take_guarded_index(index, handle.count.into())?;
            let made = state.call_op(OpCode::IndexNodeHandle, &[], &[outputs, index])?;
            state.give_node_handle(made, NodeHandle { count: 0, ..handle })
        })
    }

    /// Reserves `count` records of `output` for this thread. All threads of the group must call this, and
    /// then [`output_complete`](super::Dx::output_complete) once they have written their records.
    #[track_caller]
    pub fn thread_records(&self, output: Value, count: impl Into<Value>) -> Value {
        let count = count.into();
        self.compute("thread_records", |state| state.reserve(output, count, port::PER_THREAD))
    }

    /// As [`thread_records`](Self::thread_records), but the group shares them.
    #[track_caller]
    pub fn group_records(&self, output: Value, count: impl Into<Value>) -> Value {
        let count = count.into();
        self.compute("group_records", |state| state.reserve(output, count, port::PER_GROUP))
    }

    /// The one at `index` of a node's input records, or of those that it has reserved.
    #[track_caller]
    pub fn record(&self, records: Value, index: impl Into<Value>) -> Place {
        let index = index.into();
        self.locate("record", |state| {
            let (records, handle) = state.node_handle(records)?;
            let ty = handle.record.filter(|_| handle.output.is_none()).ok_or_else(|| {
                Error::new("the handle is an output's, or that of empty records")
                    .help("reserve records with `thread_records` or `group_records`")
            })?;
            let index = state.take_guarded_index(index, handle.count.into())?;

            let op = OpCode::GetNodeRecordPtr.op();
            let ty = state.ty(ty)?;
            let typed = state.typed_pointer(ty, shader::NODE_RECORD_SPACE);
            let overload = state.declare_with_record(op, [typed][..].into())?;
            let pointer = state.call_op(op, &overload, &[records, index])?;
            // One declaration serves all records of a type, so the call says who may write.
            let ty = state.record_type(ty, Vectors::AsArrays);
            let record = Record { ty, is_writable: handle.flags & port::WRITABLE != 0 };
            if let Some(Kind::Call { attributes, .. }) =
                pointer.as_inst().map(|id| &mut state.body[id].kind)
            {
                *attributes = record.mark(&mut state.module, *attributes, None);
            }
            state.give_as(pointer, typed, None).map(Storage::Memory)
        })
    }
}

fn refuse(faults: &[(bool, &str)]) -> Result<()> {
    faults
        .iter()
        .find(|(is_there, _)| *is_there)
        .map_or(Ok(()), |(_, fault)| Err(Error::new(*fault)))
}

fn check_grid(grid: [u32; 3]) -> Result<()> {
    grid.into_iter()
        .try_for_each(|count| within(count, 1, 0xffff, "groups along an axis").map(drop))?;
    let groups: u64 = grid.into_iter().map(u64::from).product();
    within(groups.try_into().unwrap_or(u32::MAX), 1, 0xff_ffff, "groups in a grid").map(drop)
}

impl NodeHandle {
    fn of(port: &NodePort, output: Option<u32>, record: Option<Type>, count: u32) -> Self {
        let &NodePort { flags, record_size, max_records, .. } = port;
        Self { output, flags, record, record_size, count, max_records }
    }
}

impl State {
    fn launched_node(&mut self) -> Result<&mut shader::Node> {
        let node = &mut self.new_entry(&[Stage::Node])?.properties.node;
        match node.launch {
            0 => {
                Err(Error::new("the node has no way to be launched yet").help("call `node` first"))
            }
            _ => Ok(node),
        }
    }

    fn describe_port(&mut self, records: Records, flags: u32) -> Result<NodePort> {
        let mut port = NodePort {
            flags: flags | records.flags,
            max_records: within(records.max, 0, MAX_RECORDS, "records")?,
            array_size: records.array_size,
            allows_sparse_nodes: records.is_sparse,
            ..NodePort::default()
        };
        let Some(ty) = records.ty else {
            let needs_contents = records.flags & !port::ARRAY != 0 || records.grid_field.is_some();
            return refuse(&[(needs_contents, "empty records hold nothing")]).map(|()| port);
        };

        let ty = self.record_struct(ty)?;
        let record = self.record_type(ty, Vectors::AsArrays);
        let layout = self.record_layout();
        let types = &self.module.types;
        port.record_size = self.record_size(record);
        port.record_alignment = layout.align(types, record) as u32;
        if let Some(field) = records.grid_field {
            let grid = types.member(ty, field.into());
            let grid =
                grid.ok_or_else(|| Error::new(format!("the record has no field {field}")))?;
            let count = types.member_count(grid).unwrap_or(1);
            let component = match types.member(grid, 0).unwrap_or(grid) {
                _ if count > 3 || types.fields(grid).is_some() => None,
                TypeId::I16 => Some(ComponentType::U16),
                TypeId::I32 => Some(ComponentType::U32),
                _ => None,
            };
            let wrong = || self.mismatch("a dispatch grid", "one to three `i16` or `i32`", grid);
            let offset = layout.offset(types, record, field.into()) as u32;
            port.record_grid = [offset, component.ok_or_else(wrong)?.code(), count as u32];
        }
        Ok(port)
    }

    fn reserve(&mut self, output: Value, count: Value, granularity: u32) -> Result<Value> {
        let (output, handle) = self.output_handle(output)?;
        refuse(&[
            (
                handle.record.is_none(),
                "empty records are only counted, by `increment_output_count`",
            ),
            (handle.count != 0, "the output is an array, from which `node_at` picks one"),
        ])?;
        let count = self.take_defined(count, TypeId::I32, "the count")?;
        let constant = self.module.as_int(count).map(|count| count as u32);
        if let (Some(count), most @ 1..) = (constant, handle.max_records) {
            within(count, 0, most, "records of this output")?;
        }
        let per_thread = self.module.int(TypeId::I1, granularity == port::PER_THREAD).into();
        let made =
            self.call_op(OpCode::AllocateNodeOutputRecords, &[], &[output, count, per_thread])?;

        let flags = port::OUTPUT | port::WRITABLE | granularity;
        let count = constant.unwrap_or(u32::MAX);
        self.give_node_handle(made, NodeHandle { output: None, flags, count, ..handle })
    }

    /// Records that are never completed never reach their node.
    pub fn check_records_completed(&self) -> Result<()> {
        if self.entries.node_handles.is_empty() {
            return Ok(());
        }
        let code = |inst| self.module.op_call(self.options.table, inst).map(|call| call.code());
        let faults = self.module.bodies().flat_map(|(_, body)| {
            // What is no op may hand the records on, as a phi, a call or a `ret` does.
            let ends = body.iter().filter(|(_, inst)| {
                code(inst).is_none_or(|code| code == Some(OpCode::OutputComplete))
            });
            let handles = ends.flat_map(|(_, inst)| &inst.operands);
            let annotations = handles.filter_map(|&handle| body.definition(handle));
            let completed: FxHashSet<_> = annotations.flat_map(|inst| &inst.operands).collect();

            body.iter().filter(move |&(id, inst)| {
                code(inst) == Some(Some(OpCode::AllocateNodeOutputRecords))
                    && !completed.contains(&ir::Value::from(id))
            })
        });
        Error::gather(faults.map(|(_, inst)| {
            let error = self.module.error(inst.origin.span, "these records are never completed");
            Err(error.help("call `dx().output_complete` once they are written"))
        }))
    }

    fn give_node_handle(&mut self, made: ir::Value, handle: NodeHandle) -> Result<Value> {
        let op = match handle.output {
            Some(_) => OpCode::AnnotateNodeHandle,
            None => OpCode::AnnotateNodeRecordHandle,
        };
        let words = self.editor()?.struct_operand(op, 1, &[handle.flags, handle.record_size])?;
        let annotated = self.call_op(op, &[], &[made, words])?;
        let value = self.give(annotated)?;
        if let Form::Made(key) = value.0 {
            self.entries.node_handles.insert(key, handle);
        }
        Ok(value)
    }

    fn node_handle(&mut self, value: Value) -> Result<(ir::Value, NodeHandle)> {
        let (taken, _) = self.take_any(value, "the handle")?;
        let known = match value.0 {
            Form::Made(key) => self.entries.node_handles.get(&key),
            _ => None,
        };
        known.map(|&handle| (taken, handle)).ok_or_else(|| {
            Error::new("the value is not the handle of a node's known input, output or records")
                .help("to a function, pass the `address` of a `record`")
        })
    }

    fn output_handle(&mut self, value: Value) -> Result<(ir::Value, NodeHandle)> {
        let (taken, handle) = self.node_handle(value)?;
        refuse(&[(handle.output.is_none(), "the handle is that of records, not of an output")])?;
        Ok((taken, handle))
    }
}
