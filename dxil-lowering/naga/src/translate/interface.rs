//! The inputs and outputs of a stage, with the names and the order that wgpu's pipelines expect.

use dxil_lowering::builder::{Format, Interpolation, Place, Semantic, Type, Value};
use naga::{
    Binding, BuiltIn, ConservativeDepth, EarlyDepthTest, Handle, Module, Sampling, Scalar,
    ShaderStage, TypeInner,
};

use super::operand::Operand;
use super::{Shader, types};
use crate::bindings::WORKGROUP_COUNTS;

/// One input or output.
#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub binding: &'a Binding,
    pub ty: Handle<naga::Type>,
    /// Its position in its struct, unless it stands by itself.
    pub member: Option<u32>,
}

impl Element<'_> {
    pub fn built_in(&self) -> Option<BuiltIn> {
        if let Binding::BuiltIn(built_in) = *self.binding { Some(built_in) } else { None }
    }

    fn location(&self) -> Option<u32> {
        if let Binding::Location { location, .. } = *self.binding { Some(location) } else { None }
    }

    /// Two stages agree if both have their locations first, and then their built-ins.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.built_in(), self.location())
    }
}

/// Those of one parameter or result.
pub fn elements<'a>(
    module: &'a Module,
    ty: Handle<naga::Type>,
    binding: Option<&'a Binding>,
) -> Vec<Element<'a>> {
    let TypeInner::Struct { members, .. } = &module.types[ty].inner else {
        return Vec::from_iter(binding.map(|binding| Element { binding, ty, member: None }));
    };
    let element = |(member, index): (&'a naga::StructMember, u32)| {
        Some(Element { binding: member.binding.as_ref()?, ty: member.ty, member: Some(index) })
    };
    members.iter().zip(0..).filter_map(element).collect()
}

fn inputs<'a>(module: &'a Module, function: &'a naga::Function) -> Vec<Element<'a>> {
    function.arguments.iter().flat_map(|it| elements(module, it.ty, it.binding.as_ref())).collect()
}

impl Shader<'_> {
    /// Gives the entry point's arguments.
    pub fn read_inputs(&self) -> Vec<Operand> {
        let function = &self.entry.function;
        let inputs = inputs(self.module, function);
        let is_offset = |input: &Element| {
            matches!(input.built_in(), Some(BuiltIn::VertexIndex | BuiltIn::InstanceIndex))
                && self.special_constants.is_some()
        };
        let mut order = Vec::from_iter(0..inputs.len());
        if self.entry.stage == ShaderStage::Fragment || inputs.iter().any(is_offset) {
            order.sort_by_key(|&position| inputs[position].rank());
        }

        let mut values = vec![Value::UNDEF; inputs.len()];
        for position in order {
            values[position] = self.read_input(&inputs[position], &inputs);
        }

        let mut values = values.into_iter();
        let argument = |argument: &naga::FunctionArgument| match self.inner(argument.ty) {
            TypeInner::Struct { members, .. } => {
                self.b.composite(self.ty(argument.ty), values.by_ref().take(members.len()))
            }
            _ => values.next().unwrap_or(Value::UNDEF),
        };
        function.arguments.iter().map(argument).map(Operand::Value).collect()
    }

    fn read_input(&self, input: &Element, all: &[Element]) -> Value {
        let b = self.b;
        let declare = || b.input(self.semantic(input, all, true), self.format(input.ty));
        let lanes = || b.dx().wave_get_lane_count();
        let built_in = match *input.binding {
            Binding::BuiltIn(built_in) => built_in,
            Binding::Location { interpolation: Some(naga::Interpolation::PerVertex), .. } => {
                return self.read_each_vertex(declare(), input.ty);
            }
            Binding::Location { .. } => return b.load(declare()),
        };

        match built_in {
            BuiltIn::Position { .. } => {
                let position = b.load(declare());
                b.insert(position, 3, b.fdiv(1.0, b.extract(position, 3)))
            }
            BuiltIn::VertexIndex => self.plus_special_constant(b.load(declare()), 0),
            BuiltIn::InstanceIndex => self.plus_special_constant(b.load(declare()), 1),
            BuiltIn::NumWorkGroups => self.workgroup_counts(),
            BuiltIn::WorkGroupSize => b.vector(self.entry.workgroup_size),
            BuiltIn::SubgroupSize => lanes(),
            BuiltIn::SubgroupInvocationId => b.dx().wave_get_lane_index(),
            BuiltIn::SubgroupId => b.udiv(b.dx().flattened_thread_id_in_group(), lanes()),
            BuiltIn::NumSubgroups => {
                let lanes = lanes();
                b.udiv(b.add(lanes, self.threads().saturating_sub(1)), lanes)
            }
            _ => b.load(declare()),
        }
    }

    fn plus_special_constant(&self, index: Value, word: u32) -> Value {
        let Some(constants) = self.special_constants else { return index };
        self.b.add(index, self.b.load(self.b.bytes(constants, 4 * word, Type::I32)))
    }

    fn workgroup_counts(&self) -> Value {
        let constants = self.special_constants.unwrap_or_else(|| {
            self.b.warn(
                "Direct3D has no `num_workgroups`, so it is read from three words at b1 in space 255",
            );
            self.bind_special_constants(WORKGROUP_COUNTS)
        });
        self.b.load(self.b.bytes(constants, 0, Type::I32.vector(3)))
    }

    /// An input as the three vertices of the triangle have it.
    fn read_each_vertex(&self, input: Place, ty: Handle<naga::Type>) -> Value {
        let b = self.b;
        self.need_model(1);
        let TypeInner::Array { base, .. } = *self.inner(ty) else { return Value::UNDEF };
        let one = self.ty(base);
        let id = b.signature_id(input);
        let at_vertex = |vertex: u8| {
            let lane = |lane| b.dx().attribute_at_vertex(one.scalar(), id, 0, lane, vertex);
            b.vector((0..one.lanes()).map(lane))
        };
        b.composite(self.ty(ty), (0..3).map(at_vertex))
    }

    pub fn write_outputs(&self, value: Value) {
        let Some(result) = &self.entry.function.result else { return };
        let mut outputs = elements(self.module, result.ty, result.binding.as_ref());
        let is_vertex = self.entry.stage == ShaderStage::Vertex;
        if let (true, Some((module, fragment))) = (is_vertex, self.fragment) {
            let read: Vec<_> = inputs(module, fragment).iter().map(Element::location).collect();
            outputs
                .retain(|output| output.built_in().is_some() || read.contains(&output.location()));
        }

        let keeps_depth = self.allowed_depth() == Some(ConservativeDepth::Unchanged);
        let is_dropped = |it: &Element| keeps_depth && it.built_in() == Some(BuiltIn::FragDepth);
        if is_vertex || outputs.iter().any(is_dropped) {
            outputs.retain(|output| !is_dropped(output));
            outputs.sort_by_key(Element::rank);
        }

        for output in &outputs {
            let value = output.member.map_or(value, |member| self.b.extract(value, member));
            self.write_output(output, &outputs, value, |semantic, format| {
                self.b.output(semantic, format)
            });
        }
    }

    /// Stores `value` to the places that `declare` makes for `output`.
    pub fn write_output(
        &self,
        output: &Element,
        all: &[Element],
        value: Value,
        declare: impl Fn(Semantic, Format) -> Place,
    ) {
        let b = self.b;
        let semantic = self.semantic(output, all, false);
        match (output.built_in(), self.inner(output.ty)) {
            (Some(BuiltIn::Position { invariant: true }), _) => {
                b.store(declare(semantic, self.format(output.ty)), b.precise(value));
            }
            (_, &TypeInner::Array { size, .. }) => {
                let rows = self.length(size).unwrap_or(1);
                b.store(declare(semantic.rows(rows), self.format(output.ty)), value);
            }
            _ => b.store(declare(semantic, self.format(output.ty)), value),
        }
    }

    /// That of one row.
    fn format(&self, ty: Handle<naga::Type>) -> Format {
        let inner = self.inner(ty);
        if let TypeInner::Array { base, .. } = *inner {
            return self.format(base);
        }
        let scalar = inner.scalar().unwrap_or(Scalar::F32);
        types::format(scalar).vector(self.ty(ty).lanes())
    }

    fn semantic(&self, element: &Element, all: &[Element], is_input: bool) -> Semantic {
        let (location, interpolation, sampling, blend_source) = match *element.binding {
            Binding::BuiltIn(built_in) => return self.system_value(built_in),
            Binding::Location { location, interpolation, sampling, blend_src, .. } => {
                (location, interpolation, sampling, blend_src)
            }
        };
        let name = match (self.entry.stage, is_input) {
            (ShaderStage::Vertex, true) => return Semantic::new(format!("LOC{location}")),
            (ShaderStage::Fragment, false) => {
                return Semantic::new(format!("SV_Target{}", blend_source.unwrap_or(location)));
            }
            _ if self.sole_per_primitive(all) == Some(location) => "primitive".into(),
            _ => format!("LOC{location}"),
        };

        use {Interpolation as Mode, naga::Interpolation as From};
        let semantic = Semantic::new(name);
        semantic.interpolation(match (interpolation, sampling) {
            _ if is_per_primitive(element) && !is_input => Mode::Flat,
            (Some(From::Perspective), Some(Sampling::Centroid)) => Mode::Centroid,
            (Some(From::Perspective), Some(Sampling::Sample)) => Mode::Sample,
            (Some(From::Perspective), _) => Mode::Linear,
            (Some(From::Linear), Some(Sampling::Centroid)) => Mode::NoPerspectiveCentroid,
            (Some(From::Linear), Some(Sampling::Sample)) => Mode::NoPerspectiveSample,
            (Some(From::Linear), _) => Mode::NoPerspective,
            (Some(From::Flat | From::PerVertex) | None, _) => Mode::Flat,
        })
    }

    /// DXC makes the semantic `primitive` of every such location in naga's HLSL, and so refuses two.
    /// Where there is one, we link with what it built.
    fn sole_per_primitive(&self, all: &[Element]) -> Option<u32> {
        let read = self.fragment.map(|(module, fragment)| inputs(module, fragment));
        let mut all = read.as_deref().unwrap_or(all).iter().filter(|it| is_per_primitive(it));
        all.next().filter(|_| all.next().is_none())?.location()
    }

    fn system_value(&self, built_in: BuiltIn) -> Semantic {
        let depth = self.allowed_depth().filter(|_| !self.pipeline.multisampled);
        let depth_output = match depth {
            Some(ConservativeDepth::GreaterEqual) => Some("SV_DepthGreaterEqual"),
            Some(ConservativeDepth::LessEqual) => Some("SV_DepthLessEqual"),
            _ => None,
        };
        if matches!(built_in, BuiltIn::ViewIndex | BuiltIn::Barycentric { .. }) {
            self.need_model(1);
        }

        let with = |name, interpolation| Semantic::new(name).interpolation(interpolation);
        Semantic::new(match built_in {
            BuiltIn::Position { .. } if depth_output.is_some() => {
                return with("SV_Position", Interpolation::NoPerspectiveCentroid);
            }
            BuiltIn::Barycentric { perspective: false } => {
                return with("SV_Barycentrics", Interpolation::NoPerspective);
            }
            BuiltIn::Position { .. } => "SV_Position",
            BuiltIn::Barycentric { .. } => "SV_Barycentrics",
            BuiltIn::ClipDistances => "SV_ClipDistance",
            BuiltIn::CullDistance => "SV_CullDistance",
            BuiltIn::CullPrimitive => "SV_CullPrimitive",
            BuiltIn::FragDepth => depth_output.unwrap_or("SV_Depth"),
            BuiltIn::FrontFacing => "SV_IsFrontFace",
            BuiltIn::GlobalInvocationId => "SV_DispatchThreadID",
            BuiltIn::InstanceIndex => "SV_InstanceID",
            BuiltIn::LocalInvocationId => "SV_GroupThreadID",
            BuiltIn::LocalInvocationIndex => "SV_GroupIndex",
            BuiltIn::PrimitiveIndex => "SV_PrimitiveID",
            BuiltIn::SampleIndex => "SV_SampleIndex",
            BuiltIn::SampleMask => "SV_Coverage",
            BuiltIn::VertexIndex => "SV_VertexID",
            BuiltIn::ViewIndex => "SV_ViewID",
            BuiltIn::WorkGroupId => "SV_GroupID",
            _ => {
                self.unsupported(format_args!("the built-in value {built_in:?}"));
                ""
            }
        })
    }

    fn allowed_depth(&self) -> Option<ConservativeDepth> {
        match self.entry.early_depth_test? {
            EarlyDepthTest::Allow { conservative } => Some(conservative),
            EarlyDepthTest::Force => None,
        }
    }
}

fn is_per_primitive(element: &Element) -> bool {
    matches!(element.binding, Binding::Location { per_primitive: true, .. })
}
