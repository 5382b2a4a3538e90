//! Textures: their formats, and sampling, loading, storing and measuring them.

use dxil_lowering::builder::{Format, Resource, Sampling, TextureKind, Type, Value};
use naga::{
    Expression, Handle, ImageClass, ImageDimension, ImageQuery, SampleLevel, Scalar, StorageFormat,
    TypeInner,
};

use super::function::Frame;
use super::operand::Operand;
use super::{Shader, types};

pub fn resource(dimension: ImageDimension, is_array: bool, class: ImageClass) -> Resource {
    use {ImageDimension::*, TextureKind::*};
    let kind = match (dimension, is_array, class.is_multisampled()) {
        (D1, false, _) => Texture1D,
        (D1, true, _) => Texture1DArray,
        (D2, false, false) => Texture2D,
        (D2, true, false) => Texture2DArray,
        (D2, false, true) => Texture2DMS,
        (D2, true, true) => Texture2DMSArray,
        (D3, ..) => Texture3D,
        (Cube, false, _) => TextureCube,
        (Cube, true, _) => TextureCubeArray,
    };
    let texture = |format| Resource::texture(kind, format);
    match class {
        ImageClass::Sampled { kind, .. } => {
            texture(types::format(Scalar { kind, width: 4 }).vector(4))
        }
        ImageClass::Depth { .. } => texture(Format::F32),
        ImageClass::External => texture(Format::F32.vector(4)),
        ImageClass::Storage { format, .. } => texture(storage_format(format)).writable(),
    }
}

fn storage_format(format: StorageFormat) -> Format {
    use StorageFormat::*;
    let channel = match format {
        R8Unorm | R16Unorm | Rg8Unorm | Rg16Unorm | Rgba8Unorm | Rgba16Unorm => Format::UNORM,
        Bgra8Unorm | Rgb10a2Unorm => Format::UNORM,
        R8Snorm | R16Snorm | Rg8Snorm | Rg16Snorm | Rgba8Snorm | Rgba16Snorm => Format::SNORM,
        _ => types::format(format.into()),
    };
    channel.vector(if has_one_channel(format) { 1 } else { 4 })
}

fn has_one_channel(format: StorageFormat) -> bool {
    use StorageFormat::*;
    matches!(format, R8Unorm | R8Snorm | R8Uint | R8Sint | R64Uint)
        || matches!(format, R16Unorm | R16Snorm | R16Uint | R16Sint | R16Float)
        || matches!(format, R32Uint | R32Sint | R32Float)
}

impl Shader<'_> {
    /// The width and height of a texture's first level.
    pub fn texture_size(&self, texture: Value) -> Value {
        let sizes = self.b.dx().get_dimensions(texture, 0);
        self.b.vector([0, 1].map(|axis| self.b.extract(sizes, axis)))
    }

    /// Samples the first level, no nearer to the corners `low` and `high` than half a texel.
    pub fn sample_within(
        &self,
        [texture, sampler]: [Value; 2],
        at: Value,
        [low, high]: [Value; 2],
    ) -> Value {
        let b = self.b;
        let size = b.convert_unsigned(self.texture_size(texture), Type::F32.vector(2));
        let margin = b.fdiv(0.5, size);
        let at = self.on_floats("clamp", [at, b.add(low, margin), b.sub(high, margin)]);
        b.sample(texture, sampler, at, Sampling::new().level(0.0))
    }
}

impl Frame<'_> {
    /// `expression` is an `ImageSample`.
    pub fn sample(&mut self, expression: &Expression) -> Value {
        let b = self.b;
        let Expression::ImageSample {
            image,
            sampler,
            gather,
            coordinate,
            array_index,
            offset,
            level,
            depth_ref,
            clamp_to_edge,
        } = *expression
        else {
            return Value::UNDEF;
        };

        let sampler = self.value(sampler);
        let mut at = self.value(coordinate);
        let texture = match self.operand(image) {
            Operand::External(texture) => {
                return self.shader.sample_external(&texture, sampler, at);
            }
            texture => texture.value(),
        };
        if clamp_to_edge {
            return self.shader.sample_within([texture, sampler], at, [0.0.into(), 1.0.into()]);
        }
        if let Some(layer) = array_index {
            at = b.vector([at, self.converted(layer, Scalar::F32)]);
        }

        let mut how = Sampling::new();
        if let Some(offset) = offset {
            how = how.offset(self.value(offset));
        }
        if let Some(reference) = depth_ref {
            how = how.compare(self.value(reference));
        }
        if let Some(channel) = gather {
            return b.gather(texture, sampler, at, channel as u32, how);
        }

        if depth_ref.is_some() {
            self.shader.need_model(match level {
                SampleLevel::Auto | SampleLevel::Zero => 0,
                SampleLevel::Exact(_) => 7,
                SampleLevel::Bias(_) | SampleLevel::Gradient { .. } => 8,
            });
        }
        how = match level {
            SampleLevel::Auto => how,
            SampleLevel::Zero => how.level(0.0),
            SampleLevel::Exact(level) => how.level(self.converted(level, Scalar::F32)),
            SampleLevel::Bias(bias) => {
                how.bias(self.shader.on_floats("clamp_bias", [self.value(bias)]))
            }
            SampleLevel::Gradient { x, y } => how.gradients(self.value(x), self.value(y)),
        };
        b.sample(texture, sampler, at, how)
    }

    /// Those of a texel, and then its layer.
    pub fn coordinates(
        &mut self,
        coordinate: Handle<Expression>,
        layer: Option<Handle<Expression>>,
    ) -> Value {
        let b = self.b;
        b.vector([coordinate].into_iter().chain(layer).map(|it| self.converted(it, Scalar::U32)))
    }

    /// `level` may also be a sample.
    pub fn load_texel(
        &mut self,
        image: Handle<Expression>,
        coordinate: Handle<Expression>,
        layer: Option<Handle<Expression>>,
        level: Option<Handle<Expression>>,
    ) -> Value {
        let b = self.b;
        let at = self.coordinates(coordinate, layer);
        let texture = match self.operand(image) {
            Operand::External(texture) => return self.shader.load_external(&texture, at),
            texture => texture.value(),
        };

        let texel = b.load(match level {
            Some(level) => b.texel_at(texture, at, self.converted(level, Scalar::U32)),
            None => b.texel(texture, at),
        });
        if self.is_one_channel(image) {
            b.vector([texel, 0.into(), 0.into(), 1.into()])
        } else {
            texel
        }
    }

    pub fn store_texel(
        &mut self,
        image: Handle<Expression>,
        coordinate: Handle<Expression>,
        layer: Option<Handle<Expression>>,
        value: Handle<Expression>,
    ) {
        let b = self.b;
        let texel = b.texel(self.value(image), self.coordinates(coordinate, layer));
        let value = self.value(value);
        b.store(texel, if self.is_one_channel(image) { b.extract(value, 0) } else { value });
    }

    fn is_one_channel(&self, image: Handle<Expression>) -> bool {
        match *self.type_of(image) {
            TypeInner::Image { class: ImageClass::Storage { format, .. }, .. } => {
                has_one_channel(format)
            }
            _ => false,
        }
    }

    pub fn measure(&mut self, image: Handle<Expression>, query: ImageQuery) -> Value {
        let b = self.b;
        let TypeInner::Image { dim, class, .. } = *self.type_of(image) else { return Value::UNDEF };
        let texture = match self.operand(image) {
            Operand::External(texture) => return self.shader.external_size(&texture),
            texture => texture.value(),
        };

        let level = match query {
            ImageQuery::Size { level: Some(level) } => self.converted(level, Scalar::U32),
            _ if class.is_multisampled() => Value::UNDEF,
            _ => 0.into(),
        };
        let axes = match dim {
            ImageDimension::D1 => 1,
            ImageDimension::D2 | ImageDimension::Cube => 2,
            ImageDimension::D3 => 3,
        };
        let sizes = b.dx().get_dimensions(texture, level);
        match query {
            ImageQuery::Size { .. } => b.vector((0..axes).map(|axis| b.extract(sizes, axis))),
            ImageQuery::NumLayers => b.extract(sizes, axes),
            ImageQuery::NumLevels | ImageQuery::NumSamples => b.extract(sizes, 3),
        }
    }
}
