//! What LLVM IR tells of the contents of a buffer, for reflection.
//!
//! Its types have offsets and sizes. The names of a struct's fields, and whether an integer has a
//! sign, are only in debug information. Without that a field is named by its position, as `$2`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::describe::stated_layout;
use crate::dxil::reflection::{DataType, Field};
use crate::dxil::shader::ComponentType;
use crate::ir::debug_nodes::{child, has_word, kind};
use crate::ir::{GlobalId, Layout, MetadataId, Module, Type, TypeId};
use crate::limits;

/// A variable of a constant buffer. One that the optimiser has removed has no name.
pub(super) struct Variable {
    pub name: Option<String>,
    pub offset: u32,
    pub ty: TypeId,
    /// The global through which the code reads it, if it ever had one.
    pub global: Option<GlobalId>,
}

impl Variable {
    /// One that a kernel takes by value, from a node with its name, its offset and a value of its type.
    pub fn parameter(module: &Module, node: MetadataId) -> Option<Self> {
        let metadata = &module.metadata;
        let &[Some(name), Some(offset), Some(value)] = metadata.as_tuple(node)? else {
            return None;
        };
        Some(Self {
            name: Some(metadata.as_str(name)?.to_owned()),
            offset: module.node_int(offset)? as u32,
            ty: module.constants[metadata.as_value(value)?].ty,
            global: None,
        })
    }
}

/// The structs and the globals that debug information has, by name. A name that two have is `None`.
#[derive(Default)]
pub(super) struct Declarations {
    structs: FxHashMap<String, Option<MetadataId>>,
    globals: FxHashMap<String, Option<MetadataId>>,
}

impl Declarations {
    pub fn new(module: &Module) -> Self {
        let mut all = Self::default();
        if module.metadata.list("llvm.dbg.cu").is_empty() {
            return all;
        }
        for id in module.metadata.nodes.ids() {
            let names = match kind(module, id) {
                "DICompositeType" => &mut all.structs,
                "DIGlobalVariable" => &mut all.globals,
                _ => continue,
            };
            if let Some(name) = name_of(module, id) {
                names.entry(name.to_owned()).and_modify(|twice| *twice = None).or_insert(Some(id));
            }
        }
        all
    }
}

pub(super) struct Contents<'a> {
    module: &'a Module,
    layout: &'a Layout,
    declarations: &'a Declarations,
    /// Types can share their parts, so a few can stand for very many.
    budget: u64,
}

impl<'a> Contents<'a> {
    pub fn new(module: &'a Module, layout: &'a Layout, declarations: &'a Declarations) -> Self {
        Self { module, layout, declarations, budget: limits::SCALARS }
    }

    pub fn of_variables(&mut self, variables: &[Variable], live: &FxHashSet<GlobalId>) -> DataType {
        let fields = variables.iter().enumerate().filter_map(|(position, variable)| {
            let name = variable.name.clone().unwrap_or_else(|| format!("${position}"));
            let ty = self.data_type(variable.ty, self.global_type(&name))?;
            let may_be_used =
                variable.name.is_some() && variable.global.is_none_or(|it| live.contains(&it));
            Some(Field { may_be_used, ..Field::new(&name, variable.offset, ty) })
        });
        DataType::structure("", fields)
    }

    /// The `T` of a `StructuredBuffer<T>` or a `ConstantBuffer<T>` called `name`.
    pub fn of_element(&mut self, name: &str, element: TypeId) -> Option<DataType> {
        let module = self.module;
        let template = self.global_type(name).map(|ty| self.innermost(ty));
        let arguments = template.and_then(|template| child(module, template, "templateParams"));
        let argument = arguments.and_then(|arguments| module.metadata.item(arguments, 0));
        self.data_type(element, argument.and_then(|argument| child(module, argument, "type")))
    }

    fn global_type(&self, name: &str) -> Option<MetadataId> {
        child(self.module, (*self.declarations.globals.get(name)?)?, "type")
    }

    /// The number or struct within the aliases, arrays and vectors of a declared type.
    fn innermost(&self, declared: MetadataId) -> MetadataId {
        let inner = |&ty: &MetadataId| child(self.module, ty, "baseType");
        let chain = std::iter::successors(Some(declared), inner).take(limits::NESTING);
        chain.last().unwrap_or(declared)
    }

    /// `None` for padding, for an empty struct, and for what Direct3D has no type for, such as a byte.
    fn data_type(&mut self, ty: TypeId, declared: Option<MetadataId>) -> Option<DataType> {
        let types = &self.module.types;
        self.budget = self.budget.checked_sub(1)?;
        let declared = declared.map(|declared| self.innermost(declared));
        if let Some((element, count)) = self.as_array(ty) {
            let stride = self.layout.step(types, types.fields(ty).map_or(ty, |it| it.types[0]));
            let element = self.data_type(element, declared)?;
            return Some(element.array(count.try_into().ok()?, stride.try_into().ok()?));
        }
        if types.fields(ty).is_some() || stated_layout(self.module, ty).is_some() {
            return self.structure(ty, declared);
        }

        let component = self.component(types.scalar(ty), declared)?;
        Some(match types.lanes(ty).unwrap_or(1) {
            lanes @ ..=4 => DataType::numbers(component, lanes),
            lanes => {
                DataType::numbers(component, 1).array(lanes, self.layout.step(types, ty) as u32)
            }
        })
    }

    /// In a constant buffer, Clang has an array as its padded elements and then the last one.
    fn as_array(&self, ty: TypeId) -> Option<(TypeId, u64)> {
        let types = &self.module.types;
        let pair = |ty| match &types[ty] {
            Type::Struct(fields) => <[TypeId; 2]>::try_from(&*fields.types).ok(),
            _ => None,
        };
        if let Type::Array(element, count) = types[ty] {
            return Some((element, count));
        }
        let [most, last] = pair(ty)?;
        let Type::Array(padded, count) = types[most] else { return None };
        let [element, padding] = pair(padded)?;
        (element == last && types.is_padding(padding)).then_some((last, count.saturating_add(1)))
    }

    fn structure(&mut self, ty: TypeId, declared: Option<MetadataId>) -> Option<DataType> {
        let module = self.module;
        let mut members = members(module, self.layout, ty);
        // HLSL has no bytes, so those are Clang's padding.
        members
            .retain(|&(_, ty)| !module.is_from_hlsl() || module.types.innermost(ty) != TypeId::I8);
        let named = module.types.parts(ty).next().filter(|_| module.types.fields(ty).is_none());
        let name = source_name(module.types.struct_name(named.unwrap_or(ty)).unwrap_or_default());

        // Base classes and bit fields keep the two lists from lining up.
        let by_name = || *self.declarations.structs.get(name.rsplit("::").next()?)?;
        let elements = declared.or_else(by_name).and_then(|it| child(module, it, "elements"));
        let elements = elements.and_then(|it| module.metadata.as_tuple(it)).unwrap_or_default();
        let is_field = |&id: &MetadataId| {
            has_word(module, id, "tag", "DW_TAG_member")
                && !has_word(module, id, "flags", "DIFlagStaticMember")
        };
        let is_irregular = |&id: &MetadataId| {
            has_word(module, id, "tag", "DW_TAG_inheritance")
                || has_word(module, id, "flags", "DIFlagBitField")
        };
        let mut sources = Vec::from_iter(elements.iter().flatten().copied().filter(is_field));
        // Only HLSL's compiler is known to keep fields in order.
        if sources.len() != members.len()
            || elements.iter().flatten().any(is_irregular)
            || !module.is_from_hlsl()
        {
            sources.clear();
        }

        let fields = members.into_iter().enumerate().filter_map(|(position, (offset, ty))| {
            let source = sources.get(position).copied();
            let name = source.and_then(|source| name_of(module, source));
            let name = name.map_or_else(|| format!("${position}"), str::to_owned);
            Some(Field::new(&name, offset, self.data_type(ty, source)?))
        });
        let fields = Vec::from_iter(fields);
        (!fields.is_empty()).then(|| DataType::structure(name, fields))
    }

    fn component(&self, scalar: TypeId, declared: Option<MetadataId>) -> Option<ComponentType> {
        let is = |word| declared.is_some_and(|ty| has_word(self.module, ty, "encoding", word));
        Some(match (scalar, is("DW_ATE_unsigned")) {
            (TypeId::I16 | TypeId::HALF, _) if !self.module.has_native_16_bits() => return None,
            (TypeId::I32, _) if is("DW_ATE_boolean") => ComponentType::I1,
            (TypeId::I16, false) => ComponentType::I16,
            (TypeId::I16, true) => ComponentType::U16,
            (TypeId::I32, false) => ComponentType::I32,
            (TypeId::I32, true) => ComponentType::U32,
            (TypeId::I64, false) => ComponentType::I64,
            (TypeId::I64, true) => ComponentType::U64,
            (TypeId::HALF, _) => ComponentType::F16,
            (TypeId::FLOAT, _) => ComponentType::F32,
            (TypeId::DOUBLE, _) => ComponentType::F64,
            _ => return None,
        })
    }
}

/// The offset and the type of each field of a struct or a `dx.Layout`, padding aside.
pub(super) fn members(module: &Module, layout: &Layout, ty: TypeId) -> Vec<(u32, TypeId)> {
    let types = &module.types;
    if let Some((_, offsets)) = stated_layout(module, ty) {
        let laid_out = types.parts(ty).next().unwrap_or_default();
        return offsets.iter().copied().zip(types.parts(laid_out)).collect();
    }
    let fields = types.fields(ty).into_iter().flat_map(|fields| &fields.types).zip(0..);
    let offset = |index| layout.offset(types, ty, index).try_into().unwrap_or(u32::MAX);
    let members = fields.filter(|&(&field, _)| !types.is_padding(field));
    members.map(|(&field, index)| (offset(index), field)).collect()
}

fn name_of(module: &Module, node: MetadataId) -> Option<&str> {
    module.metadata.as_str(child(module, node, "name")?)
}

/// `Light` for `struct.Light.2`.
fn source_name(name: &str) -> &str {
    let name = name.strip_prefix("struct.").or(name.strip_prefix("class.")).unwrap_or(name);
    name.split('.').next().unwrap_or(name)
}

/// `count` for `_ZN6lights5countE`, which is how Clang names a variable in a namespace. As in DXC,
/// it is `lights::count` in `$Globals`.
pub(super) fn variable_name(symbol: &str, is_in_globals: bool) -> String {
    let demangled = || {
        let mut rest = symbol.strip_prefix("_ZN")?.strip_suffix('E')?;
        let mut path = Vec::new();
        while !rest.is_empty() {
            let (length, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            let (name, after) = after.split_at_checked(length.parse().ok()?)?;
            path.push(name);
            rest = after;
        }
        Some(if is_in_globals { path.join("::") } else { path.pop()?.to_owned() })
    };
    demangled().unwrap_or_else(|| symbol.to_owned())
}
