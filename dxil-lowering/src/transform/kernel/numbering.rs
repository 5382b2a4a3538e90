//! Gives 64-bit pointers the numbers that a CPU's code takes them for, and keeps them so in memory.
//!
//! The high word of an address numbers its variable or buffer, and the low word is [`MIDDLE`] plus the
//! offset. A pointer that is made of a number chooses by the high word among its [`Targets`]. Where that
//! word proves constant, folding leaves a plain pointer.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::memory_layout::retype_variables;
use super::targets::{Targets, is_made_of_number, is_root};
use crate::error::{Error, Result};
use crate::ir::{
    BinaryOp, Body, CastOp, ConstId, ConstKind, Editor, Flags, Inst, InstId, Kind, Layout, Module,
    Outcome, TypeId, Value, rewrite,
};
use crate::transform::legalize::{Addresses, Location, Offset, access, is_step};

/// Objects start here, so that an address just below one compares as lower.
const MIDDLE: u32 = 1 << 31;

/// The low word and the high one.
type Words = [Value; 2];

/// Says whether any pointer is now made of a number. The one function has no packed pointers.
pub(crate) fn number_pointers(module: &mut Module) -> Result<bool> {
    let layout = module.layout();
    let pointer = module.pointer_to(TypeId::I8, 0);
    if layout.size(&module.types, pointer) != 8 {
        return Ok(false);
    }

    let mut has_made = false;
    module.edit_bodies(|module, _, body| {
        if !body.params.is_empty() {
            return Ok(());
        }
        let mut numbering = Numbering::new(module, body, &layout)?;
        retype_variables(module, body, &layout, &mut |module, constant| {
            numbering.of_constant(module, constant)
        });
        rewrite(module, body, |editor, id| numbering.visit(editor, id))?;
        numbering.finish(module, body);
        has_made |= numbering.has_made;
        Ok(())
    })?;
    Ok(has_made)
}

/// Refuses what [`number_pointers`] could find no target for, and folding has not removed.
pub(crate) fn refuse_stray_pointers(module: &Module) -> Result<()> {
    let insts = module.bodies().flat_map(|(_, body)| body.iter());
    let strays = insts.filter(|(_, inst)| inst.kind == Kind::Cast(CastOp::IntToPtr));
    Error::gather(strays.map(|(_, inst)| {
        let message = "this pointer is not the address of any buffer or variable";
        let help = "a shader cannot follow an address of the host's; keep an index in its place";
        Err(module.error(inst.origin.span, message).help(help))
    }))
}

struct Numbering<'a> {
    addresses: Addresses<'a>,
    targets: Targets,
    /// The high word of each is one more than its position.
    objects: IndexSet<Value, FxBuildHasher>,
    /// The comparisons of pointers that may be any number.
    comparisons: FxHashSet<InstId>,
    words: FxHashMap<InstId, Words>,
    phis: Vec<InstId>,
    has_made: bool,
}

impl<'a> Numbering<'a> {
    fn new(module: &mut Module, body: &mut Body, layout: &'a Layout) -> Result<Self> {
        // Any pointer may come to name a variable, so they all go first.
        let entry = body.entry();
        let mut insts = std::mem::take(&mut body.blocks[entry].insts);
        insts.sort_by_key(|&id| body[id].callee().is_some() || !is_root(module, &body[id]));
        body.blocks[entry].insts = insts;

        let targets = Targets::new(module, body)?;
        let may_be_number = |&value: &Value| {
            module.types.space(module.type_of(body, value)).is_some()
                && targets.of(module, value).contains(&targets.any_number)
        };
        let comparisons = body.iter().filter(|(_, inst)| {
            matches!(inst.kind, Kind::ICmp(_)) && inst.operands.iter().any(may_be_number)
        });
        Ok(Self {
            addresses: Addresses::new(layout),
            comparisons: comparisons.map(|(id, _)| id).collect(),
            targets,
            objects: IndexSet::default(),
            words: FxHashMap::default(),
            phis: Vec::new(),
            has_made: false,
        })
    }

    fn visit(&mut self, editor: &mut Editor, id: InstId) -> Result<Outcome> {
        let inst = editor.body[id].clone();
        let types = &editor.module.types;
        let gives_pointer = types.space(inst.ty).is_some();
        // A `usize` in memory must not make a shader need 64-bit integers either.
        let location = access(editor.module, editor.body, id)
            .filter(|&(pointer, ty)| match types.space(ty) {
                Some(_) => self.addresses.layout.size(types, ty) == 8,
                None => ty == TypeId::I64 && types.space(editor.type_of(pointer)) == Some(0),
            })
            .map(|(pointer, ty)| Location::of(editor, self.addresses.layout, id, pointer, ty));

        let words = match (inst.kind, &inst.operands[..], location) {
            (Kind::Store { atomic: None, .. }, &[value, _], Some(location)) => {
                let [low, high] = self.words_of(editor, value);
                location.store(editor, low);
                location.plus(editor, 4).store(editor, high);
                return Ok(Outcome::Remove);
            }
            (Kind::Load { atomic: None, .. }, _, Some(location)) => {
                [0, 4].map(|at| location.plus(editor, at).load(editor, TypeId::I32))
            }
            (Kind::Cast(CastOp::PtrToInt), &[pointer], _)
                if editor.module.types.is_int(inst.ty) =>
            {
                self.words_of(editor, pointer)
            }
            (Kind::Cast(CastOp::IntToPtr), &[number], _) if gives_pointer => split(editor, number),
            (Kind::Gep { source: TypeId::I8 }, &[base, number], _)
                if gives_pointer && is_made_of_number(editor.module, inst.kind, base) =>
            {
                let number = editor.resize(CastOp::SExt, number, TypeId::I64);
                split(editor, number)
            }
            (Kind::ICmp(predicate), &[left, right], _) if self.comparisons.contains(&id) => {
                let [left, right] = [left, right].map(|pointer| {
                    let words = self.words_of(editor, pointer);
                    join(editor, words)
                });
                return Ok(Outcome::Replace(editor.icmp(predicate, left, right)));
            }
            _ if gives_pointer => return Ok(self.keep(editor, id, &inst)),
            _ => return Ok(Outcome::Keep),
        };

        if gives_pointer {
            return self.make_pointer(editor, id, words).map(Outcome::Replace);
        }
        let number = join(editor, words);
        Ok(Outcome::Replace(editor.resize(CastOp::ZExt, number, inst.ty)))
    }

    /// Emits the words of a pointer that stays. Most are never used.
    fn keep(&mut self, editor: &mut Editor, id: InstId, inst: &Inst) -> Outcome {
        editor.place(id);
        let words = match (inst.kind, &inst.operands[..]) {
            (Kind::Phi, _) => {
                self.phis.push(id);
                [(); 2].map(|()| editor.emit(Kind::Phi, TypeId::I32, &[]))
            }
            (Kind::Select, &[condition, yes, no]) => {
                let [yes, no] = [yes, no].map(|pointer| self.words_of(editor, pointer));
                [0, 1].map(|word| editor.select(condition, yes[word], no[word]))
            }
            (kind, &[base, ref indices @ ..]) if is_step(kind) => {
                let mut step = Offset::default();
                self.addresses.step(
                    editor.module,
                    editor.body,
                    &mut step,
                    (kind, inst.flags),
                    indices,
                );
                let step = step.emit(editor, 1);
                let [low, high] = self.words_of(editor, base);
                [editor.binary(BinaryOp::Add, low, step), high]
            }
            _ if self.targets.of(editor.module, id.into()).contains(&id.into()) => {
                [MIDDLE, self.number(id.into())].map(|word| editor.i32(word))
            }
            // If these are used, the cast is refused later.
            _ => {
                let number = editor.cast(CastOp::PtrToInt, id.into(), TypeId::I64);
                split(editor, number)
            }
        };
        self.words.insert(id, words);
        Outcome::Remove
    }

    fn make_pointer(&mut self, editor: &mut Editor, id: InstId, words: Words) -> Result<Value> {
        let ty = editor.body[id].ty;
        let mut roots = self.targets.of(editor.module, id.into());
        roots.remove(&self.targets.any_number);
        let numbers: Vec<i64> = roots.into_iter().map(|root| self.number(root).into()).collect();

        let offset = editor.binary_int(BinaryOp::Add, words[0], MIDDLE);
        let chosen = editor.choose(words[1], numbers, |editor, number| {
            let root = self.objects[number as usize - 1];
            let step = Kind::Gep { source: TypeId::I8 };
            let pointer =
                editor.emit_with(step, Flags::NUSW, editor.type_of(root), &[root, offset]);
            Ok(editor.cast(CastOp::AddrSpace, pointer, ty))
        })?;
        // No address of ours reaches it, so an access through it is refused later.
        let pointer = chosen.unwrap_or_else(|| {
            let number = join(editor, words);
            editor.cast(CastOp::IntToPtr, number, ty)
        });
        self.words.extend(pointer.as_inst().map(|pointer| (pointer, words)));
        self.has_made = true;
        Ok(pointer)
    }

    fn number(&mut self, object: Value) -> u32 {
        self.objects.insert_full(object).0 as u32 + 1
    }

    fn words_of(&mut self, editor: &mut Editor, value: Value) -> Words {
        match editor.type_of(value) {
            TypeId::I64 => split(editor, value),
            _ => self.of_pointer(editor.module, value),
        }
    }

    fn of_pointer(&mut self, module: &mut Module, pointer: Value) -> Words {
        match (pointer.as_inst(), pointer.as_const()) {
            (Some(id), _) => self.words[&id],
            (_, constant) => {
                self.of_constant(module, constant.expect("there is no argument")).map(Value::from)
            }
        }
    }

    fn of_constant(&mut self, module: &mut Module, pointer: ConstId) -> [ConstId; 2] {
        let address = self.addresses.of(module, &Body::default(), pointer.into());
        let start = match module.const_kind(address.root) {
            Some(ConstKind::Global(_) | ConstKind::Function(_)) => {
                u64::from(self.number(address.root)) << 32 | u64::from(MIDDLE)
            }
            Some(ConstKind::Expression(Kind::Cast(CastOp::IntToPtr), _, number)) => {
                module.as_int(number[0]).unwrap_or(0)
            }
            _ => 0,
        };
        let number = start.wrapping_add_signed(address.offset.constant);
        [number, number >> 32].map(|word| module.int(TypeId::I32, word))
    }

    fn finish(&mut self, module: &mut Module, body: &mut Body) {
        for phi in std::mem::take(&mut self.phis) {
            for (value, block) in body[phi].clone().incoming() {
                let inputs = self.of_pointer(module, value);
                for (word, input) in
                    self.words[&phi].into_iter().filter_map(Value::as_inst).zip(inputs)
                {
                    body[word].operands.extend([input, block.into()]);
                }
            }
        }

        // Nothing compares a plain number as a pointer any more, and nothing can be read there.
        body.for_each_mut(|_, inst| {
            for operand in &mut inst.operands {
                if let Some(constant) = operand.as_const()
                    && self.targets.of(module, *operand).iter().eq([&self.targets.any_number])
                {
                    *operand = module.zero(module.constants[constant].ty).into();
                }
            }
        });
    }
}

fn split(editor: &mut Editor, number: Value) -> Words {
    let number = editor.resize(CastOp::ZExt, number, TypeId::I64);
    let lowered = editor.binary_int(BinaryOp::LShr, number, 32);
    [number, lowered].map(|word| editor.cast(CastOp::Trunc, word, TypeId::I32))
}

pub(super) fn join(editor: &mut Editor, words: Words) -> Value {
    let [low, high] = words.map(|word| editor.cast(CastOp::ZExt, word, TypeId::I64));
    let raised = editor.binary_int(BinaryOp::Shl, high, 32);
    editor.binary(BinaryOp::Or, raised, low)
}
