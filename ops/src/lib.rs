//! The table of DXIL operations.
#![allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Stage {
    Pixel,
    Vertex,
    Geometry,
    Hull,
    Domain,
    Compute,
    Library,
    RayGeneration,
    Intersection,
    AnyHit,
    ClosestHit,
    Miss,
    Callable,
    Mesh,
    Amplification,
    Node,
}
impl Stage {
    pub const ALL: &[Self] = {
        use Stage::*;
        &[
            Pixel,
            Vertex,
            Geometry,
            Hull,
            Domain,
            Compute,
            Library,
            RayGeneration,
            Intersection,
            AnyHit,
            ClosestHit,
            Miss,
            Callable,
            Mesh,
            Amplification,
            Node,
        ]
    };
    pub fn name(self) -> &'static str {
        [
            "pixel",
            "vertex",
            "geometry",
            "hull",
            "domain",
            "compute",
            "library",
            "raygeneration",
            "intersection",
            "anyhit",
            "closesthit",
            "miss",
            "callable",
            "mesh",
            "amplification",
            "node",
        ][self as usize]
    }
}
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ShaderModel(u8, u8);
impl ShaderModel {
    pub const fn new(major: u8, minor: u8) -> Self {
        Self(major, minor)
    }
    pub const fn major(self) -> u8 {
        self.0
    }
    pub const fn minor(self) -> u8 {
        self.1
    }
}
impl core::fmt::Display for ShaderModel {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}
