//! Functions, blocks, phis and loops.

use super::labels::{Callee, Cursor, Label, Unroll};
use super::registry::Key;
use super::state::State;
use super::types::TypeInfo;
use super::value::{Source, ValueInfo};
use super::{Builder, Compare, Type, Value};
use crate::error::{Error, Result};
use crate::ir::{
    self, AttributesId, BlockId, Body, CastOp, FunctionId, Header, Inst, Kind, Linkage, Origin,
    Param, Symbol, TypeId,
};

/// A basic block. It ends with one `jump`, `branch`, `switch` or `ret`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block(Key);

/// A function that [`Builder::call`] can call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function(pub(super) Key);

impl Builder {
    /// Defines a function: `body` gets its parameters and writes its code. Afterwards the builder is
    /// back where it was. Every call is inlined in the end.
    ///
    /// ```
    /// # use dxil_lowering::builder::*;
    /// # let b = Builder::new("ps_6_0".parse()?);
    /// let square = b.function([Type::F32], Type::F32, |x| b.ret(b.mul(x[0], x[0])));
    /// let nine = b.call(square, [3.0.into()]);
    /// # b.check()?;
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    #[track_caller]
    pub fn function(
        &self,
        params: impl IntoIterator<Item = Type>,
        result: Type,
        body: impl FnOnce(&[Value]),
    ) -> Function {
        let params: Vec<Type> = params.into_iter().collect();
        let (function, values, outside) = self.open_function(&params, result);
        body(&values);
        self.return_to(outside);
        function
    }

    /// Moves into a new function, and gives its parameters and the cursor to return to.
    #[track_caller]
    pub(super) fn open_function(
        &self,
        params: &[Type],
        result: Type,
    ) -> (Function, Vec<Value>, Option<Cursor>) {
        let mut values = vec![Value::FAILED; params.len()];
        let started = self.step("function", |state| {
            let params = params.iter().map(|&ty| state.type_info(ty));
            let params: Vec<_> = params.collect::<Result<_>>()?;
            let types: Vec<_> = params.iter().map(|param| param.ty).collect();
            let result =
                if result == Type::VOID { TypeId::VOID } else { state.data_type(result)? };
            if types.contains(&TypeId::VOID) {
                return Err(Error::new("a parameter cannot be void"));
            }
            let outside = state.cursor;
            let function = state.start_function("", &types, result);
            for ((value, param), position) in values.iter_mut().zip(&params).zip(0..) {
                *value = state.give_as(ir::Value::arg(position), param.ty, param.resource)?;
            }
            Ok((outside, state.callees.add(Callee { function, params })))
        });
        let (outside, key) = started.unwrap_or_default();
        (Function(key), values, outside)
    }

    #[track_caller]
    pub(super) fn return_to(&self, outside: Option<Cursor>) {
        self.step("", |state| Ok(state.move_to(outside)));
    }

    /// Calls `function`, and gives its result.
    #[track_caller]
    pub fn call(&self, function: Function, args: impl IntoIterator<Item = Value>) -> Value {
        let args: Vec<Value> = args.into_iter().collect();
        self.compute("call", |state| {
            let Callee { function, params } = state.callees.get(function.0, "function")?.clone();
            if args.len() != params.len() {
                let taken = params.len();
                let given = args.len();
                return Err(Error::new(format!(
                    "the function takes {taken} arguments, not {given}"
                )));
            }
            let take = |(position, (&arg, param))| state.take_argument(arg, param, position);
            let args: Vec<_> =
                args.iter().zip(params).enumerate().map(take).collect::<Result<_>>()?;
            let result = state.editor()?.call(function, &args);
            state.give(result)
        })
    }

    /// Ends the current block by returning `value`, which is `()` in an entry point.
    #[track_caller]
    pub fn ret(&self, value: impl Into<Value>) {
        let value = value.into();
        self.step("ret", |state| {
            let ty = state.module.signature(state.here()?.function).result;
            let value = [state.take(value, ty, "the result")?];
            state.end(Kind::Ret, if ty == TypeId::VOID { &[] } else { &value })
        });
    }

    /// A new block of the current function. The current block stays what it is.
    #[track_caller]
    pub fn block(&self) -> Block {
        let add = |state: &mut State| Ok(state.add_block(state.here()?.function).label);
        Block(self.step("block", add).unwrap_or_default())
    }

    /// The block that code is being added to.
    #[track_caller]
    pub fn current_block(&self) -> Block {
        Block(self.step("current_block", |state| Ok(state.here()?.label)).unwrap_or_default())
    }

    /// Makes `block` the one that code is added to.
    #[track_caller]
    pub fn enter(&self, block: Block) {
        self.step("enter", |state| {
            let label = block.0;
            let block = state.block(block)?;
            state.cursor = Some(Cursor { label, block, ..state.here()? });
            Ok(())
        });
    }

    /// Ends the current block by going to `to`.
    #[track_caller]
    pub fn jump(&self, to: Block) {
        self.step("jump", |state| {
            let to = state.block(to)?;
            state.end(Kind::Br, &[to.into()])
        });
    }

    /// Ends the current block by going to one of two.
    #[track_caller]
    pub fn branch(&self, condition: impl Into<Value>, if_true: Block, if_false: Block) {
        let condition = condition.into();
        self.step("branch", |state| {
            let condition = state.take_defined(condition, TypeId::I1, "the condition")?;
            let operands = [condition, state.block(if_true)?.into(), state.block(if_false)?.into()];
            state.end(Kind::Br, &operands)
        });
    }

    /// Ends the current block by going to the case for the integer `value`, or else to `default`.
    #[track_caller]
    pub fn switch<C: Into<Value>>(
        &self,
        value: Value,
        cases: impl IntoIterator<Item = (C, Block)>,
        default: Block,
    ) {
        let cases: Vec<_> = cases.into_iter().map(|(case, to)| (case.into(), to)).collect();
        self.step("switch", |state| {
            let (value, ty) = state.take_any(value, "the value")?;
            if !state.module.types.is_int(ty) {
                return Err(state.mismatch("the value", "an integer", ty));
            }
            let mut operands = vec![value, state.block(default)?.into()];
            for (case, to) in cases {
                operands.push(state.take_constant(case, ty, "a case")?.into());
                operands.push(state.block(to)?.into());
            }
            state.end(Kind::Switch, &operands)
        });
    }

    /// A phi at the start of the current block. It needs one [`incoming`](Self::incoming) for each
    /// block that leads there.
    #[track_caller]
    pub fn phi(&self, ty: Type) -> Value {
        self.compute("phi", |state| {
            let ty = state.data_type(ty)?;
            let block = state.here()?.block;
            let origin = Origin { span: state.span, location: None };
            // `finish` moves it before the block's other code.
            let id = state.body.insts.push(Inst { origin, ..Inst::new(Kind::Phi, ty, &[]) });
            let insts = &mut state.body.blocks[block].insts;
            insts.insert(insts.len().saturating_sub(1), id);
            state.give(id.into())
        })
    }

    /// Says that `phi` is `value` when control comes from the block `from`.
    #[track_caller]
    pub fn incoming(&self, phi: Value, value: impl Into<Value>, from: Block) {
        let value = value.into();
        self.step("incoming", |state| {
            let function = state.here()?.function;
            let id = match state.info(phi)? {
                Some(ValueInfo { source: Source::Local(home, phi), .. }) if home == function => {
                    phi.as_inst().filter(|&id| state.body[id].kind == Kind::Phi)
                }
                _ => None,
            };
            let id = id.filter(|&id| state.body.is_in_scope(id));
            let id =
                id.ok_or_else(|| Error::new("`phi` is no phi made in the current function"))?;
            let pair =
                [state.take(value, state.body[id].ty, "the value")?, state.block(from)?.into()];
            state.body[id].operands.extend(pair);
            Ok(())
        });
    }

    /// Sets the hint of the loop whose back edges lead to `header`.
    #[track_caller]
    pub fn unroll(&self, header: Block, unroll: Unroll) {
        self.step("unroll", |state| {
            if unroll == Unroll::Count(0) {
                return Err(Error::new("a loop needs at least one copy of its body"));
            }
            state.labels.get(header.0, "block")?.unroll = (unroll, state.span);
            Ok(())
        });
    }

    /// Runs the code that `then` writes if `condition` holds.
    #[track_caller]
    pub fn if_then(&self, condition: impl Into<Value>, then: impl FnOnce()) {
        let (inside, after) = (self.block(), self.block());
        self.branch(condition, inside, after);
        self.write(inside, then, after);
        self.enter(after);
    }

    /// Runs the code that `then` writes if `condition` holds, and else that of `otherwise`.
    #[track_caller]
    pub fn if_else(
        &self,
        condition: impl Into<Value>,
        then: impl FnOnce(),
        otherwise: impl FnOnce(),
    ) {
        let (first, second, after) = (self.block(), self.block(), self.block());
        self.branch(condition, first, second);
        self.write(first, then, after);
        self.write(second, otherwise, after);
        self.enter(after);
    }

    /// Runs the code of `body` for as long as that of `condition` gives `true`.
    #[track_caller]
    pub fn while_loop(
        &self,
        unroll: Unroll,
        condition: impl FnOnce() -> Value,
        body: impl FnOnce(),
    ) {
        let (header, inside, after) = (self.block(), self.block(), self.block());
        self.unroll(header, unroll);
        self.jump(header);
        self.enter(header);
        self.branch(condition(), inside, after);
        self.write(inside, body, header);
        self.close_loop(header);
        self.enter(after);
    }

    /// Runs the code of `body` with each `i32` from 0 up to, but without, the unsigned `count`.
    #[track_caller]
    pub fn repeat(&self, count: impl Into<Value>, unroll: Unroll, body: impl FnOnce(Value)) {
        let before = self.current_block();
        let header = self.block();
        let (inside, after) = (self.block(), self.block());
        self.unroll(header, unroll);
        self.jump(header);
        self.enter(header);
        let index = self.phi(Type::I32);
        self.incoming(index, 0, before);
        let count = count.into();
        self.step("repeat", |state| state.take_defined(count, TypeId::I32, "the count"));
        self.branch(self.compare(Compare::Ult, index, count), inside, after);
        self.enter(inside);
        body(index);
        if self.is_open() {
            self.incoming(index, self.add(index, 1), self.current_block());
            self.jump(header);
        }
        self.close_loop(header);
        self.enter(after);
    }

    /// Whether the current block can take more code, since nothing has ended it.
    pub fn is_open(&self) -> bool {
        self.0.borrow().is_open()
    }

    /// Notes that the braces of the loop at `header` end here.
    #[track_caller]
    fn close_loop(&self, header: Block) {
        self.step("", |state| {
            let Label { function, block, .. } = *state.labels.get(header.0, "block")?;
            state.writing.close_loop(function, block);
            Ok(())
        });
    }

    /// Writes `code` from `first` on, and goes on to `next` unless it has gone elsewhere.
    #[track_caller]
    fn write(&self, first: Block, code: impl FnOnce(), next: Block) {
        self.enter(first);
        code();
        if self.is_open() {
            self.jump(next);
        }
    }
}

impl State {
    /// Adds a function, and moves to its first block.
    pub fn start_function(&mut self, name: &str, params: &[TypeId], result: TypeId) -> FunctionId {
        let types: Vec<TypeId> = params.iter().map(|&ty| self.in_dialect(ty)).collect();
        let params = types.iter().map(|&ty| Param { name: Symbol::EMPTY, ty }).collect();
        let name = self.module.symbol(name);
        let ty = self.module.types.function(result, &types);
        let function = self.module.add_function(ir::Function {
            header: Header { span: self.span, ..Header::new(name, Linkage::Internal) },
            body: Some(Body { params, ..Body::default() }),
            ..ir::Function::declaration(name, ty, AttributesId::NONE)
        });
        let start = self.add_block(function);
        self.move_to(Some(start));
        function
    }

    fn take_argument(&mut self, arg: Value, param: TypeInfo, position: usize) -> Result<ir::Value> {
        let role = format_args!("argument {position}");
        if let Some(wanted) = param.resource
            && !self.resource_of(arg).map_err(|error| error.context(role))?.serves_as(wanted)
        {
            return Err(Error::new(format!(
                "{role} is another sort of resource than its parameter"
            ))
            .help("kind, format, stride and being writable must agree, and a size must suffice"));
        }

        // Inlining shows which space the pointer is in. An edit lacks the passes that look.
        let given = self.info(arg)?.map_or(param.ty, |info| info.ty);
        let types = &self.module.types;
        if self.edits.is_none()
            && types.pointee(given).is_some_and(|to| types.pointee(param.ty) == Some(to))
        {
            let pointer = self.take(arg, given, role)?;
            let ty = self.in_dialect(param.ty);
            return Ok(self.editor()?.cast(CastOp::AddrSpace, pointer, ty));
        }
        self.take(arg, param.ty, role)
    }

    pub fn add_block(&mut self, function: FunctionId) -> Cursor {
        let block = self.body_of(function).add_block(Symbol::EMPTY);
        let span = self.span;
        let label = self.labels.add(Label { function, block, span, unroll: Default::default() });
        Cursor { function, block, label }
    }

    fn block(&mut self, block: Block) -> Result<BlockId> {
        let label = *self.labels.get(block.0, "block")?;
        match label.function == self.here()?.function {
            true => Ok(label.block),
            false => Err(Error::new("the block belongs to another function")),
        }
    }

    pub fn end(&mut self, kind: Kind, operands: &[ir::Value]) -> Result<()> {
        self.editor()?.emit(kind, TypeId::VOID, operands);
        let Cursor { function, block, .. } = self.here()?;
        self.writing.end_block(function, block);
        Ok(())
    }
}
