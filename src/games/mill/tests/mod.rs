use crate::games::tests::*;

#[test]
fn replies() {
    snapshot(
        "mill",
        "mill",
        &[
            "/mill check layout:",
            "/mill check layout:p../s../.x. wheel:none",
            "/mill check layout:sss/sss/sss",
            "/mill check layout:xsx/.../.../s.s/xxx wheel:advanced",
            "/mill spacing mills:0 64 0 n; 2 64 0 n; 9 64 0 n; 9 64 1 s; 20 64 0 e reinforced 3",
            "/mill wear durability:212/800 cells:2",
            "/mill wear durability:50/600 wheel:reinforced",
            "/mill farm eu:32",
            "/mill check layout:.f./f?f/.f.",
            "/mill check layout:.f./ff/.f.",
            "/mill spacing mills:0 0 0 n; 0 0 0 e",
            "/mill wear durability:5/700",
            "/mill wear durability:5/600",
        ],
    );
}

#[test]
fn a_hundred_packed_mills_all_find_room() {
    let mills: Vec<_> =
        (0..100).map(|at| format!("{} {} {} n", at % 5, at / 25, at / 5 % 5)).collect();
    let json = answer(&format!("/mill spacing mills:{}", mills.join("; "))).json;
    assert!(json["mills"].as_array().unwrap().iter().all(|mill| mill["free_spot"].is_array()));
}
