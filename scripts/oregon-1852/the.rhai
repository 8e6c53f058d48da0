// Members by what they can do, for text: ${the::nurse()}. Each is for a choice that needs that trait.

fn nurse() { party::with_trait("nurse")[0] }
fn mender() { party::with_trait("mender")[0] }
fn drover() { party::with_trait("drover")[0] }
fn hunter() { party::with_trait("hunter")[0] }
fn talker() { party::with_trait("talker")[0] }
fn pilot() { party::with_trait("pilot")[0] }

// Whoever is in the worst health. Of equals, the first.
fn weakest() {
    let weakest = party::leader();
    for member in party::living() {
        if member.health < weakest.health { weakest = member; }
    }
    weakest
}
