//! What a buffer holds, as a front end knows it.

use crate::dxil::shader::ComponentType;
use crate::limits;

/// The type of what a buffer holds, with its offsets and strides in bytes, for
/// [`Builder::describe`](crate::Builder::describe). A scalar or a vector comes from a `Format`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct DataType {
    pub(crate) form: Form,
    depth: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Numbers {
        component: ComponentType,
        lanes: u32,
    },
    /// A matrix is an array of its columns.
    Array {
        element: Box<DataType>,
        count: u32,
        stride: u32,
        is_matrix: bool,
    },
    Struct {
        name: String,
        fields: Vec<Field>,
    },
    /// Stands for what nests beyond the limit, so that nothing recurses further.
    TooDeep,
}

/// A variable of a constant buffer, or a member of a struct.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Field {
    pub(crate) name: String,
    pub(crate) offset: u32,
    pub(crate) ty: DataType,
    /// False for a variable that the shader is known not to read.
    pub(crate) may_be_used: bool,
}

impl Field {
    /// A field at `offset` bytes from the start of its struct.
    pub fn new(name: &str, offset: u32, ty: impl Into<DataType>) -> Self {
        Self { name: name.to_owned(), offset, ty: ty.into(), may_be_used: true }
    }
}

impl DataType {
    /// An array of `count` of these, which start `stride` bytes apart.
    pub fn array(self, count: u32, stride: u32) -> Self {
        self.repeated(count, stride, false)
    }

    /// A struct. Its fields may come in any order, and leave gaps.
    pub fn structure(name: &str, fields: impl IntoIterator<Item = Field>) -> Self {
        let fields = Vec::from_iter(fields);
        let depth = fields.iter().map(|field| field.ty.depth).max().unwrap_or(0);
        Self::around(depth, Form::Struct { name: name.to_owned(), fields })
    }

    pub(crate) fn numbers(component: ComponentType, lanes: u32) -> Self {
        Self { form: Form::Numbers { component, lanes }, depth: 0 }
    }

    pub(crate) fn repeated(self, count: u32, stride: u32, is_matrix: bool) -> Self {
        Self::around(self.depth, Form::Array { element: Box::new(self), count, stride, is_matrix })
    }

    fn around(inner_depth: usize, form: Form) -> Self {
        // An array of resources and each resource's own struct come around this.
        let form = if inner_depth < limits::NESTING / 2 { form } else { Form::TooDeep };
        Self { form, depth: inner_depth + 1 }
    }
}
