//! A module, with its globals and functions.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use strum::{EnumString, IntoStaticStr};

use super::arena::{Arena, Interner, Ordered, Symbol, USUAL_FEW, id, map_for};
use super::budget::Budget;
use super::constants::UsualConstants;
use super::intrinsic::Role;
use super::layout::Description;
use super::symbols::Symbols;
use super::{
    Attributes, AttributesId, Body, ConstId, Constant, Inst, Metadata, MetadataId, Signature, Type,
    TypeId, Types, Value, ValueDef,
};
use crate::error::{Error, Result, Source, Span};

id!(GlobalId);
id!(FunctionId);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// LLVM 22: opaque pointers, target types, `poison`.
    Modern,
    /// LLVM 3.7: typed pointers.
    Dxil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub(crate) enum Linkage {
    External,
    Private,
    Internal,
    AvailableExternally,
    #[strum(serialize = "linkonce")]
    LinkOnce,
    #[strum(serialize = "linkonce_odr")]
    LinkOnceOdr,
    Weak,
    WeakOdr,
    Common,
    Appending,
    ExternWeak,
}

impl Linkage {
    /// Whether a definition may go when nothing in its module uses it.
    pub fn is_discardable(self) -> bool {
        use Linkage::*;
        matches!(self, Private | Internal | AvailableExternally | LinkOnce | LinkOnceOdr)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub(crate) enum Visibility {
    Default,
    Hidden,
    Protected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub(crate) enum UnnamedAddr {
    #[strum(serialize = "local_unnamed_addr")]
    Local,
    #[strum(serialize = "unnamed_addr")]
    Global,
}

/// What globals and functions have in common.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    /// Unique among the module's globals and functions, or empty.
    pub name: Symbol,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub unnamed_addr: Option<UnnamedAddr>,
    pub dso_local: bool,
    pub section: Symbol,
    /// The name of a `comdat any` group, or empty.
    pub comdat: Symbol,
    /// 0 if unstated.
    pub align: u32,
    /// Attached metadata by kind, `!dbg` included.
    pub attachments: Vec<(Symbol, MetadataId)>,
    pub span: Span,
}

impl Header {
    pub fn new(name: Symbol, linkage: Linkage) -> Self {
        let (unnamed_addr, dso_local, section, comdat, align, attachments, span) =
            Default::default();
        let visibility = Visibility::Default;
        Self {
            name,
            linkage,
            visibility,
            unnamed_addr,
            dso_local,
            section,
            comdat,
            align,
            attachments,
            span,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Global {
    pub header: Header,
    /// The type of the contents.
    pub ty: TypeId,
    pub space: u32,
    pub constant: bool,
    pub externally_initialized: bool,
    pub initializer: Option<ConstId>,
}

impl Global {
    /// A variable with no initializer.
    pub fn new(header: Header, ty: TypeId, space: u32) -> Self {
        Self {
            header,
            ty,
            space,
            constant: false,
            externally_initialized: false,
            initializer: None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Function {
    pub header: Header,
    /// Always a [`Type::Function`].
    pub ty: TypeId,
    pub attributes: AttributesId,
    /// LLVM's number for the calling convention, which calls share: 0 is C and 8 `fastcc`.
    pub convention: u32,
    /// `None` for a declaration.
    pub body: Option<Body>,
}

impl Function {
    pub fn declaration(name: Symbol, ty: TypeId, attributes: AttributesId) -> Self {
        Self {
            header: Header::new(name, Linkage::External),
            ty,
            attributes,
            convention: 0,
            body: None,
        }
    }
}

/// A function, with the name and the type that it had when it was found to fit an op at `overload`.
#[derive(Clone)]
pub(crate) struct DeclaredOp {
    pub overload: SmallVec<[TypeId; 4]>,
    pub function: FunctionId,
    pub name: Symbol,
    pub ty: TypeId,
}

/// A program in LLVM 22's IR or in DXIL.
///
/// It comes from [`Module::parse`], [`Module::from_bitcode`] or a container, and `Display` gives its text.
#[derive(Clone)]
pub struct Module {
    pub(crate) dialect: Dialect,
    /// The text that spans point into.
    pub(crate) source: Option<Arc<Source>>,
    pub(crate) source_filename: Option<String>,
    pub(crate) triple: Option<String>,
    pub(crate) data_layout: Option<String>,
    pub(super) first_layout: OnceLock<Arc<Description>>,
    pub(crate) symbols: Symbols,
    pub(crate) types: Types,
    pub(crate) constants: Interner<ConstId, Constant>,
    /// Opcodes, lane numbers, masks and `undef` are asked for all the time.
    pub(super) usual_constants: Box<UsualConstants>,
    pub(crate) attributes: Interner<AttributesId, Attributes>,
    pub(crate) globals: Ordered<GlobalId, Global>,
    /// Add, rename and remove these through the module, which keeps the index by name.
    pub(crate) functions: Ordered<FunctionId, Function>,
    functions_by_name: FxHashMap<Symbol, FunctionId>,
    /// The declarations that were found to fit ops, by the row's address and the overload's first type.
    pub(crate) declared_ops: FxHashMap<(usize, Option<TypeId>), DeclaredOp>,
    /// The attributes of ops, by a code for all that they depend on.
    pub(crate) op_attribute_lists: Vec<(u8, AttributesId)>,
    pub(super) roles: Arena<FunctionId, Role>,
    pub(crate) metadata: Metadata,
    pub(super) budget: Budget,
}

impl std::fmt::Debug for Module {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Module").field("triple", &self.triple).finish_non_exhaustive()
    }
}

impl Module {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            source: None,
            source_filename: None,
            triple: None,
            data_layout: None,
            first_layout: OnceLock::new(),
            symbols: Symbols::default(),
            types: Types::default(),
            constants: Interner::starting_with([]),
            usual_constants: Box::default(),
            attributes: Interner::starting_with([Attributes::default()]),
            globals: Ordered::default(),
            functions: Ordered::with_capacity(2 * USUAL_FEW),
            functions_by_name: map_for(2 * USUAL_FEW),
            declared_ops: FxHashMap::default(),
            op_attribute_lists: Vec::new(),
            roles: Arena::default(),
            metadata: Metadata::default(),
            budget: Budget::default(),
        }
    }

    pub(crate) fn is_dxil(&self) -> bool {
        self.dialect == Dialect::Dxil
    }

    pub(crate) fn symbol(&mut self, text: &str) -> Symbol {
        self.symbols.intern(text)
    }

    pub(crate) fn text(&self, symbol: Symbol) -> &str {
        &self.symbols[symbol]
    }

    /// The pointer type of this dialect for `pointee`.
    pub(crate) fn pointer_to(&mut self, pointee: TypeId, space: u32) -> TypeId {
        self.types.intern(Type::Pointer { pointee: self.is_dxil().then_some(pointee), space })
    }

    #[inline]
    pub(crate) fn type_of(&self, body: &Body, value: Value) -> TypeId {
        match value.def() {
            ValueDef::Inst(id) => body[id].ty,
            ValueDef::Arg(position) => body.params[position as usize].ty,
            ValueDef::Const(id) => self.constants[id].ty,
            ValueDef::Block(_) => TypeId::LABEL,
            ValueDef::Metadata(_) => TypeId::METADATA,
        }
    }

    pub(crate) fn add_function(&mut self, function: Function) -> FunctionId {
        let name = function.header.name;
        let id = self.functions.push(function);
        self.rename_function(id, name);
        id
    }

    pub(crate) fn rename_function(&mut self, id: FunctionId, name: Symbol) {
        let old_name = std::mem::replace(&mut self.functions[id].header.name, name);
        self.functions_by_name.remove(&old_name);
        if name != Symbol::EMPTY {
            self.functions_by_name.insert(name, id);
        }
        *self.roles.slot(id) = Role::of(self, id);
    }

    #[inline]
    pub(crate) fn is_op_function(&self, id: FunctionId) -> bool {
        matches!(self.roles[id], Role::Op)
    }

    pub(crate) fn retain_functions(&mut self, mut keep: impl FnMut(FunctionId, &Function) -> bool) {
        self.functions.retain(|id, function| {
            let kept = keep(id, function);
            if !kept && self.functions_by_name.get(&function.header.name) == Some(&id) {
                self.functions_by_name.remove(&function.header.name);
            }
            kept
        });
    }

    pub(crate) fn find_function(&self, name: &str) -> Option<FunctionId> {
        self.function_named(self.symbols.find(name)?)
    }

    pub(crate) fn function_named(&self, name: Symbol) -> Option<FunctionId> {
        self.functions_by_name.get(&name).copied()
    }

    /// Whether a variable has this name. Only a name that occurs in the module costs a search.
    pub(crate) fn has_global(&self, name: &str) -> bool {
        let is_taken = |name| self.globals.iter().any(|(_, global)| global.header.name == name);
        self.symbols.find(name).is_some_and(is_taken)
    }

    pub(crate) fn function_name(&self, id: FunctionId) -> &str {
        self.text(self.functions[id].header.name)
    }

    pub(crate) fn global_name(&self, id: GlobalId) -> &str {
        self.text(self.globals[id].header.name)
    }

    #[inline]
    pub(crate) fn signature(&self, id: FunctionId) -> &Signature {
        self.types.signature(self.functions[id].ty).expect("a function has a function type")
    }

    /// The name of the function that `inst` calls, or nothing if it is no call.
    pub(crate) fn callee_name(&self, inst: &Inst) -> &str {
        inst.callee().map_or("", |callee| self.function_name(callee))
    }

    /// The functions that are defined, in order.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = (FunctionId, &Body)> {
        self.functions.iter().filter_map(|(id, function)| Some((id, function.body.as_ref()?)))
    }

    /// Lends out a function's body beside the module, in which it is empty meanwhile.
    /// `None` for a declaration.
    pub(crate) fn edit_body<T>(
        &mut self,
        id: FunctionId,
        edit: impl FnOnce(&mut Self, &mut Body) -> T,
    ) -> Option<T> {
        let mut body = std::mem::take(self.functions[id].body.as_mut()?);
        self.budget.open(&body);
        let result = edit(self, &mut body);
        self.budget.close(&body);
        self.functions[id].body = Some(body);
        Some(result)
    }

    pub(crate) fn for_each_body(&mut self, mut edit: impl FnMut(&mut Self, &mut Body)) {
        self.visit_bodies(&mut |module, _, body| {
            edit(module, body);
            Ok(())
        });
    }

    /// Whether any function has a loop.
    pub(crate) fn has_cycle(&mut self) -> bool {
        let Ordered { arena, order } = &mut self.functions;
        order.iter().any(|&id| arena[id].body.as_mut().is_some_and(Body::has_cycle))
    }

    /// Edits every body, and reports the errors of all.
    pub(crate) fn edit_bodies(
        &mut self,
        mut edit: impl FnMut(&mut Self, FunctionId, &mut Body) -> Result<()>,
    ) -> Result<()> {
        self.visit_bodies(&mut edit).map_or(Ok(()), Err)
    }

    /// Some fifty passes call this, and share one copy of it.
    fn visit_bodies(
        &mut self,
        edit: &mut dyn FnMut(&mut Self, FunctionId, &mut Body) -> Result<()>,
    ) -> Option<Error> {
        let mut defined = SmallVec::<[_; 4]>::new();
        self.bodies().for_each(|(id, _)| defined.push(id));

        let mut errors = Vec::new();
        for id in defined {
            if let Some(Err(error)) = self.edit_body(id, |module, body| edit(module, id, body)) {
                errors.push(Err(error));
                // All other functions would only say the same.
                if self.budget.is_overdrawn() {
                    break;
                }
            }
        }
        Error::gather(errors).err()
    }

    /// An error that shows the source line of `span`, if there is one.
    pub(crate) fn error(&self, span: Span, message: impl Into<String>) -> Error {
        Error::new(message).at(self.source.as_ref(), span)
    }
}
