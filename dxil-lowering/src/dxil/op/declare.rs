//! Declaring an op and calling it.

use dxil_ops::{Memory, Op, Table};
use smallvec::SmallVec;

use super::call::OpCall;
use super::overload::{function_name, is_legal, suffix};
use super::shape::make_op_type;
use crate::error::{Error, Result};
use crate::ir::{
    Attribute, Attributes, AttributesId, DeclaredOp, Editor, Flags, Function, FunctionId, Inst,
    Kind, Module, Operands, TypeId, USUAL_FEW, Value,
};

impl Module {
    /// The declaration of `op` at `overload`, which is added if the module lacks it.
    pub(crate) fn declare_op(
        &mut self,
        op: &'static Op,
        overload: &[TypeId],
    ) -> Result<FunctionId> {
        let key = (std::ptr::from_ref(op).addr(), overload.first().copied());
        if let Some(known) = self.declared_ops.get(&key)
            && *known.overload == *overload
            && self.function_named(known.name) == Some(known.function)
            && self.functions[known.function].ty == known.ty
        {
            return Ok(known.function);
        }

        let function = self.find_or_add_op(op, overload)?;
        let Function { ref header, ty, .. } = self.functions[function];
        let overload = SmallVec::from_slice(overload);
        self.declared_ops.reserve(USUAL_FEW.saturating_sub(self.declared_ops.len()));
        self.declared_ops.insert(key, DeclaredOp { overload, function, name: header.name, ty });
        Ok(function)
    }

    #[inline(never)]
    fn find_or_add_op(&mut self, op: &'static Op, overload: &[TypeId]) -> Result<FunctionId> {
        if !is_legal(&self.types, op, overload) {
            return Err(self.illegal_overload(op, overload));
        }
        let name = function_name(&self.types, op, overload);
        let known = self.find_function(&name);
        if known.is_none() && self.has_global(&name) {
            let message =
                format!("the module has a variable `@{name}`, which is the name of an op");
            return Err(Error::new(message).help("rename the variable"));
        }
        let (function, fits) = match known {
            Some(function) => {
                let fits = |min_precision| self.has_op_type(function, op, overload, min_precision);
                (function, fits(false) || fits(true))
            }
            None => {
                let (ty, fits) = make_op_type(self, op, overload);
                let name = self.symbol(&name);
                (self.add_function(Function::declaration(name, ty, AttributesId::NONE)), fits)
            }
        };
        if !fits {
            let message = format!(
                "the module has its own `@{name}` or `%dx.types` struct, which does not fit `{}`",
                op.name()
            );
            return Err(Error::new(message).help(format!("the op is `{}`", op.signature())));
        }
        // Derivatives share their declaration with ops that are not convergent.
        if known.is_none() || op.is_convergent() && !self.is_dxil() {
            self.functions[function].attributes = self.op_attributes(op);
        }
        Ok(function)
    }

    /// The attributes of the declaration of `op` in this module's dialect.
    pub(crate) fn op_attributes(&mut self, op: &Op) -> AttributesId {
        let code =
            (op.memory() as u8) << 2 | u8::from(op.is_convergent()) << 1 | u8::from(self.is_dxil());
        let known = self.op_attribute_lists.iter().find(|known| known.0 == code);
        known.map(|known| known.1).unwrap_or_else(|| {
            let list = self.make_op_attributes(op);
            self.op_attribute_lists.push((code, list));
            list
        })
    }

    fn make_op_attributes(&mut self, op: &Op) -> AttributesId {
        let (old, modern) = match op.memory() {
            Memory::Pure => ("readnone", Some("none")),
            Memory::Read => ("readonly", Some("read")),
            Memory::Arguments => ("argmemonly", Some("argmem: readwrite")),
            Memory::NoDuplicate => ("noduplicate", None),
            Memory::NoReturn => ("noreturn", None),
            _ => ("", None),
        };
        let modern = modern.filter(|_| !self.is_dxil());
        let convergent = if op.is_convergent() && !self.is_dxil() { "convergent" } else { "" };
        let mut names = [convergent, "nounwind", if modern.is_some() { "" } else { old }];
        names.sort_unstable();
        let names = names.into_iter().filter(|name| !name.is_empty());
        let mut function: Vec<_> = names.map(|name| Attribute::Flag(self.symbol(name))).collect();
        function
            .extend(modern.map(|text| Attribute::Other(self.symbol("memory"), self.symbol(text))));
        self.attributes.intern(Attributes { function, ..Attributes::default() })
    }

    /// Gives each call of an op the attribute of its row, as LLVM's back end does.
    pub(crate) fn repeat_op_attributes(&mut self, table: &Table) {
        for function in self.functions.order.clone() {
            self.edit_body(function, |module, body| {
                body.for_each_mut(|_, inst| {
                    let Some(OpCall { op, callee, .. }) = module.op_call(table, inst) else {
                        return;
                    };
                    let declared = module.op_attributes(op);
                    let mut own = module.attributes[declared].clone();
                    own.function
                        .retain(|it| !["nounwind", "convergent"].contains(&module.text(it.name())));
                    inst.kind = Kind::Call { callee, attributes: module.attributes.intern(own) };
                });
            });
        }
    }

    fn illegal_overload(&self, op: &Op, overload: &[TypeId]) -> Error {
        let given: Vec<_> =
            overload.iter().map(|&ty| suffix(&self.types, ty).to_string()).collect();
        let allowed: Vec<_> = op.overloads().iter().map(ToString::to_string).collect();
        let error = Error::new(format!("`{}` has no overload `{}`", op.name(), given.join(".")));
        match allowed.is_empty() {
            true => error.help("it is not overloaded"),
            false => error.help(format!("its overloads are {}", allowed.join("; and "))),
        }
    }
}

impl Editor<'_> {
    /// Calls `op`, an `OpCode` or a row, with `args` after the opcode. It checks the overload and
    /// the arguments' types, but not the target. A float result gets the editor's fast-math flags.
    pub fn op(
        &mut self,
        op: impl Into<&'static Op>,
        overload: &[TypeId],
        args: &[Value],
    ) -> Result<Value> {
        let op = op.into();
        let callee = self.module.declare_op(op, overload)?;
        self.declared_op(op, callee, args)
    }

    /// As [`Editor::op`], with the `callee` that [`Module::declare_op`] gave.
    pub fn declared_op(&mut self, op: &Op, callee: FunctionId, args: &[Value]) -> Result<Value> {
        let opcode = self.i32(op.opcode());
        let signature = self.module.signature(callee);
        let types = &self.module.types;
        let name = op.name();
        let count = op.operands().len();
        if args.len() != count {
            let message = format!("`{name}` takes {count} operands, not {}", args.len());
            return Err(Error::new(message).help(format!("the op is `{}`", op.signature())));
        }
        for ((operand, &expected), &arg) in
            op.operands().iter().zip(&signature.params[1..]).zip(args)
        {
            if self.type_of(arg) != expected {
                return Err(Error::new(format!(
                    "operand `{}` of `{name}` must be {}, not {}",
                    operand.name(),
                    types.show(expected),
                    types.show(self.type_of(arg)),
                )));
            }
        }
        let result = signature.result;
        let flags = if types.scalar(result).is_float() { self.fast_math } else { Flags::empty() };
        let kind = Kind::Call { callee, attributes: AttributesId::NONE };
        let mut operands = Operands::from_elem(opcode, args.len() + 1);
        operands[1..].copy_from_slice(args);
        let call = Inst { flags, origin: self.origin, operands, ..Inst::new(kind, result, &[]) };
        Ok(self.body.append(self.block, call).into())
    }
}
