//! Guesses what a misspelt name means.

use crate::limits::NAME_BYTES;

/// The name in `known` that `name` is most likely a misspelling of.
#[doc(hidden)]
pub fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    known
        .into_iter()
        .filter(|known| {
            known.len().abs_diff(name.len()) <= name.len().div_ceil(3) && known.len() <= NAME_BYTES
        })
        .map(|known| (strsim::osa_distance(&name, &known.to_lowercase()), known))
        .filter(|&(distance, _)| distance <= name.len().div_ceil(3) && distance < name.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, known)| known)
}
