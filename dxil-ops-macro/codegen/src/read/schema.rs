//! A RON file as it is written. The schema only ever gains optional fields.

use dxil_ops_model::{Eval, Feature, Flag, Memory, Stage};
use serde::Deserialize;

use crate::limits::LIST_ITEMS;

/// A string that is a slice of the file, and so knows its place.
type Text = &'static str;

/// A pattern and its replacement.
pub type RuleRow = (Text, Text);

/// A list that is short, and free to copy into each op of a group.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct List<T: 'static>(pub &'static [T]);

impl<T> TryFrom<Vec<T>> for List<T> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        match items.len() > LIST_ITEMS {
            true => Err(format!("this list has more than {LIST_ITEMS} items")),
            false => Ok(Self(items.leak())),
        }
    }
}

/// The items of a list that may be missing.
pub fn items<T>(list: Option<List<T>>) -> &'static [T] {
    list.map_or(&[], |list| list.0)
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Table", bound(deserialize = "'de: 'static"))]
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

#[derive(Clone, Copy, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub enum When {
    Varies(List<Text>),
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
                $(self.$shared = self.$shared.or(group.$shared);)*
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
    eval: Eval,
    flags: List<Flag>,
    stages: List<Stage>,
    since: Text,
    since_in_library: Text,
    since_in: List<(List<Stage>, Text)>,
    since_with: List<(Text, Text)>,
    features: List<Feature>,
    features_if: List<(Feature, When)>,
    counters: List<Text>,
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
