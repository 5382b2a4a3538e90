//! The last step: from LLVM 22 to LLVM 3.7. By now each pointer has one evident pointee.

mod addresses;
mod booleans;
mod endings;
mod halves;
mod hints;
mod instructions;
mod operations;
mod pointers;
mod precision;
mod signs;
mod switches;

use rustc_hash::FxHashSet;

pub(crate) use self::endings::end_after_last_ops;
use self::operations::legalize_operations;
pub(crate) use self::precision::is_fast;
use self::precision::{DENORMAL_MODE, denormal_mode, mark_if_precise};
use super::interface::pointee_words;
use super::linkage::{CONSTRUCTORS, constructors, name_globals_apart};
use super::memory::records::Record;
use crate::dxil::shader::{Shader, ShaderFlags};
use crate::dxil::target::Target;
use crate::error::{Error, Result};
use crate::ir::{
    Attribute, Attributes, AttributesId, CastOp, ConstId, ConstKind, Dialect, Flags, FunctionId,
    Header, Kind, Layout, Linkage, Module, Signature, Type, TypeId,
};
use crate::options::Options;

const NATIVE_LAYOUT: &str =
    "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64";
const MIN_PRECISION_LAYOUT: &str =
    "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64";

/// The function attributes that mean something in DXIL.
const KEPT_ATTRIBUTES: [&str; 3] = ["nounwind", DENORMAL_MODE, "waveops-include-helper-lanes"];

fn data_layout(flags: ShaderFlags) -> &'static str {
    let is_native = flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
    if is_native { NATIVE_LAYOUT } else { MIN_PRECISION_LAYOUT }
}

/// How a shader with these flags lays its memory out, once it is DXIL.
pub(crate) fn dxil_layout(flags: ShaderFlags) -> Layout {
    Layout::new(Some(data_layout(flags)), Dialect::Dxil)
}

pub(crate) fn convert_to_dxil(
    module: &mut Module,
    shader: &mut Shader,
    options: &Options,
) -> Result<()> {
    let layout = module.layout();
    let native_16_bits = shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
    legalize_operations(module, options, native_16_bits)?;

    module.dialect = Dialect::Dxil;
    module.triple = Some("dxil-ms-dx".into());
    module.source_filename = None;
    module.data_layout = Some(data_layout(shader.flags).into());
    type_struct_pointers(module);
    Error::gather(module.functions.order.clone().into_iter().map(|function| {
        type_signature(module, &layout, function)?;
        convert_declaration(module, function, shader.target);
        Ok(())
    }))?;
    name_globals_apart(module);
    convert_constructors(module);
    instructions::convert(module, options.table, native_16_bits)?;
    point_to_globals(module, shader);
    let spent = ["llvm.module.flags", "dx.valver", super::linkage::ALIAS_TAGS];
    module.metadata.named.retain(|name, _| !spent.contains(&&**name));
    Ok(())
}

/// Gives the scalar code that an edit has added to a DXIL module the forms of that dialect.
pub(crate) fn convert_new_code(
    module: &mut Module,
    shader: &Shader,
    options: &Options,
) -> Result<()> {
    let native_16_bits = shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
    legalize_operations(module, options, native_16_bits)?;
    module.edit_bodies(|module, _, body| {
        let calls =
            body.iter().filter(|&(id, inst)| body.is_in_scope(id) && inst.callee().is_some());
        for id in calls.map(|(id, _)| id).collect::<Vec<_>>() {
            mark_if_precise(module, body, id, native_16_bits);
        }
        Ok(())
    })
}

/// The structs of ops, such as `%dx.types.Handle`, hide an `i8*`.
fn type_struct_pointers(module: &mut Module) {
    let bytes = module.pointer_to(TypeId::I8, 0);
    let opaque = module.types.intern(Type::Pointer { pointee: None, space: 0 });
    for id in module.types.structs.ids() {
        let fields =
            module.types.structs[id].fields.iter_mut().flat_map(|fields| &mut fields.types);
        fields.filter(|field| **field == opaque).for_each(|field| *field = bytes);
    }
}

fn type_signature(module: &mut Module, layout: &Layout, function: FunctionId) -> Result<()> {
    let Signature { result, params, .. } = module.signature(function);
    if params.iter().chain([result]).all(|&ty| module.types.space(ty).is_none()) {
        return Ok(());
    }

    let mut signature = module.signature(function).clone();
    for (position, param) in signature.params.iter_mut().enumerate() {
        if let Type::Pointer { pointee: None, space } = module.types[*param] {
            let pointee = match Record::of(module, function, Some(position)) {
                Some(record) => record.ty,
                None => {
                    let words = pointee_words(module, layout, function, position)?;
                    module.types.array(TypeId::I32, words)
                }
            };
            *param = module.pointer_to(pointee, space);
        }
    }
    if let Some((record, space)) =
        Record::of(module, function, None).zip(module.types.space(signature.result))
    {
        signature.result = module.pointer_to(record.ty, space);
    }
    let params = module.functions[function].body.iter_mut().flat_map(|body| &mut body.params);
    params.zip(&signature.params).for_each(|(param, &ty)| param.ty = ty);
    module.functions[function].ty = module.types.intern(Type::Function(signature));
    Ok(())
}

fn convert_declaration(module: &mut Module, id: FunctionId, target: Target) {
    // An op gets those of its row where it is called.
    let attributes = match module.is_op_function(id) {
        true => AttributesId::NONE,
        false => kept_attributes(module, id, target),
    };
    let Header { name, linkage, span, ref attachments, .. } = module.functions[id].header;
    let linkage = if linkage.is_discardable() { Linkage::Internal } else { Linkage::External };
    let mut attachments = attachments.clone();
    attachments.retain(|&(kind, _)| module.text(kind) == "dbg");

    let function = &mut module.functions[id];
    function.header = Header { span, attachments, ..Header::new(name, linkage) };
    function.attributes = attributes;
    function.convention = 0;
}

fn kept_attributes(module: &mut Module, function: FunctionId, target: Target) -> AttributesId {
    let mut kept: Vec<Attribute> =
        module.attributes[module.functions[function].attributes].function.clone();
    kept.retain(|attribute| KEPT_ATTRIBUTES.contains(&module.text(attribute.name())));
    // Before shader model 6.2 there is no choice: subnormal numbers are flushed.
    let is_defined = module.functions[function].body.is_some();
    if is_defined && target.has_model(2) && !module.has_attribute(function, DENORMAL_MODE) {
        kept.extend(denormal_mode(module, function));
    }
    module.attributes.intern(Attributes { function: kept, ..Attributes::default() })
}

/// Gives the list of constructors its typed pointers.
fn convert_constructors(module: &mut Module) {
    for id in module.globals.order.clone() {
        if module.global_name(id) == CONSTRUCTORS {
            let records: Vec<ConstId> = constructors(module, id)
                .into_iter()
                .map(|(priority, function)| {
                    let data = module.pointer_to(TypeId::I8, 0);
                    let fields = [priority, module.function_address(function), module.zero(data)];
                    let ty = module.types.tuple(&fields.map(|field| module.constants[field].ty));
                    module.aggregate(ty, &fields)
                })
                .collect();
            let record = records.first().map_or(TypeId::I32, |&record| module.constants[record].ty);
            let ty = module.types.array(record, records.len() as u64);
            (module.globals[id].ty, module.globals[id].initializer) =
                (ty, Some(module.aggregate(ty, &records)));
        }
    }
}

/// In a library, a resource's symbol is its global, seen as the struct that describes the resource.
fn point_to_globals(module: &mut Module, shader: &mut Shader) {
    let live: FxHashSet<_> = module.globals.order.iter().copied().collect();
    for id in shader.resources.iter().map(|(id, _)| id).collect::<Vec<_>>() {
        let resource = &mut shader.resources[id];
        resource.symbol =
            resource.global(module).filter(|global| live.contains(global)).map(|global| {
                let address = module.global_address(global);
                let described = resource.symbol_type(&mut module.types);
                let pointer = module.pointer_to(described, 0);
                let cast = Kind::Cast(CastOp::Bitcast);
                match module.constants[address].ty == pointer {
                    true => address,
                    false => module.constant(
                        pointer,
                        ConstKind::Expression(cast, Flags::empty(), [address].into()),
                    ),
                }
            });
    }
}
