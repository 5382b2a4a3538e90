//! Our verdicts on edited shaders, against those of `dxv`.

use std::collections::BTreeMap;

use super::edits::{edits, setting};
use super::{broken_rules, validate};
use crate::verdicts::{Verdict, ask_or_recall};

#[test]
fn verdicts_on_edits_match_those_of_dxv() {
    // How often both accept, only we refuse, only `dxv` refuses, and both refuse.
    let mut counts = [0u32; 4];
    let mut crashes = 0;
    let mut differences = BTreeMap::<String, Vec<String>>::new();
    for edit in edits().take(setting("EDITS", 2200) as usize) {
        let Some((theirs, said)) = ask_or_recall(edit.text.as_bytes()) else { return };
        if theirs == Verdict::Crashes {
            crashes += 1;
            continue;
        }

        let ours = validate(&edit.text);
        counts[2 * usize::from(theirs == Verdict::Refuses) + usize::from(ours.is_err())] += 1;
        let difference = match (&ours, theirs) {
            (Err(_), Verdict::Accepts) => format!("only we refuse: {}", broken_rules(&ours)[0]),
            (Ok(()), Verdict::Refuses) => format!("only dxv refuses: {said:.300}"),
            _ => continue,
        };
        differences
            .entry(difference)
            .or_default()
            .push(format!("{:?} in {}", edit.kind, edit.description));
    }
    // The manual lists these among the rules that we keep and `dxv` does not.
    let deliberate = ["INSTR.OPERANDRANGE", "SM.GSVALIDINPUTPRIMITIVE"]
        .map(|rule| differences.get(&format!("only we refuse: {rule}")).map_or(0, Vec::len) as u32);
    for (difference, edits) in differences {
        println!("{} x {difference}\n    {}", edits.len(), edits.join("\n    "));
    }
    let [accepted, only_we, only_dxv, refused] = counts;
    println!("dxv accepts {}, and we accept {accepted} of them", accepted + only_we);
    println!("dxv refuses {}, and we refuse {refused} of them", refused + only_dxv);
    println!("dxv crashes on {crashes}");
    assert!(
        only_we == deliberate.iter().sum::<u32>() && 100 * accepted > 97 * (accepted + only_we)
    );
    assert!(refused > 0 && 100 * refused >= 95 * (refused + only_dxv));
}

#[test]
fn an_edit_that_is_refused_breaks_a_named_rule() {
    let mut refusals = 0;
    for edit in edits().take(setting("EDITS", 300) as usize) {
        let Ok(module) = dxil_lowering::Module::parse("edit.ll", &edit.text) else { continue };
        let verdict = module.validate(&dxil_lowering::Options::new());
        assert!(!broken_rules(&verdict).contains(&"no rule"), "{}: {verdict:?}", edit.description);
        refusals += usize::from(verdict.is_err());
    }
    assert!(refusals > 0);
}
