use super::{assert_refused, play, trail};

const CLOAKS: &str = "store: { buys: 50% }\nitems: { cloak: { unit: cloak/cloaks, start: 3, price: $4 } }";

#[test]
fn a_store_pays_its_share_of_what_it_charges() {
    let desk = trail(&format!(
        "{CLOAKS}\nroute: {{ a: {{ store: 150% }}, b: {{ distance: 9 }} }}\nintro: ${{store::pays(\"cloak\", 2)}}c"
    ));
    let run = play(&desk, &["store", "sell", "cloak", "4", "2", "sell cloak 1", "leave"]);
    run.prints("600c").prints("The store pays $3.00.").prints("Pick a number from 0 to 3.");
    run.prints("You sell 2 cloaks for $6.00.").prints("You sell 1 cloak for $3.00.").prints("Cash: $109.00");
}

#[test]
fn no_rounding_makes_money_at_one_store() {
    // One lb costs 1.4 cents, which rounds down to 1.
    let desk = trail(
        "store: { buys: 100% }\nitems: { food: { start: 0, price: 0.01 } }\nroute: { a: { store: 140% }, b: { distance: 9 } }",
    );
    let answers = [&["store"][..], &["food 1"; 20], &["sell food 20"]].concat();
    play(&desk, &answers).prints("Cash: $99.80").prints("You sell 20 lb of food for $0.20.");
    assert_refused("store: { buys: 101% }", 3, "give up to 100%");
}

#[test]
fn what_a_limit_requires_cannot_be_sold() {
    let desk = trail("store: { buys: 50%, limits: { l: { item: food, least: 100 } } }");
    play(&desk, &["store", "sell"]).prints("2. Sell [Locked: You have nothing that this store would buy.]\n  3. Leave");
}

#[test]
fn a_sale_survives_a_save_and_speaks_spanish() {
    let desk = trail(&format!("language: es\n{CLOAKS}"));
    desk.feed(&["play", "t.yaml", "--save", "s"], "tienda\nvender cloak 1\nvender\ncloak\n").exits(0);
    desk.feed(&["resume", "s"], "2\n").exits(0).prints("Vendes 2 cloaks por 4,00 $.").prints("Dinero: 106,00 $");
}

#[test]
fn goods_and_money_read_as_they_are_spoken() {
    let desk = trail(
        "units: { currency: credit/credits }\nitems:\n  barrel: { name: Water barrel, unit: barrel/barrels, price: 1 }\n  \
         rope: { price: 2 }",
    );
    let run = play(&desk, &["store", "water 2", "food 1,000", "0", "leave"]);
    run.prints("Supplies: 100 lb of food\n").prints("0.25 credits per lb").prints("1 credit per barrel");
    run.prints("You buy 2 water barrels for 2 credits.").prints("it costs 250 credits");
}

#[test]
fn an_item_with_no_unit_is_never_in_the_wrong_number() {
    let desk = trail("items: { cloak: { price: $1 }, nails: { price: $1 } }");
    let run = play(&desk, &["store", "cloak 1", "cloak 2", "nails 1", "nails 2"]);
    for goods in ["1 cloak", "2 × cloak", "1 × nails", "2 nails"] {
        run.prints(&format!("You buy {goods} for"));
    }
}
