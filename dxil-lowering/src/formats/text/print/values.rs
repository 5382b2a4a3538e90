//! Names, types and constants.

use super::Printer;
use crate::formats::text::numbers;
use crate::formats::text::words::is_name_byte;
use crate::ir::{
    ConstId, ConstKind, Constant, Header, Signature, Type, TypeId, Value, sign_extend,
};
use crate::limits;

impl Printer<'_> {
    /// A name after its sigil, in quotes where it needs them.
    pub(super) fn name(&mut self, name: &str) -> &mut Self {
        let is_plain = name.bytes().all(|byte| is_name_byte(byte) && byte != b'$')
            && name.starts_with(|first: char| !first.is_ascii_digit());
        if is_plain { self.put(name) } else { self.quoted(name.as_bytes()) }
    }

    pub(super) fn quoted(&mut self, bytes: &[u8]) -> &mut Self {
        let is_plain = |byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\');
        self.put("\"").escaped(bytes, is_plain).put("\"")
    }

    pub(super) fn escaped(&mut self, bytes: &[u8], is_plain: impl Fn(u8) -> bool) -> &mut Self {
        let digit = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
        for &byte in bytes {
            if is_plain(byte) {
                self.out.buffer.push(byte);
            } else {
                self.out.buffer.extend([b'\\', digit(byte >> 4), digit(byte & 15)]);
            }
        }
        self
    }

    /// The name or number of a global or a function.
    pub(super) fn address(&mut self, address: ConstKind, header: &Header) -> &mut Self {
        match self.module.text(header.name) {
            "" if let Some(&number) = self.numbered_addresses.get(&address) => {
                self.put("@").number(number)
            }
            name => self.put("@").name(name),
        }
    }

    #[inline]
    pub(super) fn ty(&mut self, ty: TypeId) -> &mut Self {
        self.once(|printer| &mut printer.spelt.types[ty], |printer| printer.spell_type(ty))
    }

    fn spell_type(&mut self, ty: TypeId) -> &mut Self {
        let types = &self.module.types;
        match &types[ty] {
            &Type::Pointer { pointee: Some(pointee), space: 0 } => self.ty(pointee).put("*"),
            &Type::Pointer { pointee: Some(pointee), space } => {
                self.ty(pointee).put(" addrspace(").number(space).put(")*")
            }
            &Type::Array(element, count) => {
                self.put("[").number(count).put(" x ").ty(element).put("]")
            }
            &Type::Vector(lane, count) => self.put("<").number(count).put(" x ").ty(lane).put(">"),
            Type::Struct(fields) => self.braced(fields.packed, &fields.types, Self::ty),
            Type::Named(id) => match self.numbered_structs.get(&ty) {
                Some(&number) => self.put("%").number(number),
                None => self.put("%").name(&types.structs[*id].name),
            },
            Type::Function(signature) => {
                self.ty(signature.result)
                    .put(" (")
                    .commas(signature.params.iter().copied(), Self::ty);
                self.ellipsis(signature).put(")")
            }
            Type::Target { name, types, ints } => {
                self.put("target(").quoted(name.as_bytes());
                types.iter().fold(&mut *self, |printer, &ty| printer.put(", ").ty(ty));
                ints.iter().fold(self, |printer, &int| printer.put(", ").number(int)).put(")")
            }
            _ => self.put(&types.show(ty).to_string()),
        }
    }

    pub(super) fn ellipsis(&mut self, signature: &Signature) -> &mut Self {
        self.put_if(signature.variadic, if signature.params.is_empty() { "..." } else { ", ..." })
    }

    /// The members of a struct type or a struct constant.
    pub(super) fn braced<T: Copy>(
        &mut self,
        packed: bool,
        members: &[T],
        each: fn(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        let gap = if members.is_empty() { "" } else { " " };
        self.put_if(packed, "<").put("{").put(gap).commas(members.iter().copied(), each);
        self.put(gap).put("}").put_if(packed, ">")
    }

    #[inline(always)]
    pub(super) fn typed_constant(&mut self, id: ConstId) -> &mut Self {
        self.once(
            move |printer| &mut printer.spelt.constants[id],
            move |printer| printer.ty(printer.module.constants[id].ty).put(" ").spell_constant(id),
        )
    }

    #[inline(always)]
    pub(super) fn constant(&mut self, id: ConstId) -> &mut Self {
        self.once(
            move |printer| &mut printer.spelt.bare_constants[id],
            move |printer| printer.spell_constant(id),
        )
    }

    fn spell_constant(&mut self, id: ConstId) -> &mut Self {
        let module = self.module;
        let &Constant { ty, ref kind } = &module.constants[id];
        match *kind {
            ConstKind::Int(bit) if ty == TypeId::I1 => {
                self.put(if bit == 0 { "false" } else { "true" })
            }
            ConstKind::Int(bits) => {
                let number = sign_extend(bits, module.types.bits(ty).unwrap_or(128));
                self.put(itoa::Buffer::new().format(number))
            }
            ConstKind::Float(bits) => {
                numbers::write_float(&mut self.out.buffer, bits, ty, module.dialect);
                self
            }
            ConstKind::Zero => self.put(match module.types[ty] {
                Type::Pointer { .. } => "null",
                Type::Token => "none",
                _ => "zeroinitializer",
            }),
            ConstKind::Poison if !module.is_dxil() => self.put("poison"),
            ConstKind::Undef | ConstKind::Poison => self.put("undef"),
            ConstKind::Aggregate(ref members) => self.aggregate(ty, members),
            ConstKind::Global(id) => self.address(kind.clone(), &module.globals[id].header),
            ConstKind::Function(id) => self.address(kind.clone(), &module.functions[id].header),
            ConstKind::Expression(kind, flags, ref operands) => {
                let operands: Vec<Value> = operands.iter().map(|&operand| operand.into()).collect();
                self.opcode(kind, flags, ty).put(" (").operation(kind, ty, &operands, true).put(")")
            }
        }
    }

    pub(super) fn lanes(&mut self, lanes: &[ConstId]) -> &mut Self {
        self.put("<").commas(lanes.iter().copied(), Self::typed_constant).put(">")
    }

    fn aggregate(&mut self, ty: TypeId, members: &[ConstId]) -> &mut Self {
        let module = self.module;
        let byte = |&member: &ConstId| module.as_int(member).map(|byte| byte as u8);
        let is_splat = |lanes| {
            let is_number = matches!(
                module.constants[members[0]].kind,
                ConstKind::Int(_) | ConstKind::Float(_)
            );
            is_number
                && lanes <= limits::SPLAT_LANES
                && members.iter().all(|&lane| lane == members[0])
        };
        match module.types[ty] {
            Type::Array(TypeId::I8, _)
                if let Some(bytes) = members.iter().map(byte).collect::<Option<Vec<_>>>() =>
            {
                self.put("c").quoted(&bytes)
            }
            Type::Array(..) => {
                self.put("[").commas(members.iter().copied(), Self::typed_constant).put("]")
            }
            Type::Vector(_, lanes) if !module.is_dxil() && is_splat(lanes) => {
                self.put("splat (").typed_constant(members[0]).put(")")
            }
            Type::Vector(..) => self.lanes(members),
            _ => self.braced(
                module.types.fields(ty).is_some_and(|fields| fields.packed),
                members,
                Self::typed_constant,
            ),
        }
    }
}
