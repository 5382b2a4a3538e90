//! Which lanes run a wave op together.
//!
//! In `if (c) { work(); break; }` the work is outside the loop's cycle, and yet it is for the lanes of
//! one trip. Convergence tokens say so: [`add_tokens`] gives them to IR that has none, and passes
//! keep them. DXIL has only control flow to say it with, so [`obey_tokens`] moves such work into the
//! cycle. [`secure_loops`] keeps it there in our passes, and [`hide_exit_flags`] in the driver's.
//! [`number_arms`] keeps a driver from splitting the lanes in one arm of a switch.

mod add;
mod braces;
mod cases;
mod cross_lane;
mod flags;
mod mixing;
mod obey;
mod shared_exits;
mod split_loops;
mod test_shapes;
mod ties;
mod tokens;
mod waterfall;

pub(crate) use add::add_tokens;
pub(crate) use braces::Writing;
pub(crate) use cases::number_arms;
pub(super) use cross_lane::CrossLane;
pub(crate) use flags::hide_exit_flags;
pub(crate) use mixing::values_of_several_trips;
pub(crate) use obey::{obey_tokens, secure_loops};
pub(super) use tokens::{entry_token, has_tokens, token_of};
