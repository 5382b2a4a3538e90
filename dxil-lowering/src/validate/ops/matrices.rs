//! The experimental linear-algebra ops. Their rows have no `OpCode`, so they go by name.

use rustc_hash::FxHashMap;

use super::Call;
use crate::dxil::shader::{ResourceClass, ResourceKind};
use crate::ir::TypeId;
use crate::validate::findings::{Validator, require};
use crate::validate::rules::Rule;

const SCOPES: [&str; 3] = ["thread", "wave", "thread group"];
const THREAD: u64 = 0;
const THREAD_GROUP: u64 = 2;
const SHARED: &[u64] = &[1, THREAD_GROUP];

const USES: [&str; 3] = ["A", "B", "accumulator"];
const A: u64 = 0;
const B: u64 = 1;
const ACCUMULATOR: u64 = 2;

/// What `!dx.targetTypes` says of a matrix type.
#[derive(Clone, Copy)]
pub(super) struct Matrix {
    component: u64,
    /// Rows and columns.
    shape: (u64, u64),
    usage: u64,
    scope: u64,
}

pub(super) type Matrices = FxHashMap<TypeId, Matrix>;

impl Validator<'_> {
    pub(super) fn matrices(&self) -> Matrices {
        let metadata = &self.module.metadata;
        let read = |&node| {
            let &[Some(value), _, _, _, _, _] = metadata.as_tuple(node)? else { return None };
            let int = |position| self.item_int(node, position);
            let component = int(1)?;
            let shape = (int(2)?, int(3)?);
            let usage = int(4)?;
            let scope = int(5)?;
            Some((
                self.module.constants[metadata.as_value(value)?].ty,
                Matrix { component, shape, usage, scope },
            ))
        };
        metadata.list("dx.targetTypes").iter().rev().filter_map(read).collect()
    }
}

impl Call<'_, '_> {
    pub(super) fn linear_algebra(&self, known: &Matrices, result: TypeId) {
        let Some(name) = self.op.name().strip_prefix("LinAlg") else { return };
        self.defined(|_| true);
        let types = std::iter::once(result).chain((0..self.args.len()).map(|at| self.type_of(at)));
        let is_matrix = |ty: &TypeId| {
            let name = self.validator.module.types.struct_name(*ty);
            name.is_some_and(|name| name.starts_with("dx.types.LinAlgMatrix"))
        };
        // The result comes first.
        let matrices: Vec<_> = types.filter(is_matrix).map(|ty| self.matrix(known, ty)).collect();
        let Some(matrices) = matrices.into_iter().collect::<Option<Vec<_>>>() else { return };
        match (name, &matrices[..]) {
            (
                "FillMatrix"
                | "MatrixLength"
                | "MatrixGetCoordinate"
                | "MatrixGetElement"
                | "MatrixSetElement",
                all,
            ) => {
                all.iter().for_each(|&matrix| self.scope(matrix, SHARED));
            }
            ("MatrixMultiply" | "MatrixMultiplyAccumulate", &[product, a, b, ref addend @ ..]) => {
                self.multiply(a, b, [product].iter().chain(addend));
                let rule = if addend.is_empty() {
                    Rule::LinAlgMatrixScopeMustMatch3
                } else {
                    Rule::LinAlgMatrixScopeMustMatch4
                };
                self.one_scope(&matrices, rule);
            }
            ("MatrixAccumulate", &[sum, _, addend]) => {
                require!(self.at, result == self.type_of(0) => LinAlgMatrixNotExactMatch,
                    "gives another type than its first operand has");
                self.usage(sum, &[ACCUMULATOR]);
                self.usage(addend, &[A, B]);
                self.alike(sum, addend);
            }
            ("CopyConvertMatrix", &[copy, source]) => {
                let (rows, columns) = source.shape;
                let shape = if self.constant_int("transpose") == Some(1) {
                    (columns, rows)
                } else {
                    source.shape
                };
                self.alike(copy, Matrix { shape, ..source });
            }
            ("MatVecMul" | "MatVecMulAdd", &[matrix]) => self.times_vector(matrix, result),
            (_, &[matrix]) if name.ends_with("Descriptor") => self.transfer(name, matrix),
            _ => {}
        }
    }

    /// The operand called `name`, which must be a constant.
    fn constant_int(&self, name: &str) -> Option<u64> {
        require!(self.at, self.int(name).is_some() => OpConst, "needs a constant for `{name}`");
        self.int(name)
    }

    fn matrix(&self, known: &Matrices, ty: TypeId) -> Option<Matrix> {
        let shown = self.validator.show(ty);
        require!(self.at, known.contains_key(&ty) => LinAlgMetadataMissing, "uses `{shown}`");
        let matrix = *known.get(&ty)?;
        let k = if matrix.usage == A { matrix.shape.1 } else { matrix.shape.0 };
        let range = if matrix.scope == THREAD_GROUP { 1..=1024 } else { 4..=128 };
        require!(self.at, matrix.usage == ACCUMULATOR || range.contains(&k) => LinAlgIllegalKDim,
            "uses `{shown}`, whose K is {k}");
        self.packed(matrix.component);
        Some(matrix)
    }

    /// Checks a component type, and gives how many such components one lane of a vector holds.
    fn packed(&self, component: u64) -> Option<u64> {
        let count = match component {
            2..=10 => Some(1),
            23 => Some(2),
            19..=22 => Some(4),
            _ => None,
        };
        require!(self.at, count.is_some() => LinAlgIllegalComponentType,
            "uses the component type {component}");
        count
    }

    fn scope(&self, matrix: Matrix, allowed: &[u64]) {
        let rules = [Rule::LinAlgMatrixScopeMismatch, Rule::LinAlgMatrixScopeMismatch2];
        self.among("scope", SCOPES, matrix.scope, allowed, rules);
    }

    fn usage(&self, matrix: Matrix, allowed: &[u64]) {
        let rules = [Rule::LinAlgMatrixUseMismatch, Rule::LinAlgMatrixUseMismatch2];
        self.among("use", USES, matrix.usage, allowed, rules);
    }

    /// There is a rule for one allowed value, and a rule for two.
    fn among(&self, what: &str, names: [&str; 3], found: u64, allowed: &[u64], rules: [Rule; 2]) {
        let name = |&code: &u64| names.get(code as usize).copied().unwrap_or("unknown");
        require!(self.at, allowed.contains(&found) => rules[allowed.len() - 1],
            "has a matrix whose {what} is {}, not {}",
            name(&found), allowed.iter().map(name).collect::<Vec<_>>().join(" or "));
    }

    fn one_scope(&self, matrices: &[Matrix], rule: Rule) {
        matrices.iter().for_each(|&matrix| self.scope(matrix, SHARED));
        require!(self.at, matrices.iter().all(|matrix| matrix.scope == matrices[0].scope) => rule,
            "has matrices of different scopes");
    }

    fn alike(&self, result: Matrix, operand: Matrix) {
        self.one_scope(&[result, operand], Rule::LinAlgMatrix2PartsMustMatch);
        require!(self.at, result.shape == operand.shape => LinAlgMatrix2PartsMustMatch,
            "makes a matrix of {:?} from one of {:?}", result.shape, operand.shape);
    }

    fn multiply<'m>(&self, a: Matrix, b: Matrix, accumulators: impl Iterator<Item = &'m Matrix>) {
        self.usage(a, &[A]);
        self.usage(b, &[B]);
        require!(self.at, a.shape.1 == b.shape.0 => LinAlgMatrixMatrixKDimMustMatch,
            "multiplies {:?} by {:?}", a.shape, b.shape);
        for &each in accumulators {
            self.usage(each, &[ACCUMULATOR]);
            require!(self.at, each.shape == (a.shape.0, b.shape.1) => LinAlgMatrixMatrixResDimMustMatch,
                "puts the product of {:?} and {:?} into {:?}", a.shape, b.shape, each.shape);
        }
    }

    fn times_vector(&self, matrix: Matrix, result: TypeId) {
        let at = self.at;
        let types = &self.validator.module.types;
        let (rows, columns) = matrix.shape;
        let lanes = |ty| u64::from(types.lanes(ty).unwrap_or(1));
        self.scope(matrix, &[THREAD]);
        self.usage(matrix, &[A]);
        let interpretation = self.constant_int(self.op.operands()[3].name());
        if let Some(packed) = interpretation.and_then(|component| self.packed(component)) {
            let found = lanes(self.type_of(2));
            let needed = columns.div_ceil(packed);
            require!(at, found == needed => LinAlgMatrixDimKVecKMismatch,
                "takes a vector of {found} lanes, not {needed}");
        }
        let bias = self.op.operand_index("biasVector").map(|position| self.type_of(position));
        for vector in bias.into_iter().chain([result]) {
            let shown = self.validator.show(vector);
            require!(at, lanes(vector) == rows => LinAlgMatrixDimVectorMismatch,
                "has `{shown}` for a matrix of {rows} rows");
            require!(at, types.scalar(vector) == types.scalar(result) => LinAlgMatrixOutputBiasVecMismatch,
                "adds `{shown}` to `{}`", self.validator.show(result));
        }
        require!(at, self.constant_int("isOutputSigned") != Some(0) || !types.scalar(result).is_float()
            => LinAlgMatrixUnsignedFloatTypeNotAllowed, "gives unsigned floats");
    }

    /// Checks a load from a buffer, a store to one, or an accumulation into one.
    fn transfer(&self, name: &str, matrix: Matrix) {
        let at = self.at;
        let resource = self.resource().unwrap_or_default();
        let loads = name == "MatrixLoadFromDescriptor";
        let stores = name == "MatrixStoreToDescriptor";
        let is_raw = |class| (resource.class, resource.kind) == (class, ResourceKind::RawBuffer);
        if !loads {
            self.expect(is_raw(ResourceClass::Uav), Rule::LinAlgMatrixRequiresRwBab, resource);
        } else if matrix.scope == THREAD {
            self.expect(
                is_raw(ResourceClass::Srv),
                Rule::LinAlgMatrixLoadThreadRequiresBab,
                resource,
            );
        }
        if let Some(align) = self.constant_int("align") {
            require!(at, align > 0 => ParamMinimumValue, "has the alignment 0");
            require!(at, align % 128 == 0 => ParamMultiple, "has the alignment {align}, in units of 128");
        }
        let Some(layout) = self.constant_int("layout") else { return };
        let is_plain = layout <= 1;
        if stores {
            self.scope(matrix, SHARED);
            require!(at, is_plain => LinAlgMatrixRequiresLayout2, "has the layout {layout}");
            return;
        }
        let fits = if matrix.scope == THREAD { loads || matches!(layout, 4 | 5) } else { is_plain };
        require!(at, fits => LinAlgMatrixScopeReqLayout2, "has the layout {layout}");
        require!(at, is_plain || self.constant_int("stride").unwrap_or(0) == 0
            => LinAlgMatrixLayoutReqStride, "has a stride with the layout {layout}");
        if !loads {
            self.usage(matrix, &[ACCUMULATOR]);
        }
    }
}
