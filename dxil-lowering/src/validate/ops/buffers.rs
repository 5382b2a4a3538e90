//! Loads, stores, atomics and counters of buffers, and what all loads and stores share.

use dxil_ops::OpCode;

use super::{Call, Check};
use crate::dxil::shader::{HandleSource, ResourceClass, ResourceKind, ResourceProperties};
use crate::ir::Kind;
use crate::validate::findings::require;
use crate::validate::releases::Release;
use crate::validate::rules::Rule;

pub(super) fn check_of(code: OpCode) -> Option<Check> {
    use OpCode::*;
    Some(match code {
        BufferLoad => {
            |call| call.on_resource(|call, buffer| call.load_buffer(buffer, is_typed(buffer)))
        }
        BufferStore => {
            |call| call.on_resource(|call, buffer| call.store_buffer(buffer, is_typed(buffer)))
        }
        RawBufferLoad | RawBufferVectorLoad => |call| {
            call.since(Release::V1_5).on_resource(|call, buffer| call.load_buffer(buffer, false))
        },
        RawBufferStore | RawBufferVectorStore => |call| {
            call.since(Release::V1_5).on_resource(|call, buffer| call.store_buffer(buffer, false))
        },
        CBufferLoad => |call| call.constant(call.int("byteOffset")),
        CBufferLoadLegacy => |call| call.constant(call.int("regIndex").map(|row| 16 * row)),
        AtomicBinOp | AtomicCompareExchange => |call| call.on_resource(Call::atomic),
        BufferUpdateCounter => |call| call.on_resource(Call::counter),
        TraceRay | HitObject_TraceRay => |call| call.on_resource(Call::scene),
        _ => return None,
    })
}

fn is_typed(buffer: ResourceProperties) -> bool {
    matches!(buffer.kind, ResourceKind::TypedBuffer | ResourceKind::TBuffer)
}

impl Call<'_, '_> {
    fn load_buffer(&self, resource: ResourceProperties, is_typed: bool) {
        self.readable(resource);
        self.address(resource, is_typed);
    }

    fn store_buffer(&self, resource: ResourceProperties, is_typed: bool) {
        self.store(resource, is_typed);
        self.address(resource, is_typed);
    }

    fn atomic(&self, resource: ResourceProperties) {
        self.expect(resource.class == ResourceClass::Uav, Rule::AtomicIntrinNonUav, resource);
    }

    fn counter(&self, resource: ResourceProperties) {
        let is_uav = resource.class == ResourceClass::Uav;
        let is_structured = resource.kind == ResourceKind::StructuredBuffer;
        _ = self.expect(is_uav, Rule::BufferUpdateCounterOnUav, resource)
            && self.expect(is_structured, Rule::CounterOnlyOnStructBuf, resource)
            && require!(self.at, resource.has_counter => BufferUpdateCounterOnResHasCounter,
                "is given a buffer without a counter");
        self.counter_direction();
    }

    fn scene(&self, resource: ResourceProperties) {
        let fits = resource.kind == ResourceKind::AccelerationStructure;
        self.expect(fits, Rule::ResourceKindForTraceRay, resource);
    }

    pub(super) fn readable(&self, resource: ResourceProperties) {
        let is_view = matches!(resource.class, ResourceClass::Srv | ResourceClass::Uav);
        self.expect(is_view, Rule::ResourceClassForLoad, resource);
    }

    pub(super) fn store(&self, resource: ResourceProperties, is_typed: bool) {
        let at = self.at;
        let module = self.validator.module;
        self.expect(resource.class == ResourceClass::Uav, Rule::ResourceClassForUavStore, resource);
        // A vector is stored whole, as the one value.
        let Some(mask) = self.arg("mask").map_or(Some(1), |mask| module.as_int(mask)) else {
            return;
        };
        let values = self.numbered("value").enumerate();
        let defined: u64 =
            values.map(|(at, (_, value))| u64::from(!module.is_undef(value)) << at).sum();
        require!(at, !is_typed || mask == 15 => WriteMaskForTypedUavStore, "has the mask {mask}");
        require!(at, matches!(mask, 1 | 3 | 7 | 15) => WriteMaskGapForUav, "has the mask {mask}");
        let rule = if mask & !defined != 0 {
            Rule::UndefinedValueForUavStore
        } else {
            Rule::WriteMaskMatchValueForUavStore
        };
        require!(at, mask == defined => rule,
            "has the mask {mask}, but its defined values make the mask {defined}");
    }

    /// Checks the buffer's kind, and the element offset that follows the handle and the index.
    fn address(&self, resource: ResourceProperties, is_typed: bool) {
        let at = self.at;
        let kind = resource.kind;
        let has_offset = !self.validator.module.is_undef(self.args[2]);
        if kind == ResourceKind::StructuredBuffer {
            require!(at, has_offset => CoordinateCountForStructBuf, "has no element offset");
        } else if self.expect(
            is_typed || kind == ResourceKind::RawBuffer,
            Rule::ResourceKindForBufferLoadStore,
            resource,
        ) {
            require!(at, !has_offset => CoordinateCountForRawTypedBuf,
                "has an element offset into a {kind:?}");
        }
    }

    fn constant(&self, offset: Option<u64>) {
        let Some(resource) = self.resource() else { return };
        let is_constant = resource.class == ResourceClass::CBuffer;
        let size = resource.size;
        if self.strict_if(offset.is_none()).expect(
            is_constant,
            Rule::CBufferClassForCBufferHandle,
            resource,
        ) && let Some(offset) = offset
        {
            require!(self.at.strict_if(offset as i32 <= 0), size == 0 || offset < size.into() => CBufferOutOfBound,
                "reads at byte {offset} of a constant buffer of {size}");
        }
    }

    /// The rule is only for handles from `CreateHandle`.
    fn counter_direction(&self) {
        let handle = self.trace(self.args[0]);
        let id = handle.resource.filter(|_| handle.source == HandleSource::Range);
        if let Some((id, step)) = id.zip(self.int("inc")) {
            let mut counters = self.ops.counters.borrow_mut();
            require!(self.at, *counters.entry(id).or_insert(step == 1) == (step == 1)
                => OnlyOneAllocConsume, "moves a counter that another call moves the other way");
        }
    }

    /// Checks that the operand is the last field of a resource's result.
    pub(super) fn access_status(&self) {
        let module = self.validator.module;
        let field =
            self.body.definition(self.args[0]).filter(|inst| inst.kind == Kind::ExtractValue);
        let is_status = field.is_some_and(|field| {
            let result = module.type_of(self.body, field.operands[0]);
            module
                .types
                .struct_name(result)
                .is_some_and(|name| name.starts_with("dx.types.ResRet."))
                && module.as_int(field.operands[1]).map(|index| index + 1)
                    == module.types.member_count(result)
        });
        require!(self.at, is_status => CheckAccessFullyMapped, "is given something else than a status");
    }
}
