//! Editing a compiled shader.

use std::cell::RefCell;
use std::collections::BTreeMap;

use dxil_ops::{Memory, Op, OpCode, Operand};

use super::changes::{Change, Edits, Piece, Replacing};
use super::labels::Cursor;
use super::ops::unknown;
use super::state::State;
use super::value::{Source, ValueInfo};
use super::{Builder, Resource, Value};
use crate::dxil::shader::{Handles, Shader, element_of};
use crate::error::{Error, Result, Span};
use crate::formats::container::Container;
use crate::ir::{self, BlockId, FunctionId, InstId, TypeId};
use crate::options::Options;
use crate::validate;

/// A call of an op in a shader that is being edited.
#[derive(Clone, Copy, Debug)]
pub struct Call<'b> {
    builder: &'b Builder,
    function: FunctionId,
    inst: InstId,
    op: &'static Op,
}

impl Builder {
    /// Opens a compiled shader of any stage, to change the [`calls`](Self::calls) in it.
    ///
    /// ```no_run
    /// use dxil_lowering::{Container, Options, builder::*};
    ///
    /// let b = Builder::edit(&Container::read(&std::fs::read("shader.dxo")?)?, &Options::new())?;
    /// for call in b.calls().into_iter().filter(|call| call.code() == Some(OpCode::Sqrt)) {
    ///     call.set_operand("value", || b.dx().fabs(call.operand("value")));
    /// }
    /// std::fs::write("shader.dxo", b.finish()?.as_bytes())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The container holds no DXIL, or that is damaged. Or `options` ask for debug information.
    pub fn edit(container: &Container, options: &Options) -> Result<Self> {
        if options.debug_info {
            return Err(Error::new("an edit cannot write debug information")
                .help("leave out `debug_info`, or build the shader anew"));
        }
        let mut module = container.module()?;
        validate::structure(&module)?;
        // A builder's spans stand for its callers, and none of those wrote the old code.
        module.globals.arena.ids().for_each(|id| module.globals[id].header.span = Span::default());
        module
            .functions
            .arena
            .ids()
            .for_each(|id| module.functions[id].header.span = Span::default());
        module.edit_bodies(|_, _, body| {
            body.for_each_mut(|_, inst| inst.origin.span = Span::default());
            body.settle();
            Ok(())
        })?;
        let shader = Shader::read(&module)?;
        let mut calls = Vec::new();
        let mut resources = BTreeMap::new();
        let handles = Handles::new(&module, &shader, options.table);
        for (function, body) in module.bodies() {
            let mut tracer = handles.in_body(body);
            for (id, inst) in body.iter() {
                calls.extend(
                    module.op_call(options.table, inst).map(|call| (function, id, call.op)),
                );
                if module.types.is_aggregate(inst.ty) {
                    let handle = tracer.trace(id.into());
                    let symbol = handle.resource.and_then(|id| shader.resources[id].symbol);
                    let element = symbol.and_then(|symbol| element_of(&module, symbol));
                    let scalar = element.map(|element| module.types.scalar(element));
                    let found = handle.properties.map(|own| Resource::found(own, scalar));
                    resources.extend(found.map(|resource| ((function, id.into()), resource)));
                }
            }
        }
        let original = container.clone();
        let changes = BTreeMap::new();
        let edits = Some(Edits {
            original,
            binds: false,
            sets_properties: false,
            calls,
            resources,
            changes,
            start: BlockId::default(),
            replacing: None,
        });
        Ok(Self(RefCell::new(State { edits, ..State::new(module, shader, options) })))
    }

    /// The calls of ops that the shader had when it was opened, in order. A new shader has none.
    pub fn calls(&self) -> Vec<Call<'_>> {
        let state = self.0.borrow();
        let calls = state.edits.iter().flat_map(|edits| &edits.calls);
        calls.map(|&(function, inst, op)| Call { builder: self, function, inst, op }).collect()
    }
}

impl Call<'_> {
    /// The op's row in the table, which names its operands.
    pub fn op(self) -> &'static Op {
        self.op
    }

    /// The op, unless it is experimental or from your own table.
    pub fn code(self) -> Option<OpCode> {
        OpCode::of(self.op)
    }

    /// The operand that the op's row calls `name`.
    #[track_caller]
    pub fn operand(self, name: &str) -> Value {
        self.builder.compute("operand", |state| {
            let position = self.position_of(name)?;
            let operand = state.body_of(self.function)[self.inst].operands[position + 1];
            state.give_original(self.function, operand)
        })
    }

    /// What the call gives. Once it is replaced, that is the replacement.
    #[track_caller]
    pub fn result(self) -> Value {
        self.builder.compute("result", |state| state.give_original(self.function, self.inst.into()))
    }

    /// Puts the code that `code` writes just before the call.
    #[track_caller]
    pub fn insert_before(self, code: impl FnOnce()) {
        self.write("insert_before", code, |state, ()| {
            let piece = state.end_piece()?;
            self.change(state).before.push(piece);
            Ok(())
        });
    }

    /// Puts the code that `code` writes after the call, and after what was inserted there earlier.
    /// An op that never returns, such as `IgnoreHit`, has no such place.
    #[track_caller]
    pub fn insert_after(self, code: impl FnOnce()) {
        self.write("insert_after", code, |state, ()| {
            if self.op.memory() == Memory::NoReturn {
                let name = self.op.name();
                return Err(Error::new(format!(
                    "`{name}` never returns, so nothing can follow it"
                )));
            }
            let piece = state.end_piece()?;
            self.change(state).after.push(piece);
            Ok(())
        });
    }

    /// Gives the operand `name` the value that `code` computes just before the call.
    #[track_caller]
    pub fn set_operand<V: Into<Value>>(self, name: &str, code: impl FnOnce() -> V) {
        self.write(
            "set_operand",
            || code().into(),
            |state, value| {
                let position = self.position_of(name)?;
                let ty =
                    state.module.type_of(&state.body, state.body[self.inst].operands[position + 1]);
                let value =
                    state.take_operand(self.op, &self.op.operands()[position], value, ty)?;
                state.body[self.inst].operands[position + 1] = value;
                let piece = state.end_piece()?;
                self.unreplaced(state)?.before.push(piece);
                Ok(())
            },
        );
    }

    /// Puts the code that `code` writes in place of the call, and its value in place of the result.
    /// If `code` uses [`result`](Self::result), the call stays, and runs where `code` first does so.
    #[track_caller]
    pub fn replace<V: Into<Value>>(self, code: impl FnOnce() -> V) {
        self.builder.step("replace", |state| {
            state.edits().replacing =
                Some(Replacing { function: self.function, call: self.inst, copy: None });
            Ok(())
        });
        self.write(
            "replace",
            || code().into(),
            |state, value| {
                let value = state.take(value, state.body[self.inst].ty, "the replacement")?;
                state.edits().replacing = None;
                let piece = state.end_piece()?;
                self.unreplaced(state)?.replacement = Some((piece, value));
                Ok(())
            },
        );
    }

    /// Removes a call that has no result.
    #[track_caller]
    pub fn remove(self) {
        self.replace(|| ());
    }

    /// Has `code` write a new piece, which `end` then puts in its place.
    #[track_caller]
    fn write<T>(
        self,
        name: &str,
        code: impl FnOnce() -> T,
        end: impl FnOnce(&mut State, T) -> Result<()>,
    ) {
        self.builder.step(name, |state| {
            if state.cursor.is_some() {
                return Err(Error::new(
                    "one edit cannot start within another, or within a function",
                ));
            }
            let start = state.add_block(self.function);
            state.edits().start = start.block;
            Ok(state.move_to(Some(start)))
        });
        let result = code();
        self.builder.step(name, |state| end(state, result));
    }

    fn position_of(self, name: &str) -> Result<usize> {
        self.op.operand_index(name).ok_or_else(|| {
            let noun = format!("operand of `{}` called", self.op.name());
            unknown(&noun, name, self.op.operands().iter().map(Operand::name))
        })
    }

    fn change(self, state: &mut State) -> &mut Change {
        state.edits().changes.entry(self.function).or_default().entry(self.inst).or_default()
    }

    fn unreplaced(self, state: &mut State) -> Result<&mut Change> {
        let change = Some(self.change(state)).filter(|change| change.replacement.is_none());
        change.ok_or_else(|| Error::new("the call has been replaced already"))
    }
}

impl State {
    /// Within its own replacement, a call's result is that of its copy.
    pub fn meant_by(&mut self, function: FunctionId, value: ir::Value) -> Result<ir::Value> {
        let replacing = self.edits.as_ref().and_then(|edits| edits.replacing);
        let Some(Replacing { call, copy, .. }) =
            replacing.filter(|it| (it.function, it.call.into()) == (function, value))
        else {
            return Ok(value);
        };
        if let Some(copy) = copy {
            return Ok(copy.into());
        }
        let block = self.editor()?.block;
        if self.here()?.function != function {
            return Err(Error::new("the result is a value of another function"));
        }
        let copy = self.body.insts.push(self.body[call].clone());
        self.body.blocks[block].insts.push(copy);
        self.edits().replacing = Some(Replacing { function, call, copy: Some(copy) });
        Ok(copy.into())
    }

    fn edits(&mut self) -> &mut Edits {
        self.edits.as_mut().expect("only an edited shader has calls")
    }

    fn give_original(&mut self, function: FunctionId, value: ir::Value) -> Result<Value> {
        let is_elsewhere = self.cursor.is_none_or(|cursor| cursor.function != function);
        let body = self.module.functions[function].body.as_ref().filter(|_| is_elsewhere);
        let ty = self.module.type_of(body.unwrap_or(&self.body), value);
        // Asking for the result of a call that is being replaced keeps the call.
        self.meant_by(function, value)?;
        let source = match value.def() {
            _ if ty == TypeId::VOID => return Ok(().into()),
            ir::ValueDef::Const(id) => Source::Constant(id),
            _ => Source::Local(function, value),
        };
        let resource = self.edits().resources.get(&(function, value)).copied();
        self.register(ValueInfo { source, ty, resource })
    }

    fn end_piece(&mut self) -> Result<Piece> {
        if !self.is_open() {
            return Err(Error::new(
                "new code must end in an open block, from which the shader goes on",
            ));
        }
        let Cursor { block, .. } = self.here()?;
        self.move_to(None);
        Ok(Piece(self.edits().start, block))
    }
}
