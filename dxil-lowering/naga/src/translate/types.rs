//! Types and constants. A matrix is an array of its columns.

use dxil_lowering::builder::{DataType, Field, Format, Type, Value};
use naga::proc::{Alignment, IndexableLength, TypeResolution};
use naga::{ArraySize, Expression, Handle, Literal, Scalar, ScalarKind, TypeInner, VectorSize};

use super::Shader;

/// The bytes from one column of a matrix to the next.
pub fn column_stride(rows: VectorSize, scalar: Scalar) -> u32 {
    Alignment::from(rows) * u32::from(scalar.width)
}

pub fn format(scalar: Scalar) -> Format {
    match scalar {
        Scalar::BOOL => Format::BOOL,
        Scalar::F16 => Format::F16,
        Scalar::F64 => Format::F64,
        Scalar::I16 => Format::I16,
        Scalar::I32 => Format::I32,
        Scalar::I64 => Format::I64,
        Scalar::U16 => Format::U16,
        Scalar::U32 => Format::U32,
        Scalar::U64 => Format::U64,
        _ => Format::F32,
    }
}

impl Shader<'_> {
    pub fn inner(&self, ty: Handle<naga::Type>) -> &TypeInner {
        &self.module.types[ty].inner
    }

    pub fn scalar(&self, scalar: Scalar) -> Type {
        if scalar.width == 2 {
            self.need_model(2);
        }
        match (scalar.kind, scalar.width) {
            (ScalarKind::Bool, _) => Type::BOOL,
            (ScalarKind::Float, 2) => Type::F16,
            (ScalarKind::Float, 4) => Type::F32,
            (ScalarKind::Float, 8) => Type::F64,
            (ScalarKind::Sint | ScalarKind::Uint, 2) => Type::I16,
            (ScalarKind::Sint | ScalarKind::Uint, 4) => Type::I32,
            (ScalarKind::Sint | ScalarKind::Uint, 8) => Type::I64,
            _ => self.unsupported_type(scalar),
        }
    }

    pub fn ty(&self, ty: Handle<naga::Type>) -> Type {
        let naga::Type { name, inner } = &self.module.types[ty];
        *self.types[ty.index()].get_or_init(|| self.make_type(name.as_deref(), inner))
    }

    pub fn resolved(&self, ty: &TypeResolution) -> Type {
        match ty {
            &TypeResolution::Handle(ty) => self.ty(ty),
            TypeResolution::Value(inner) => self.make_type(None, inner),
        }
    }

    fn make_type(&self, name: Option<&str>, inner: &TypeInner) -> Type {
        match *inner {
            TypeInner::Scalar(scalar) => self.scalar(scalar),
            TypeInner::Atomic(scalar) => self.scalar(Scalar { kind: ScalarKind::Uint, ..scalar }),
            TypeInner::Vector { size, scalar } => self.scalar(scalar).vector(size.into()),
            TypeInner::Matrix { columns, rows, scalar } => {
                let column = self.scalar(scalar).vector(rows.into());
                self.b.strided_array(column, columns.into(), column_stride(rows, scalar))
            }
            TypeInner::Array { base, size, stride } if let Some(count) = self.length(size) => {
                self.b.strided_array(self.ty(base), count, stride)
            }
            TypeInner::Struct { ref members, .. } => {
                let fields: Vec<_> = members.iter().map(|it| (it.offset, self.ty(it.ty))).collect();
                self.b.structure_at(name.unwrap_or("struct"), &fields)
            }
            _ => self.unsupported_type(inner),
        }
    }

    fn unsupported_type(&self, ty: impl std::fmt::Debug) -> Type {
        self.unsupported(format_args!("a value of the type `{ty:?}`"));
        Type::I32
    }

    /// `None` where only the buffer's size tells.
    pub fn length(&self, size: ArraySize) -> Option<u32> {
        match size.resolve(self.module.to_ctx()) {
            Ok(IndexableLength::Known(count)) => Some(count),
            Ok(IndexableLength::Dynamic) => None,
            Err(error) => {
                self.b.fail(&error.to_string());
                None
            }
        }
    }

    /// The size of a constant buffer that holds a `ty`, which ends with its last number or struct.
    pub fn extent(&self, ty: Handle<naga::Type>) -> u32 {
        match *self.inner(ty) {
            TypeInner::Matrix { columns, rows, scalar } => {
                let last = u32::from(rows) * u32::from(scalar.width);
                (u32::from(columns) - 1) * column_stride(rows, scalar) + last
            }
            TypeInner::Array { base, size, stride } => {
                let before = self.length(size).unwrap_or(1) - 1;
                before.saturating_mul(stride).saturating_add(self.extent(base))
            }
            ref inner => inner.try_size(self.module.to_ctx()).unwrap_or(u32::MAX),
        }
    }

    /// What reflection says of a `ty`.
    pub fn data_type(&self, ty: Handle<naga::Type>) -> DataType {
        let naga::Type { name, inner } = &self.module.types[ty];
        match *inner {
            TypeInner::Vector { size, scalar } => format(scalar).vector(size.into()).into(),
            TypeInner::Matrix { columns, rows, scalar } => {
                let column = format(scalar).vector(rows.into());
                DataType::matrix(column, columns.into(), column_stride(rows, scalar))
            }
            TypeInner::Array { base, size, stride } => {
                self.data_type(base).array(self.length(size).unwrap_or(1), stride)
            }
            TypeInner::Struct { ref members, .. } => {
                let fields = members.iter().map(|member| {
                    let name = member.name.as_deref().unwrap_or("member");
                    Field::new(name, member.offset, self.data_type(member.ty))
                });
                DataType::structure(name.as_deref().unwrap_or("struct"), fields)
            }
            _ => format(inner.scalar().unwrap_or(Scalar::U32)).into(),
        }
    }

    pub fn literal(&self, literal: Literal) -> Value {
        let number: Value = match literal {
            Literal::F16(float) => float.to_f64().into(),
            Literal::F32(float) => float.into(),
            Literal::F64(float) | Literal::AbstractFloat(float) => float.into(),
            Literal::I16(int) => int.into(),
            Literal::I32(int) => int.into(),
            Literal::I64(int) | Literal::AbstractInt(int) => int.into(),
            Literal::U16(int) => int.into(),
            Literal::U32(int) => int.into(),
            Literal::U64(int) => int.into(),
            Literal::Bool(truth) => truth.into(),
        };
        self.b.constant(self.scalar(literal.scalar()), number)
    }

    /// One of the module's own expressions.
    pub fn constant(&self, handle: Handle<Expression>) -> Value {
        let expression = &self.module.global_expressions[handle];
        *self.constants[handle.index()]
            .get_or_init(|| self.construct(expression, |part| self.constant(part)))
    }

    /// An expression of the kinds that constants are made of, whose operands `part` gives.
    pub fn construct(
        &self,
        expression: &Expression,
        mut part: impl FnMut(Handle<Expression>) -> Value,
    ) -> Value {
        let b = self.b;
        match *expression {
            Expression::Literal(literal) => self.literal(literal),
            Expression::Constant(constant) => self.constant(self.module.constants[constant].init),
            Expression::ZeroValue(ty) => b.constant(self.ty(ty), Value::ZERO),
            Expression::Splat { size, value } => {
                b.vector(std::iter::repeat_n(part(value), size as usize))
            }
            Expression::Compose { ty, ref components } => {
                let parts = components.iter().map(|&component| part(component));
                match self.inner(ty) {
                    TypeInner::Vector { .. } => b.vector(parts),
                    _ => b.composite(self.ty(ty), parts),
                }
            }
            _ => {
                let text = format!("{expression:?}");
                self.unsupported(format_args!("the expression `{}`", variant(&text)))
            }
        }
    }
}

/// The name at the start of an enum's `Debug` text.
pub fn variant(text: &str) -> &str {
    text.split([' ', '(']).next().unwrap_or(text)
}
