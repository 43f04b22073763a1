//! How long answers take on one core: `cargo bench --bench speed [-- SECTION]`.

mod battles;
mod fights;
mod limits;
mod mods;
mod openings;
mod plans;
mod searches;
mod timing;

use magnetite::internals::Context;

type Section = fn(&Context);

fn main() {
    let cx = Context::default();
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-'));
    let sections: [(&str, Section); 18] = [
        ("simulator", plans::simulator),
        ("plan", plans::plan),
        ("fight", fights::fight),
        ("compare", fights::compare),
        ("matches", fights::matches),
        ("optimize", searches::optimize),
        ("endless", searches::endless),
        ("against", searches::against),
        ("openings", openings::choose),
        ("pairings", openings::pairings),
        ("sites", openings::sites),
        ("proofs", searches::proofs),
        ("mods", mods::requests),
        ("libraries", mods::libraries),
        ("films", mods::films),
        ("battle", battles::battle),
        ("counter", battles::counter),
        ("heaviest", limits::heaviest),
    ];
    for (name, section) in sections {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            println!("\n{name}");
            section(&cx);
        }
    }
}
