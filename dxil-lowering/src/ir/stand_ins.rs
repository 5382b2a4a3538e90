//! Functions that readers and passes add, also for what the IR has no form of its own for.

use super::{
    AttributesId, Body, Editor, Function, FunctionId, Header, Id, Kind, Module, Param, Symbol,
    TypeId, Value,
};

/// An indirect call is a call of this intrinsic, with the pointer after the arguments. Nothing lowers
/// it, so it is refused only if a shader can reach it.
pub(crate) const INDIRECT_CALL: &str = "llvm.indirect.call";

/// Assembly without instructions or a result, as in Rust's `black_box`, is a call of this intrinsic.
pub(crate) const COMPILER_BARRIER: &str = "llvm.compiler.barrier";

impl Editor<'_> {
    /// Calls the intrinsic `stem` at the types of `args`.
    pub fn intrinsic(&mut self, stem: &str, result: TypeId, args: &[Value]) -> Value {
        let params: Vec<TypeId> = args.iter().map(|&arg| self.type_of(arg)).collect();
        let callee = self.module.declare(stem, result, &params);
        self.call(callee, args)
    }
}

impl Module {
    /// The intrinsic `stem` at this type.
    pub(crate) fn declare(&mut self, stem: &str, result: TypeId, params: &[TypeId]) -> FunctionId {
        let ty = self.types.function(result, params);
        let mut name = format!("{stem}.t{}", ty.index());
        while let Some(taken) = self.find_function(&name) {
            if self.functions[taken].ty == ty {
                return taken;
            }
            name.push('0');
        }
        let name = self.symbol(&name);
        let attributes = self.function_flags(&["nounwind"]);
        self.add_function(Function::declaration(name, ty, attributes))
    }

    /// Gives `function` the code that `emit` makes of its arguments.
    pub(crate) fn define<T>(
        &mut self,
        function: FunctionId,
        emit: impl FnOnce(&mut Editor, &[Value]) -> T,
    ) -> T {
        let params = self.signature(function).params.iter();
        let params: Vec<Param> = params.map(|&ty| Param { name: Symbol::EMPTY, ty }).collect();
        let args: Vec<Value> = (0..params.len() as u32).map(Value::arg).collect();

        let mut body = Body { params, ..Body::default() };
        let entry = body.add_block(Symbol::EMPTY);
        let result = emit(&mut Editor::new(self, &mut body, entry), &args);
        self.functions[function].body = Some(body);
        result
    }

    /// An alias of a function is a function that calls it.
    pub(crate) fn add_alias(&mut self, header: Header, target: FunctionId) {
        let Function { ty, attributes, convention, .. } = self.functions[target];
        let span = header.span;
        let alias = self.add_function(Function { header, ty, attributes, convention, body: None });
        self.define(alias, |editor, args| {
            editor.origin.span = span;
            let ty = editor.module.signature(target).result;
            let call = Kind::Call { callee: target, attributes: AttributesId::NONE };
            let result = editor.emit(call, ty, args);
            editor.emit(Kind::Ret, TypeId::VOID, (ty != TypeId::VOID).then_some(result).as_slice());
        });
    }
}
