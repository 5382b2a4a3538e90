//! Comparisons and differences of pointers, which DXIL lacks.
//!
//! Pointers into one object compare as their offsets do. Objects lie in some fixed order, after
//! `null` and far from where addresses wrap, so signed and unsigned comparisons agree.

use super::address::{Address, Addresses};
use crate::ir::{
    BINDING_INDEX, BinaryOp, Body, CastOp, Editor, Inst, InstId, IntPredicate, Intrinsic, Kind,
    Layout, Operands, Outcome, TypeId, Value, ValueDef,
};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Object {
    Null,
    Variable(Value),
    /// The type of its handle, and what binds it but for the index in its array.
    Resource(TypeId, Operands),
    /// A parameter of an export. Two of them may point to the same variable.
    Parameter(u32),
}

/// What is not traced to its objects yet stays.
pub(super) fn compare_pointers(
    editor: &mut Editor,
    addresses: &mut Addresses,
    id: InstId,
    predicate: IntPredicate,
) -> Outcome {
    let pointers = [editor.body[id].operands[0], editor.body[id].operands[1]];
    if editor.module.types.space(editor.type_of(pointers[0])).is_none() {
        return Outcome::Keep;
    }
    let [left, right] = pointers.map(|pointer| addresses.of(editor.module, editor.body, pointer));
    let predicate = signed(predicate);

    if left.root == right.root {
        let offsets = [left, right].map(|address| address.offset.emit(editor, 1));
        return Outcome::Replace(compare(editor, predicate, offsets));
    }
    let order = match (object(editor, left.root), object(editor, right.root)) {
        (None, _) | (_, None) => return Outcome::Keep,
        (Some(Object::Parameter(_)), Some(Object::Parameter(_))) => return Outcome::Keep,
        (Some(left), Some(right)) => left.cmp(&right),
    };
    if order.is_ne() || editor.body.definition(left.root).is_none() {
        let (order, zero) = (editor.i32(order as i32), editor.i32(0));
        return Outcome::Replace(editor.icmp(predicate, order, zero));
    }

    // Both are in one resource, or in one array of them.
    let [left, right] = [left, right].map(|address| position(editor, addresses.layout, address));
    let in_array = compare(editor, predicate, [left[0], right[0]]);
    let in_resource = compare(editor, predicate, [left[1], right[1]]);
    let is_same = editor.icmp(IntPredicate::Eq, left[0], right[0]);
    Outcome::Replace(editor.select(is_same, in_resource, in_array))
}

/// The two pointers whose numbers `inst` subtracts.
fn subtracted_pointers(body: &Body, inst: &Inst) -> Option<[Value; 2]> {
    let pointer = |number: Value| {
        let cast = body.definition(number)?;
        (cast.kind == Kind::Cast(CastOp::PtrToInt)).then(|| cast.operands[0])
    };
    Some([pointer(inst.operands[0])?, pointer(inst.operands[1])?])
}

/// It has a meaning only within one object.
pub(super) fn subtract_pointers(
    editor: &mut Editor,
    addresses: &mut Addresses,
    id: InstId,
) -> Outcome {
    let ty = editor.body[id].ty;
    let pointers = subtracted_pointers(editor.body, &editor.body[id]);
    let Some(pointers) = pointers.filter(|_| editor.module.types.is_int(ty)) else {
        return Outcome::Keep;
    };
    let [left, right] = pointers.map(|pointer| addresses.of(editor.module, editor.body, pointer));
    if left.root != right.root {
        return Outcome::Keep;
    }
    let [left, right] = [left, right].map(|address| address.offset.emit(editor, 1));
    let difference = editor.binary(BinaryOp::Sub, left, right);
    Outcome::Replace(editor.resize(CastOp::SExt, difference, ty))
}

fn signed(predicate: IntPredicate) -> IntPredicate {
    use IntPredicate::*;
    match predicate {
        Ugt => Sgt,
        Uge => Sge,
        Ult => Slt,
        Ule => Sle,
        _ => predicate,
    }
}

/// Going by the difference also serves an offset that is just below its base, or above 2 GiB.
fn compare(editor: &mut Editor, predicate: IntPredicate, [left, right]: [Value; 2]) -> Value {
    if matches!(predicate, IntPredicate::Eq | IntPredicate::Ne) {
        return editor.icmp(predicate, left, right);
    }
    let difference = editor.binary(BinaryOp::Sub, left, right);
    let zero = editor.i32(0);
    editor.icmp(predicate, difference, zero)
}

fn object(editor: &Editor, root: Value) -> Option<Object> {
    let inst = match root.def() {
        ValueDef::Inst(id) => &editor.body[id],
        ValueDef::Arg(position) => return Some(Object::Parameter(position)),
        _ if editor.module.is_zero(root) => return Some(Object::Null),
        _ => return Some(Object::Variable(root)),
    };
    if matches!(inst.kind, Kind::Alloca { .. }) {
        return Some(Object::Variable(root));
    }
    Intrinsic::called_by(editor.module, inst).filter(|&kind| kind == Intrinsic::GetPointer)?;
    // Texels have no order.
    editor.module.types.is_int(editor.type_of(inst.operands[1])).then_some(())?;
    let binding = editor.body.definition(inst.operands[0])?;
    Intrinsic::called_by(editor.module, binding).filter(|kind| kind.binds())?;

    let mut operands = Operands::from_slice(binding.args());
    operands.remove(BINDING_INDEX);
    let is_constant = operands.iter().all(|operand| operand.as_const().is_some());
    is_constant.then_some(Object::Resource(binding.ty, operands))
}

/// The index in its array of the resource that `address` is in, and the byte in that resource.
fn position(editor: &mut Editor, layout: &Layout, mut address: Address) -> [Value; 2] {
    let operands = |editor: &Editor, call: Value| {
        editor.body.definition(call).map(|call| call.operands.clone()).unwrap_or_default()
    };
    let pointer = operands(editor, address.root);
    let binding = operands(editor, pointer[0]);

    let types = &editor.module.types;
    let element = types.parts(editor.type_of(pointer[0])).next().unwrap_or_default();
    let size = layout.size(types, element).max(1) as i64;
    let index = editor.resize(CastOp::ZExt, pointer[1], TypeId::I32);
    address.offset.add(editor.module, editor.body, index, size);
    [binding[BINDING_INDEX], address.offset.emit(editor, 1)]
}
