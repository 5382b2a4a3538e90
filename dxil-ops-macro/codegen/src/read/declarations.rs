//! What rows and rules can name: enums, structs, fixed vectors, features and constants.

use dxil_ops_model::{Enum, Feature, Scalar, ShaderModel, Struct, Table, Type, Vector};
use heck::ToShoutySnakeCase;

use super::error::{Faults, Result, fault, repeated, required, unknown};
use super::fields::{Status, Text, items};
use super::schema::{EnumRow, FeatureRow, File, StructRow, VectorRow};
use super::tokens::{capitalised, identifier, number, one_line, shader_model};
use super::{leak, leak_str};
use crate::collections::Map;
use crate::limits::LANES;

/// Names that the generated Rust and C use.
const GENERATED: &[&str] =
    &["OpCode", "Class", "Category", "Op", "OP", "OPS", "TABLE", "Some", "None", "Ok", "Err"];

/// Things by name. A later one replaces an earlier one.
pub struct Scope<T> {
    by_name: Map<Text, T>,
    /// Those that the table itself holds.
    own: Map<Text, T>,
}

impl<T: Copy> Scope<T> {
    fn inheriting(inherited: impl Iterator<Item = (Text, T)>, owns_them: bool) -> Self {
        let mut scope = Self { by_name: Map::default(), own: Map::default() };
        for (name, item) in inherited {
            match owns_them {
                true => scope.define(name, item),
                false => _ = scope.by_name.insert(name, item),
            }
        }
        scope
    }

    fn define(&mut self, name: Text, item: T) {
        self.by_name.insert(name, item);
        self.own.insert(name, item);
    }

    pub fn get(&self, name: Text) -> Option<&T> {
        self.by_name.get(name)
    }

    pub fn find(&self, what: &str, name: Text) -> Result<&T> {
        self.get(name).ok_or_else(|| unknown(what, name, self.names()))
    }

    pub fn names(&self) -> impl Iterator<Item = Text> + Clone {
        self.by_name.keys()
    }

    /// In the order of their first definitions.
    pub fn own(&self) -> &[T] {
        self.own.values()
    }
}

pub struct Declarations {
    pub enums: Scope<&'static Enum>,
    pub types: Scope<Type>,
    pub features: Scope<Feature>,
    pub constants: Scope<(Text, Text)>,
    pub model: ShaderModel,
    /// What the file at hand defines, by kind and name.
    defined: Map<&'static str, Map<Text, ()>>,
}

impl Declarations {
    /// A table that stands alone still has DXIL's types, features and shader models.
    pub fn new(base: Option<&'static Table>, is_standalone: bool) -> Self {
        let extended = base.iter().filter(|_| !is_standalone);
        let enums = extended.clone().flat_map(|base| base.enums());
        let constants = extended.flat_map(|base| base.constants());
        let types = base.iter().flat_map(|base| base.types());
        let features = base.iter().flat_map(|base| base.features());
        Self {
            enums: Scope::inheriting(enums.map(|set| (set.name, set)), false),
            types: Scope::inheriting(types.map(|ty| (ty.name(), ty)), is_standalone),
            features: Scope::inheriting(features.map(|it| (it.name, *it)), is_standalone),
            constants: Scope::inheriting(constants.map(|row| (row.0, row)), false),
            model: base.map_or(ShaderModel::new(6, 0), Table::newest_model),
            defined: Map::default(),
        }
    }

    /// What follows may replace all that came before.
    pub fn start_file(&mut self) {
        self.defined = Map::default();
    }

    pub fn add_file(&mut self, file: &File, faults: &mut Faults) {
        let mut add =
            |name: Option<Text>, status: Status, add: &mut dyn FnMut(Text) -> Result<()>| {
                let label = name.unwrap_or_default();
                match status.has_bad_field {
                    true => faults.skip(label),
                    false => _ = faults.check(label, || add(required(name, status.at, "name")?)),
                }
            };

        for row in &file.enums {
            add(row.name, row.status, &mut |name| self.add_enum(name, row));
        }
        for row in &file.structs {
            add(row.name, row.status, &mut |name| self.add_struct(name, row));
        }
        for row in &file.vectors {
            add(row.name, row.status, &mut |name| self.add_vector(name, row));
        }
        for row in &file.features {
            add(row.name, row.status, &mut |name| self.add_feature(name, row));
        }
        for &(name, value) in &file.constants {
            faults.check(name, || self.add_constant(name, value));
        }
        let model = file.newest_model.and_then(|text| faults.check("", || shader_model(text)));
        self.model = model.into_iter().fold(self.model, Ord::max);
    }

    /// The type that a signature calls `name`.
    pub fn ty(&self, name: Text) -> Result<Type> {
        let primitives = Type::primitives().filter(|&ty| ty != Type::Void);
        let found = primitives.clone().find(|ty| ty.name() == name);
        found.or_else(|| self.types.get(name).copied()).ok_or_else(|| {
            let declared = self.types.names().chain(self.enums.names());
            unknown("type", name, primitives.map(Type::name).chain(declared))
        })
    }

    fn claim(&mut self, kind: &'static str, name: Text) -> Result<Text> {
        let is_taken = kind == "type"
            && (GENERATED.contains(&name) || Type::primitives().any(|ty| ty.name() == name));
        let defined = self.defined.get_or_insert(kind, Map::default());
        match is_taken || defined.insert(name, ()).is_some() {
            true => Err(repeated(kind, name)),
            false => Ok(name),
        }
    }

    fn add_enum(&mut self, name: Text, row: &EnumRow) -> Result<()> {
        self.claim("type", capitalised(name, "an enum")?)?;
        if row.values.is_empty() {
            return Err(fault(name, format!("`{name}` has no values"), "list at least one"));
        }
        let repr =
            required(row.repr, name, "repr")?.among(&[("I8", Scalar::I8), ("I32", Scalar::I32)])?;
        let mut names = Map::default();
        let mut numbers = Map::default();
        for &(value, number) in &row.values {
            let constant = leak_str(capitalised(value, "a value")?.to_shouty_snake_case());
            if names.insert(constant, ()).or(numbers.insert(number, ())).is_some() {
                return Err(repeated("the name or number of", value));
            }
            if u64::from(number) >> repr.bits() != 0 {
                return Err(fault(value, format!("{number} does not fit {repr}"), "use `I32`"));
            }
        }

        let values = leak(row.values.clone());
        let set = Enum { name, doc: one_line(&row.doc), repr, is_flags: row.flags, values };
        self.enums.define(name, Box::leak(Box::new(set)));
        Ok(())
    }

    fn add_struct(&mut self, name: Text, row: &StructRow) -> Result<()> {
        let fields: Vec<_> =
            items(row.fields).iter().map(|name| member(name)).collect::<Result<_>>()?;
        let ir_name = identifier(row.ir_name.unwrap_or(name), "a struct")?;
        let record = Struct {
            name: self.type_name(name, &fields)?,
            ir_name,
            dxc_name: row.dxc_name.unwrap_or(ir_name),
            fields: leak(fields),
        };
        self.types.define(record.name, Type::Struct(Box::leak(Box::new(record))));
        Ok(())
    }

    fn add_vector(&mut self, name: Text, row: &VectorRow) -> Result<()> {
        let element = member(required(row.element, name, "element")?)?;
        let lanes = required(row.lanes, name, "lanes")?;
        if !(1..=LANES).contains(&lanes) {
            return Err(fault(
                name,
                format!("`{name}` has {lanes} lanes"),
                format!("give it 1 to {LANES}"),
            ));
        }
        let dxc_name = row.dxc_name.unwrap_or(name);
        let vector = Vector { name: self.type_name(name, &[element])?, dxc_name, element, lanes };
        self.types.define(vector.name, Type::Vector(Box::leak(Box::new(vector))));
        Ok(())
    }

    /// `name`, with `<T>` after it if a member is `T`.
    fn type_name(&mut self, name: Text, members: &[Type]) -> Result<Text> {
        self.claim("type", capitalised(name, "a type")?)?;
        Ok(if members.contains(&Type::Var(0)) { leak_str(format!("{name}<T>")) } else { name })
    }

    fn add_feature(&mut self, name: Text, row: &FeatureRow) -> Result<()> {
        self.claim("feature", capitalised(name, "a feature")?)?;
        let flag = required(row.flag, name, "flag")?;
        if flag.max(row.container_bit.unwrap_or(0)) >= 64 {
            return Err(fault(
                name,
                format!("a bit of `{name}` is not below 64"),
                "give its number, not its mask",
            ));
        }
        let feature =
            Feature { name, doc: one_line(&row.doc), flag, container_bit: row.container_bit };
        self.features.define(name, feature);
        Ok(())
    }

    fn add_constant(&mut self, name: Text, value: Text) -> Result<()> {
        self.claim("constant", capitalised(name, "a constant")?)?;
        if number(value).is_none() {
            return Err(fault(value, format!("`{value}` is no number"), "write 7, 0xff or 0.5"));
        }
        // All files of a table share their constants, so a second value would change the first's rules.
        if self.constants.own.get(name).is_some_and(|earlier| earlier.1 != value) {
            return Err(repeated("constant", name));
        }
        self.constants.define(name, (name, value));
        Ok(())
    }
}

/// A field of a struct, or the element of a vector.
fn member(name: Text) -> Result<Type> {
    let known = Type::primitives().filter(|ty| ty.is_number());
    let found = known.clone().find(|ty| ty.name() == name);
    found.ok_or_else(|| unknown("type", name, known.map(Type::name)))
}
