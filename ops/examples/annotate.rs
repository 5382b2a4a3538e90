//! The op side of a disassembler, on `dxil-ops` alone: says what each `dx.op` call in DXIL text does.
//!
//!     dxil dis shader.dxo | cargo run -p dxil-ops --example annotate

use std::io::{self, Write};

use dxil_ops::{Condition, Op, OpCode, Operand, TABLE};

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    for line in io::stdin().lines() {
        let line = line?;
        if let Some(note) = describe(&line) {
            writeln!(out, "{note}")?;
        }
    }
    Ok(())
}

fn describe(line: &str) -> Option<String> {
    let (_, call) = line.split_once("call ")?.1.split_once('@')?;
    let (symbol, arguments) = call.split_once('(')?;
    let arguments = values(arguments.split_once(')')?.0);
    let opcode = arguments.first()?.parse::<i32>().ok()? as u32;
    let Some(op) = TABLE.by_symbol(symbol).find(|op| op.opcode() == opcode) else {
        return symbol.starts_with("dx.op.").then(|| format!("{symbol} serves no op {opcode}"));
    };

    let operands = op.operands().iter().zip(&arguments[1..]);
    let operands: Vec<_> = operands.map(|(operand, value)| show(operand, value)).collect();
    Some(format!("{}({}) -> {}{}", op.name(), operands.join(", "), op.result(), remarks(op)))
}

/// The last word of each argument. That of a constant struct is its closing brace.
fn values(arguments: &str) -> Vec<&str> {
    let mut depth = 0;
    let ends_argument = |c: char| {
        depth += i32::from("{<".contains(c)) - i32::from("}>".contains(c));
        c == ',' && depth == 0
    };
    arguments.split(ends_argument).filter_map(|argument| argument.rsplit(' ').next()).collect()
}

fn show(operand: &Operand, value: &str) -> String {
    let names = operand.enumeration().map_or(&[][..], |set| set.values());
    let name = names.iter().find(|(_, number)| value.parse() == Ok(*number));
    format!("{}: {} = {}", operand.name(), operand.ty(), name.map_or(value, |it| it.0))
}

fn remarks(op: &Op) -> String {
    let needs = op.features().iter().filter(|(_, when)| *when == Condition::Always);
    let needs = needs.map(|(feature, _)| format!("; needs {}", feature.name()));
    let kin = OpCode::of(op).map(|code| code.class().ops().count()).filter(|&count| count > 1);
    needs.chain(kin.map(|count| format!("; one of {count} in {}", op.class()))).collect()
}

#[test]
fn a_call_is_described() {
    let call = "  %2 = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %1, i8 3, i8 1)";
    let note = "WaveActiveOp(value: T = %1, op: i8 = Max, sop: i8 = Unsigned) -> T; needs WaveOps";
    assert_eq!(describe(call).as_deref(), Some(note));
    assert_eq!(describe("  ret void"), None);
}
