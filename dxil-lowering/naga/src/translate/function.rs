//! One call of a function, which is translated where it stands.

use dxil_lowering::builder::{Block, Builder, Place, Value};
use naga::valid::FunctionInfo;
use naga::{Expression, Handle, Scalar, Statement, TypeInner};

use super::Shader;
use super::operand::Operand;

/// Where a jump leads. The block is made by the first jump, so without one nothing comes there.
#[derive(Default)]
pub struct Label(Option<Block>);

impl Label {
    pub fn block(&mut self, b: &Builder) -> Block {
        *self.0.get_or_insert_with(|| b.block())
    }

    /// Ends the current block by going here, unless it has ended.
    pub fn jump(&mut self, b: &Builder) {
        if b.is_open() {
            b.jump(self.block(b));
        }
    }

    /// Goes on here, also from the current block.
    pub fn place(mut self, b: &Builder) {
        if let Some(block) = self.0 {
            self.jump(b);
            b.enter(block);
        }
    }
}

pub struct Frame<'a> {
    pub shader: &'a Shader<'a>,
    pub b: &'a Builder,
    pub function: &'a naga::Function,
    pub info: &'a FunctionInfo,
    pub arguments: Vec<Operand>,

    // Each by the index of its handle.
    pub expressions: Vec<Operand>,
    pub locals: Vec<Operand>,
    /// How many statements so far may have written each local.
    pub writes: Vec<u32>,

    /// Those of the enclosing statements, with the innermost last.
    pub breaks: Vec<Label>,
    pub continues: Vec<Label>,
    pub exit: Label,
    pub result: Option<Place>,
    /// How many blocks and calls enclose the current statement.
    pub depth: usize,
}

/// Writes the body of `function` here, and gives its result.
pub fn inline<'a>(
    shader: &'a Shader<'a>,
    function: &'a naga::Function,
    info: &'a FunctionInfo,
    arguments: Vec<Operand>,
    depth: usize,
) -> Value {
    let b = shader.b;
    let mut frame = Box::new(Frame {
        shader,
        b,
        function,
        info,
        arguments,
        expressions: vec![Operand::Unknown; function.expressions.len()],
        locals: Vec::new(),
        writes: vec![0; function.local_variables.len()],
        breaks: Vec::new(),
        continues: Vec::new(),
        exit: Label::default(),
        // A body may end with `discard`, and the lane then goes on.
        result: function.result.as_ref().map(|result| b.local(shader.ty(result.ty), Value::ZERO)),
        depth,
    });
    frame.declare_locals();

    // A `return` at the very end needs no jump.
    let body = &function.body;
    let ends_in_return = matches!(body.last(), Some(Statement::Return { .. }));
    frame.statements(body.span_iter().take(body.len() - usize::from(ends_in_return)));
    if let (Some(&Statement::Return { value: Some(value) }), true) = (body.last(), b.is_open()) {
        if frame.exit.0.is_none() {
            return frame.value(value);
        }
        frame.leave(Some(value));
    }
    frame.exit.place(b);
    frame.result.map_or(().into(), |result| b.load(result))
}

impl<'a> Frame<'a> {
    fn declare_locals(&mut self) {
        let locals = &self.function.local_variables;
        for (handle, local) in locals.iter() {
            self.shader.at(locals.get_span(handle));
            let operand = match self.shader.inner(local.ty) {
                TypeInner::RayQuery { .. } => Operand::Query(self.new_ray_query()),
                _ => {
                    let initial = local.init.map_or(Value::ZERO, |init| self.value(init));
                    Operand::Variable(self.b.local(self.shader.ty(local.ty), initial))
                }
            };
            self.locals.push(operand);
        }
    }

    pub fn leave(&mut self, value: Option<Handle<Expression>>) {
        if let (Some(result), Some(value)) = (self.result, value) {
            self.b.store(result, self.value(value));
        }
        self.exit.jump(self.b);
    }

    pub fn call(
        &mut self,
        callee: Handle<naga::Function>,
        arguments: &[Handle<Expression>],
    ) -> Value {
        arguments.iter().for_each(|&argument| self.note_write(argument));
        let arguments = arguments.iter().map(|&argument| self.operand(argument)).collect();
        let shader = self.shader;
        let function = &shader.module.functions[callee];
        shader.size.update(|size| size + function.expressions.len());
        let name = function.name.as_deref().unwrap_or("function");
        self.b
            .inlined(name, || inline(shader, function, &shader.info[callee], arguments, self.depth))
    }

    pub fn note_write(&mut self, pointer: Handle<Expression>) {
        if let Expression::LocalVariable(local) = self.function.expressions[pointer] {
            self.writes[local.index()] += 1;
        }
    }

    /// What `handle` stands for. One that no statement has evaluated is a constant or a name.
    pub fn operand(&mut self, handle: Handle<Expression>) -> Operand {
        if let Operand::Unknown = self.expressions[handle.index()] {
            self.expressions[handle.index()] = self.evaluate(handle);
        }
        self.expressions[handle.index()].clone()
    }

    pub fn value(&mut self, handle: Handle<Expression>) -> Value {
        self.operand(handle).value()
    }

    pub fn define(&mut self, handle: Handle<Expression>, value: Value) {
        self.expressions[handle.index()] = Operand::Value(value);
    }

    pub fn type_of(&self, handle: Handle<Expression>) -> &'a TypeInner {
        self.info[handle].ty.inner_with(&self.shader.module.types)
    }

    /// The type of the numbers in a scalar, vector or matrix.
    pub fn scalar_of(&self, handle: Handle<Expression>) -> Scalar {
        self.type_of(handle).scalar().unwrap_or(Scalar::BOOL)
    }
}
