//! An annotated type, as Direct3D describes it.

use super::ROW;
use super::annotation::{AnnotationReader, FieldAnnotation, ROW_MAJOR};
use super::{BaseType, Member, Type, TypeClass};
use crate::dxil::shader::{ComponentType, Shader, ShaderFlags};
use crate::error::Result;
use crate::ir::{self, Layout, Module, TypeId};

/// Where the fields of a struct lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    /// In a constant buffer, where annotations state the offsets and elements start rows.
    Rows,
    /// In a structured buffer, as the data layout has it.
    Natural,
}

pub(super) struct TypeReader<'a> {
    pub module: &'a Module,
    pub annotations: AnnotationReader<'a>,
    pub layout: Layout,
    native_16_bits: bool,
}

impl Type {
    /// What stands for a type of which nothing is known.
    pub(super) fn unknown() -> Self {
        Self {
            name: String::new(),
            source_name: String::new(),
            class: TypeClass::Scalar,
            base: BaseType::Void,
            rows: 0,
            columns: 0,
            elements: 0,
            members: Vec::new(),
        }
    }

    /// The number of vectors in which this is stored, and the lanes of each.
    fn stored_shape(&self) -> [u32; 2] {
        match self.class {
            TypeClass::MatrixColumns => [self.columns, self.rows],
            _ => [self.rows, self.columns],
        }
    }
}

impl<'a> TypeReader<'a> {
    pub fn new(module: &'a Module, shader: &Shader) -> Self {
        Self {
            module,
            annotations: AnnotationReader::new(module),
            layout: module.layout(),
            native_16_bits: shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION),
        }
    }

    /// The type of a field, and its size in a constant buffer.
    pub fn read(
        &self,
        mut ty: TypeId,
        field: &FieldAnnotation,
        packing: Packing,
    ) -> Result<(Type, u32)> {
        let types = &self.module.types;
        let (base, name) = base_type(field.component, self.native_16_bits);
        let mut own = Type { base, rows: 1, columns: 1, ..Type::unknown() };
        if let Some([rows, columns, orientation]) = field.matrix {
            own.class = match orientation {
                ROW_MAJOR => TypeClass::MatrixRows,
                _ => TypeClass::MatrixColumns,
            };
            own.rows = rows;
            own.columns = columns;
        } else if field.lanes != 0 {
            own.class = TypeClass::Vector;
            own.columns = field.lanes;
        }

        // The innermost arrays may be the matrix or the vector itself.
        while let ir::Type::Array(element, count) = types[ty]
            && !self.stores(ty, &own)
        {
            own.elements = own.elements.max(1).saturating_mul(count as u32);
            ty = element;
        }
        if own.class == TypeClass::Scalar {
            if types.fields(ty).is_some() {
                return self.read_struct(ty, own, packing);
            } else if let Some(lanes) = types.lanes(ty) {
                own.class = TypeClass::Vector;
                own.columns = lanes;
            }
        }

        own.source_name = match own.class {
            TypeClass::Scalar => name.to_owned(),
            TypeClass::Vector => format!("{name}{}", own.columns),
            _ => format!("{name}{}x{}", own.rows, own.columns),
        };
        own.name = if own.source_name == "uint" { "dword" } else { &own.source_name }.to_owned();

        let [vectors, lanes] = own.stored_shape();
        let scalar = scalar_size(field.component, self.native_16_bits);
        let stride = if scalar == 8 && lanes > 2 { 2 * ROW } else { ROW };
        let vectors = vectors.saturating_mul(own.elements.max(1));
        Ok((own, extent(vectors, stride, scalar.saturating_mul(lanes))))
    }

    /// Whether `ty` holds just the numbers of `shaped`, a vector or a matrix.
    fn stores(&self, mut ty: TypeId, shaped: &Type) -> bool {
        let types = &self.module.types;
        let [vectors, lanes] = shaped.stored_shape();
        let mut numbers = 1_u64;
        let mut depth = 0;
        while let Some(count) = types.member_count(ty).filter(|_| types.fields(ty).is_none()) {
            numbers = numbers.saturating_mul(count);
            depth += 1;
            ty = types.member(ty, 0).unwrap_or_default();
        }
        shaped.class != TypeClass::Scalar
            && depth <= if vectors == 1 { 1 } else { 2 }
            && numbers == u64::from(vectors) * u64::from(lanes)
    }

    fn read_struct(&self, ty: TypeId, own: Type, packing: Packing) -> Result<(Type, u32)> {
        let types = &self.module.types;
        let name = types.struct_name(ty).unwrap_or_default();
        let mut own = Type { class: TypeClass::Struct, columns: 0, ..own };
        if let Some(base) = object_type(name) {
            return Ok((Type { class: TypeClass::Object, base, rows: 0, ..own }, 0));
        }
        // Direct3D drops the letters of each prefix, and not just the prefix.
        own.name = PREFIXES.into_iter().fold(name, without_letters_of).to_owned();
        let bare = |name: &'a str, prefix| name.trim_start_matches(prefix);
        own.source_name = PREFIXES.into_iter().chain(["class."]).fold(name, bare).to_owned();

        let mut size = 0;
        for (position, (field_type, field)) in (0..).zip(self.annotations.fields(ty)?) {
            let innermost = types.struct_name(types.innermost(field_type));
            if innermost.and_then(object_type).is_some() {
                continue;
            }
            let (mut member, member_size) = self.read(field_type, &field, packing)?;
            let offset = match packing {
                Packing::Rows => field.offset,
                Packing::Natural => self.layout.offset(types, ty, position) as u32,
            };
            size = offset.saturating_add(member_size);
            if member.columns != 0 || types.fields(field_type).is_none() {
                let factors = [member.rows, member.columns, member.elements].map(|it| it.max(1));
                let numbers = factors.into_iter().fold(1, u32::saturating_mul);
                own.columns = own.columns.saturating_add(numbers);
            }
            add_bit_fields(&mut member, field.bit_fields);
            own.members.push(Member { name: field.name, offset, ty: member });
        }
        let size = extent(own.elements.max(1), whole_rows(size), size);
        Ok((own, size))
    }
}

/// With its name in HLSL.
pub(crate) fn base_type(
    component: ComponentType,
    native_16_bits: bool,
) -> (BaseType, &'static str) {
    use ComponentType::*;
    match (component, native_16_bits) {
        (I1, _) => (BaseType::Bool, "bool"),
        (I16, true) => (BaseType::Int16, "int16_t"),
        (I16, false) => (BaseType::Min16Int, "min16int"),
        (U16, true) => (BaseType::Uint16, "uint16_t"),
        (U16, false) => (BaseType::Min16Uint, "min16uint"),
        (I32, _) => (BaseType::Int, "int"),
        (U32, _) => (BaseType::Uint, "uint"),
        (I64, _) => (BaseType::Int64, "int64_t"),
        (U64, _) => (BaseType::Uint64, "uint64_t"),
        (F16 | SNormF16 | UNormF16, true) => (BaseType::Float16, "float16_t"),
        (F16 | SNormF16 | UNormF16, false) => (BaseType::Min16Float, "min16float"),
        (F32 | SNormF32 | UNormF32, _) => (BaseType::Float, "float"),
        (F64 | SNormF64 | UNormF64, _) => (BaseType::Double, "double"),
        _ => (BaseType::Void, ""),
    }
}

fn add_bit_fields(word: &mut Type, bit_fields: Vec<(String, u32)>) {
    let mut offset = 0_u32;
    for (name, columns) in bit_fields {
        let ty = Type {
            name: word.name.clone(),
            source_name: word.source_name.clone(),
            class: TypeClass::BitField,
            columns,
            members: Vec::new(),
            ..*word
        };
        word.members.push(Member { name, offset, ty });
        offset = offset.saturating_add(columns);
    }
}

/// The bytes that a buffer gives a number.
pub(super) fn scalar_size(component: ComponentType, native_16_bits: bool) -> u32 {
    match component.bits() {
        64 => 8,
        16 if native_16_bits => 2,
        _ => 4,
    }
}

/// The bytes from the first of `count` things of `size` bytes to the end of the last.
pub(super) fn extent(count: u32, stride: u32, size: u32) -> u32 {
    count.checked_sub(1).map_or(0, |before| before.saturating_mul(stride).saturating_add(size))
}

pub(super) fn whole_rows(bytes: u32) -> u32 {
    bytes.div_ceil(ROW).saturating_mul(ROW)
}

/// What DXC puts before the name of a struct that it has laid out anew.
pub(super) const HOST_LAYOUT: &str = "hostlayout.";
const PREFIXES: [&str; 3] = ["dx.alignment.legacy.", HOST_LAYOUT, "struct."];

fn without_letters_of<'a>(name: &'a str, letters: &str) -> &'a str {
    name.trim_start_matches(|letter| letters.contains(letter))
}

/// The object that Direct3D takes a struct of this name for. It knows no writable ones.
pub(super) fn object_type(name: &str) -> Option<BaseType> {
    use BaseType::*;
    const ANY_ACCESS: [(&str, BaseType); 6] = [
        ("Buffer", Buffer),
        ("StructuredBuffer", StructuredBuffer),
        ("Texture1D", Texture1D),
        ("Texture2D", Texture2D),
        ("Texture3D", Texture3D),
        ("TextureCube", TextureCube),
    ];
    const OTHERS: [(&str, BaseType); 6] = [
        ("TriangleStream", Void),
        ("PointStream", Void),
        ("LineStream", Void),
        ("AppendStructuredBuffer", AppendStructuredBuffer),
        ("ConsumeStructuredBuffer", ConsumeStructuredBuffer),
        ("ConstantBuffer", CBuffer),
    ];
    let starting = |name: &str, table: [(&str, BaseType); 6]| {
        table.into_iter().find(|(start, _)| name.starts_with(start)).map(|(_, base)| base)
    };
    let name = ["class.", "struct."].into_iter().fold(name, without_letters_of);
    match (name, without_letters_of(name, "RasterizerOrdered")) {
        _ if name.ends_with("_slice_type") => None,
        ("SamplerState" | "SamplerComparisonState", _) => Some(Sampler),
        (_, "ByteAddressBuffer") => Some(ByteAddressBuffer),
        (_, unordered) => starting(name, OTHERS).or_else(|| starting(unordered, ANY_ACCESS)),
    }
}
