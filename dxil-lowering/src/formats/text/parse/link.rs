//! The names of globals and functions, and all else that only the end of the text can settle.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::aliases::Alias;
use super::attributes::Written;
use super::{Kind as Lexeme, Lexer, Mention, Name, Offset, Parser, Token};
use crate::error::{Error, Result};
use crate::ir::{
    Attribute, AttributesId, ConstId, ConstKind, Function, FunctionId, GlobalId, Id, Kind, TypeId,
    USUAL_FEW, map_for,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Address {
    Global(GlobalId),
    Function(FunctionId),
}

pub(super) struct Links<'a> {
    defined: FxHashMap<Name<'a>, Address>,
    /// The handle that each name will get; made when an address is first used before its definition.
    foreseen: Option<FxHashMap<Name<'a>, Address>>,
    /// Each use of an address, with its stated type.
    uses: Vec<(Token<'a>, TypeId, Address)>,
    /// The first call of each name at each type. A position here is a provisional `FunctionId`.
    callees: IndexMap<(&'a str, TypeId), Token<'a>, FxBuildHasher>,
    /// One more than a position here is a provisional `AttributesId`.
    written: IndexSet<Written, FxBuildHasher>,
    pub aliases: IndexMap<GlobalId, Alias, FxBuildHasher>,
    pub groups: FxHashMap<u32, Vec<Attribute>>,
}

impl<'a> Links<'a> {
    pub fn new() -> Self {
        Self {
            aliases: IndexMap::default(),
            defined: map_for(USUAL_FEW),
            foreseen: None,
            uses: Vec::new(),
            callees: IndexMap::with_capacity_and_hasher(USUAL_FEW, FxBuildHasher),
            written: IndexSet::with_capacity_and_hasher(USUAL_FEW, FxBuildHasher),
            groups: map_for(USUAL_FEW),
        }
    }

    pub fn provisional_attributes(&mut self, written: Written) -> AttributesId {
        if written == Written::default() {
            return AttributesId::NONE;
        }
        AttributesId::new(self.written.insert_full(written).0 + 1)
    }

    /// `written`, with the result's attributes of the provisional list `other`.
    pub fn with_result_of(&mut self, other: AttributesId, mut written: Written) -> AttributesId {
        if let Some(position) = other.index().checked_sub(1) {
            written.inline.result.clone_from(&self.written[position].inline.result);
        }
        self.provisional_attributes(written)
    }

    pub fn provisional_callee(&mut self, name: Token<'a>, ty: TypeId) -> FunctionId {
        let entry = self.callees.entry((name.text, ty));
        let id = FunctionId::new(entry.index());
        entry.or_insert(name);
        id
    }
}

impl<'a> Parser<'a> {
    pub(super) fn define_address(&mut self, token: Token<'a>, address: Address) -> Result<()> {
        self.links
            .defined
            .insert(token.name(), address)
            .map_or(Ok(()), |_| Err(self.redefined(token.offset)))
    }

    /// `@name` as a constant of type `ty`.
    pub(super) fn address(&mut self, ty: TypeId) -> Result<ConstId> {
        let token = self.advance();
        let name = token.name();
        let links = &mut self.links;
        let address = links
            .defined
            .get(&name)
            .or_else(|| links.foreseen.get_or_insert_with(|| foresee(self.text)).get(&name));
        let Some(&address) = address else { return Err(self.undefined(token.offset)) };
        if let Address::Global(id) = address
            && let Some(&Alias { target, .. }) = self.links.aliases.get(&id)
        {
            return self
                .check_type(token.offset, self.module.constants[target].ty, ty)
                .map(|()| target);
        }
        self.links.uses.push((token, ty, address));
        let kind = match address {
            Address::Global(id) => ConstKind::Global(id),
            Address::Function(id) => ConstKind::Function(id),
        };
        Ok(self.module.constant(ty, kind))
    }

    /// Reports every name that is undefined or misused, and replaces the provisional handles.
    pub(super) fn link(&mut self) -> Result<()> {
        let mut missing: Vec<Offset> =
            never_defined(&self.structs).chain(never_defined(&self.nodes)).collect();
        missing.sort();
        let mut problems: Vec<_> = missing.into_iter().map(|at| Err(self.undefined(at))).collect();
        self.module.types.check_nesting()?;
        for (token, ty, address) in std::mem::take(&mut self.links.uses) {
            problems.push(self.check_address(token, ty, address));
        }
        let mut callees = Vec::new();
        for (&(_, ty), &token) in &std::mem::take(&mut self.links.callees) {
            problems.push(self.callee(token, ty).map(|id| callees.push(id)));
        }
        Error::gather(problems)?;

        let written = std::mem::take(&mut self.links.written).into_iter();
        let lists: Vec<_> =
            [AttributesId::NONE].into_iter().chain(written.map(|list| self.merge(list))).collect();
        for id in self.module.functions.arena.ids() {
            let function = &mut self.module.functions[id];
            function.attributes = lists[function.attributes.index()];
            let Some(body) = &mut function.body else { continue };
            body.for_each_mut(|_, inst| {
                if let Kind::Call { callee, attributes } = &mut inst.kind {
                    (*callee, *attributes) = (callees[callee.index()], lists[attributes.index()]);
                }
            });
        }
        self.export_aliases();
        Ok(())
    }

    fn check_address(&mut self, token: Token, stated: TypeId, address: Address) -> Result<()> {
        let actual = match address {
            _ if self.links.defined.get(&token.name()) != Some(&address) => {
                return Err(self.undefined(token.offset));
            }
            Address::Global(id) => self.module.global_address(id),
            Address::Function(id) => self.module.function_address(id),
        };
        self.check_type(token.offset, self.module.constants[actual].ty, stated)
    }

    /// The function that a call of `token` at type `ty` means.
    fn callee(&mut self, token: Token<'a>, ty: TypeId) -> Result<FunctionId> {
        let is_intrinsic = token.bytes().starts_with(b"llvm.");
        match self.links.defined.get(&token.name()).map(|&address| self.function_at(address)) {
            Some(Some(id)) if !is_intrinsic || self.module.functions[id].ty == ty => {
                self.check_type(token.offset, self.module.functions[id].ty, ty).map(|()| id)
            }
            Some(None) => Err(self.error(token, format!("`{}` is not a function", token.text))),
            None if !is_intrinsic => Err(self.undefined(token.offset)),
            _ => self.declare_intrinsic(token, ty),
        }
    }

    /// LLVM declares an intrinsic at each type at which it is called, whatever its suffix says. Where
    /// the name is taken by another type, this one's suffix replaces it.
    fn declare_intrinsic(&mut self, token: Token<'a>, ty: TypeId) -> Result<FunctionId> {
        let mut name = self.symbol(token)?;
        while let Some(holder) = self.module.find_function(self.module.text(name)) {
            if self.module.functions[holder].ty == ty {
                return Ok(holder);
            }
            let renamed = super::mangle::rename(&self.module, holder, ty);
            name = self.module.symbol(&renamed);
        }
        let mut function = Function::declaration(name, ty, AttributesId::NONE);
        function.header.span = token.offset.span();
        Ok(self.module.add_function(function))
    }

    /// Joins the groups to the attributes that stand inline. An undefined group is empty, and the last
    /// attribute of a name wins.
    fn merge(&mut self, Written { mut inline, groups }: Written) -> AttributesId {
        let grouped = groups.iter().filter_map(|group| self.links.groups.get(group)).flatten();
        let all = inline.function.iter().chain(grouped);
        let key =
            |attribute: &Attribute| (attribute.name(), matches!(attribute, Attribute::String(..)));
        let mut unique = IndexMap::with_capacity_and_hasher(all.clone().count(), FxBuildHasher);
        for attribute in all {
            unique.insert(key(attribute), *attribute);
        }
        inline.function = unique.into_values().collect();
        self.module.attributes.intern(inline)
    }
}

fn never_defined<K, T>(mentions: &FxHashMap<K, Mention<T>>) -> impl Iterator<Item = Offset> {
    mentions.values().filter(|mention| !mention.defined).map(|mention| mention.first)
}

/// Globals and functions get their handles in the order of their definitions, so a glance at the
/// tokens tells them.
fn foresee(text: &str) -> FxHashMap<Name<'_>, Address> {
    let mut addresses = FxHashMap::default();
    let mut lexer = Lexer::new(text);
    let mut globals = 0;
    let mut functions = 0;
    let mut in_header = false;
    let mut token = lexer.next();
    while token.kind != Lexeme::End {
        let next = lexer.next();
        if token.kind != Lexeme::Global {
            in_header |= matches!(token.text, "define" | "declare");
        } else if std::mem::take(&mut in_header) {
            addresses.insert(token.name(), Address::Function(FunctionId::new(functions)));
            functions += 1;
        } else if next.kind == Lexeme::Mark(b'=') {
            addresses.insert(token.name(), Address::Global(GlobalId::new(globals)));
            globals += 1;
        }
        token = next;
    }
    addresses
}
