//! Indexing, loads and stores.

use dxil_lowering::builder::{BarrierMode, Place, Type, Uniformity, Value};
use naga::{AddressSpace, AtomicFunction, Expression, Handle, Scalar, StorageAccess, TypeInner};

use super::Shader;
use super::function::Frame;
use super::operand::{Address, Operand};
use super::types::column_stride;

impl Shader<'_> {
    pub fn sync_workgroup(&self) {
        self.b.dx().barrier(BarrierMode::GROUP_SHARED_FENCE | BarrierMode::SYNC_THREAD_GROUP);
    }
}

impl Frame<'_> {
    /// A member of a value, or a pointer to one. `index` is an `i32`.
    pub fn access(
        &mut self,
        base: Handle<Expression>,
        index: Value,
        uniformity: Uniformity,
    ) -> Operand {
        let b = self.b;
        let pointee = self.type_of(base).pointer_base_type();
        let whole = pointee.as_ref().map(|ty| ty.inner_with(&self.shader.module.types));
        let whole = whole.unwrap_or(self.type_of(base));
        let clamps = self.shader.options.restrict_indexing;

        match self.operand(base) {
            Operand::Value(value) => {
                Operand::Value(b.extract(value, self.within(whole, index, clamps)))
            }
            Operand::Variable(place) => {
                Operand::Variable(b.member(place, self.within(whole, index, clamps)))
            }
            Operand::Bytes(address) if address.is_constant_buffer => {
                let index = self.within(whole, index, clamps && address.is_unbounded);
                self.step_into(*address, whole, index).into()
            }
            Operand::Bytes(address) => self.step_into(*address, whole, index).into(),
            Operand::Resources(array) => {
                let handle = b.handle(array, index, uniformity);
                match self.type_of(base).pointer_space() {
                    None | Some(AddressSpace::Handle) => Operand::Value(handle),
                    Some(space) => Address::start(handle, space == AddressSpace::Uniform).into(),
                }
            }
            Operand::Samplers(samplers) => {
                Operand::Value(self.shader.heap_sampler(&samplers, index, uniformity))
            }
            _ => Operand::Value(self.shader.unsupported("indexing this")),
        }
    }

    /// An index that inlining has made a constant is always clamped, since validators check those.
    fn within(&self, whole: &TypeInner, index: Value, clamps: bool) -> Value {
        let count = match *whole {
            TypeInner::Array { size, .. } => self.shader.length(size),
            _ => whole.components(),
        };
        let Some(last) = count.map(|count| count - 1) else { return index };
        match self.b.as_int(index) {
            Some(index) => last.min(index as u32).into(),
            None if clamps && last == 0 => 0.into(),
            None if clamps => self.b.dx().umin(index, last),
            None => index,
        }
    }

    fn step_into(&self, mut address: Address, whole: &TypeInner, index: Value) -> Address {
        let b = self.b;
        let known = b.as_int(index).map(|index| index as u32);
        let stride = match *whole {
            TypeInner::Struct { ref members, .. } => {
                let offset = members.get(known.unwrap_or(0) as usize).map_or(0, |it| it.offset);
                return Address { constant: address.constant.wrapping_add(offset), ..address };
            }
            TypeInner::Array { stride, .. } => stride,
            TypeInner::Matrix { rows, scalar, .. } => column_stride(rows, scalar),
            _ => whole.scalar_width().unwrap_or(4).into(),
        };
        if let Some(index) = known {
            address.constant = address.constant.wrapping_add(index.wrapping_mul(stride));
            return address;
        }

        // A constant buffer is read by rows, so it matters what the offset is a multiple of.
        let unit = match address.units {
            None => stride,
            Some(_) if address.is_constant_buffer => gcd(address.unit, stride),
            Some(_) => 1,
        };
        let mut units = self.scaled(index, stride / unit);
        if let Some(before) = address.units {
            units = b.add(self.scaled(before, address.unit / unit), units);
        }
        Address { units: Some(units), unit, ..address }
    }

    fn scaled(&self, count: Value, factor: u32) -> Value {
        match factor {
            1 => count,
            _ if factor.is_power_of_two() => self.b.shl(count, factor.ilog2()),
            _ => self.b.mul(count, factor),
        }
    }

    pub fn place(&mut self, pointer: Handle<Expression>) -> Place {
        let b = self.b;
        let address = match self.operand(pointer) {
            Operand::Variable(place) => return place,
            Operand::Bytes(address) => address,
            _ => return b.pointee(self.shader.unsupported("an access through this pointer")),
        };

        let pointee = self.type_of(pointer).pointer_base_type();
        let ty = pointee.map_or(Type::I32, |ty| self.shader.resolved(&ty));
        let offset = match address.units.map(|units| self.scaled(units, address.unit)) {
            // An index of -1 must not lead past the last address that there is.
            None => address.constant.min(1 << 31).into(),
            Some(bytes) if address.constant == 0 => bytes,
            Some(bytes) => b.add(bytes, address.constant),
        };
        b.bytes(address.buffer, offset, ty)
    }

    pub fn load(&mut self, pointer: Handle<Expression>) -> Value {
        let place = self.place(pointer);
        match self.atomic_at(pointer) {
            Some(scalar) => self.load_atomically(place, scalar),
            None => self.b.load(place),
        }
    }

    pub fn store(&mut self, pointer: Handle<Expression>, value: Handle<Expression>) {
        self.note_write(pointer);
        let place = self.place(pointer);
        match self.atomic_at(pointer) {
            Some(_) => _ = self.update(place, AtomicFunction::Exchange { compare: None }, value),
            None => self.b.store(place, self.value(value)),
        }
    }

    /// What the atomic that `pointer` leads to holds, if it leads to one that can change.
    fn atomic_at(&self, pointer: Handle<Expression>) -> Option<Scalar> {
        let TypeInner::Pointer { base, space } = *self.type_of(pointer) else { return None };
        if !space.access().contains(StorageAccess::STORE) {
            return None;
        }
        if let TypeInner::Atomic(scalar) = *self.shader.inner(base) { Some(scalar) } else { None }
    }

    pub fn array_length(&mut self, array: Handle<Expression>) -> Value {
        let b = self.b;
        let pointee = self.type_of(array).pointer_base_type();
        let pointee = pointee.as_ref().map(|ty| ty.inner_with(&self.shader.module.types));
        let (Operand::Bytes(address), Some(&TypeInner::Array { stride, .. })) =
            (self.operand(array), pointee)
        else {
            return self.shader.unsupported("the length of this array");
        };

        let mut bytes = b.extract(b.dx().get_dimensions(address.buffer, Value::UNDEF), 0);
        if address.constant != 0 {
            bytes = b.sub(bytes, address.constant);
        }
        if stride.is_power_of_two() { b.lshr(bytes, stride.ilog2()) } else { b.udiv(bytes, stride) }
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
