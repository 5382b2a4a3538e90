//! Takes pointers out of the types of values and variables, so that each moves on its own or as bytes.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::ir::{
    Body, ConstId, ConstKind, Editor, Fields, Kind, Layout, Module, Outcome, Type, TypeId, Types,
    Value, rewrite,
};
use crate::transform::legalize::{Location, access};
use crate::transform::scalarize::scalarize;

/// Knows which types are, or have in them, a pointer.
#[derive(Default)]
pub(super) struct PointerHolders(FxHashMap<TypeId, bool>);

impl PointerHolders {
    pub fn has(&mut self, types: &Types, ty: TypeId) -> bool {
        if let Some(&known) = self.0.get(&ty) {
            return known;
        }
        let holds = types.space(ty).is_some() || types.parts(ty).any(|part| self.has(types, part));
        self.0.insert(ty, holds);
        holds
    }

    fn packs(&mut self, types: &Types, ty: TypeId) -> bool {
        types.member_count(ty).is_some() && self.has(types, ty)
    }
}

/// Splits the vectors, structs and arrays that have pointers in them.
pub(crate) fn unpack_pointers(module: &mut Module) -> Result<()> {
    let mut holders = PointerHolders::default();
    let has_packed = module.bodies().any(|(_, body)| {
        let mut values =
            body.iter().flat_map(|(id, inst)| inst.operands.iter().copied().chain([id.into()]));
        values.any(|value| holders.packs(&module.types, module.type_of(body, value)))
    });
    if !has_packed {
        return Ok(());
    }

    let layout = module.layout();
    module.edit_bodies(|module, _, body| {
        rewrite(module, body, |editor, id| {
            let Some((pointer, ty)) = access(editor.module, editor.body, id)
                .filter(|&(_, ty)| holders.packs(&editor.module.types, ty))
            else {
                return Ok(Outcome::Keep);
            };
            let location = Location::of(editor, &layout, id, pointer, ty);
            let stored = matches!(editor.body[id].kind, Kind::Store { .. })
                .then(|| editor.body[id].operands[0]);
            let loaded = move_members(editor, &layout, &mut holders, location, ty, stored)?;
            Ok(loaded.map_or(Outcome::Remove, Outcome::Replace))
        })
    })?;
    scalarize(module)
}

/// Stores `stored` member by member, or without it loads a `ty`.
fn move_members(
    editor: &mut Editor,
    layout: &Layout,
    holders: &mut PointerHolders,
    location: Location,
    ty: TypeId,
    stored: Option<Value>,
) -> Result<Option<Value>> {
    if !holders.packs(&editor.module.types, ty) {
        stored.inspect(|&value| location.store(editor, value));
        return Ok(stored.is_none().then(|| location.load(editor, ty)));
    }
    let mut loaded = Vec::new();
    for index in 0..editor.module.types.member_count(ty).unwrap_or(0) {
        editor.module.spend(editor.body, 1)?;
        let member = editor.module.types.member(ty, index).unwrap_or_default();
        let at = layout.offset(&editor.module.types, ty, index) as i32;
        let location = location.plus(editor, at.into());
        let part = stored.map(|whole| editor.extract(whole, index as u32));
        loaded.extend(move_members(editor, layout, holders, location, member, part)?);
    }
    Ok(stored.is_none().then(|| editor.gather(ty, &loaded)))
}

/// Makes bytes of the variables that hold pointers, since copies are cut up by the declared type.
/// `words` gives the two words that stand for a constant pointer.
pub(super) fn retype_variables(
    module: &mut Module,
    body: &mut Body,
    layout: &Layout,
    words: &mut impl FnMut(&mut Module, ConstId) -> [ConstId; 2],
) {
    let mut holders = PointerHolders::default();
    body.for_each_mut(|_, inst| {
        if let Kind::Alloca { allocated, .. } = &mut inst.kind
            && holders.has(&module.types, *allocated)
        {
            *allocated = module.types.array(TypeId::I8, layout.size(&module.types, *allocated));
        }
    });
    for id in module.globals.order.clone() {
        if let Some(old) = module.globals[id].initializer {
            let new = without_pointers(module, layout, &mut holders, words, old);
            module.globals[id].ty = module.constants[new].ty;
            module.globals[id].initializer = Some(new);
        }
    }
}

/// A constant of the same size, with words where `constant` has pointers.
fn without_pointers(
    module: &mut Module,
    layout: &Layout,
    holders: &mut PointerHolders,
    words: &mut impl FnMut(&mut Module, ConstId) -> [ConstId; 2],
    constant: ConstId,
) -> ConstId {
    let ty = module.constants[constant].ty;
    let size = layout.size(&module.types, ty);
    if !holders.has(&module.types, ty) {
        return constant;
    }
    if module.is_zero(constant) || module.is_undef(constant) {
        let bytes = module.types.array(TypeId::I8, size);
        return if module.is_zero(constant) { module.zero(bytes) } else { module.undef(bytes) };
    }

    let mut fields = Vec::new();
    match module.constants[constant].kind.clone() {
        ConstKind::Aggregate(members) => {
            let mut end = 0;
            for index in 0..=members.len() {
                let member = members.get(index).copied();
                let start = member.map_or(size, |_| layout.offset(&module.types, ty, index as u64));
                let padding = module.types.array(TypeId::I8, start.saturating_sub(end));
                fields.push(module.zero(padding));

                let Some(member) = member else { break };
                fields.push(without_pointers(module, layout, holders, words, member));
                end = start.saturating_add(layout.size(&module.types, module.constants[member].ty));
            }
        }
        _ if module.types.space(ty).is_some() && size == 8 => {
            fields.extend(words(module, constant))
        }
        _ => return constant,
    }
    let types = fields.iter().map(|&field| module.constants[field].ty).collect();
    let packed = module.types.intern(Type::Struct(Fields { types, packed: true }));
    module.aggregate(packed, &fields)
}
