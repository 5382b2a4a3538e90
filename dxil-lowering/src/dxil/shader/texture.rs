//! The geometry of textures.

use super::resource::ResourceKind::{self, *};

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
