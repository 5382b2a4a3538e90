//! Which values are kept in memory, and which variables are split.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Kind, Layout, Module, Type, TypeId};
use crate::transform::legalize::memory::address::{Addresses, access, is_step};
use crate::transform::legalize::memory::copies::is_long;
use crate::transform::legalize::memory::uses::Variable;
use crate::transform::markers::{Marker, Markers};

pub(super) struct Survey<'a> {
    pub layout: &'a Layout,
    pub markers: &'a Markers,
    /// The variables whose address serves for more than to access them.
    escaped: FxHashSet<Variable>,
    kept: RefCell<FxHashMap<TypeId, bool>>,
}

impl<'a> Survey<'a> {
    pub fn new(module: &Module, layout: &'a Layout, markers: &'a Markers) -> Self {
        let mut escaped = FxHashSet::default();
        let mut kept = FxHashMap::default();
        for (function, body) in module.bodies() {
            let mut addresses = Addresses::new(layout);
            for (id, inst) in body.iter() {
                if let Some(Marker::Extract | Marker::Insert) = markers.of(inst) {
                    kept.insert(module.type_of(body, inst.operands[0]), true);
                }
                let goes_to_member = match (inst.kind, &inst.operands[..]) {
                    (Kind::Gep { .. }, &[_, first, _]) => module.is_zero(first),
                    (Kind::Gep { .. }, _) => false,
                    (kind, _) => is_step(kind),
                };
                if goes_to_member || access(module, body, id).is_some() {
                    continue;
                }
                for &operand in &inst.operands {
                    if module.types.space(module.type_of(body, operand)).is_some() {
                        let root = addresses.of(module, body, operand).root;
                        escaped.extend(Variable::at(module, function, body, root));
                    }
                }
            }
        }
        Self { layout, markers, escaped, kept: RefCell::new(kept) }
    }

    pub fn escapes(&self, variable: Variable) -> bool {
        self.escaped.contains(&variable)
    }

    pub fn splits(&self, module: &Module, variable: Variable, mut ty: TypeId) -> bool {
        while let Type::Array(element, _) = module.types[ty] {
            ty = element;
        }
        module.types.fields(ty).is_some() && !self.escapes(variable)
    }

    /// Whether values of `ty` are kept in memory. If so, those that hold one are too.
    pub fn keeps(&self, module: &Module, ty: TypeId) -> bool {
        if !module.types.is_aggregate(ty) {
            return false;
        }
        let known = self.kept.borrow().get(&ty).copied();
        known.unwrap_or_else(|| {
            let is_kept = is_long(module, self.layout, ty)
                || module.types.parts(ty).any(|part| self.keeps(module, part));
            self.kept.borrow_mut().insert(ty, is_kept);
            is_kept
        })
    }
}
