//! Intrinsics that sample, gather or load texels. Each passes a vector where its op has a run of
//! operands, such as `coord0` to `coord3`, and the roles in the op's row say which.

use dxil_ops::{Access, Op, Role};

use super::state::Interpreter;
use crate::dxil::op::{Argument, share_argument, stand_in};
use crate::dxil::shader::{ResourceClass, ResourceProperties};
use crate::error::{Error, Result};
use crate::ir::{CastOp, TypeId, Value};

/// The order of an intrinsic's arguments. `None` is the channel that is gathered.
const ORDER: [Option<Role>; 10] = [
    Some(Role::Resource),
    Some(Role::Sampler),
    Some(Role::Coordinate),
    Some(Role::Reference),
    Some(Role::Bias),
    Some(Role::Level),
    Some(Role::Gradient),
    None,
    Some(Role::Offset),
    Some(Role::Clamp),
];

/// The values that a texture op gives.
const CHANNELS: u32 = 4;

impl Interpreter<'_, '_> {
    pub fn read_texture(&mut self, op: &'static Op, args: &[Value], ty: TypeId) -> Result<Value> {
        let op = stand_in(self.settings.table, op)?;
        let arguments = self.arguments(op, args)?;
        let operands = self.editor.module.arrange(op, arguments)?;

        // No format has 64-bit channels, so such a lane takes two.
        let types = &self.editor.module.types;
        let lane = types.scalar(ty);
        let is_wide = types.bits(lane) == Some(64) && op.access() == Some(Access::LoadTexel);
        let (channel, width) = if is_wide { (TypeId::I32, 2) } else { (lane, 1) };
        let lanes = types.lanes(ty).unwrap_or(1);
        if lanes > CHANNELS / width {
            let ty = types.show(ty);
            return Err(Error::new(format!("`{ty}` does not fit the four channels of a texel")));
        }

        let result = self.op(op, Some(channel), &operands)?;
        let result = self.adopt(result);
        let mut values = Vec::new();
        for first in (0..lanes).map(|index| index * width) {
            let low = self.editor.extract(result, first);
            values.push(if is_wide { self.wide_lane(low, result, first + 1, lane) } else { low });
        }
        self.join(ty, &values)
    }

    fn wide_lane(&mut self, low: Value, result: Value, high: u32, lane: TypeId) -> Value {
        let words = [low, self.editor.extract(result, high)];
        let pair = self.editor.module.types.vector(TypeId::I32, 2);
        let pair = self.editor.gather(pair, &words);
        self.editor.cast(CastOp::Bitcast, pair, lane)
    }

    fn arguments(&mut self, op: &Op, args: &[Value]) -> Result<Vec<Argument>> {
        let mut runs: Vec<_> = op.operands().chunk_by(share_argument).map(|run| run[0]).collect();
        runs.sort_by_key(|first| ORDER.iter().position(|&role| role == first.role()));
        let required = runs.iter().filter(|first| first.role() != Some(Role::Clamp)).count();
        if args.is_empty() || !(required..=runs.len()).contains(&args.len()) {
            let name = op.llvm_name();
            let message = format!("Cannot create {name} operation: Wrong number of arguments");
            return Err(Error::new(message).help(format!("it takes {required}, then any clamp")));
        }

        let handle = self.editor.type_of(args[0]);
        let texture = ResourceProperties::of_texture(&self.editor.module.types, handle);
        let mut arguments = Vec::new();
        for (first, &arg) in runs.iter().zip(args) {
            let is_zero = self.editor.module.is_zero(arg);
            let is_void = texture.is_some_and(|texture| match first.role() {
                Some(Role::Level) => texture.class == ResourceClass::Uav,
                // LLVM writes zeros for no offset, which some textures cannot take.
                Some(Role::Offset) => {
                    is_zero && (texture.kind.is_cube() || op.access() == Some(Access::LoadTexel))
                }
                _ => false,
            });
            if is_void {
                continue;
            }
            let lanes = if first.ty().is_handle() {
                let expected = self.editor.module.fixed_op_type(first.ty());
                vec![self.operand(arg, expected)?]
            } else {
                let count = self.editor.module.types.lanes(self.editor.type_of(arg)).unwrap_or(1);
                self.check_size(count.into())?;
                (0..count).map(|lane| self.lane(arg, lane)).collect::<Result<_>>()?
            };
            arguments.push((first.role(), lanes));
        }
        Ok(arguments)
    }
}
