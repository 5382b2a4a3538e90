//! Each composite value in two forms, whole and as members, either of which is made when first needed.
//!
//! What is made stands in the block that defines the value, and so serves every use of it.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::lists::{List, Lists};
use crate::error::{Error, Result};
use crate::ir::{
    BlockId, Body, Cost, Editor, Id, Inst, InstId, Kind, Module, Symbol, Type, TypeId, USUAL_FEW,
    Value, ValueDef,
};
use crate::limits;
use crate::transform::blocks::insert_last;

/// The members of one value.
pub(super) type Parts = SmallVec<[Value; 4]>;

#[inline]
pub(super) fn is_composite(module: &Module, ty: TypeId) -> bool {
    matches!(module.types[ty], Type::Vector(..)) || module.types.is_aggregate(ty)
}

/// The positions of the members of `ty`.
pub(super) fn indices(module: &Module, ty: TypeId) -> Result<Range<usize>> {
    match module.types.member_count(ty).unwrap_or(0) {
        count @ ..=limits::SCALARS => Ok(0..count as usize),
        _ => Err(Error::new(format!(
            "cannot split {}: it has more than {} members",
            module.types.show(ty),
            limits::SCALARS
        ))),
    }
}

/// `x.i0`, as LLVM names the pieces of `x`.
#[inline]
pub(super) fn suffixed(module: &mut Module, name: Symbol, word: &str, index: usize) -> Symbol {
    if name == Symbol::EMPTY {
        return name;
    }
    module.symbol(&format!("{}.{word}{index}", module.text(name)))
}

#[derive(Clone, Copy, Default)]
struct Forms {
    home: BlockId,
    /// Empty until one is asked for.
    members: List,
    /// Whether the value itself is gone, and only its members exist.
    split: bool,
}

pub(in crate::transform) struct Members {
    /// The arguments, then the instructions.
    forms: Vec<Forms>,
    arguments: usize,
    lists: Lists,
    /// What stands for each value that is split, where a use needs it whole.
    gathered: FxHashMap<Value, Value>,
    /// The extractions made here, in rising order.
    extracted: Vec<InstId>,
}

impl Members {
    pub fn new(body: &Body) -> Self {
        let arguments = body.params.len();
        let in_entry = Forms { home: body.entry(), ..Forms::default() };
        Self {
            forms: vec![in_entry; arguments + body.insts.len()],
            arguments,
            lists: Lists::with_capacity(2 * body.insts.len()),
            gathered: FxHashMap::default(),
            extracted: Vec::new(),
        }
    }

    /// `None` for a constant.
    #[inline]
    fn position(&self, value: Value) -> Option<usize> {
        match value.def() {
            ValueDef::Arg(position) => Some(position as usize),
            _ => Some(self.arguments + value.as_inst()?.index()),
        }
    }

    #[inline]
    fn forms(&mut self, value: Value) -> Option<&mut Forms> {
        let position = self.position(value)?;
        if position >= self.forms.len() {
            self.forms.resize(position + USUAL_FEW, Forms::default());
        }
        Some(&mut self.forms[position])
    }

    fn update(&mut self, value: Value, change: impl FnOnce(&mut Forms)) {
        self.forms(value).map(change);
    }

    pub fn define(&mut self, id: InstId, home: BlockId) {
        self.update(id.into(), |forms| forms.home = home);
    }

    pub fn is_split(&self, id: InstId) -> bool {
        self.forms.get(self.arguments + id.index()).is_some_and(|forms| forms.split)
    }

    /// Notes that `members` are all that is left of `id`.
    pub fn set(&mut self, id: InstId, members: &[Value]) {
        let members = self.lists.add(members.iter().copied().map(Some));
        self.set_list(id, members);
    }

    /// Notes that all that is left of `id` is the members of `whole`, with `new` for that at `index`.
    pub fn set_changed(
        &mut self,
        editor: &mut Editor,
        id: InstId,
        whole: Value,
        index: usize,
        new: Value,
    ) -> Result<()> {
        let mut members = match self.forms(whole) {
            Some(&mut Forms { members, split: true, .. }) => members,
            _ => {
                let members = self.all(editor, whole)?;
                self.lists.add(members.into_iter().map(Some))
            }
        };
        // An index out of range makes `poison`, which the old lanes serve for.
        if index < members.len as usize {
            members = self.lists.with(members, index, new);
        }
        self.set_list(id, members);
        Ok(())
    }

    fn set_list(&mut self, id: InstId, members: List) {
        self.update(id.into(), |forms| *forms = Forms { members, split: true, ..*forms });
    }

    /// An instruction in no block, which is to stand for some members together.
    pub fn placeholder(&mut self, editor: &mut Editor, ty: TypeId) -> InstId {
        let id = editor.body.insts.push(Inst::new(Kind::InsertValue, ty, &[]));
        self.define(id, editor.block);
        id
    }

    /// A value that stands for `members` together, and is in no block.
    pub fn group(&mut self, editor: &mut Editor, ty: TypeId, members: &[Value]) -> Result<Value> {
        let id = self.placeholder(editor, ty);
        self.set(id, members);
        editor.module.check_budget(editor.body).map(|()| id.into())
    }

    /// The forms of `whole`, with room for its members. `None` for a constant.
    fn with_members(&mut self, editor: &mut Editor, whole: Value) -> Result<Option<Forms>> {
        let Some(&mut mut forms) = self.forms(whole) else { return Ok(None) };
        if forms.members.len == 0 {
            let indices = indices(editor.module, editor.type_of(whole))?;
            editor.module.spend(editor.body, indices.len() * Cost::OPERAND)?;
            forms.members = self.lists.add(indices.map(|_| None));
            self.update(whole, |old| *old = forms);
        }
        Ok(Some(forms))
    }

    /// A member that exists already.
    #[inline]
    pub fn known(&self, whole: Value, index: usize) -> Option<Value> {
        self.lists.get(self.forms.get(self.position(whole)?)?.members, index)
    }

    /// Says whether `extraction` has to stay because the member is not known otherwise.
    pub fn adopt(
        &mut self,
        editor: &mut Editor,
        whole: Value,
        index: usize,
        extraction: InstId,
    ) -> Result<bool> {
        let in_range = indices(editor.module, editor.type_of(whole))?.contains(&index);
        let Some(forms) = self.with_members(editor, whole)?.filter(|_| in_range) else {
            return Ok(false);
        };
        let unknown = self.lists.get(forms.members, index).is_none();
        if unknown && forms.home == editor.block {
            self.lists.fill(forms.members, index, extraction.into());
        }
        Ok(unknown)
    }

    /// One member; `poison` for a lane out of range.
    #[inline]
    pub fn get(&mut self, editor: &mut Editor, whole: Value, index: usize) -> Result<Value> {
        editor.module.spend(editor.body, Cost::OPERAND)?;
        self.known(whole, index).map_or_else(|| self.make(editor, whole, index), Ok)
    }

    #[inline(never)]
    fn make(&mut self, editor: &mut Editor, whole: Value, index: usize) -> Result<Value> {
        if let Some(member) = whole.as_const().and_then(|id| editor.module.member(id, index as u64))
        {
            return Ok(member.into());
        }
        let whole_ty = editor.type_of(whole);
        let module = &mut *editor.module;
        let ty = module.types.member(whole_ty, index as u64).unwrap_or_default();
        if !indices(module, whole_ty)?.contains(&index) {
            return Ok(module.poison(ty).into());
        }
        let forms = self.with_members(editor, whole)?;
        let kinds = [Kind::ExtractValue, Kind::ExtractElement];
        let mut extraction = access(editor, kinds, whole_ty, ty, &[whole], index);
        extraction.name = suffixed(editor.module, name_of(editor.body, whole), "i", index);
        let home = forms.map_or(editor.block, |forms| forms.home);
        let member = insert_last(editor.body, home, extraction);
        self.extracted.extend(member.as_inst());
        self.update(member, |forms| forms.home = home);
        if let Some(forms) = forms {
            self.lists.fill(forms.members, index, member);
        }
        Ok(member)
    }

    pub fn all(&mut self, editor: &mut Editor, whole: Value) -> Result<Parts> {
        let ty = editor.type_of(whole);
        let indices = indices(editor.module, ty)?;
        // Most vectors are built up from `poison`.
        if editor.module.is_undef(whole) && editor.module.types.lanes(ty).is_some() {
            editor.module.spend(editor.body, indices.len().saturating_sub(1) * Cost::OPERAND)?;
            return Ok(Parts::from_elem(self.get(editor, whole, 0)?, indices.len()));
        }
        let mut parts = Parts::new();
        for index in indices {
            parts.push(self.get(editor, whole, index)?);
        }
        Ok(parts)
    }

    /// `value` in a form that an instruction can use as it is.
    pub fn whole(&mut self, editor: &mut Editor, value: Value) -> Result<Value> {
        let Some(&mut Forms { home, split: true, .. }) = self.forms(value) else {
            return Ok(value);
        };
        if let Some(&gathered) = self.gathered.get(&value) {
            return Ok(gathered);
        }
        let mut members = self.all(editor, value)?;
        for member in &mut members {
            *member = self.whole(editor, *member)?;
        }
        let gathered = gather(editor, home, value, &members);
        self.gathered.insert(value, gathered);
        Ok(gathered)
    }

    /// Whether `id` is an extraction that was made here, which may turn out to be unused.
    pub fn has_extracted(&self, id: InstId) -> bool {
        self.extracted.binary_search(&id).is_ok()
    }
}

fn gather(editor: &mut Editor, home: BlockId, value: Value, members: &[Value]) -> Value {
    let ty = editor.type_of(value);
    let name = name_of(editor.body, value);
    if let Some(constants) = members.iter().map(|m| m.as_const()).collect::<Option<Vec<_>>>() {
        return editor.module.aggregate(ty, &constants).into();
    }
    let mut whole = editor.module.poison(ty).into();
    for (index, &member) in members.iter().enumerate() {
        if member != editor.module.poison(editor.type_of(member)).into() {
            let kinds = [Kind::InsertValue, Kind::InsertElement];
            let mut insertion = access(editor, kinds, ty, ty, &[whole, member], index);
            insertion.name = suffixed(editor.module, name, "upto", index);
            whole = insert_last(editor.body, home, insertion);
        }
    }
    if let ValueDef::Inst(last) = whole.def() {
        editor.body[last].name = name;
    }
    whole
}

/// An extraction or insertion at `index`, of the kind and with the index type that LLVM would use.
fn access(
    editor: &mut Editor,
    [of_aggregate, of_vector]: [Kind; 2],
    whole: TypeId,
    result: TypeId,
    operands: &[Value],
    index: usize,
) -> Inst {
    let is_aggregate = editor.module.types.is_aggregate(whole);
    let index_ty = if is_aggregate || editor.module.is_dxil() { TypeId::I32 } else { TypeId::I64 };
    let mut inst = Inst::new(if is_aggregate { of_aggregate } else { of_vector }, result, operands);
    inst.operands.push(editor.int(index_ty, index as u64));
    Inst { origin: editor.origin, ..inst }
}

fn name_of(body: &Body, value: Value) -> Symbol {
    match value.def() {
        ValueDef::Inst(id) => body[id].name,
        ValueDef::Arg(position) => body.params[position as usize].name,
        _ => Symbol::EMPTY,
    }
}
