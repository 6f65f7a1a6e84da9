//! The calls of one check share a process, so a wrong value may be the doing of an earlier call.

use anyhow::Result;

use super::outcome::Failure;
use super::target::Target;
use crate::judge::calls;
use crate::runner::Request;
use crate::transcript::Answer;

/// Says so if the call that failed is right by itself. A student who tried it alone would see nothing wrong.
pub fn blame_earlier_calls(target: &Target, Failure { fault, played }: &mut Failure) -> Result<()> {
    let (Some(launch), Some(expected)) = (&played.launch, &fault.expected) else { return Ok(()) };
    let [.., Request::Call { function, arguments }, last @ Request::Call { .. }] =
        &played.requests[..]
    else {
        return Ok(());
    };
    target.runs.count_one_more();
    let alone = target.runner().call(launch, std::slice::from_ref(last))?;
    if matches!(&alone[..], [Answer::Returned { value, .. }] if value.to_string() == *expected) {
        let earlier = calls::written(function, arguments);
        fault.message +=
            &format!("\nBy itself that call is right. It went wrong after `{earlier}`.");
        fault.hint = Some("Something is left over from the earlier call. Look for a variable that is set up outside the function, or as a parameter's default.".to_owned());
    }
    Ok(())
}
