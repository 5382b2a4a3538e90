//! A RON file as it is written. The schema only ever gains optional fields.

use serde::Deserialize;

use crate::model::{Feature, Flag, Memory, Stage};

/// A string that is a slice of the file, and so knows its place.
type Text = &'static str;

/// A pattern and its replacement.
pub type RuleRow = (Text, Text);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub struct File {
    pub standalone: bool,
    pub classes: Vec<Class>,
    pub enums: Vec<EnumRow>,
    pub ops: Vec<Row>,
    pub reserved: Vec<(u32, Text)>,
    pub rules: Vec<RuleRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub struct Class {
    pub name: Text,
    pub sig: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Enum", bound(deserialize = "'de: 'static"))]
pub struct EnumRow {
    pub name: Text,
    #[serde(default)]
    pub doc: String,
    pub repr: Repr,
    #[serde(default)]
    pub flags: bool,
    pub values: Vec<(Text, u32)>,
}

#[derive(Deserialize)]
pub enum Repr {
    I8,
    I32,
}

#[derive(Clone, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub enum When {
    Varies(Vec<Text>),
    NonZero(Text),
    Zero(Text),
    HasAny(Text, u32),
    Names(Text, u32),
}

macro_rules! row {
    ($($shared:ident: $ty:ty,)*) => {
        /// An op, or if it has `ops`, a group that lends its shared fields to them.
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields, rename = "Op")]
        #[serde(bound(deserialize = "'de: 'static"))]
        pub struct Row {
            pub opcode: Option<u32>,
            pub name: Option<Text>,
            pub llvm_name: Option<Text>,
            pub method: Option<Text>,
            pub doc: String,
            pub from: Vec<Text>,
            pub rules: Vec<RuleRow>,
            pub ops: Vec<Row>,
            $(pub $shared: Option<$ty>,)*
        }

        impl Row {
            /// Takes each shared field that this row lacks from `group`.
            pub fn inherit(&mut self, group: &Row) {
                $(self.$shared = self.$shared.take().or_else(|| Clone::clone(&group.$shared));)*
            }
        }
    };
}

row! {
    category: Text,
    class: Text,
    function: Text,
    sig: Text,
    overloads: Text,
    memory: Memory,
    invariant: bool,
    flags: Vec<Flag>,
    stages: Vec<Stage>,
    since: Text,
    since_in_library: Text,
    since_in: Vec<(Vec<Stage>, Text)>,
    since_with: Vec<(Text, Text)>,
    features: Vec<Feature>,
    features_if: Vec<(Feature, When)>,
    counters: Vec<Text>,
}
