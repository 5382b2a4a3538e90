//! Loads, stores, atomics and counters of buffers, and what all loads and stores share.

use dxil_ops::{Access, Op, Role};

use super::{Call, Check};
use crate::dxil::shader::{HandleSource, ResourceClass, ResourceKind, ResourceProperties};
use crate::ir::Kind;
use crate::validate::findings::require;
use crate::validate::releases::Release;
use crate::validate::rules::Rule;

pub(super) fn check_of(op: &Op) -> Option<Check> {
    let Some(access) = op.access() else {
        let has_kinds = !op.takes_kind(ResourceKind::Invalid.code());
        return has_kinds.then_some(|call| call.on_resource(Call::kind));
    };
    Some(match access {
        Access::LoadBuffer => |call| call.on_resource(Call::load_buffer),
        Access::StoreBuffer => |call| call.on_resource(Call::store_buffer),
        Access::LoadRaw => |call| call.since(Release::V1_5).on_resource(Call::load_buffer),
        Access::StoreRaw => |call| call.since(Release::V1_5).on_resource(Call::store_buffer),
        Access::LoadConstant => |call| {
            let row = call.int_in(Role::Row).map(|row| row.saturating_mul(16));
            call.constant(row.or_else(|| call.int_in(Role::Coordinate)))
        },
        Access::Atomic => |call| call.on_resource(Call::atomic),
        Access::Count => |call| call.on_resource(Call::counter),
        Access::Trace => |call| call.on_resource(Call::scene),
        _ => return None,
    })
}

impl Call<'_, '_> {
    fn kind(&self, resource: ResourceProperties) {
        self.expect(self.takes(resource), Rule::ResourceKindForBufferLoadStore, resource);
    }

    fn load_buffer(&self, resource: ResourceProperties) {
        self.readable(resource);
        self.address(resource);
    }

    fn store_buffer(&self, resource: ResourceProperties) {
        let is_typed = matches!(resource.kind, ResourceKind::TypedBuffer | ResourceKind::TBuffer);
        self.store(resource, is_typed && self.takes(resource));
        self.address(resource);
    }

    fn atomic(&self, resource: ResourceProperties) {
        self.expect(resource.class == ResourceClass::Uav, Rule::AtomicIntrinNonUav, resource);
    }

    fn counter(&self, resource: ResourceProperties) {
        let is_uav = resource.class == ResourceClass::Uav;
        _ = self.expect(is_uav, Rule::BufferUpdateCounterOnUav, resource)
            && self.expect(self.takes(resource), Rule::CounterOnlyOnStructBuf, resource)
            && require!(self.at, resource.has_counter => BufferUpdateCounterOnResHasCounter,
                "is given a buffer without a counter");
        self.counter_direction();
    }

    fn scene(&self, resource: ResourceProperties) {
        self.expect(self.takes(resource), Rule::ResourceKindForTraceRay, resource);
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
        let Some(mask) =
            self.in_role(Role::Mask).next().map_or(Some(1), |(_, mask)| module.as_int(mask))
        else {
            return;
        };
        let values = self.in_role(Role::Value).enumerate();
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

    /// Checks the buffer's kind, and the element offset that is its second coordinate.
    fn address(&self, resource: ResourceProperties) {
        let at = self.at;
        let kind = resource.kind;
        let offset = self.in_role(Role::Coordinate).nth(1);
        let has_offset = offset.is_some_and(|(_, offset)| !self.validator.module.is_undef(offset));
        if kind == ResourceKind::StructuredBuffer && self.takes(resource) {
            require!(at, has_offset => CoordinateCountForStructBuf, "has no element offset");
        } else if self.expect(self.takes(resource), Rule::ResourceKindForBufferLoadStore, resource)
        {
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
        let Some((_, handle)) = self.in_role(Role::Resource).next() else { return };
        let handle = self.trace(handle);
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
