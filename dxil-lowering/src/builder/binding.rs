//! Binding resources, and making their handles.

use dxil_ops::OpCode;

use super::registry::Key;
use super::state::State;
use super::value::{Source, ValueInfo};
use super::{Builder, Register, Resource, Value};
use crate::dxil::shader::{self, ComponentType, ResourceClass, ResourceId, ResourceKind};
use crate::error::{Error, Result};
use crate::ir::{self, TypeId};

/// The largest constant buffer, in bytes.
const CBUFFER_BYTES: u32 = 4096 * 16;

/// An array of resources, from which [`Builder::handle`] picks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ResourceArray(Key);

/// Whether all lanes of a wave pick the same resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Uniformity {
    /// They do. If they do not after all, they may get the wrong one.
    Uniform,
    /// They may differ: HLSL's `NonUniformResourceIndex`.
    NonUniform,
}

impl Builder {
    /// Declares a resource, and gives its handle, which every function may use.
    #[track_caller]
    pub fn bind(&self, name: &str, resource: Resource, register: impl Into<Register>) -> Value {
        let register = register.into();
        self.compute("bind", |state| {
            let source =
                Source::Bound(state.declare_resource(name, resource, register, Some(1))?);
            let ty = state.handle_type();
            state.register(ValueInfo { source, ty, resource: Some(resource) })
        })
    }

    /// Declares `count` resources from `first` on. With no count they fill the rest of the space.
    #[track_caller]
    pub fn bind_array(
        &self,
        name: &str,
        resource: Resource,
        first: impl Into<Register>,
        count: Option<u32>,
    ) -> ResourceArray {
        let first = first.into();
        let declare = |state: &mut State| {
            let id = state.declare_resource(name, resource, first, count)?;
            Ok(state.arrays.add((id, resource)))
        };
        ResourceArray(self.step("bind_array", declare).unwrap_or_default())
    }

    /// Leaves out the resources that no code uses in the end, as DXC does. Otherwise all stay declared.
    #[track_caller]
    pub fn drop_unused_resources(&self) {
        self.step("drop_unused_resources", |state| {
            state.require_new().map(|()| state.options.drop_unused_resources = true)
        });
    }

    /// The handle of the resource at `index` in `array`, counted from 0.
    #[track_caller]
    pub fn handle(
        &self,
        array: ResourceArray,
        index: impl Into<Value>,
        uniformity: Uniformity,
    ) -> Value {
        let index = index.into();
        self.compute("handle", |state| {
            let (id, resource) = *state.arrays.get(array.0, "array")?;
            let handle = state.bound_handle(id, index, uniformity == Uniformity::NonUniform)?;
            state.give_handle(handle, resource)
        })
    }

    /// The handle of the `resource` at `index` in the descriptor heap, or in the sampler heap if
    /// it is a sampler. It needs shader model 6.6.
    #[track_caller]
    pub fn heap(
        &self,
        resource: Resource,
        index: impl Into<Value>,
        uniformity: Uniformity,
    ) -> Value {
        let index = index.into();
        self.compute("heap", |state| {
            state.check_resource(resource)?;
            let index = state.take_defined(index, TypeId::I32, "the index")?;
            let [is_sampler, differs] = [
                resource.properties.class == ResourceClass::Sampler,
                uniformity == Uniformity::NonUniform && index.as_const().is_none(),
            ]
            .map(|truth| state.module.int(TypeId::I1, truth).into());
            let handle =
                state.call_op(OpCode::CreateHandleFromHeap, &[], &[index, is_sampler, differs])?;
            let handle = state.editor()?.annotate_handle(handle, resource.properties)?;
            state.give_handle(handle, resource)
        })
    }
}

impl State {
    pub fn check_resource(
        &mut self,
        Resource { properties: own, format, .. }: Resource,
    ) -> Result<()> {
        use ResourceKind::*;
        if let Some(format) = format {
            self.format_type(format)?;
        }
        let is_never_written = matches!(
            own.kind,
            CBuffer | Sampler | AccelerationStructure | TextureCube | TextureCubeArray
        );
        let faults = [
            (own.class == ResourceClass::Uav && is_never_written, "cannot be writable"),
            (own.has_counter && own.kind != StructuredBuffer, "cannot have a counter"),
            (own.samples != 0 && !own.kind.is_multisampled(), "has no samples"),
            (own.component == ComponentType::I1, "cannot hold `bool`"),
            (
                format.is_some_and(|format| format.component.bits() * format.lanes > 128),
                "holds at most 128 bits",
            ),
            (own.kind == StructuredBuffer && own.stride == 0, "cannot have empty elements"),
            (
                own.kind == CBuffer && !(1..=CBUFFER_BYTES).contains(&own.size),
                "has 1 to 65536 bytes",
            ),
        ];
        match faults.into_iter().find(|(is_there, _)| *is_there) {
            Some((_, fault)) => Err(Error::new(format!("a {:?} {fault}", own.kind))),
            None => Ok(()),
        }
    }

    fn declare_resource(
        &mut self,
        name: &str,
        resource: Resource,
        first: Register,
        count: Option<u32>,
    ) -> Result<ResourceId> {
        self.check_resource(resource)?;
        if count.is_some_and(|count| count == 0 || first.number.checked_add(count).is_none()) {
            return Err(Error::new(format!("`{name}` has no registers, or runs past the last")));
        }
        if let Some(edits) = &mut self.edits {
            edits.binds = true;
            if self.shader.is_library() {
                return Err(Error::new("a resource cannot be added to a library")
                    .help("take it from the `heap`"));
            }
        }
        let id = self.shader.resources.add(shader::Resource {
            name: name.to_owned(),
            space: first.space,
            lower_bound: first.number,
            count: count.unwrap_or(shader::Resource::UNBOUNDED),
            properties: resource.properties,
            span: self.span,
            wide_lane: resource
                .format
                .and_then(|it| ComponentType::of_wide(it.component.ir_type())),
            ..Default::default()
        });
        resource.contents.map_or(Ok(()), |contents| self.describe_resource(id, contents))?;
        Ok(id)
    }

    pub fn bound_handle(
        &mut self,
        id: ResourceId,
        index: Value,
        differs: bool,
    ) -> Result<ir::Value> {
        let target = self.shader.target;
        let mut resource = self.shader.resources[id].clone();
        let count = u64::from(resource.upper_bound() - resource.lower_bound) + 1;
        let mut index = self.take_guarded_index(index, count)?;
        if resource.count == 1 {
            index = self.module.zero(TypeId::I32).into();
        }
        if target.is_library() {
            return self.editor()?.library_handle(&resource, index, differs);
        }
        let handle = self.editor()?.create_handle(target, &mut resource, index, differs);
        self.shader.resources[id] = resource;
        handle
    }

    fn give_handle(&mut self, handle: ir::Value, resource: Resource) -> Result<Value> {
        let ty = self.handle_type();
        self.give_as(handle, ty, Some(resource))
    }

    pub fn resource_of(&mut self, handle: Value) -> Result<Resource> {
        let resource = self.info(handle)?.and_then(|info| info.resource).ok_or_else(|| {
            Error::new("the value is not the handle of a known resource").help(
                "take one from `bind`, `handle` or `heap`, or give the parameter a `resource_type`",
            )
        })?;
        if resource.properties.kind.is_typed() && resource.format.is_none() {
            return Err(Error::new(
                "the shader does not say whether this resource's lanes have 32 or 64 bits",
            )
            .help("make the handle again with `heap`, or use the ops of `dx()`"));
        }
        Ok(resource)
    }

    pub fn take_handle(&mut self, handle: Value) -> Result<ir::Value> {
        let ty = self.handle_type();
        self.take(handle, ty, "the handle")
    }

    pub fn take_writable(&mut self, handle: Value) -> Result<ir::Value> {
        match self.resource_of(handle)?.properties.class {
            ResourceClass::Uav => self.take_handle(handle),
            _ => Err(Error::new("the resource is not writable")),
        }
    }
}

pub(super) fn wrong_access(kind: ResourceKind) -> Error {
    Error::new(format!("this is not for a {kind:?}")).help(
        "`bytes` is for constant and raw buffers, `field` for structured buffers, \
         and `texel` for typed buffers and textures other than cubes",
    )
}
