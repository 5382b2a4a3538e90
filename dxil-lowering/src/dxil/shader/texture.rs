//! The geometry of textures.

use super::resource::ResourceKind::{self, *};
use super::resource::{ResourceClass, ResourceProperties};
use crate::ir::{Type, TypeId, Types};

#[derive(Clone, Copy)]
pub(crate) struct TextureShape {
    /// The coordinates that address a texel, the slice of an array aside.
    pub axes: usize,
    is_array: bool,
    is_cube: bool,
}

impl ResourceKind {
    pub fn is_cube(self) -> bool {
        matches!(self, TextureCube | TextureCubeArray)
    }

    /// `None` for all but ordinary textures.
    pub fn texture_shape(self) -> Option<TextureShape> {
        let axes = match self {
            Texture1D | Texture1DArray => 1,
            Texture2D | Texture2DArray | Texture2DMS | Texture2DMSArray => 2,
            Texture3D | TextureCube | TextureCubeArray => 3,
            _ => return None,
        };
        let is_array =
            matches!(self, Texture1DArray | Texture2DArray | Texture2DMSArray | TextureCubeArray);
        Some(TextureShape { axes, is_array, is_cube: self.is_cube() })
    }
}

impl ResourceProperties {
    /// The class and kind in `target("dx.Texture", texel, writable, ordered, signed, kind)`.
    pub fn of_texture(types: &Types, handle: TypeId) -> Option<Self> {
        let Type::Target { name, ints, .. } = &types[handle] else { return None };
        let ("dx.Texture", &[writable, _, _, kind]) = (&**name, &**ints) else { return None };
        let class = if writable != 0 { ResourceClass::Uav } else { ResourceClass::Srv };
        let kind = ResourceKind::from_code(kind);
        let is_plain = kind.texture_shape().is_some() && !kind.is_multisampled();
        is_plain.then_some(Self { class, kind, ..Self::default() })
    }
}

impl TextureShape {
    pub fn coordinates(self) -> usize {
        self.axes + usize::from(self.is_array)
    }

    pub fn offsets(self) -> usize {
        if self.is_cube { 0 } else { self.axes }
    }

    /// The sizes that `GetDimensions` gives before the count of levels or samples.
    pub fn sizes(self) -> usize {
        self.coordinates() - usize::from(self.is_cube)
    }
}
