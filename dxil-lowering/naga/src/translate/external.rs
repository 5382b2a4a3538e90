//! External textures: a video frame in one to three planes, with the parameters that make it RGBA.

use dxil_lowering::builder::{Compare, Type, Value};

use super::Shader;
use super::operand::ExternalTexture;

// The byte offsets of the parameters, as wgpu writes them.
const YUV_MATRIX: u32 = 0;
const GAMUT_MATRIX: u32 = 64;
const SOURCE_TRANSFER: u32 = 112;
const TARGET_TRANSFER: u32 = 128;
const SAMPLE_TRANSFORM: u32 = 144;
const LOAD_TRANSFORM: u32 = 168;
const SIZE: u32 = 192;
const PLANES: u32 = 200;

const FLOAT2: Type = Type::F32.vector(2);
const UINT2: Type = Type::I32.vector(2);

impl Shader<'_> {
    /// A size of zero stands for that of the first plane.
    pub fn external_size(&self, texture: &ExternalTexture) -> Value {
        let b = self.b;
        let size = self.parameter(texture, SIZE, UINT2);
        let is_stated = b.compare(Compare::Ne, b.or(b.extract(size, 0), b.extract(size, 1)), 0);
        b.select(is_stated, size, self.texture_size(texture.planes[0]))
    }

    pub fn sample_external(&self, texture: &ExternalTexture, sampler: Value, at: Value) -> Value {
        let b = self.b;
        let rows = self.parameter_rows(texture, SAMPLE_TRANSFORM, FLOAT2, 3);
        let moved = |at| self.transform(&rows, b.vector([at, 1.0.into()]));

        // The transform crops the frame, and may turn it over.
        let corners = [0.0, 1.0].map(|both| moved(b.constant(FLOAT2, both)));
        let bounds = ["min", "max"].map(|function| self.on_floats(function, corners));
        let at = moved(at);
        self.colour(texture, |plane| {
            self.sample_within([texture.planes[plane], sampler], at, bounds)
        })
    }

    pub fn load_external(&self, texture: &ExternalTexture, at: Value) -> Value {
        let b = self.b;
        let at = b.dx().umin(at, b.sub(self.external_size(texture), 1));
        let at = b.vector([b.convert_unsigned(at, FLOAT2), 1.0.into()]);
        let rows = self.parameter_rows(texture, LOAD_TRANSFORM, FLOAT2, 3);
        let at = self.on_floats("round", [self.transform(&rows, at)]);

        let size =
            |plane: usize| b.convert_unsigned(self.texture_size(texture.planes[plane]), FLOAT2);
        self.colour(texture, |plane| {
            let at = if plane == 0 { at } else { b.fdiv(b.mul(at, size(plane)), size(0)) };
            b.load(b.texel(texture.planes[plane], b.convert_unsigned(at, UINT2)))
        })
    }

    /// Makes one colour of what `read` gives for each plane that there is.
    fn colour(&self, texture: &ExternalTexture, read: impl Fn(usize) -> Value) -> Value {
        let b = self.b;
        let planes = self.parameter(texture, PLANES, Type::I32);
        let first = read(0);
        let colour = b.local(Type::F32.vector(4), first);
        b.if_then(b.compare(Compare::Ne, planes, 1), || {
            let chroma = b.local(FLOAT2, b.swizzle(read(1), &[0, 1]));
            b.if_then(b.compare(Compare::Ne, planes, 2), || {
                b.store(chroma, b.insert(b.load(chroma), 1, b.extract(read(2), 0)));
            });
            let yuv = b.vector([b.extract(first, 0), b.load(chroma), 1.0.into()]);
            b.store(colour, b.vector([self.rgb_of(texture, yuv), 1.0.into()]));
        });
        b.load(colour)
    }

    fn rgb_of(&self, texture: &ExternalTexture, yuv: Value) -> Value {
        let b = self.b;
        let rows = self.parameter_rows(texture, YUV_MATRIX, Type::F32.vector(4), 4);
        let encoded = b.swizzle(self.transform(&rows, yuv), &[0, 1, 2]);

        let [scale, knee, gamma, slope] = self.transfer_function(texture, SOURCE_TRANSFER);
        let curved =
            self.on_floats("pow", [b.fdiv(b.sub(b.add(encoded, scale), 1.0), scale), gamma]);
        let is_dark = b.compare(Compare::Flt, encoded, b.mul(slope, knee));
        let linear = b.select(is_dark, b.fdiv(encoded, slope), curved);

        let rows = self.parameter_rows(texture, GAMUT_MATRIX, Type::F32.vector(3), 3);
        let linear = self.transform(&rows, linear);

        let [scale, knee, gamma, slope] = self.transfer_function(texture, TARGET_TRANSFER);
        let power = self.on_floats("pow", [linear, b.fdiv(1.0, gamma)]);
        let curved = b.sub(b.mul(scale, power), b.sub(scale, 1.0));
        b.select(b.compare(Compare::Flt, linear, knee), b.mul(slope, linear), curved)
    }

    /// A line of some slope up to a knee, and from there a scaled power.
    fn transfer_function(&self, texture: &ExternalTexture, offset: u32) -> [Value; 4] {
        let all = self.parameter(texture, offset, Type::F32.vector(4));
        [0, 1, 2, 3].map(|lane| self.b.extract(all, lane))
    }

    /// The rows of the matrix at `offset`, which has `count` such columns.
    fn parameter_rows(
        &self,
        texture: &ExternalTexture,
        offset: u32,
        column: Type,
        count: u32,
    ) -> Vec<Value> {
        let stride = 4 * column.lanes().next_power_of_two();
        let columns = (0..count).map(|at| self.parameter(texture, offset + at * stride, column));
        self.transpose(&Vec::from_iter(columns))
    }

    fn parameter(&self, texture: &ExternalTexture, offset: u32, ty: Type) -> Value {
        self.b.load(self.b.bytes(texture.parameters, offset, ty))
    }
}
