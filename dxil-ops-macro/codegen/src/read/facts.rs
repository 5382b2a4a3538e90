//! What a row says of an op's behaviour: its memory, its operands' roles and its features.

use dxil_ops_model::{Access, Condition, Eval, Memory, Op, Operand, Role, Space, Spaces};

use super::declarations::Declarations;
use super::error::{Result, fault, unknown};
use super::fields::{self, List, Text, Word};
use super::leak;
use super::schema::{Row, When};
use super::signature::signature;
use crate::limits::SHARED_BYTES;

/// What an op reads and writes: all that its attribute allows, unless the row says less.
/// `op` has the spaces that the row lists.
pub fn spaces(op: &Op, row: &Row) -> Result<[Spaces; 2]> {
    let Op { name, memory, access, .. } = *op;
    let none = Spaces::default();
    let allowed = match memory {
        Memory::Pure => [none; 2],
        Memory::Read => [Spaces::ANY, none],
        Memory::Arguments => [Spaces::from_iter([Space::Pointees]); 2],
        _ => [Spaces::ANY; 2],
    };

    let mut spaces = allowed;
    if let Some(implied) = access.map(Access::spaces).filter(|implied| *implied != [None; 2]) {
        spaces = implied.map(|space| space.into_iter().collect());
    }
    if row.invariant == Some(true) {
        spaces[0] = Spaces::from_iter([Space::Constants]);
    }
    if row.reads.is_some() {
        spaces[0] = op.reads;
    }
    if row.writes.is_some() {
        spaces[1] = op.writes;
    }

    if spaces[1].mask & !allowed[1].mask != 0 {
        let message = format!("`{name}` writes memory that `memory: {memory:?}` rules out");
        return Err(fault(name, message, "change `memory`, `writes` or `access`"));
    }
    Ok([Spaces { mask: spaces[0].mask & allowed[0].mask }, spaces[1]])
}

/// A row that is a built-in op in name, opcode and types, and does not say what it accesses, accesses
/// what that op does. Otherwise its calls would be left out of a shader's usage masks and flags.
pub fn inherit(op: &mut Op, row: &Row, built_in: &Op) {
    let is_silent = row.access.is_none()
        && row.reads.or(row.writes).is_none()
        && row.roles.is_none()
        && row.system_value.is_none();
    if !is_silent
        || (op.name, op.memory) != (built_in.name, built_in.memory)
        || !op.types().eq(built_in.types())
    {
        return;
    }

    let operands = op.operands.iter().zip(built_in.operands);
    op.operands = leak(
        operands
            .map(|(own, theirs)| Operand {
                role: theirs.role,
                is_defined: own.is_defined || theirs.is_defined,
                ..*own
            })
            .collect(),
    );
    if built_in.access.is_some() {
        (op.reads, op.writes) = (built_in.reads, built_in.writes);
    }
    op.access = built_in.access;
    op.system_value = built_in.system_value;
    op.kinds = if row.kinds.is_some() { op.kinds } else { built_in.kinds };
}

pub fn may_speculate(op: &Op, row: &Row) -> Result<bool> {
    if row.speculate == Some(true) && !op.writes.is_empty() {
        let message = format!("`{}` may write memory, and so cannot be speculated", op.name);
        return Err(fault(op.name, message, "give it `memory: Pure` or `Read`"));
    }
    Ok(row.speculate.unwrap_or_else(|| is_plain_arithmetic(op)))
}

/// Such an op may be speculated, unless its row says otherwise.
pub fn is_plain_arithmetic(op: &Op) -> bool {
    op.memory == Memory::Pure
        && op.flags.is_empty()
        && op.access.is_none()
        && op.operands.iter().all(|operand| operand.ty.is_number())
}

/// The `x` in `dx.op.x.f32`.
pub fn default_function(class: &str) -> String {
    let mut letters = class.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// A name in `roles` or `defined` also stands for itself with a number after it, and `*` for any.
fn names_operand(name: &str, operand: &Operand) -> bool {
    let rest = operand.name.strip_prefix(name);
    name == "*" || rest.is_some_and(|rest| rest.chars().all(|c| c.is_ascii_digit()))
}

/// Gives the operands what `roles` and `defined` say. `note` hears of each name, and whether it fits one.
pub fn describe_operands(
    roles: &[(Text, Role)],
    defined: &[Text],
    operands: &mut [Operand],
    mut note: impl FnMut(Text, bool),
) {
    let roles = roles.iter().map(|&(name, role)| (name, Some(role)));
    for (name, role) in roles.chain(defined.iter().map(|&name| (name, None))) {
        note(name, operands.iter().any(|operand| names_operand(name, operand)));
        for operand in operands.iter_mut().filter(|operand| names_operand(name, operand)) {
            operand.role = role.or(operand.role);
            operand.is_defined |= role.is_none();
        }
    }

    for operand in operands.iter_mut().filter(|operand| operand.ty.is_handle()) {
        operand.role.get_or_insert(Role::Resource);
    }
}

/// The logic behind an access finds its operands by these roles.
pub fn check_access(op: &Op) -> Result<()> {
    use Access::*;
    let Some(access) = op.access else { return Ok(()) };
    let needed: &[Role] = match access {
        Emit => &[],
        LoadInput | InterpolateInput | LoadVertexInput | LoadOutput | StoreOutput
        | LoadPatchConstant | StorePatchConstant | StorePrimitiveOutput => {
            &[Role::Element, Role::Row, Role::Column]
        }
        Sample | Gather | ChooseLevel => &[Role::Resource, Role::Sampler],
        _ => &[Role::Resource],
    };
    match needed.iter().find(|&&role| op.operands_with(role).next().is_none()) {
        Some(role) => {
            let message = format!(
                "`{}` has no operand in the role {role:?}, which {access:?} needs",
                op.name
            );
            Err(fault(op.name, message, "name one in `roles`"))
        }
        None => Ok(()),
    }
}

/// An op can compute only what has its types.
pub fn check_eval(op: &Op, declarations: &Declarations) -> Result<()> {
    let Some(eval) = op.eval else { return Ok(()) };
    let (text, is_float) = Eval::signature(eval);
    let (operands, result) = signature(text, declarations)?;

    let mut scalars = op.overloads.iter().flat_map(|types| (types.scalars | types.vectors).iter());
    if op.types().eq(Op { operands, result, ..*op }.types())
        && scalars.all(|scalar| scalar.is_float() == is_float)
    {
        return Ok(());
    }
    let kind = if is_float { "floats" } else { "integers" };
    let message = format!("`{}` cannot compute `{eval:?}`, which is `{text}` on {kind}", op.name);
    Err(fault(op.name, message, "change `sig` or `overloads`, or remove `eval`"))
}

/// What `when` asks of the operands. The feature is implied if one of these holds.
pub fn conditions(when: &When, operands: &[Operand]) -> Result<Vec<Condition>> {
    let position = |name: Text| {
        let index = operands.iter().position(|operand| operand.name == name);
        let index =
            index.ok_or_else(|| unknown("operand", name, operands.iter().map(Operand::name)));
        index.map(|index| index as u8)
    };

    Ok(match *when {
        When::Varies(List(names)) => {
            return names.iter().map(|name| position(name).map(Condition::Varies)).collect();
        }
        When::NonZero(name) => vec![Condition::NonZero(position(name)?)],
        When::Zero(name) => vec![Condition::Zero(position(name)?)],
        When::HasAny(name, mask) | When::Names(name, mask) => {
            let position = position(name)?;
            let bits = bits(&operands[usize::from(position)], mask.get_ron())?;
            let is_any = matches!(when, When::HasAny(..));
            vec![if is_any { Condition::HasAny } else { Condition::Names }(position, bits)]
        }
    })
}

/// A number, or a string with flags of `operand`.
fn bits(operand: &Operand, ron: Text) -> Result<u32> {
    let is_short = ron.len() <= SHARED_BYTES;
    if let Some(Ok(number)) = is_short.then(|| fields::value(ron)) {
        return Ok(number);
    }
    let Some(Ok(names)) = is_short.then(|| fields::value::<Text>(ron)) else {
        return Err(fault(ron, "these are no flags", r#"write a number, or "Uav | GroupShared""#));
    };
    let known = operand.enumeration.map_or(&[][..], |set| set.values);
    names.split('|').try_fold(0, |bits, name| Ok(bits | Word(name.trim()).among(known)?))
}
