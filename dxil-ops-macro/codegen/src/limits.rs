//! Every limit on a table. Together they keep reading quick; `docs/ron.md` states the figures.

/// Bytes in one RON file.
pub const FILE_BYTES: usize = 256 << 10;

/// Levels of brackets in RON, of which a group of ops takes a few.
pub const RON_DEPTH: usize = 48;

/// Levels of calls within calls in a rule.
pub const EXPRESSION_DEPTH: usize = 32;

/// Operands of an op or a call, and items in a list that a group can share.
pub const LIST_ITEMS: usize = 64;

/// Bytes in a name.
pub const NAME_BYTES: usize = 128;

/// Bytes in a string that a group can share, such as a signature.
pub const SHARED_BYTES: usize = 2048;

/// Rules for one function.
pub const FUNCTION_RULES: usize = 64;

/// Mistakes that one run reports.
pub const FAULTS: usize = 100;

/// Lanes in a fixed vector.
pub const LANES: u32 = 1024;

/// Values that one rule computes.
pub const RULE_VALUES: usize = 4096;
