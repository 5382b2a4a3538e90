//! Every limit on the size, nesting and growth of input. `docs/limits.md` states the same figures.

/// The size of the largest text or container that is read.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// Levels of types within types, and of constants within constants.
pub(crate) const NESTING: usize = 64;

/// Bits in an integer type.
pub(crate) const INTEGER_BITS: u32 = 128;
pub(crate) const AVOID_WIDE_INTEGERS: &str =
    "Clang's optimiser makes wider ones of matrices, unless it has `-Xclang -disable-llvm-passes`";

/// Lanes in a `splat (..)` constant in text.
pub(crate) const SPLAT_LANES: u32 = 4096;

/// Scalars in one value, variable or copy that has to be taken apart.
pub(crate) const SCALARS: u64 = 1 << 16;

/// Bytes in one local, static or group-shared variable.
pub(crate) const VARIABLE_BYTES: u64 = 1 << 22;

/// Bytes behind a parameter that is passed by value between libraries, if the IR states no size.
pub(crate) const UNSIZED_PARAMETER_BYTES: u64 = 1 << 12;

/// Variables or resources that one phi or select of pointers may choose among.
pub(crate) const POINTER_ORIGINS: usize = 256;

/// Instructions that all passes together may add to any module.
pub(crate) const GROWTH: usize = 1 << 21;

/// How many more they may add for each that it starts with.
pub(crate) const GROWTH_FACTOR: usize = 16;

/// What they may add at most, however large it is.
pub(crate) const MOST_GROWTH: usize = 1 << 26;

/// Bytes in a copy or fill that is written out. A longer one becomes a loop.
pub(crate) const UNROLLED_BYTES: i64 = 1 << 10;

/// Diagnostics that one error prints; it counts the rest.
pub(crate) const PRINTED_DIAGNOSTICS: usize = 100;

/// Values that a shader's metadata, or a library's subobjects, unfold to. Eight bytes of a string are one.
pub(crate) const SHADER_METADATA: usize = 1 << 22;

/// Steps in which validation goes over shared code or metadata again, for another of its users.
pub(crate) const VALIDATION_REPEATS: usize = 1 << 20;

/// Parts in a container.
pub(crate) const CONTAINER_PARTS: usize = 1 << 12;

/// Bytes in one name within a signature, PSV0 or VERS part.
pub(crate) const PART_STRING_BYTES: usize = 1 << 14;

/// Parameters in a signature part.
pub(crate) const SIGNATURE_PARAMETERS: usize = 1 << 10;

/// Values in a YAML document. A list of numbers is one.
pub(crate) const YAML_NODES: usize = 1 << 20;

/// Operands, blocks and attributes that bitcode may describe for each of its bytes.
pub(crate) const BITCODE_GROWTH: u64 = 16;

/// Parts of one type or constant in bitcode, counted as often as text would spell them.
pub(crate) const PARTS: u64 = 1 << 22;

/// Sweeps in which simplifying a function looks for more to do.
pub(crate) const SIMPLIFY_ROUNDS: usize = 8;

/// Instructions that the search for trip counts may evaluate in one module.
pub(crate) const TRIP_COUNT_STEPS: usize = 1 << 23;
