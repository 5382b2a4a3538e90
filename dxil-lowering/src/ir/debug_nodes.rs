//! Reading debug nodes.

use super::{Field, MetadataId, Module, Node, Symbol};

/// The kind of a debug node, such as `DISubprogram`, or nothing for any other node.
pub(crate) fn kind(module: &Module, id: MetadataId) -> &str {
    match module.metadata[id] {
        Node::Debug { kind, .. } => module.text(kind),
        _ => "",
    }
}

pub(crate) fn field(module: &Module, id: MetadataId, name: &str) -> Option<Field> {
    let Node::Debug { fields, .. } = &module.metadata[id] else { return None };
    // An expression may have any number of operands, and none has a name.
    let mut named = fields.iter().take_while(|(key, _)| *key != Symbol::EMPTY);
    named.find(|(key, _)| module.text(*key) == name).map(|&(_, field)| field)
}

pub(crate) fn child(module: &Module, id: MetadataId, name: &str) -> Option<MetadataId> {
    if let Field::Node(child) = field(module, id, name)? { Some(child) } else { None }
}

/// Whether a field is this word, or flags that include it.
pub(crate) fn has_word(module: &Module, id: MetadataId, name: &str, word: &str) -> bool {
    let Some(Field::Word(words)) = field(module, id, name) else { return false };
    module.text(words).split('|').any(|candidate| candidate.trim() == word)
}
