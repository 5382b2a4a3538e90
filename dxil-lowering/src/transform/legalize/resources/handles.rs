//! Makes a resource's handle in the way that the target has.

use dxil_ops::{OpCode, Table};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::dxil::shader::{Resource, ResourceProperties, Resources, Shader};
use crate::dxil::target::Target;
use crate::error::Result;
use crate::ir::{
    BINDING_INDEX, BinaryOp, ConstId, Editor, Fields, Global, GlobalId, Header, Inst, InstId,
    Intrinsic, Linkage, Module, Outcome, TypeId, TypeList, Value, rewrite,
};
use crate::options::Options;
use crate::transform::convergence::values_of_several_trips;
use crate::transform::legalize::linkage::name_globals_apart;

/// From this shader model 6.x on, handles come from bindings and are annotated.
const ANNOTATED_FROM: u8 = 6;

impl Editor<'_> {
    /// The handle of element `index` of `resource`. In a library, this gives the resource its global.
    pub(crate) fn create_handle(
        &mut self,
        target: Target,
        resource: &mut Resource,
        index: Value,
        non_uniform: bool,
    ) -> Result<Value> {
        let non_uniform = non_uniform && resource.count != 1 && index.as_const().is_none();
        let is_annotated = target.has_model(ANNOTATED_FROM);
        let handle = if target.is_library() {
            let loaded = self.load_resource(resource, is_annotated, index, non_uniform);
            self.op(OpCode::CreateHandleForLib, &[self.type_of(loaded)], &[loaded])?
        } else {
            let register = match (self.module.as_int(index), resource.lower_bound) {
                (Some(index), first) => self.i32(index + u64::from(first)),
                (None, 0) => index,
                (None, first) => self.binary_int(BinaryOp::Add, index, first),
            };
            let class = resource.properties.class as u32;
            let non_uniform = self.int(TypeId::I1, non_uniform);
            if is_annotated {
                let range = [resource.lower_bound, resource.upper_bound(), resource.space, class];
                let range = self.struct_operand(OpCode::CreateHandleFromBinding, 0, &range)?;
                self.op(OpCode::CreateHandleFromBinding, &[], &[range, register, non_uniform])?
            } else {
                let operands =
                    [self.int(TypeId::I8, class), self.i32(resource.id), register, non_uniform];
                self.op(OpCode::CreateHandle, &[], &operands)?
            }
        };
        if is_annotated { self.annotate_handle(handle, resource.properties) } else { Ok(handle) }
    }

    /// A library's handle, in a form that is no access to memory, until [`load_library_handles`].
    /// The `index` counts from the start of the array.
    pub(crate) fn library_handle(
        &mut self,
        resource: &Resource,
        index: Value,
        non_uniform: bool,
    ) -> Result<Value> {
        let class = self.int(TypeId::I8, resource.properties.class as u32);
        let operands = [class, self.i32(resource.id), index, self.int(TypeId::I1, non_uniform)];
        self.op(OpCode::CreateHandle, &[], &operands)
    }

    pub(crate) fn annotate_handle(
        &mut self,
        handle: Value,
        properties: ResourceProperties,
    ) -> Result<Value> {
        let words = self.struct_operand(OpCode::AnnotateHandle, 1, &properties.to_words())?;
        self.op(OpCode::AnnotateHandle, &[], &[handle, words])
    }

    /// Marks the call that makes a handle, which the editor is just before.
    fn mark_non_uniform(&mut self, options: &Options, handle: InstId) {
        let call = self.module.op_call(options.table, &self.body[handle]);
        match call.and_then(|call| call.op.operand_index(NON_UNIFORM)) {
            Some(position) => self.body[handle].operands[position + 1] = self.int(TypeId::I1, true),
            None => {
                let non_uniform = Intrinsic::declare_non_uniform(self.module);
                let index = self.body[handle].operands[BINDING_INDEX];
                self.body[handle].operands[BINDING_INDEX] = self.call(non_uniform, &[index]);
            }
        }
    }

    /// A constant for an operand of `op` that is a struct of integers.
    pub(crate) fn struct_operand(
        &mut self,
        op: OpCode,
        position: usize,
        numbers: &[u32],
    ) -> Result<Value> {
        let function = self.module.declare_op(op.op(), &[])?;
        let ty = self.module.signature(function).params[position + 1];
        let fields: TypeList = self.module.types.parts(ty).collect();
        let members: SmallVec<[ConstId; 4]> = fields
            .into_iter()
            .zip(numbers)
            .map(|(field, &number)| self.module.int(field, number))
            .collect();
        Ok(self.module.aggregate(ty, &members).into())
    }

    fn load_resource(
        &mut self,
        resource: &mut Resource,
        is_annotated: bool,
        index: Value,
        non_uniform: bool,
    ) -> Value {
        let global = resource.global(self.module).unwrap_or_else(|| {
            let ty = global_type(self.module, resource, is_annotated);
            add_global(self.module, resource, ty)
        });
        let mut ty = self.module.globals[global].ty;
        let symbol = self.module.global_address(global);
        resource.symbol = Some(symbol);
        let mut pointer = symbol.into();
        if resource.count != 1 {
            // Validators take a constant index into an unbounded array only in a constant.
            pointer = self.element_address(ty, pointer, index);
            ty = self.module.types.member(ty, 0).unwrap_or(ty);
            if let (true, Some(element)) = (non_uniform, pointer.as_inst()) {
                self.module.mark(&mut self.body[element], "dx.nonuniform");
            }
        }
        self.load(ty, pointer)
    }
}

impl Module {
    /// Marks as non-uniform each handle whose index is uniform only within one trip of a loop, and
    /// that is made or used outside that loop.
    pub(crate) fn mark_handles_of_several_trips(&mut self, options: &Options) -> Result<()> {
        self.edit_bodies(|module, _, body| {
            let picked = body.iter().filter(|&(id, inst)| {
                body.is_in_scope(id) && is_indexed_handle(module, options, inst)
            });
            let mut handles: FxHashSet<InstId> = picked.map(|(id, _)| id).collect();
            if !handles.is_empty() {
                let is_mixed = values_of_several_trips(module, body)?;
                handles.retain(|&id| is_mixed[id]);
            }
            if handles.is_empty() {
                return Ok(());
            }

            rewrite(module, body, |editor, id| {
                if handles.contains(&id) {
                    editor.mark_non_uniform(options, id);
                }
                Ok(Outcome::Keep)
            })
        })
    }
}

/// The operand by which an op that makes a handle is told that its index differs between lanes.
const NON_UNIFORM: &str = "nonUniformIndex";

/// Whether `inst` makes a handle from an index that is not constant.
fn is_indexed_handle(module: &Module, options: &Options, inst: &Inst) -> bool {
    // Such a call has four operands or more, which spares most others the look at their name.
    let index = match inst.operands.get(BINDING_INDEX) {
        None => None,
        Some(&index) => match module.op_call(options.table, inst) {
            Some(call) => call.arg(NON_UNIFORM).and_then(|_| call.arg("index")),
            None => Intrinsic::called_by(module, inst).filter(|it| it.binds()).map(|_| index),
        },
    };
    index.is_some_and(|index| index.as_const().is_none())
}

/// Takes each handle of [`Editor::library_handle`] from its resource's global.
pub(super) fn load_library_handles(
    module: &mut Module,
    shader: &mut Shader,
    table: &Table,
) -> Result<()> {
    let function = module.find_function(OpCode::CreateHandle.op().function());
    if function.is_none() || !shader.is_library() {
        return Ok(());
    }
    module.edit_bodies(|module, _, body| {
        rewrite(module, body, |editor, id| {
            let call = editor.module.op_call(table, &editor.body[id]);
            let Some(&[class, range, index, differs]) =
                call.filter(|call| Some(call.callee) == function).map(|call| call.args)
            else {
                return Ok(Outcome::Keep);
            };
            let Some(resource) = shader.resources.by_range(editor.module, class, range) else {
                return Ok(Outcome::Keep);
            };
            let non_uniform = !editor.module.is_zero(differs);
            let handle = editor.create_handle(
                shader.target,
                &mut shader.resources[resource],
                index,
                non_uniform,
            );
            handle.map(Outcome::Replace)
        })
    })
}

/// Gives each resource a global, for LLVM 22's metadata, where a bare pointer would describe nothing.
pub(crate) fn declare_resources(module: &mut Module, resources: &mut Resources) {
    for id in resources.iter().map(|(id, _)| id).collect::<Vec<_>>() {
        let resource = &mut resources[id];
        if resource.symbol.is_none() {
            let ty = resource.symbol_type(&mut module.types);
            let global = add_global(module, resource, ty);
            resource.symbol = Some(module.global_address(global));
        }
    }
    name_globals_apart(module);
}

fn add_global(module: &mut Module, resource: &Resource, ty: TypeId) -> GlobalId {
    let header = Header::new(module.symbol(&resource.name), Linkage::External);
    module.globals.push(Global { constant: true, ..Global::new(header, ty, 0) })
}

/// A library holds a handle for each register, or below SM 6.6 a struct that describes the resource.
fn global_type(module: &mut Module, resource: &Resource, is_annotated: bool) -> TypeId {
    let described = resource.symbol_type(&mut module.types);
    if !is_annotated {
        return described;
    }
    let pointer = module.pointer_to(TypeId::I8, 0);
    let handle = module.types.define("dx.types.Handle", Fields::new(&[pointer]));
    match resource.count {
        1 => handle,
        _ => module.types.array(handle, module.types.member_count(described).unwrap_or(0)),
    }
}
