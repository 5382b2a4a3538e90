//! The records of globals and functions, and their names.

use super::Writer;
use super::numbering::{Set, position};
use crate::formats::bitcode::codes::{
    self, LINKAGES, VISIBILITIES, bit, block, encode_alignment, module,
};
use crate::formats::bitcode::{Attempt, ensure, inexpressible};
use crate::ir::{Header, Module, Symbol, UnnamedAddr};

/// What both kinds of record take from a header.
struct Common {
    linkage: u64,
    align: u64,
    section: u64,
    visibility: u64,
    unnamed_addr: u64,
    comdat: u64,
}

/// For the operands that only other targets use.
const UNUSED: u64 = 0;

/// The length of a global's record when the operands that may be left out are.
const SHORT_GLOBAL: usize = 6;

/// In the order of their values' numbers.
fn headers(module: &Module) -> impl Iterator<Item = &Header> {
    let globals = module.globals.iter().map(|(_, global)| &global.header);
    globals.chain(module.functions.iter().map(|(_, function)| &function.header))
}

impl Writer<'_> {
    pub(super) fn globals(&mut self) -> Attempt {
        let Self { module, numbers, stream } = self;
        // Both tables count from 1, as the empty name stands for none.
        let table = |name: fn(&Header) -> Symbol| {
            Set::from_iter([Symbol::EMPTY].into_iter().chain(headers(module).map(name)))
        };
        let comdats = table(|header| header.comdat);
        let sections = table(|header| header.section);
        for name in comdats.iter().skip(1).map(|&name| module.text(name)) {
            stream.text_record(
                module::COMDAT,
                &[codes::COMDAT_ANY, name.len() as u64],
                name.as_bytes(),
            );
        }
        for (code, text) in
            [(module::TRIPLE, &module.triple), (module::DATA_LAYOUT, &module.data_layout)]
        {
            text.iter().for_each(|text| stream.text_record(code, &[], text.as_bytes()));
        }
        sections.iter().skip(1).for_each(|&name| {
            stream.text_record(module::SECTION, &[], module.text(name).as_bytes())
        });

        let common = |header: &Header, has_body: bool| {
            let attached = format_args!("metadata attached to @{}", module.text(header.name));
            ensure!(has_body || header.attachments.is_empty(), "{}", inexpressible(attached));
            Ok(Common {
                linkage: LINKAGES.encode(header.linkage)?,
                align: encode_alignment(header.align)?,
                section: position(&sections, &header.section),
                visibility: VISIBILITIES.encode(header.visibility)?,
                unnamed_addr: (header.unnamed_addr == Some(UnnamedAddr::Global)).into(),
                comdat: position(&comdats, &header.comdat),
            })
        };
        for (_, global) in module.globals.iter() {
            let Common { linkage, align, section, visibility, unnamed_addr, comdat } =
                common(&global.header, false)?;
            let ty = numbers.ty(global.ty);
            let external = global.externally_initialized.into();
            let bits = u64::from(global.space) << bit::GLOBAL_SPACE_SHIFT
                | bit::GLOBAL_TYPED
                | u64::from(global.constant);
            let initializer = global
                .initializer
                .map_or(Ok(0), |id| numbers.constant(id).map(|number| number + 1))?
                .into();
            let record = [
                ty,
                bits,
                initializer,
                linkage,
                align,
                section,
                visibility,
                UNUSED,
                unnamed_addr,
                external,
                UNUSED,
                comdat,
            ];
            let (short, rest) = record.split_at(SHORT_GLOBAL);
            stream.record(
                module::GLOBAL,
                if rest.iter().all(|&operand| operand == 0) { short } else { &record },
            );
        }
        for (_, function) in module.functions.iter() {
            let Common { linkage, align, section, visibility, unnamed_addr, comdat } =
                common(&function.header, function.body.is_some())?;
            let ty = numbers.ty(function.ty);
            let attributes = numbers.attributes(function.attributes);
            let signature = [
                ty,
                function.convention.into(),
                function.body.is_none().into(),
                linkage,
                attributes,
            ];
            let rest = [
                align,
                section,
                visibility,
                UNUSED,
                unnamed_addr,
                UNUSED,
                UNUSED,
                comdat,
                UNUSED,
                UNUSED,
            ];
            stream.record_of(module::FUNCTION, signature.into_iter().chain(rest));
        }
        Ok(())
    }

    pub(super) fn global_names(&mut self) -> Attempt {
        let named =
            (0..).zip(headers(self.module)).filter(|(_, header)| header.name != Symbol::EMPTY);
        self.block_of(block::NAMES, named, |Self { module, stream, .. }, (number, header)| {
            stream.text_record(codes::name::VALUE, &[number], module.text(header.name).as_bytes());
            Ok(())
        })
    }
}
