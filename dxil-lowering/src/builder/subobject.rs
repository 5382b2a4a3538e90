//! The pieces of a ray-tracing pipeline's state that a library can declare.

use rustc_hash::FxHashMap;

use super::Builder;
use super::primitives::within;
use super::record::ATTRIBUTE_BYTES;
use super::state::State;
use crate::dxil::shader::{self, SubobjectBody, unmangled};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::formats::container::Container;
use crate::formats::container::root_signature::RootSignature;

const TRIANGLES: u32 = 0;
const PROCEDURAL: u32 = 1;
const MAX_RECURSION: u32 = 31;

/// A subobject, for [`Builder::subobject`]. Shaders and other subobjects are named as they were
/// declared, and may be in another library.
#[derive(Clone, Debug, PartialEq)]
pub struct Subobject {
    kind: u32,
    body: SubobjectBody,
}

impl Subobject {
    /// With the bits of `D3D12_STATE_OBJECT_FLAGS`.
    pub fn state_object_config(flags: u32) -> Self {
        Self::config(shader::Subobject::STATE_OBJECT_CONFIG, [flags, 0])
    }

    /// Serialised, as an `RTS0` part holds it.
    pub fn global_root_signature(bytes: &[u8]) -> Self {
        let body = SubobjectBody::RootSignature(bytes.to_vec());
        Self { kind: shader::Subobject::GLOBAL_ROOT_SIGNATURE, body }
    }

    /// Serialised, with the flag that makes it local.
    pub fn local_root_signature(bytes: &[u8]) -> Self {
        Self { kind: shader::Subobject::LOCAL_ROOT_SIGNATURE, ..Self::global_root_signature(bytes) }
    }

    /// Makes `subobject` hold for `exports`, or with none of them by default.
    pub fn association(subobject: &str, exports: &[&str]) -> Self {
        let exports = exports.iter().map(|&name| name.to_owned()).collect();
        let body = SubobjectBody::Association { subobject: subobject.to_owned(), exports };
        Self { kind: shader::Subobject::ASSOCIATION, body }
    }

    /// The most bytes in a payload, and in the attributes of a hit.
    pub fn shader_config(max_payload: u32, max_attributes: u32) -> Self {
        Self::config(shader::Subobject::SHADER_CONFIG, [max_payload, max_attributes])
    }

    /// How deep the calls of `trace_ray` nest, up to 31.
    pub fn pipeline_config(max_recursion: u32) -> Self {
        Self::config(shader::Subobject::PIPELINE_CONFIG, [max_recursion, 0])
    }

    /// The same with the bits of `D3D12_RAYTRACING_PIPELINE_FLAGS`, which needs tier 1.1.
    pub fn pipeline_config_with_flags(max_recursion: u32, flags: u32) -> Self {
        Self::config(shader::Subobject::PIPELINE_CONFIG_1, [max_recursion, flags])
    }

    /// The shaders that run when a ray hits a triangle.
    pub fn triangle_hit_group(any_hit: Option<&str>, closest_hit: Option<&str>) -> Self {
        Self::hit_group(TRIANGLES, [any_hit, closest_hit, None])
    }

    /// The shaders that run when a ray enters a procedural primitive's box.
    pub fn procedural_hit_group(
        any_hit: Option<&str>,
        closest_hit: Option<&str>,
        intersection: &str,
    ) -> Self {
        Self::hit_group(PROCEDURAL, [any_hit, closest_hit, Some(intersection)])
    }

    fn config(kind: u32, numbers: [u32; 2]) -> Self {
        Self { kind, body: SubobjectBody::Config(numbers) }
    }

    fn hit_group(geometry: u32, shaders: [Option<&str>; 3]) -> Self {
        let shaders = shaders.map(|name| name.unwrap_or_default().to_owned());
        Self {
            kind: shader::Subobject::HIT_GROUP,
            body: SubobjectBody::HitGroup { geometry, shaders },
        }
    }

    fn check(&self) -> Result<()> {
        use shader::Subobject as Kind;
        match (&self.body, self.kind) {
            (SubobjectBody::Config([_, bytes]), Kind::SHADER_CONFIG) => {
                within(*bytes, 0, ATTRIBUTE_BYTES, "bytes of attributes").map(drop)
            }
            (
                SubobjectBody::Config([depth, _]),
                Kind::PIPELINE_CONFIG | Kind::PIPELINE_CONFIG_1,
            ) => within(*depth, 0, MAX_RECURSION, "levels of recursion").map(drop),
            (SubobjectBody::RootSignature(bytes), kind) => {
                check_root_signature(bytes, kind == Kind::LOCAL_ROOT_SIGNATURE)
            }
            (SubobjectBody::Association { subobject, exports }, _) => {
                exports.iter().chain([subobject]).try_for_each(|name| check_name(name))
            }
            (SubobjectBody::HitGroup { geometry, shaders }, _) => {
                let [.., intersection] = shaders;
                let given = shaders.iter().filter(|name| !name.is_empty());
                let needed = (*geometry == PROCEDURAL).then_some(intersection);
                given.chain(needed).try_for_each(|name| check_name(name))
            }
            _ => Ok(()),
        }
    }
}

fn check_name(name: &str) -> Result<()> {
    match name.is_empty() || name.contains('\0') {
        true => Err(Error::new(format!("{name:?} is no name"))),
        false => Ok(()),
    }
}

fn check_root_signature(bytes: &[u8], is_local: bool) -> Result<()> {
    const LOCAL: u32 = 0x80;
    for part in Container::from_parts(&[(*b"RTS0", bytes)])?.parts() {
        let signature = RootSignature::read(part)?;
        signature.check()?;
        if (signature.flags & LOCAL != 0) != is_local {
            return Err(Error::new("a local root signature has the flag 0x80, and no other has"));
        }
    }
    Ok(())
}

impl Builder {
    /// Adds a subobject to a library.
    #[track_caller]
    pub fn subobject(&self, name: &str, subobject: Subobject) {
        self.step("subobject", |state| {
            state.require_library()?;
            state.require_model(3, "a subobject")?;
            check_name(name)?;
            subobject.check()?;
            let Subobject { kind, body } = subobject;
            state.shader.subobjects.push(shader::Subobject { name: name.to_owned(), kind, body });
            state.entries.subobjects.push(state.span);
            Ok(())
        });
    }
}

impl State {
    /// Subobjects and entries share their names, and a hit group's shaders have their stages.
    pub fn check_subobjects(&self) -> Result<()> {
        let entries = self.shader.entries.iter();
        let mut stages: FxHashMap<&str, Stage> =
            entries.map(|entry| (unmangled(&entry.name), entry.stage)).collect();
        let subobjects = self.shader.subobjects.iter().zip(&self.entries.subobjects);
        for (shader::Subobject { name, body, .. }, &span) in subobjects {
            if stages.insert(name, Stage::Library).is_some() {
                return Err(self
                    .module
                    .error(span, format!("the library declares `{name}` twice")));
            }
            let SubobjectBody::HitGroup { shaders, .. } = body else { continue };
            let wanted = [Stage::AnyHit, Stage::ClosestHit, Stage::Intersection];
            for (shader, wanted) in shaders.iter().zip(wanted) {
                if stages.get(&**shader).is_some_and(|&found| found != wanted) {
                    let message =
                        format!("`{shader}` in the hit group `{name}` is no {wanted} shader");
                    return Err(self.module.error(span, message));
                }
            }
        }
        Ok(())
    }
}
