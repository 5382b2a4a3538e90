//! The structural tier: whether a module is well-formed IR, in either dialect.
//!
//! It trusts only what [`crate::ir`] guarantees. After it, operands are as many and of the types
//! that [`Kind`] lists, everything referred to is part of the program, definitions dominate their
//! uses, and a chain of operands that avoids phis ends, in unreachable code too.

mod body;
mod typing;

use crate::error::{Error, Result, Span};
use crate::ir::{
    Arena, ConstId, ConstKind, Constant, Function, FunctionId, Global, GlobalId, Header, Kind,
    Linkage, MetadataId, Module, Node, Signature, Symbol, Type, TypeId, Value, set_for,
};

/// What is wrong, before it has a place.
type Verdict = Result<(), String>;

/// Returns the formatted message unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
 std::hint::cold_path();
            return Err(format!($($message)+));
        }
    };
}
use ensure;

/// Checks that `module` is well formed, and reports all that is not.
pub(crate) fn structure(module: &Module) -> Result<()> {
    let mut checker = Checker::new(module);
    let mut results: Vec<_> =
        module.types.interned.ids().map(|ty| checker.ty(ty).map_err(Error::new)).collect();
    let mut names = set_for(module.globals.order.len() + module.functions.order.len());
    let mut place = |header: &Header, verdict: Verdict| {
        let repeated = header.name != Symbol::EMPTY && !names.insert(header.name);
        let verdict =
            if repeated { Err("another global or function has this name".into()) } else { verdict };
        verdict.map_err(|message| {
            module.error(header.span, format!("@{}: {message}", module.text(header.name)))
        })
    };
    results.extend(
        module.globals.iter().map(|(_, global)| place(&global.header, checker.global(global))),
    );
    for (id, function) in module.functions.iter() {
        let declared = place(&function.header, checker.function(function));
        results.push(
            declared.and_then(|()| {
                function.body.as_ref().map_or(Ok(()), |body| checker.body(id, body))
            }),
        );
    }
    for (name, nodes) in &module.metadata.named {
        let verdict = nodes.iter().try_for_each(|&node| checker.root_node(node));
        results.push(
            verdict.map_err(|message| module.error(Span::default(), format!("!{name}: {message}"))),
        );
    }
    Error::gather(results).map_err(|error| error.rule("BITCODE.VALID"))
}

struct Checker<'a> {
    module: &'a Module,
    sized: Arena<TypeId, bool>,
    live_globals: Arena<GlobalId, bool>,
    live_functions: Arena<FunctionId, bool>,
    /// Of the functions that can be called.
    signatures: Arena<FunctionId, Option<&'a Signature>>,
    /// Only what the program reaches is checked, and that once: the arenas also hold what passes left.
    seen_constants: Arena<ConstId, Option<TypeId>>,
    seen_nodes: Arena<MetadataId, bool>,
}

impl<'a> Checker<'a> {
    fn new(module: &'a Module) -> Self {
        let mut live_globals = module.globals.table(false);
        let mut live_functions = module.functions.table(false);
        module.globals.order.iter().for_each(|&id| live_globals[id] = true);
        module.functions.order.iter().for_each(|&id| live_functions[id] = true);
        let mut signatures = module.functions.table(None);
        for (id, function) in module.functions.iter() {
            signatures[id] = module.types.signature(function.ty);
        }
        let mut known = module.types.interned.table(None);
        let mut sized = module.types.interned.table(false);
        module.types.interned.ids().for_each(|ty| sized[ty] = is_sized(module, ty, &mut known));
        let seen_constants = module.constants.table(None);
        let seen_nodes = module.metadata.nodes.table(false);
        Self { module, sized, live_globals, live_functions, signatures, seen_constants, seen_nodes }
    }

    /// Whether a variable or a member can have the type `ty`.
    fn is_data(&self, ty: TypeId) -> bool {
        !matches!(
            self.module.types[ty],
            Type::Void | Type::Label | Type::Metadata | Type::Token | Type::Function(_)
        )
    }

    fn ty(&self, ty: TypeId) -> Verdict {
        let types = &self.module.types;
        let passable = |ty| self.is_data(ty) || ty == TypeId::TOKEN;
        let valid = match &types[ty] {
            Type::Pointer { pointee: Some(to), .. } => {
                self.is_data(*to) || types.signature(*to).is_some()
            }
            Type::Vector(lane, count) => {
                *count > 0 && (types.bits(*lane).is_some() || types.space(*lane).is_some())
            }
            Type::Function(signature) => {
                (passable(signature.result) || signature.result == TypeId::VOID)
                    && signature
                        .params
                        .iter()
                        .all(|&param| passable(param) || param == TypeId::METADATA)
            }
            Type::Target { .. } => true,
            _ => types.parts(ty).all(|part| self.is_data(part)),
        };
        ensure!(valid, "`{}` is not a valid type", types.show(ty));
        Ok(())
    }

    fn header(&mut self, header: &Header, defined: bool) -> Verdict {
        let linkage = header.linkage;
        let external = matches!(header.linkage, Linkage::External | Linkage::ExternWeak);
        ensure!(defined || external, "`{}` linkage needs a definition", linkage.into_str());
        typing::alignment(header.align)?;
        header.attachments.iter().try_for_each(|&(_, node)| self.root_node(node))
    }

    fn global(&mut self, global: &Global) -> Verdict {
        let types = &self.module.types;
        ensure!(
            self.is_data(global.ty),
            "a variable cannot have the type `{}`",
            types.show(global.ty)
        );
        if let Some(initializer) = global.initializer {
            self.same_type("the initializer", self.module.constants[initializer].ty, global.ty)?;
            self.constant(initializer)?;
        }
        self.header(&global.header, global.initializer.is_some())
    }

    fn function(&mut self, function: &Function) -> Verdict {
        let signature =
            self.module.types.signature(function.ty).ok_or("its type is not a function type")?;
        if let Some(body) = &function.body {
            let params = body.params.iter().map(|param| &param.ty);
            ensure!(params.eq(&signature.params), "its parameters are not those of its type");
            ensure!(
                !signature.params.contains(&TypeId::METADATA),
                "only an intrinsic can take metadata"
            );
        }
        self.header(&function.header, function.body.is_some())
    }

    fn constant(&mut self, id: ConstId) -> Verdict {
        let module = self.module;
        let types = &self.module.types;
        let &Constant { ty, ref kind } = &module.constants[id];
        if self.seen_constants[id].replace(ty).is_some() {
            return Ok(());
        }
        let type_of = |&member: &ConstId| module.constants[member].ty;
        let valid = match kind {
            ConstKind::Int(_) => types.is_int(ty),
            ConstKind::Float(_) => ty.is_float(),
            ConstKind::Zero => {
                (self.is_data(ty) || ty == TypeId::TOKEN) && types.bits(ty).is_none()
            }
            ConstKind::Undef | ConstKind::Poison => self.is_data(ty) || ty == TypeId::TOKEN,
            ConstKind::Aggregate(members) => {
                members.iter().try_for_each(|&member| self.constant(member))?;
                types.member_count(ty) == Some(members.len() as u64)
                    && members
                        .iter()
                        .zip(0..)
                        .all(|(member, index)| types.member(ty, index) == Some(type_of(member)))
            }
            &ConstKind::Global(global) => {
                ensure!(
                    self.live_globals[global],
                    "@{} is used, but was removed",
                    module.global_name(global)
                );
                self.points_to(ty, module.globals[global].ty)
                    && types.space(ty) == Some(module.globals[global].space)
            }
            &ConstKind::Function(function) => {
                self.callee(function)?;
                self.points_to(ty, module.functions[function].ty)
            }
            ConstKind::Expression(kind, _, operands) => {
                use Kind::*;
                let computes =
                    matches!(kind, Binary(_) | Cast(_) | ICmp(_) | FCmp(_) | Select | Gep { .. })
                        || matches!(
                            kind,
                            FNeg | ExtractElement
                                | InsertElement
                                | Shuffle
                                | ExtractValue
                                | InsertValue
                        );
                ensure!(computes, "`{}` cannot be a constant", kind.keyword());
                operands.iter().try_for_each(|&operand| self.constant(operand))?;
                let values: Vec<Value> = operands.iter().map(|&operand| operand.into()).collect();
                let verdict = self.operation(
                    *kind,
                    ty,
                    &values,
                    &operands.iter().map(type_of).collect::<Vec<_>>(),
                );
                return verdict
                    .map_err(|message| format!("in a constant `{}`, {message}", kind.keyword()));
            }
        };
        ensure!(valid, "a constant does not fit its type, `{}`", types.show(ty));
        Ok(())
    }

    fn callee(&self, function: FunctionId) -> Verdict {
        ensure!(
            self.live_functions[function],
            "@{} is used, but was removed",
            self.module.function_name(function)
        );
        Ok(())
    }

    /// Checks what a name or an attachment refers to.
    fn root_node(&mut self, root: MetadataId) -> Verdict {
        let bare = matches!(self.module.metadata[root], Node::String(_) | Node::Value(_));
        ensure!(!bare, "a bare string or value stands where a metadata node must");
        self.node(root)
    }

    /// Checks all that `root` reaches.
    fn node(&mut self, root: MetadataId) -> Verdict {
        let metadata = &self.module.metadata;
        let mut pending = smallvec::SmallVec::<[_; 8]>::from_slice(&[root]);
        while let Some(id) = pending.pop() {
            if std::mem::replace(&mut self.seen_nodes[id], true) {
                continue;
            }
            match &metadata[id] {
                Node::Value(constant) => self.constant(*constant)?,
                Node::Location(at) => {
                    let inlined_at =
                        at.inlined_at.is_none_or(|id| matches!(metadata[id], Node::Location(_)));
                    let scope = !matches!(
                        metadata[at.scope],
                        Node::String(_) | Node::Value(_) | Node::Location(_)
                    );
                    ensure!(
                        scope && inlined_at,
                        "a debug location has an invalid `scope` or `inlinedAt`"
                    );
                }
                _ => {}
            }
            metadata[id].for_each_child(|child| pending.push(child));
        }
        Ok(())
    }
}

fn is_sized(module: &Module, ty: TypeId, known: &mut Arena<TypeId, Option<bool>>) -> bool {
    let types = &module.types;
    let sized = known[ty].unwrap_or_else(|| match types[ty] {
        Type::Void | Type::Label | Type::Metadata | Type::Token | Type::Function(_) => false,
        Type::Pointer { .. } | Type::Target { .. } => true,
        Type::Named(_) if types.fields(ty).is_none() => false,
        _ => types.parts(ty).all(|part| is_sized(module, part, known)),
    });
    *known[ty].insert(sized)
}
