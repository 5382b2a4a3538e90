//! A RON file as it is written. The schema only ever gains optional fields.

use ron::value::RawValue;
use serde::Deserialize;

use super::fields::{Blame, List, Record, Records, Status, Text, Value, Word, items};

/// A pattern and its replacement.
pub type RuleRow = (Text, Text);

/// Defines a record. Each field comes with an example, for the message about a bad value.
macro_rules! record {
    ($(#[$meta:meta])* $name:ident $ron_name:literal {
        $($field:ident: $ty:ty = $example:literal,)*
    } $(lists { $($list:ident: $row:ty,)* })?) => {
        $(#[$meta])*
        #[derive(Default)]
        pub struct $name {
            pub status: Status,
            $(pub $field: $ty,)*
            $($(pub $list: Vec<$row>,)*)?
        }

        impl Record for $name {
            fn name(&self) -> &'static str {
                $ron_name
            }

            fn fields(&self) -> &'static [(&'static str, &'static str)] {
                &[$((stringify!($field), $example),)* $($((stringify!($list), ""),)*)?]
            }

            fn status(&mut self) -> &mut Status {
                &mut self.status
            }

            fn records(&mut self, key: &str) -> Option<&mut dyn Records> {
                match key {
                    $($(stringify!($list) => Some(&mut self.$list),)*)?
                    _ => None,
                }
            }

            fn set(&mut self, key: &str, value: Text, blame: Blame) {
                $(if key == stringify!($field) {
                    self.$field = Value::read(value, blame).unwrap_or_default();
                })*
            }
        }
    };
}

record! {
    File "Table" {
        standalone: bool = "true",
        newest_model: Option<Text> = r#""6.11""#,
        reserved: Vec<(u32, Text)> = r#"[(902, "Later")]"#,
        constants: Vec<(Text, Text)> = r#"[("SIGN_BIT", "0x80000000")]"#,
        rules: Vec<RuleRow> = r#"[("twice(x)", "fadd(x, x)")]"#,
        overlays: Vec<Vec<RuleRow>> = r#"[[("twice(x)", "fmul(x, 2)")]]"#,
    } lists {
        classes: Class,
        enums: EnumRow,
        structs: StructRow,
        vectors: VectorRow,
        features: FeatureRow,
        ops: Row,
    }
}

record! {
    Class "Class" {
        name: Option<Text> = r#""Pair""#,
        sig: Option<Text> = r#""fn(a: T, b: T) -> T""#,
    }
}

record! {
    EnumRow "Enum" {
        name: Option<Text> = r#""Spin""#,
        doc: String = r#""A direction.""#,
        repr: Option<Word> = "I32",
        flags: bool = "true",
        values: Vec<(Text, u32)> = r#"[("Left", 0), ("Right", 1)]"#,
    }
}

record! {
    StructRow "Struct" {
        name: Option<Text> = r#""TwoI32""#,
        ir_name: Option<Text> = r#""twoi32""#,
        dxc_name: Option<Text> = r#""twoi32""#,
        fields: Option<List<Text>> = r#"["i32", "T"]"#,
    }
}

record! {
    VectorRow "Vector" {
        name: Option<Text> = r#""Int2""#,
        dxc_name: Option<Text> = r#""int2""#,
        element: Option<Text> = r#""i32""#,
        lanes: Option<u32> = "2",
    }
}

record! {
    FeatureRow "Feature" {
        name: Option<Text> = r#""WaveOps""#,
        doc: String = r#""Wave and quad operations.""#,
        flag: Option<u8> = "19",
        container_bit: Option<u8> = "14",
    }
}

/// Bits are a number, or a string of the operand's flags: `"Uav | GroupShared"`.
#[derive(Clone, Copy, Deserialize)]
#[serde(bound(deserialize = "'de: 'static, List<Text>: Deserialize<'de>"))]
pub enum When {
    Varies(List<Text>),
    NonZero(Text),
    Zero(Text),
    HasAny(Text, &'static RawValue),
    Names(Text, &'static RawValue),
}

macro_rules! row {
    ($($shared:ident: $ty:ty = $example:literal,)*) => {
        record! {
            /// An op, or if it has `ops`, a group that lends its shared fields to them.
            Row "Op" {
                opcode: Option<u32> = "900",
                name: Option<Text> = r#""Twice""#,
                llvm_name: Option<Text> = r#""Twice""#,
                method: Option<Text> = r#""twice""#,
                doc: String = r#""Doubles a float.""#,
                from: Vec<Text> = r#"["llvm.dx.twice"]"#,
                rules: Vec<RuleRow> = r#"[("twice(x)", "Twice(x)")]"#,
                $($shared: Option<$ty> = $example,)*
            } lists {
                ops: Row,
            }
        }

        impl Row {
            /// Takes each shared field that this row lacks from `group`.
            pub fn inherit(&mut self, group: &Row) {
                self.status.has_bad_field |= group.status.has_bad_field;
                $(self.$shared = self.$shared.or(group.$shared);)*
            }
        }
    };
}

row! {
    category: Text = r#""Unary float""#,
    class: Text = r#""Unary""#,
    function: Text = r#""unary""#,
    sig: Text = r#""fn(value: T) -> T""#,
    overloads: Text = r#""hf""#,
    memory: Word = "Pure",
    invariant: bool = "true",
    reads: List<Word> = "[Resources]",
    writes: List<Word> = "[Resources]",
    speculate: bool = "false",
    eval: Word = "Floor",
    access: Word = "LoadTexel",
    kinds: List<Word> = "[Texture2D, Texture3D]",
    system_value: Text = r#""ViewID""#,
    roles: List<(Text, Word)> = r#"[("coord", Coordinate)]"#,
    defined: List<Text> = r#"["offset"]"#,
    flags: List<Word> = "[Wave]",
    stages: List<Word> = "[Pixel, Compute]",
    since: Text = r#""6.8""#,
    since_in_library: Text = r#""6.3""#,
    since_in: List<(List<Word>, Text)> = r#"[([Compute], "6.6")]"#,
    since_with: List<(Text, Text)> = r#"[("l", "6.6")]"#,
    features: List<Word> = "[WaveOps]",
    features_if: List<(Word, When)> = r#"[(TiledResources, NonZero("clamp"))]"#,
    counters: List<Text> = r#"["floats"]"#,
}

impl Row {
    /// The strings that a group may have lent, and that are read again for each of its ops.
    pub fn shared_texts(&self) -> impl Iterator<Item = Text> {
        let single = [self.category, self.sig, self.overloads, self.since, self.since_in_library];
        let by_stage = items(self.since_in).iter().map(|row| row.1);
        let by_type = items(self.since_with).iter().flat_map(|row| [row.0, row.1]);
        let counters = items(self.counters).iter().copied();
        single.into_iter().flatten().chain(by_stage).chain(by_type).chain(counters)
    }
}
