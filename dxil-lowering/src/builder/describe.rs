//! Telling reflection what buffers hold.

use super::registry::Key;
use super::state::State;
use super::{Builder, DataType, Format, Resource};
use crate::dxil::reflection::{self, Form};
use crate::dxil::shader::ResourceId;
use crate::error::{Error, Result};

impl From<Format> for DataType {
    fn from(format: Format) -> Self {
        Self::numbers(format.component, format.lanes)
    }
}

impl DataType {
    /// A column-major matrix of 1 to 4 `columns`, which start `stride` bytes apart.
    pub fn matrix(column: Format, columns: u32, stride: u32) -> Self {
        Self::from(column).repeated(columns, stride, true)
    }
}

impl Builder {
    /// A constant or structured buffer with its `contents`, which reflection shows once it is bound.
    ///
    /// The fields of a struct become a constant buffer's variables. Any other type, and any in an
    /// array of constant buffers, is one variable with the buffer's name.
    ///
    /// ```
    /// use dxil_lowering::builder::*;
    ///
    /// let b = Builder::new("cs_6_0".parse()?);
    /// b.threads([1, 1, 1]);
    /// let fields = [Field::new("scale", 0, Format::F32), Field::new("bias", 16, Format::F32.vector(4))];
    /// let params = b.describe(Resource::constant_buffer(32), DataType::structure("Params", fields));
    /// b.bind("Params", params, 0);
    /// b.ret(());
    /// assert_eq!(b.finish()?.reflection()?.variable("bias").unwrap().1.offset, 16);
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    #[track_caller]
    pub fn describe(&self, buffer: Resource, contents: impl Into<DataType>) -> Resource {
        let contents = contents.into();
        let keep = |state: &mut State| {
            state.check_formats(&contents)?;
            Ok(state.contents.add(contents))
        };
        Resource { contents: self.step("describe", keep), ..buffer }
    }
}

impl State {
    fn check_formats(&mut self, ty: &DataType) -> Result<()> {
        match ty.form {
            Form::Numbers { component, lanes } => {
                self.format_type(Format { component, lanes }).map(drop)
            }
            Form::Array { count: count @ (0 | 5..), is_matrix: true, .. } => {
                Err(Error::new(format!("a matrix has 1 to 4 columns, not {count}")))
            }
            Form::Array { ref element, .. } => self.check_formats(element),
            Form::Struct { ref fields, .. } => {
                fields.iter().try_for_each(|field| self.check_formats(&field.ty))
            }
            Form::TooDeep => Ok(()),
        }
    }

    pub fn describe_resource(&mut self, id: ResourceId, contents: Key) -> Result<()> {
        let native_16_bits = self.has_native_16_bits();
        let contents = self.contents.get(contents, "description")?;
        let resource = &mut self.shader.resources[id];
        let annotations = &mut self.shader.annotations;
        let ty =
            reflection::describe(&mut self.module, annotations, resource, contents, native_16_bits);
        resource.described = Some(ty?);
        Ok(())
    }
}
