//! When Microsoft's validator gained each rule. A module is held to those of the version that it names.

use super::rules::Rule;
use crate::dxil::shader::Shader;
use crate::options::Options;

/// The minor version that a validator states, then the year and month of its release of DXC, or 0
/// for the first to state that version.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Release(u32, u32);

impl Release {
    pub const V1_5: Self = Self(5, 0);
    pub const V1_6: Self = Self(6, 0);
    pub const V1_7: Self = Self(7, 0);
    pub const V1_7_2308: Self = Self(7, 2308);
    pub const V1_8: Self = Self(8, 0);
    pub const V1_8_2405: Self = Self(8, 2405);
    pub const V1_8_2502: Self = Self(8, 2502);
    pub const V1_9: Self = Self(9, 0);
    pub const V1_9_2602: Self = Self(9, 2602);
    pub const V1_9_2607: Self = Self(9, 2607);
    const OLDEST: Self = Self(0, 0);
    const NEWEST: Self = Self(u32::MAX, u32::MAX);

    /// The release whose rules bind `shader`. Any release of its version may have signed it, but
    /// what is yet to be signed must pass them all. Compilers state 1.8 for whichever validator
    /// is at hand, so from there on that means the newest.
    pub fn judging(shader: &Shader, is_signed: bool, options: &Options) -> Self {
        match shader.effective_validator() {
            _ if options.strict => Self::NEWEST,
            (1, minor) if is_signed => Self(minor, 0),
            (1, minor @ ..8) => Self(minor, u32::MAX),
            _ => Self::NEWEST,
        }
    }

    /// The release that brought `rule`, where an earlier one could have met its faults. A check
    /// that is younger than its rule has a date of its own.
    pub fn of(rule: Rule) -> Self {
        use Rule::*;
        match rule {
            CBufferArrayOffsetAlignment => Self::V1_5,
            TgsmUnsupported | CBufferSize => Self::V1_6,
            WriteMaskGapForUav
            | AtomicIntrinNonUav
            | AtomicOpNonGroupsharedOrRecord
            | AtomicConst => Self::V1_7,
            IncompatibleStage
            | IncompatibleShaderModel
            | IncompatibleRequiresGroup
            | WaveSizeOnComputeOrNode => Self::V1_8,
            ProgramVersion | AllocateRayQueryFlagsAreConst => Self::V1_9,
            IsSpecialFloat => Self::V1_9_2602,
            _ => Self::OLDEST,
        }
    }
}
