//! The records in a function that LLVM 3.7 lacks.

use super::function::BodyReader;
use super::{Record, unsupported_record};
use crate::formats::bitcode::codes::{UNSUPPORTED_INSTRUCTIONS, bit, inst};
use crate::formats::bitcode::stream::Entry;
use crate::formats::bitcode::{Attempt, ensure};
use crate::ir::{
    AttributesId, Flags, Function, FunctionId, INDIRECT_CALL, Inst, Kind, Operands, TypeId, Value,
};

/// Stands in a bundle before an operand that is metadata.
const METADATA_MARK: u64 = 1 << 31;

impl BodyReader<'_, '_> {
    pub(super) fn modern_instruction(&mut self, code: u64, record: &mut Record) -> Attempt {
        match code {
            inst::UNARY => {
                let (value, ty) = self.typed_operand(record)?;
                ensure!(record.next()? == 0, "the only unary operation is `fneg`");
                let flags = self.reader.modern_flags(Kind::FNeg, record);
                self.append(Kind::FNeg, ty, flags, &[value])
            }
            inst::FREEZE => {
                let (value, ty) = self.typed_operand(record)?;
                self.append(Kind::Freeze, ty, Flags::empty(), &[value])
            }
            inst::TYPED_ATOMIC_RMW => self.read_modify_write(code, record),
            inst::INVOKE => self.invoke(record),
            // Nothing unwinds in a shader, so no run gets to either.
            inst::LANDING_PAD => {
                let ty = self.reader.value_type(record)?;
                let _clauses = record.rest();
                let poison = self.reader.module.poison(ty).into();
                self.append(Kind::Freeze, ty, Flags::empty(), &[poison])
            }
            inst::RESUME => {
                self.typed_operand(record)?;
                self.append(Kind::Unreachable, TypeId::VOID, Flags::empty(), &[])
            }
            inst::BUNDLE => self.call_with_bundles(record),
            inst::DEBUG_VALUE..=inst::DEBUG_LABEL => self.debug_record(code, record),
            _ => Err(unsupported_record(&UNSUPPORTED_INSTRUCTIONS, code)),
        }
    }

    /// A call, and a branch that never takes the way of an exception.
    fn invoke(&mut self, record: &mut Record) -> Attempt {
        let attributes = record.next()?;
        let _convention = record.next()?;
        let normal = self.target(record)?;
        let unwind = self.target(record)?;

        let call = [&[attributes, bit::CALL_TYPED], record.rest()].concat();
        self.call(Record(&call))?;
        let always = self.reader.module.int(TypeId::I1, true).into();
        self.end_with_branch(&[always, normal, unwind])
    }

    /// From the arguments on.
    #[cold]
    pub(super) fn indirect_call(
        &mut self,
        pointer: Value,
        ty: Option<TypeId>,
        attributes: AttributesId,
        flags: Flags,
        record: Record,
    ) -> Attempt {
        ensure!(!self.reader.module.is_dxil(), "an indirect call has no place in DXIL");
        let signature = ty.and_then(|ty| self.reader.module.types.signature(ty));
        let signature = signature.ok_or("a call has no function type")?;
        let result = signature.result;
        let unfinished = Inst { flags, ..Inst::new(Kind::Unreachable, result, &[]) };
        let id = self.code.body.insts.push(unfinished);
        self.code.arguments(self.reader, record, signature, id)?;
        self.code.body[id].operands.push(pointer);

        let operands = self.code.body[id].operands.iter();
        let params: Vec<_> = operands.map(|&operand| self.type_of(operand)).collect();
        let callee = self.reader.module.declare(INDIRECT_CALL, result, &params);
        let kind = Kind::Call { callee, attributes };
        self.code.body[id].kind = kind;
        self.place(id, kind, result)
    }

    /// Bundles come before their call, so this reads on as far as that.
    fn call_with_bundles(&mut self, first: &mut Record) -> Attempt {
        let mut operands = Operands::new();
        let mut bundles = Vec::new();
        let mut numbers = first.rest().to_vec();
        let mut code = inst::BUNDLE;
        while code == inst::BUNDLE {
            let mut record = Record(&numbers);
            let tag = super::look_up(&self.reader.tables.bundle_tags, record.next()?, "tag")?;
            let before = operands.len();
            while !record.is_empty() {
                ensure!(record.0[0] != METADATA_MARK, "metadata in a bundle is not supported");
                operands.push(self.typed_operand(&mut record)?.0);
            }
            bundles.push((tag, (operands.len() - before) as u32));
            code = match self.reader.stream.next(&mut numbers)? {
                Some(Entry::Record(code @ (inst::BUNDLE | inst::CALL | inst::INVOKE))) => code,
                _ => return Err("an operand bundle belongs to no call".into()),
            };
        }

        self.instruction(code, Record(&numbers))?;
        let call = self.latest()?;
        let call = &mut self.code.body[call];
        call.operands.extend(operands);
        call.extras.get_or_insert_default().bundles = bundles.into();
        Ok(())
    }

    /// A debug record becomes a call, as it does in text.
    fn debug_record(&mut self, code: u64, record: &mut Record) -> Attempt {
        // For each argument of the intrinsic, its place in the record after the location.
        let (name, places): (_, &[usize]) = match code {
            inst::DEBUG_LABEL => ("llvm.dbg.label", &[0]),
            inst::DEBUG_ASSIGN => ("llvm.dbg.assign", &[2, 0, 1, 3, 5, 4]),
            inst::DEBUG_DECLARE => ("llvm.dbg.declare", &[2, 0, 1]),
            _ => ("llvm.dbg.value", &[2, 0, 1]),
        };
        let location = self.reader.node(record)?;
        let numbers = record.take(places.len())?;
        let argument = |&place: &usize| match (code, place) {
            (inst::DEBUG_PLAIN_VALUE, 2) => Ok(self.typed_operand(&mut Record(&numbers[2..]))?.0),
            _ => self.code.metadata(self.reader, numbers[place]),
        };
        let operands: Operands = places.iter().map(argument).collect::<Attempt<_>>()?;

        let callee = self.debug_intrinsic(name, places.len())?;
        let kind = Kind::Call { callee, attributes: AttributesId::NONE };
        let mut call = Inst::new(kind, TypeId::VOID, &operands);
        call.origin.location = Some(location);
        self.insert_before_latest(call)
    }

    fn debug_intrinsic(&mut self, name: &str, count: usize) -> Attempt<FunctionId> {
        let module = &mut self.reader.module;
        let ty = module.types.function(TypeId::VOID, &[TypeId::METADATA; 6][..count]);
        let id = module.find_function(name).unwrap_or_else(|| {
            let name = module.symbol(name);
            module.add_function(Function::declaration(name, ty, AttributesId::NONE))
        });
        ensure!(module.functions[id].ty == ty, "@{name} has the wrong type");
        Ok(id)
    }
}
