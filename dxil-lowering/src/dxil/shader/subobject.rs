//! Ray-tracing subobjects: pieces of pipeline state that a library declares beside its code.
//!
//! They may stand in `dx.subobjects`, but a finished container holds them only in RDAT.

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Subobject {
    pub name: String,
    pub kind: u32,
    pub body: SubobjectBody,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SubobjectBody {
    /// One or two numbers, as the kind has it; zero for one that it lacks.
    Config([u32; 2]),
    RootSignature(Vec<u8>),
    Association {
        subobject: String,
        exports: Vec<String>,
    },
    /// The shaders are for any hit, the closest hit and intersection.
    HitGroup {
        geometry: u32,
        shaders: [String; 3],
    },
}

impl Subobject {
    pub const STATE_OBJECT_CONFIG: u32 = 0;
    pub const GLOBAL_ROOT_SIGNATURE: u32 = 1;
    pub const LOCAL_ROOT_SIGNATURE: u32 = 2;
    pub const ASSOCIATION: u32 = 8;
    pub const SHADER_CONFIG: u32 = 9;
    pub const PIPELINE_CONFIG: u32 = 10;
    pub const HIT_GROUP: u32 = 11;
    pub const PIPELINE_CONFIG_1: u32 = 12;

    pub fn needs_tier_1_1(&self) -> bool {
        const ALLOWS_ADDITIONS: u32 = 4;
        match (self.kind, &self.body) {
            (Self::STATE_OBJECT_CONFIG, SubobjectBody::Config([flags, _])) => {
                flags & ALLOWS_ADDITIONS != 0
            }
            (kind, _) => kind == Self::PIPELINE_CONFIG_1,
        }
    }
}
