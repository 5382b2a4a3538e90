//! Turns what a buffer holds into annotated structs.
//!
//! Direct3D's types have no strides, and in a structured buffer no offsets either: both follow from
//! its rules of packing. What breaks them is listed piece by piece, so every offset is the true one.

use super::annotation::{Annotations, COLUMN_MAJOR, FieldAnnotation};
use super::types::{HOST_LAYOUT, Packing, extent, object_type, scalar_size, whole_rows};
use super::{DataType, Field, Form, ROW};
use crate::dxil::shader::{ComponentType, Resource, ResourceKind};
use crate::error::{Error, Result};
use crate::ir::{Fields, Module, TypeId, Types};
use crate::limits;

/// The struct for the symbol of `resource`, a constant or structured buffer that holds `contents`.
/// It and the structs within it are added to `annotations`.
pub(crate) fn describe(
    module: &mut Module,
    annotations: &mut Annotations,
    resource: &Resource,
    contents: &DataType,
    native_16_bits: bool,
) -> Result<TypeId> {
    let own = resource.properties;
    let packing = match own.kind {
        ResourceKind::CBuffer => Packing::Rows,
        ResourceKind::StructuredBuffer => Packing::Natural,
        kind => return Err(Error::new(format!("Direct3D has no layout for a {kind:?}"))),
    };
    let mut writer = Writer { module, annotations, packing, native_16_bits, pieces: 0 };
    let name = &resource.name;
    let alone = [Field::new(name, 0, contents.clone())];

    let (members, size) = if packing == Packing::Rows {
        let variables = match &contents.form {
            // Direct3D expects each buffer of an array to have one variable.
            Form::Struct { fields, .. } if resource.count == 1 => &fields[..],
            _ => &alone,
        };
        let mut members = writer.members(variables, own.size)?;
        match &mut members[..] {
            [] => return Err(Error::new("the constant buffer has no variables")),
            // Direct3D takes it for used.
            [only] => only.annotation.is_used = false,
            _ => {}
        }
        (members, own.size)
    } else {
        let element = if writer.fills(contents, own.stride) {
            writer.member(contents, Room::Exactly(own.stride))?
        } else {
            writer.structure(name, &alone, Room::Exactly(own.stride))?
        };
        (vec![element], own.stride)
    };
    // The name is part of that of an op in a library, so other resources must not have it.
    Ok(writer.define(&["resource."], name, members, size, false))
}

/// The bytes that a struct may take, or that it must fill as an element of an array.
#[derive(Clone, Copy)]
enum Room {
    Within(u32),
    Exactly(u32),
}

/// A field that Direct3D can describe as it is.
struct Piece<'a> {
    name: String,
    offset: u32,
    ty: &'a DataType,
    may_be_used: bool,
}

struct Member {
    ty: TypeId,
    size: u32,
    align: u32,
    annotation: FieldAnnotation,
}

struct Writer<'a> {
    module: &'a mut Module,
    annotations: &'a mut Annotations,
    packing: Packing,
    native_16_bits: bool,
    pieces: u64,
}

impl Writer<'_> {
    /// The bytes that `ty` takes at least.
    fn size(&self, ty: &DataType) -> u32 {
        match ty.form {
            Form::Numbers { component, lanes } => {
                scalar_size(component, self.native_16_bits).saturating_mul(lanes)
            }
            Form::Array { ref element, count, stride, .. } => match self.size(element) {
                0 => 0,
                size => extent(count, stride, size),
            },
            Form::Struct { ref fields, .. } => {
                let ends = fields.iter().map(|field| match self.size(&field.ty) {
                    0 => 0,
                    size => field.offset.saturating_add(size),
                });
                ends.max().unwrap_or(0)
            }
            // It is refused where it is met.
            Form::TooDeep => 1,
        }
    }

    /// Whether Direct3D would lay `ty` out as it is, at `offset`.
    fn fits(&self, ty: &DataType, offset: u32) -> bool {
        match (&ty.form, self.packing) {
            (Form::Numbers { .. }, _) => true,
            (_, Packing::Rows) if !offset.is_multiple_of(ROW) => false,
            (Form::Array { element, count, stride, .. }, Packing::Rows) => {
                self.fits(element, 0) && (*count == 1 || *stride == whole_rows(self.size(element)))
            }
            (Form::Array { element, stride, .. }, Packing::Natural) => self.fills(element, *stride),
            _ => true,
        }
    }

    /// Whether `ty` can be given just `size` bytes in a structured buffer. A struct can be padded.
    fn fills(&self, ty: &DataType, size: u32) -> bool {
        match ty.form {
            Form::Numbers { .. } => self.size(ty) == size,
            Form::Array { count, stride, .. } => {
                count.checked_mul(stride) == Some(size) && self.fits(ty, 0)
            }
            _ => true,
        }
    }

    /// Adds `whole` to `pieces`, or else its parts.
    fn split<'t>(&mut self, whole: Piece<'t>, pieces: &mut Vec<Piece<'t>>) -> Result<()> {
        self.pieces += 1;
        if self.pieces > limits::SCALARS {
            let limit = limits::SCALARS;
            return Err(Error::new(format!("the type has more than {limit} parts")));
        }
        let part = |name, offset: u32, ty| Piece {
            name,
            offset: whole.offset.saturating_add(offset),
            ty,
            ..whole
        };
        match &whole.ty.form {
            _ if self.size(whole.ty) == 0 => {}
            Form::Array { element, count, stride, .. } if !self.fits(whole.ty, whole.offset) => {
                for index in 0..*count {
                    let name = format!("{}[{index}]", whole.name);
                    self.split(part(name, index.saturating_mul(*stride), &**element), pieces)?;
                }
            }
            Form::Struct { fields, .. } if !self.fits(whole.ty, whole.offset) => {
                for field in fields {
                    let name = format!("{}.{}", whole.name, field.name);
                    self.split(part(name, field.offset, &field.ty), pieces)?;
                }
            }
            _ => pieces.push(whole),
        }
        Ok(())
    }

    /// The members for `fields`, by offset. They must lie apart, and within `size` bytes.
    fn members(&mut self, fields: &[Field], size: u32) -> Result<Vec<Member>> {
        let mut pieces = Vec::new();
        for Field { name, offset, ty, may_be_used } in fields {
            let whole =
                Piece { name: name.clone(), offset: *offset, ty, may_be_used: *may_be_used };
            self.split(whole, &mut pieces)?;
        }
        pieces.sort_by_key(|piece| piece.offset);

        let mut members = Vec::with_capacity(pieces.len());
        for (position, Piece { name, offset, ty, may_be_used }) in pieces.iter().enumerate() {
            let next = pieces.get(position + 1);
            let room = next.map_or(size, |next| next.offset.min(size)).saturating_sub(*offset);
            let overflow = || match next.filter(|next| next.offset < size) {
                Some(next) => Error::new(format!("`{name}` overlaps `{}`", next.name)),
                None => Error::new(format!("`{name}` does not end within {size} bytes")),
            };
            if self.size(ty) > room {
                return Err(overflow());
            }
            let mut member = self.member(ty, Room::Within(room))?;
            if member.size > room {
                return Err(overflow());
            }
            member.annotation.name.clone_from(name);
            member.annotation.offset = *offset;
            member.annotation.is_used = *may_be_used;
            members.push(member);
        }
        Ok(members)
    }

    /// A member of a type that fits, as yet without a name or a place.
    fn member(&mut self, ty: &DataType, room: Room) -> Result<Member> {
        match ty.form {
            Form::Numbers { component, lanes } => {
                // A `bool` takes a word.
                let scalar = Some(component.ir_type()).filter(|&scalar| scalar != TypeId::I1);
                let scalar = scalar.unwrap_or(TypeId::I32);
                Ok(Member {
                    ty: if lanes == 1 { scalar } else { self.module.types.vector(scalar, lanes) },
                    size: self.size(ty),
                    align: scalar_size(component, self.native_16_bits),
                    annotation: FieldAnnotation { component, ..FieldAnnotation::default() },
                })
            }
            Form::Array { ref element, count, stride, is_matrix } => {
                let stride = if count == 1 { stride.max(self.size(element)) } else { stride };
                let mut member = self.member(element, Room::Exactly(stride))?;
                if let Form::Numbers { lanes, .. } = element.form
                    && is_matrix
                {
                    member.annotation.matrix = Some([lanes, count, COLUMN_MAJOR]);
                }
                // A matrix of one column is stored as that column.
                if !is_matrix || count > 1 {
                    member.ty = self.module.types.array(member.ty, count.into());
                }
                Ok(Member { size: extent(count, stride, member.size), ..member })
            }
            Form::Struct { ref name, ref fields } => self.structure(name, fields, room),
            Form::TooDeep => {
                let limit = limits::NESTING / 2;
                Err(Error::new(format!("the type nests more than {limit} deep")))
            }
        }
    }

    fn structure(&mut self, name: &str, fields: &[Field], room: Room) -> Result<Member> {
        let (Room::Within(most) | Room::Exactly(most)) = room;
        let mut members = self.members(fields, most)?;
        members.iter_mut().for_each(|member| member.annotation.is_used = false);
        let mut size = members.last().map_or(0, |last| last.annotation.offset + last.size);
        let mut align = members.iter().map(|member| member.align).max().unwrap_or(1);

        let mut is_packed = false;
        if self.packing == Packing::Natural {
            let aligned = size.div_ceil(align).saturating_mul(align);
            let whole = if let Room::Exactly(size) = room { size } else { aligned };
            is_packed = aligned > most
                || !whole.is_multiple_of(align)
                || members.iter().any(|it| !it.annotation.offset.is_multiple_of(it.align));
            if is_packed {
                align = 1;
            }
            if !is_packed || matches!(room, Room::Exactly(_)) {
                size = whole;
            }
            members = self.padded(members, size, align)?;
        }

        // Direct3D takes `struct.BufferInfo` for a buffer.
        let is_mistaken = object_type(&format!("struct.{name}")).is_some();
        let prefixes = ["struct.", "hostlayout.struct.", HOST_LAYOUT];
        let ty = self.define(&prefixes[usize::from(is_mistaken)..], name, members, size, is_packed);
        Ok(Member { ty, size, align, annotation: FieldAnnotation::default() })
    }

    /// Fills the gaps that alignment does not explain, in a struct of this `size` and `align`.
    fn padded(&mut self, members: Vec<Member>, size: u32, align: u32) -> Result<Vec<Member>> {
        let mut padded = Vec::with_capacity(members.len());
        let mut end = 0_u32;
        for next in members.into_iter().map(Some).chain([None]) {
            let start = next.as_ref().map_or(size, |member| member.annotation.offset);
            let next_align = next.as_ref().map_or(align, |member| member.align.min(align));
            if end.next_multiple_of(next_align) != start {
                padded.push(self.padding(end, start - end, align)?);
            }
            end = start + next.as_ref().map_or(0, |member| member.size);
            padded.extend(next);
        }
        Ok(padded)
    }

    fn padding(&mut self, offset: u32, size: u32, struct_align: u32) -> Result<Member> {
        let component = match (offset | size).trailing_zeros() {
            2.. if struct_align != 2 => ComponentType::U32,
            1.. if self.native_16_bits => ComponentType::U16,
            _ => return Err(Error::new(format!("no type fills {size} bytes at offset {offset}"))),
        };
        let align = component.bits() / 8;
        let name = "$padding".to_owned();
        Ok(Member {
            ty: self.module.types.array(component.ir_type(), (size / align).into()),
            size,
            align,
            annotation: FieldAnnotation { name, offset, component, ..FieldAnnotation::default() },
        })
    }

    /// An annotated struct, whose name has the first of `prefixes` that is free or serves already.
    fn define(
        &mut self,
        prefixes: &[&str],
        name: &str,
        members: Vec<Member>,
        size: u32,
        packed: bool,
    ) -> TypeId {
        let module = &mut *self.module;
        let fields = Fields { types: members.iter().map(|member| member.ty).collect(), packed };
        let mut items = vec![module.int_node(TypeId::I32, size)];
        items.extend(members.iter().map(|member| member.annotation.write(module)));
        let node = module.metadata.tuple(items);

        // A struct of LLVM IR has no annotation yet, and one of DXIL may have.
        let serves = |ty| {
            module.types.fields(ty) == Some(&fields)
                && self.annotations.get(&ty).map_or(!module.is_dxil(), |&old| old == node)
        };
        let name = free_name(&module.types, prefixes, name, serves);
        let ty = module.types.define(&name, fields);
        self.annotations.insert(ty, node);
        ty
    }
}

/// `name` after the first of `prefixes` with which no struct has it, or one that `serves`.
pub(super) fn free_name(
    types: &Types,
    prefixes: &[&str],
    name: &str,
    serves: impl Fn(TypeId) -> bool,
) -> String {
    let plain = prefixes.iter().map(|prefix| [prefix, name].concat());
    let numbered = (types.structs.len()..).map(|number| format!("{}{name}.{number}", prefixes[0]));
    let free = plain.chain(numbered).find(|name| types.find_named(name).is_none_or(&serves));
    free.expect("the numbers do not end")
}
