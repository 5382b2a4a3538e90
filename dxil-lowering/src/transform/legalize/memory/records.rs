//! Records: memory that others see at its type, such as a ray's payload or a node's input.
//!
//! Unlike a variable, a record is not cut up. Each access to it is made one `getelementptr` from its
//! root and a load or store of what DXIL has there, and later passes leave those alone. A root is what a
//! marked function takes or gives.

use dxil_ops::OpCode;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::address::is_step;
use super::shared::wait_for_shared_memory;
use crate::dxil::shader::{Entry, Shader, unmangled};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::ir::{
    Attribute, AttributesId, Body, CastOp, Editor, FunctionId, GlobalId, Inst, InstId,
    IntPredicate, Kind, Module, Outcome, TypeId, Value, ValueDef, rewrite,
};
use crate::limits;
use crate::transform::legalize::dxil_layout;

const TYPE: &str = "elementtype";
const READ_ONLY: &str = "readonly";

/// What a pointer that crosses the shader's boundary points to.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    pub ty: TypeId,
    pub is_writable: bool,
}

/// A global that stands for what a `pointer` of an entry's `function` points to, so that the
/// functions which it calls can name that too.
pub(crate) struct Alias {
    pub global: GlobalId,
    pub function: FunctionId,
    pub pointer: Value,
}

impl Record {
    /// `attributes`, with this as what a parameter, or else the result, points to.
    pub fn mark(
        self,
        module: &mut Module,
        attributes: AttributesId,
        parameter: Option<usize>,
    ) -> AttributesId {
        let mut marks = vec![Attribute::Type(module.symbol(TYPE), self.ty)];
        marks.extend((!self.is_writable).then(|| Attribute::Flag(module.symbol(READ_ONLY))));
        let mut attributes = module.attributes[attributes].clone();
        match parameter {
            Some(position) => {
                attributes.params.resize(attributes.params.len().max(position + 1), Vec::new());
                attributes.params[position] = marks;
            }
            None => attributes.result = marks,
        }
        module.attributes.intern(attributes)
    }

    /// What a parameter of `function`, or else its result, points to.
    pub fn of(module: &Module, function: FunctionId, parameter: Option<usize>) -> Option<Self> {
        Self::marked(module, module.functions[function].attributes, parameter)
    }

    /// Whether `root` is a parameter of `function` that points to one.
    pub(super) fn is_parameter(module: &Module, function: FunctionId, root: Value) -> bool {
        Self::at_parameter(module, function, root).is_some()
    }

    fn at_parameter(module: &Module, function: FunctionId, root: Value) -> Option<Self> {
        let ValueDef::Arg(position) = root.def() else { return None };
        Self::of(module, function, Some(position as usize))
    }

    /// The one that `function` is handed at `root`, a parameter or the result of a call.
    pub(super) fn handed(
        module: &Module,
        function: FunctionId,
        body: &Body,
        root: Value,
    ) -> Option<Self> {
        Self::at_parameter(module, function, root)
            .or_else(|| Self::given_by(module, body.definition(root)?))
    }

    fn marked(module: &Module, attributes: AttributesId, parameter: Option<usize>) -> Option<Self> {
        let attributes = &module.attributes[attributes];
        let marks = parameter.map_or(&attributes.result[..], |position| attributes.param(position));
        let Attribute::Type(_, ty) = module.find_attribute(marks, TYPE)? else { return None };
        Some(Self { ty, is_writable: module.find_attribute(marks, READ_ONLY).is_none() })
    }

    fn given_by(module: &Module, call: &Inst) -> Option<Self> {
        let Kind::Call { callee, attributes } = call.kind else { return None };
        Self::marked(module, attributes, None).or_else(|| Self::of(module, callee, None))
    }

    /// The pointers that `call` hands over, with their records.
    fn taken_by(module: &Module, call: &Inst) -> impl Iterator<Item = (Value, Self)> {
        let operands = call.operands.iter().enumerate();
        operands.filter_map(|(position, &pointer)| {
            Some((pointer, Self::of(module, call.callee()?, Some(position))?))
        })
    }
}

/// Puts each entry's pointers in place of the globals that stand for them. All calls are inlined.
pub(crate) fn resolve_aliases(module: &mut Module, aliases: &[Alias]) -> Result<()> {
    let aliases: FxHashMap<_, _> = aliases.iter().map(|alias| (alias.global, alias)).collect();
    module.edit_bodies(|module, function, body| {
        let mut result = Ok(());
        body.for_each_mut(|_, inst| {
            for operand in &mut inst.operands {
                match module.root_global(*operand).and_then(|global| aliases.get(&global)) {
                    Some(alias) if alias.function == function => *operand = alias.pointer,
                    Some(_) => {
                        let name = unmangled(module.function_name(function));
                        let message =
                            format!("`{name}` reaches what another entry point is handed");
                        result = Err(module.error(inst.origin.span, message));
                    }
                    None => {}
                }
            }
        });
        result
    })
}

/// Also gives mesh and amplification shaders the size of their payloads. Long copies are loops
/// already, and each pointer is still a chain of members.
pub(crate) fn lower_records(module: &mut Module, shader: &mut Shader) -> Result<()> {
    let layout = dxil_layout(shader.flags);
    let mut shared = FxHashMap::default();
    for entry in &mut shader.entries {
        let Some(body) = entry.function.and_then(|id| module.functions[id].body.as_ref()) else {
            continue;
        };
        for (_, inst) in body.iter() {
            let mut last = Record::given_by(module, inst);
            for (pointer, record) in Record::taken_by(module, inst) {
                shared.extend(module.as_global(pointer).map(|global| (global, record)));
                last = Some(record);
            }
            let has_payload = matches!(entry.stage, Stage::Mesh | Stage::Amplification)
                && inst.callee().is_some_and(|callee| module.is_op_function(callee));
            if let Some(record) = last.filter(|_| has_payload) {
                entry.properties.payload_size = layout.size(&module.types, record.ty) as u32;
            }
        }
    }

    let entries = shader.entries_by_function();
    module.edit_bodies(|module, function, body| {
        let mut members = roots(module, function, body, &shared)?;
        if members.is_empty() {
            return Ok(());
        }
        let mut zeroed: Vec<Member> = members.values().cloned().collect();
        zeroed.retain(|member| starts_as_zero(module, member.root));
        zeroed.sort_by_key(|member| module.as_global(member.root));
        rewrite(module, body, |editor, id| {
            if !zeroed.is_empty() && !matches!(editor.body[id].kind, Kind::Alloca { .. }) {
                zero_together(
                    editor,
                    std::mem::take(&mut zeroed),
                    entries.get(&function).copied(),
                )?;
            }
            lower(editor, id, &mut members)
        })
    })?;

    for (global, Record { ty, .. }) in shared {
        module.globals[global].ty = ty;
        module.globals[global].initializer = Some(module.undef(ty));
    }
    Ok(())
}

/// The records that `body` uses, by their pointers. Its own variables among them get their types.
fn roots(
    module: &mut Module,
    function: FunctionId,
    body: &mut Body,
    shared: &FxHashMap<GlobalId, Record>,
) -> Result<FxHashMap<Value, Member>> {
    let handed = |root| Some((root, Record::handed(module, function, body, root)?));
    let parameters = (0..body.params.len() as u32).map(Value::arg);
    let mut roots: Vec<(Value, Record)> = parameters.filter_map(handed).collect();
    for (id, inst) in body.iter() {
        roots.extend(handed(id.into()));
        let is_shared =
            |&pointer: &Value| Some((pointer, *shared.get(&module.as_global(pointer)?)?));
        roots.extend(inst.operands.iter().filter_map(is_shared));
        for (pointer, record) in Record::taken_by(module, inst) {
            match body.definition(pointer).map(|made| made.kind) {
                Some(Kind::Alloca { .. }) => roots.push((pointer, record)),
                None if module.as_global(pointer).is_some() => {}
                _ => {
                    let message = "a payload in group-shared memory must be a whole variable";
                    return Err(module.error(inst.origin.span, message));
                }
            }
        }
    }

    for &(pointer, record) in &roots {
        if let Some(Kind::Alloca { allocated, .. }) = pointer.as_inst().map(|id| &mut body[id].kind)
        {
            *allocated = record.ty;
        }
    }
    let whole = |(root, record): (Value, Record)| {
        (root, Member { root, record, path: SmallVec::new(), ty: record.ty })
    };
    Ok(roots.into_iter().map(whole).collect())
}

fn starts_as_zero(module: &Module, root: Value) -> bool {
    let initial = module.as_global(root).and_then(|global| module.globals[global].initializer);
    initial.is_some_and(|initial| module.is_zero(initial))
}

/// The threads of the group share out the arrays.
fn zero_together(editor: &mut Editor, records: Vec<Member>, entry: Option<&Entry>) -> Result<()> {
    let entry = entry.ok_or_else(|| Error::new("only an entry point can zero a shared payload"))?;
    let first = editor.op(OpCode::FlattenedThreadIdInGroup, &[TypeId::I32], &[])?;
    let step = editor.i32(entry.properties.threads.into_iter().fold(1, u32::wrapping_mul));
    records.iter().try_for_each(|record| record.zero(editor, Some([first, step])))?;
    wait_for_shared_memory(editor)
}

fn lower(
    editor: &mut Editor,
    id: InstId,
    members: &mut FxHashMap<Value, Member>,
) -> Result<Outcome> {
    let is_member = |(position, operand)| Some((position, members.get(operand)?.clone()));
    let Some((position, member)) = editor.body[id].operands.iter().enumerate().find_map(is_member)
    else {
        return Ok(Outcome::Keep);
    };
    let inst = editor.body[id].clone();
    let untraceable = || Error::new("a payload or record is used here other than by its members");
    match (inst.kind, position) {
        (kind, 0) if is_step(kind) => {
            if inst.operands.get(1).is_some_and(|&first| !editor.module.is_zero(first)) {
                return Err(untraceable());
            }
            let mut path = inst.operands.iter().skip(2);
            let inner = path.try_fold(member, |member, &index| member.at(editor.module, index));
            members.insert(id.into(), inner.ok_or_else(untraceable)?);
            Ok(Outcome::Remove)
        }
        (Kind::Load { .. }, 0) => member.load(editor, inst.ty).map(Outcome::Replace),
        (Kind::Call { callee, .. }, _) if Record::of(editor.module, callee, Some(position)).is_some() => {
            Ok(Outcome::Keep)
        }
        (Kind::Store { .. }, 1) | (Kind::AtomicRmw { .. } | Kind::CmpXchg { .. }, 0)
            if !member.record.is_writable =>
        {
            Err(Error::new("this can only be read")
                .help("a mesh's payload and a hit's attributes are, and a node's input unless it is `writable`"))
        }
        (Kind::Store { .. }, 1) => member.store(editor, inst.operands[0]).map(|()| Outcome::Remove),
        (Kind::AtomicRmw { .. } | Kind::CmpXchg { .. }, 0) => {
            editor.body[id].operands[0] = member.address(editor);
            Ok(Outcome::Keep)
        }
        _ => Err(untraceable()),
    }
}

/// A record, or a field, element or lane at any depth of one.
#[derive(Clone)]
struct Member {
    root: Value,
    record: Record,
    path: SmallVec<[Value; 4]>,
    /// As the record has it.
    ty: TypeId,
}

impl Member {
    fn at(mut self, module: &Module, index: Value) -> Option<Self> {
        self.ty = module.types.member(self.ty, module.as_int(index).unwrap_or(0))?;
        self.path.push(index);
        Some(self)
    }

    fn each(&self, editor: &mut Editor) -> Vec<Self> {
        let count = editor.module.types.member_count(self.ty).unwrap_or(0);
        let member = |index: u64| {
            let index = editor.i32(index);
            self.clone().at(editor.module, index)
        };
        (0..count).filter_map(member).collect()
    }

    fn address(&self, editor: &mut Editor) -> Value {
        if self.path.is_empty() {
            return self.root;
        }
        let operands = [&[self.root, editor.i32(0)], &self.path[..]].concat();
        editor.emit(Kind::Gep { source: self.record.ty }, editor.type_of(self.root), &operands)
    }

    /// Whether one instruction moves this to or from a value of type `ty`.
    fn moves_whole(&self, module: &Module, ty: TypeId) -> bool {
        !module.types.is_aggregate(self.ty) && (ty == self.ty || ty == TypeId::I1)
    }

    fn load(&self, editor: &mut Editor, ty: TypeId) -> Result<Value> {
        if self.moves_whole(editor.module, ty) {
            let pointer = self.address(editor);
            let value = editor.load(self.ty, pointer);
            if ty == self.ty {
                return Ok(value);
            }
            let zero = editor.i32(0);
            return Ok(editor.icmp(IntPredicate::Ne, value, zero));
        }
        let members = self.each(editor);
        let load = |(member, index): (Self, u64)| {
            let ty = editor.module.types.member(ty, index).unwrap_or_default();
            member.load(editor, ty)
        };
        let members: Vec<Value> = members.into_iter().zip(0..).map(load).collect::<Result<_>>()?;
        Ok(editor.gather(ty, &members))
    }

    fn store(&self, editor: &mut Editor, value: Value) -> Result<()> {
        if editor.module.is_undef(value) {
            return Ok(());
        }
        if self.moves_whole(editor.module, editor.type_of(value)) {
            let value = editor.cast(CastOp::ZExt, value, self.ty);
            let pointer = self.address(editor);
            editor.store(value, pointer);
            return Ok(());
        }
        self.each(editor).into_iter().zip(0..).try_for_each(|(member, index)| {
            let part = editor.extract(value, index);
            member.store(editor, part)
        })
    }

    /// Long arrays get a loop. With a `share`, the outermost take its first index and its step.
    fn zero(&self, editor: &mut Editor, share: Option<[Value; 2]>) -> Result<()> {
        let types = &editor.module.types;
        let Some(count) = types.member_count(self.ty).filter(|_| types.is_aggregate(self.ty))
        else {
            let zero = editor.module.zero(self.ty).into();
            let pointer = self.address(editor);
            editor.store(zero, pointer);
            return Ok(());
        };
        let is_long = editor.module.layout().size(types, self.ty) > limits::UNROLLED_BYTES as u64;
        if types.fields(self.ty).is_some() || !is_long {
            return self.each(editor).iter().try_for_each(|member| member.zero(editor, share));
        }
        let [first, step] = share.unwrap_or_else(|| [0, 1].map(|number| editor.i32(number)));
        let count = editor.i32(count);
        editor.count(first, count, step, |editor, index| {
            self.clone().at(editor.module, index).map_or(Ok(()), |member| member.zero(editor, None))
        })
    }
}
