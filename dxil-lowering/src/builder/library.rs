//! Functions that a library exports or imports. They take their parameters as HLSL's do: numbers
//! and vectors by value, all else by a pointer, with one for such a result first.

use super::record::Vectors;
use super::state::State;
use super::{Builder, Function, Type, Value};
use crate::error::{Error, Result};
use crate::ir::{self, AttributesId, FunctionId, Linkage, TypeId};
use crate::transform::legalize::Record;

#[derive(Clone, Copy, PartialEq)]
enum Passing {
    Value,
    /// An array or a struct.
    Copy,
    Reference,
}

/// How a function looks from another library.
#[derive(Default)]
struct Convention {
    params: Vec<Passing>,
    returns_in_memory: bool,
}

impl Builder {
    /// As [`function`](Self::function), and other libraries can call it too, by `name`.
    #[track_caller]
    pub fn export(
        &self,
        name: &str,
        params: impl IntoIterator<Item = Type>,
        result: Type,
        body: impl FnOnce(&[Value]),
    ) -> Function {
        let params: Vec<Type> = params.into_iter().collect();
        let convention = self.step("export", |state| state.convention(&params, result));
        let convention = convention.unwrap_or_default();
        let function = self.function(params.clone(), result, body);

        let (passed, returned) = self.as_passed(&convention, &params, result);
        let (_, args, outside) = self.open_function(&passed, returned);
        self.step("export", |state| state.publish(state.here()?.function, name, &passed));
        let (slot, args) = args.split_at(convention.returns_in_memory.into());
        let mut received = Vec::new();
        for (&arg, &passing) in args.iter().zip(&convention.params) {
            received.push(if passing == Passing::Copy {
                self.load(self.pointee(arg))
            } else {
                arg
            });
        }
        let mut value = self.call(function, received);
        if let &[slot] = slot {
            self.store(self.pointee(slot), value);
            value = ().into();
        }
        self.ret(value);
        self.return_to(outside);
        function
    }

    /// Declares a function that another library exports as `name`, for [`call`](Self::call).
    #[track_caller]
    pub fn import(
        &self,
        name: &str,
        params: impl IntoIterator<Item = Type>,
        result: Type,
    ) -> Function {
        let params: Vec<Type> = params.into_iter().collect();
        let convention = self.step("import", |state| state.convention(&params, result));
        let convention = convention.unwrap_or_default();
        let (passed, returned) = self.as_passed(&convention, &params, result);
        let callee = self.step("import", |state| state.declare_import(name, &passed, returned));

        let (function, args, outside) = self.open_function(&params, result);
        let mut operands = Vec::new();
        if convention.returns_in_memory {
            operands.push(self.address(self.local(result, Value::UNDEF)));
        }
        let mut lent = Vec::new();
        for (&arg, &passing) in args.iter().zip(&convention.params) {
            operands.push(match passing {
                Passing::Value => arg,
                Passing::Copy => self.address(self.copy_of(arg)),
                Passing::Reference => {
                    let variable = self.pointee(arg);
                    let copy = self.copy_of(self.load(variable));
                    lent.push((variable, copy));
                    self.address(copy)
                }
            });
        }

        let mut value = self.compute("import", |state| {
            let take = |&operand| Ok(state.take_any(operand, "an argument")?.0);
            let operands: Vec<_> = operands.iter().map(take).collect::<Result<_>>()?;
            let value = state.editor()?.call(callee.expect("no call has failed"), &operands);
            state.give(value)
        });
        for (variable, copy) in lent {
            self.store(variable, self.load(copy));
        }
        if convention.returns_in_memory {
            value = self.load(self.pointee(operands[0]));
        }
        self.ret(value);
        self.return_to(outside);
        function
    }

    /// The parameters and the result that cross between the libraries.
    #[track_caller]
    fn as_passed(
        &self,
        convention: &Convention,
        params: &[Type],
        result: Type,
    ) -> (Vec<Type>, Type) {
        let mut passed = Vec::new();
        if convention.returns_in_memory {
            passed.push(self.pointer(result));
        }
        for (&ty, &passing) in params.iter().zip(&convention.params) {
            passed.push(if passing == Passing::Copy { self.pointer(ty) } else { ty });
        }
        (passed, if convention.returns_in_memory { Type::VOID } else { result })
    }
}

impl State {
    fn convention(&mut self, params: &[Type], result: Type) -> Result<Convention> {
        self.require_library()?;
        let mut passing = |ty: Type| {
            let ty = self.ty(ty)?;
            let types = &self.module.types;
            match types.pointee(ty) {
                Some(_) => Ok(Passing::Reference),
                None if !types.is_aggregate(ty) => Ok(Passing::Value),
                None => self.require_data(ty).map(|_| Passing::Copy).map_err(|_| {
                    Error::new("a handle cannot pass between libraries")
                        .help("bind the resource in both, or pass an index into the heap")
                }),
            }
        };
        let returns_in_memory = passing(result)? == Passing::Copy;
        let params = params.iter().map(|&ty| passing(ty)).collect::<Result<_>>()?;
        Ok(Convention { params, returns_in_memory })
    }

    fn declare_import(&mut self, name: &str, params: &[Type], result: Type) -> Result<FunctionId> {
        let in_dialect = |&ty: &Type| self.ty(ty).map(|ty| self.in_dialect(ty));
        let types: Vec<TypeId> = params.iter().map(in_dialect).collect::<Result<_>>()?;
        if types.contains(&TypeId::VOID) {
            return Err(Error::new("a parameter cannot be void"));
        }
        let result = self.ty(result)?;
        let ty = self.module.types.function(result, &types);
        let declaration = ir::Function::declaration(ir::Symbol::EMPTY, ty, AttributesId::NONE);
        let function = self.module.add_function(declaration);
        self.publish(function, name, params).map(|()| function)
    }

    /// Gives `function` a name that other libraries see, and its pointers their types.
    fn publish(&mut self, function: FunctionId, name: &str, params: &[Type]) -> Result<()> {
        let table = self.options.table;
        let is_reserved = ["llvm.", "dx.", "dx_"].iter().any(|prefix| name.starts_with(prefix))
            || table.rule_name(name).is_some();
        if name.is_empty() || name.contains('\0') || is_reserved {
            let message = format!("the name {name:?} is empty, or that of an op or an intrinsic");
            return Err(Error::new(message));
        }
        self.require_free_name(name)?;
        let symbol = self.module.symbol(name);
        self.module.rename_function(function, symbol);
        self.module.functions[function].header.linkage = Linkage::External;

        for (position, &param) in params.iter().enumerate() {
            let param = self.ty(param)?;
            if let Some(pointee) = self.module.types.pointee(param) {
                let ty = self.record_type(pointee, Vectors::Kept);
                self.mark_record(function, Some(position), Record { ty, is_writable: true });
            }
        }
        Ok(())
    }
}
