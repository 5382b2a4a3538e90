//! Metadata operands read by their expected shape, with errors that say what was expected.

use std::cell::Cell;

use crate::error::{Error, Result};
use crate::ir::{ConstId, ConstKind, FunctionId, MetadataId, Module, Node, TypeId};
use crate::limits;

/// One reading of a module's metadata.
pub(crate) struct Reading<'a> {
    pub module: &'a Module,
    /// Nodes can be shared, so little metadata can stand for much. This counts what was unfolded.
    unfolded: Cell<usize>,
    pub met_unknown_tag: Cell<bool>,
}

/// An operand, which may be null.
#[derive(Clone, Copy)]
pub(crate) struct Operand<'a> {
    pub reading: &'a Reading<'a>,
    pub node: Option<MetadataId>,
}

impl<'a> Reading<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self { module, unfolded: Cell::new(0), met_unknown_tag: Cell::new(false) }
    }

    /// Reads each operand of `!name`.
    pub fn each<T>(
        &'a self,
        name: &str,
        mut read: impl FnMut(Operand<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let nodes = self.module.metadata.list(name).iter().enumerate();
        let read = |(position, &node)| {
            read(Operand { reading: self, node: Some(node) })
                .map_err(|error| error.context(format_args!("operand {position} of !{name}")))
        };
        nodes.map(read).collect()
    }

    /// Reads the one operand of `!name`, if the module has that list.
    pub fn optional<T>(
        &'a self,
        name: &str,
        read: impl FnMut(Operand<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        match self.module.metadata.named.get(name).map(Vec::len) {
            None | Some(1) => Ok(self.each(name, read)?.pop()),
            Some(count) => Err(Error::new(format!("!{name} has {count} operands, not one"))),
        }
    }

    pub fn unfold(&self, size: usize) -> Result<()> {
        let limit = limits::SHADER_METADATA;
        self.unfolded.update(|sum| sum.saturating_add(size));
        if self.unfolded.get() > limit {
            return Err(Error::new(format!("the metadata unfolds to more than {limit} values")));
        }
        Ok(())
    }
}

impl<'a> Operand<'a> {
    /// What `get` makes of the node, or an error that says that `what` was expected.
    fn expect<T>(
        self,
        what: &str,
        get: impl FnOnce(&'a Module, MetadataId) -> Option<T>,
    ) -> Result<T> {
        let module = self.reading.module;
        self.node.and_then(|node| get(module, node)).ok_or_else(|| {
            let found = match self.node.map(|node| &module.metadata[node]) {
                None => "null".to_owned(),
                Some(Node::String(_)) => "a string".to_owned(),
                Some(Node::Tuple { items, .. }) => format!("a node of {} operands", items.len()),
                Some(Node::Value(value)) => {
                    format!("a value of type {}", module.types.show(module.constants[*value].ty))
                }
                Some(_) => "debug information".to_owned(),
            };
            Error::new(format!("expected {what}, found {found}"))
        })
    }

    pub fn u64(self) -> Result<u64> {
        self.expect("an integer", Module::node_int)
    }

    pub fn u32(self) -> Result<u32> {
        Ok(self.u64()? as u32)
    }

    pub fn u8(self) -> Result<u8> {
        Ok(self.u64()? as u8)
    }

    /// A number that is absent if negative.
    pub fn index(self) -> Result<Option<u32>> {
        Ok(u32::try_from(self.u32()? as i32).ok())
    }

    pub fn bool(self) -> Result<bool> {
        Ok(self.u64()? != 0)
    }

    pub fn f32(self) -> Result<f32> {
        let get = |module: &Module, node| module.as_float(module.metadata.as_value(node)?);
        Ok(self.expect("a float", get)? as f32)
    }

    pub fn string(self) -> Result<String> {
        let text = self.expect("a UTF-8 string", |module, node| module.metadata.as_str(node))?;
        self.reading.unfold(text.len() / 8)?;
        Ok(text.to_owned())
    }

    pub fn constant(self) -> Result<ConstId> {
        self.expect("a constant", |module, node| module.metadata.as_value(node))
    }

    pub fn function(self) -> Result<FunctionId> {
        self.expect("a function", |module, node| {
            match module.const_kind(module.metadata.as_value(node)?)? {
                ConstKind::Function(function) => Some(*function),
                _ => None,
            }
        })
    }

    /// The constant array of `element` integers that is this node's only operand.
    pub fn data(self, element: TypeId) -> Result<Vec<u32>> {
        let [array] = self.fields()?;
        let module = self.reading.module;
        let what = format!("an array of {}", module.types.show(element));
        let (value, count) = array.expect(&what, |module, node| {
            let value = module.metadata.as_value(node)?;
            let ty = module.constants[value].ty;
            let count = module.types.member_count(ty)?;
            (module.types.member(ty, 0) == Some(element)).then_some((value, count as usize))
        })?;
        self.reading.unfold(count)?;
        array.expect(&what, |module, _| match &module.constants[value].kind {
            ConstKind::Zero => Some(vec![0; count]),
            ConstKind::Aggregate(members) => {
                members.iter().map(|&member| Some(module.as_int(member)? as u32)).collect()
            }
            _ => None,
        })
    }

    pub fn bytes(self) -> Result<Vec<u8>> {
        Ok(self.data(TypeId::I8)?.into_iter().map(|byte| byte as u8).collect())
    }

    /// The operands of a node.
    pub fn items(self) -> Result<Vec<Self>> {
        Ok(self.nodes()?.iter().map(|&node| Self { node, ..self }).collect())
    }

    fn nodes(self) -> Result<&'a [Option<MetadataId>]> {
        let nodes = self.expect("a node", |module, node| module.metadata.as_tuple(node))?;
        self.reading.unfold(nodes.len()).map(|()| nodes)
    }

    /// The operands of a node that has exactly `N`.
    pub fn fields<const N: usize>(self) -> Result<[Self; N]> {
        match self.nodes()?.as_array() {
            Some(nodes) => Ok(nodes.map(|node| Self { node, ..self })),
            None => self.expect(&format!("{N} operands"), |_, _| None),
        }
    }

    pub fn numbers<const N: usize>(self) -> Result<[u32; N]> {
        let mut numbers = [0; N];
        for (number, field) in numbers.iter_mut().zip(self.fields::<N>()?) {
            *number = field.u32()?;
        }
        Ok(numbers)
    }

    /// Reads each operand of a node, of which null has none. Errors call one a `what`.
    pub fn list<T>(self, what: &str, mut read: impl FnMut(Self) -> Result<T>) -> Result<Vec<T>> {
        let nodes = if self.node.is_some() { self.nodes()? } else { &[] };
        let read = |(position, &node)| {
            read(Self { node, ..self })
                .map_err(|error| error.context(format_args!("{what} {position}")))
        };
        nodes.iter().enumerate().map(read).collect()
    }

    /// Reads a list in which tags and their values alternate.
    pub fn properties(self, mut read: impl FnMut(u32, Self) -> Result<()>) -> Result<()> {
        let nodes = if self.node.is_some() { self.nodes()? } else { &[] };
        let (pairs, []) = nodes.as_chunks() else {
            return self.expect("pairs of a tag and a value", |_, _| None);
        };
        pairs.iter().try_for_each(|pair| {
            let [tag, value] = pair.map(|node| Self { node, ..self });
            let tag = tag.u32()?;
            read(tag, value).map_err(|error| error.context(format_args!("property {tag}")))
        })
    }

    /// Notes that this is the value of a tag without a meaning.
    pub fn mark_unknown(self) {
        self.reading.met_unknown_tag.set(true);
    }
}
