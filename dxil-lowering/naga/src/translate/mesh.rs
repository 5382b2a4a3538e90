//! Task and mesh shaders. In WGSL they fill a variable, which is handed on when all threads are done.

use dxil_lowering::builder::{AtomicOpKind, Compare, Place, Topology, Type, Unroll, Value};
use naga::valid::GlobalUse;
use naga::{BuiltIn, Handle, MeshOutputTopology, MeshStageInfo, TypeInner};

use super::Shader;
use super::interface::{Element, elements};
use super::operand::Operand;

impl Shader<'_> {
    pub fn set_mesh(&self, mesh: &MeshStageInfo) {
        let is_written = self.entry_info[mesh.output_variable].contains(GlobalUse::WRITE);
        let topology = match mesh.topology {
            MeshOutputTopology::Triangles => Topology::Triangles,
            // No points are the same as no lines.
            MeshOutputTopology::Points if is_written => {
                self.unsupported("a mesh of points");
                return;
            }
            MeshOutputTopology::Points | MeshOutputTopology::Lines => Topology::Lines,
        };
        self.b.mesh(topology, mesh.max_vertices, mesh.max_primitives);
    }

    pub fn declare_payload(&self, ty: Handle<naga::Type>) -> Place {
        let b = self.b;
        // Direct3D's payload is always a struct.
        let is_struct = matches!(self.inner(ty), TypeInner::Struct { .. });
        let ty = if is_struct { self.ty(ty) } else { b.structure("Payload", &[self.ty(ty)]) };
        let payload = *self.payload.get_or_init(|| match self.entry.mesh_info {
            Some(_) => b.payload(ty),
            None => self.workgroup_variable(ty),
        });
        if is_struct { payload } else { b.member(payload, 0) }
    }

    pub fn dispatch_meshes(&self, mut groups: Value) {
        let b = self.b;
        let Some(&payload) = self.payload.get() else {
            self.unsupported("a task shader without a payload");
            return;
        };
        self.sync_workgroup();

        if let Some(limits) = self.options.task_dispatch_limits {
            let [x, y, z] = [0, 1, 2].map(|axis| b.extract(groups, axis));
            let longest = b.dx().umax(b.dx().umax(x, y), z);
            let [x, y, z] = [x, y, z].map(|count| b.convert_unsigned(count, Type::I64));
            let area = b.mul(x, y);
            let is_too_many =
                |count| b.compare(Compare::Ugt, count, limits.max_mesh_workgroups_total);
            let is_too_long = b.compare(Compare::Ugt, longest, limits.max_mesh_workgroups_per_dim);
            let is_over = b.or(is_too_long, b.or(is_too_many(area), is_too_many(b.mul(area, z))));
            groups = b.select(is_over, Value::ZERO, groups);
        }
        let [x, y, z] = [0, 1, 2].map(|axis| b.extract(groups, axis));
        b.dx().dispatch_mesh(x, y, z, b.address(payload));
    }

    pub fn write_mesh(&self, mesh: &MeshStageInfo) {
        let b = self.b;
        let Operand::Variable(output) = self.globals[mesh.output_variable.index()] else { return };
        let parts =
            elements(self.module, self.module.global_variables[mesh.output_variable].ty, None);
        let part = |built_in| {
            let found = parts.iter().find(|part| part.built_in() == Some(built_in));
            b.member(output, found.and_then(|part| part.member).unwrap_or(0))
        };
        self.sync_workgroup();

        // A plain load may fold to zero. Then no position would be written, which validators refuse.
        let count = |built_in| b.atomic(AtomicOpKind::Or, part(built_in), 0);
        let vertices = b.dx().umin(count(BuiltIn::VertexCount), mesh.max_vertices);
        let primitives = b.dx().umin(count(BuiltIn::PrimitiveCount), mesh.max_primitives);
        b.dx().set_mesh_output_counts(vertices, primitives);

        let outputs = self.sorted_elements(mesh.vertex_output_type);
        self.share_out(vertices, |index| {
            let vertex = b.member(part(BuiltIn::Vertices), index);
            for output in &outputs {
                let value = b.load(b.member(vertex, output.member.unwrap_or(0)));
                self.write_output(output, &outputs, value, |semantic, format| {
                    b.member(b.output(semantic, format), index)
                });
            }
        });

        let outputs = self.sorted_elements(mesh.primitive_output_type);
        self.share_out(primitives, |index| {
            let primitive = b.member(part(BuiltIn::Primitives), index);
            for output in &outputs {
                let value = b.load(b.member(primitive, output.member.unwrap_or(0)));
                if output.built_in() == Some(mesh.topology.to_builtin()) {
                    self.emit_corners(index, value);
                } else {
                    self.write_output(output, &outputs, value, |semantic, format| {
                        b.member(b.primitive_output(semantic, format), index)
                    });
                }
            }
        });
    }

    fn emit_corners(&self, primitive: Value, corners: Value) {
        let corners = match self.b.type_of(corners).lanes() {
            1 => vec![corners; 2],
            _ => self.lanes(corners).collect(),
        };
        let third = corners.get(2).copied().unwrap_or(0.into());
        self.b.dx().emit_indices(primitive, corners[0], corners[1], third);
    }

    fn sorted_elements(&self, ty: Handle<naga::Type>) -> Vec<Element<'_>> {
        let mut elements = elements(self.module, ty, None);
        elements.sort_by_key(Element::rank);
        elements
    }

    /// Has some thread of the group run `code` for each index below `count`.
    fn share_out(&self, count: Value, code: impl FnOnce(Value)) {
        let b = self.b;
        let next = b.local(Type::I32, b.dx().flattened_thread_id_in_group());
        let trip = || {
            let index = b.load(next);
            code(index);
            b.store(next, b.add(index, self.threads()));
        };
        b.while_loop(Unroll::Auto, || b.compare(Compare::Ult, b.load(next), count), trip);
    }
}
