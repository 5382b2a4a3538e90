//! Parameters and results of exported and imported functions, at types that DXIL cannot pass.
//!
//! A narrow integer travels as an `i32`. Any other such value travels in memory: a parameter behind a
//! `byval` pointer, and a result behind an `sret` pointer that comes first.

use dxil_ops::Table;
use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::ir::{
    Attribute, Attributes, Body, CastOp, Editor, FunctionId, Inst, InstId, Kind, Module, Outcome,
    Param, Symbol, Type, TypeId, Value, ValueDef, rewrite,
};
use crate::transform::lower::has_rules;

#[derive(Clone, Copy, PartialEq)]
enum Passing {
    Itself,
    /// In a word, which this cast fills.
    Widened(CastOp),
    InMemory,
}

/// A function's own types, and how each is passed.
struct Convention {
    result: (TypeId, Passing),
    params: Vec<(TypeId, Passing)>,
}

/// No defined function is called any more.
pub(super) fn legalize_signatures(module: &mut Module, table: &Table) -> Result<()> {
    let foreign = module.functions.order.iter().filter(|&&id| is_foreign(module, id));
    // A rule takes a call at the types that it has.
    let foreign = foreign.filter(|&&id| !has_rules(module, table, id));
    let conventions: FxHashMap<FunctionId, Convention> =
        foreign.filter_map(|&id| Some((id, Convention::of(module, id)?))).collect();
    if conventions.is_empty() {
        return Ok(());
    }
    for id in module.functions.order.clone() {
        conventions.get(&id).inspect(|convention| convention.declare(module, id));
    }

    module.edit_bodies(|module, function, body| {
        let own = conventions.get(&function);
        own.inspect(|own| own.receive(module, function, body));
        let mut slots = Vec::new();
        rewrite(module, body, |editor, id| {
            let callee = editor.body[id].callee().and_then(|callee| conventions.get(&callee));
            Ok(match (callee, own, editor.body[id].kind) {
                (Some(callee), ..) => callee.call(editor, id, &mut slots),
                (_, Some(own), Kind::Ret) => own.give_back(editor, id),
                _ => Outcome::Keep,
            })
        })?;
        let entry = body.entry();
        body.blocks[entry].insts.splice(..0, slots);
        Ok(())
    })
}

impl Passing {
    fn of(module: &Module, ty: TypeId, attributes: &[Attribute]) -> Self {
        let types = &module.types;
        let is_signed = module.find_attribute(attributes, "signext").is_some();
        let is_dxils = types.struct_name(ty).is_some_and(|name| name.starts_with("dx.types."));
        match types[types.scalar(ty)] {
            Type::Int(1 | 16 | 32 | 64) => Self::Itself,
            Type::Int(..32) if types.is_int(ty) => {
                Self::Widened(if is_signed { CastOp::SExt } else { CastOp::ZExt })
            }
            Type::Int(_) => Self::InMemory,
            _ if types.is_aggregate(ty) && !is_dxils => Self::InMemory,
            _ => Self::Itself,
        }
    }
}

impl Convention {
    /// `None` if DXIL can pass everything as it is.
    fn of(module: &Module, function: FunctionId) -> Option<Self> {
        let signature = module.signature(function);
        let attributes = &module.attributes[module.functions[function].attributes];
        let result = (signature.result, Passing::of(module, signature.result, &attributes.result));
        let param = |(position, &ty)| (ty, Passing::of(module, ty, attributes.param(position)));
        let params: Vec<_> = signature.params.iter().enumerate().map(param).collect();

        let is_legal = params.iter().chain([&result]).all(|&(_, how)| how == Passing::Itself);
        (!is_legal).then_some(Self { result, params })
    }

    fn returns_in_memory(&self) -> bool {
        self.result.1 == Passing::InMemory
    }

    /// Gives `function` its new type, and the attributes that say what its pointers point to.
    fn declare(&self, module: &mut Module, function: FunctionId) {
        let old = module.attributes[module.functions[function].attributes].clone();
        let mut passed = |(ty, passing), in_memory: &str, kept: &[Attribute]| match passing {
            Passing::Itself => (ty, kept.to_vec()),
            Passing::Widened(_) => (TypeId::I32, Vec::new()),
            Passing::InMemory => {
                (module.pointer_to(ty, 0), vec![Attribute::Type(module.symbol(in_memory), ty)])
            }
        };
        let mut result = passed(self.result, "sret", &old.result);
        let mut params = Vec::new();
        if self.returns_in_memory() {
            params.push(std::mem::take(&mut result));
        }
        for (position, &param) in self.params.iter().enumerate() {
            params.push(passed(param, "byval", old.param(position)));
        }

        // What was said of the function's use of memory no longer holds.
        let function_attributes = module.function_flags(&["nounwind"]);
        let mut attributes = module.attributes[function_attributes].clone();
        attributes
            .function
            .extend(old.function.iter().filter(|it| matches!(it, Attribute::String(..))));
        let (types, params): (Vec<TypeId>, _) = params.into_iter().unzip();
        let attributes = Attributes { result: result.1, params, ..attributes };
        module.functions[function].attributes = module.attributes.intern(attributes);
        module.functions[function].ty = module.types.function(result.0, &types);
    }

    /// Makes the body of `function` take its parameters as they are passed.
    fn receive(&self, module: &mut Module, function: FunctionId, body: &mut Body) {
        let first = u32::from(self.returns_in_memory());
        if self.returns_in_memory() {
            body.params.insert(0, Param { name: Symbol::EMPTY, ty: TypeId::VOID });
        }
        for (param, &ty) in body.params.iter_mut().zip(&module.signature(function).params) {
            param.ty = ty;
        }

        let users: Vec<InstId> = body.iter().map(|(id, _)| id).collect();
        let entry = body.entry();
        let rest = std::mem::take(&mut body.blocks[entry].insts);
        let mut editor = Editor::new(module, body, entry);
        let received = self.params.iter().zip(first..);
        let received: Vec<Value> = received
            .map(|(&param, position)| unpack(&mut editor, param, Value::arg(position)))
            .collect();
        body.blocks[entry].insts.extend(rest);

        for id in users {
            for operand in &mut body[id].operands {
                if let ValueDef::Arg(position) = operand.def() {
                    *operand = received[position as usize];
                }
            }
        }
    }

    fn give_back(&self, editor: &mut Editor, ret: InstId) -> Outcome {
        let Some(&value) = editor.body[ret].operands.first() else { return Outcome::Keep };
        match self.result.1 {
            Passing::Itself => {}
            Passing::Widened(op) => {
                editor.body[ret].operands[0] = editor.cast(op, value, TypeId::I32)
            }
            Passing::InMemory => {
                editor.store(value, Value::arg(0));
                editor.body[ret].operands.clear();
            }
        }
        Outcome::Keep
    }

    /// Adds to `slots` the `alloca`s that the call needs.
    fn call(&self, editor: &mut Editor, id: InstId, slots: &mut Vec<InstId>) -> Outcome {
        let mut new_slot = |editor: &mut Editor, allocated: TypeId| {
            let pointer = editor.module.pointer_to(allocated, 0);
            let slot = Inst::new(Kind::Alloca { allocated, align: 4 }, pointer, &[]);
            slots.push(editor.body.insts.push(slot));
            Value::from(slots[slots.len() - 1])
        };
        let call = editor.body[id].clone();
        let Some(callee) = call.callee() else { return Outcome::Keep };

        let result_slot = self.returns_in_memory().then(|| new_slot(editor, call.ty));
        let mut args = Vec::from_iter(result_slot);
        for (&(ty, passing), &arg) in self.params.iter().zip(call.args()) {
            args.push(match passing {
                Passing::Itself => arg,
                Passing::Widened(op) => editor.cast(op, arg, TypeId::I32),
                Passing::InMemory => {
                    let slot = new_slot(editor, ty);
                    editor.store(arg, slot);
                    slot
                }
            });
        }
        let returned = editor.call(callee, &args);
        Outcome::Replace(unpack(editor, self.result, result_slot.unwrap_or(returned)))
    }
}

/// The value that `passed` stands for.
fn unpack(editor: &mut Editor, (ty, passing): (TypeId, Passing), passed: Value) -> Value {
    match passing {
        Passing::Itself => passed,
        Passing::Widened(_) => editor.cast(CastOp::Trunc, passed, ty),
        Passing::InMemory => editor.load(ty, passed),
    }
}

/// Whether calls of `function` cross from one library to another.
pub(super) fn is_foreign(module: &Module, function: FunctionId) -> bool {
    !module.function_name(function).starts_with("llvm.") && !module.is_op_function(function)
}
